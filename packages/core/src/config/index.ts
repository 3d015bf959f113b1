export { type Config, configuredSecrets, type ParseOptions, parseConfig } from "./parse.ts";
export { resolveTurn, type TurnOverrides } from "./resolve.ts";
export type { ConfigInput, StreamingInput } from "./schema.ts";
