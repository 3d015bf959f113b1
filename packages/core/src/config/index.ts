export { type Config, configuredSecrets, parseConfig } from "./parse.ts";
export { resolveTurn } from "./resolve.ts";
export type { ConfigInput, StreamingInput } from "./schema.ts";
