export type { EmulatedChannel, PlaygroundOptions, RecordingReader } from "./server/options.ts";
export { type Playground, startPlayground } from "./server/serve.ts";
