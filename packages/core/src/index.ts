export type * from "./api.ts";
export { type Clock, systemClock } from "./clock.ts";
export { DeliveryError, DraftwireError, type ErrorCode } from "./errors.ts";
export type * from "./events.ts";
export type { Channel } from "./plugin/channel.ts";
export type { Rate } from "./plugin/facts.ts";
export type * from "./store.ts";
export type { Target } from "./target.ts";
export { type Chunker, createChunker } from "./blocks/chunker.ts";
export { type Coalescer, type CoalescerOptions, createCoalescer } from "./blocks/coalescer.ts";
export type { ConfigInput, StreamingInput } from "./config/index.ts";
export {
  type Commentary,
  type RenderProgressOptions,
  readChatCommand,
  renderProgress,
  scheduleToolProgress,
  type ToolFormatter,
  type ToolFormatters,
  type ToolProgressUpdate,
} from "./progress/index.ts";
export { checkEvent } from "./turn/check-event.ts";
export { createDraftwire } from "./wire.ts";
