export type * from "./chat.ts";
export { createVirtualClock, type VirtualClock } from "./virtual-clock.ts";
export { createMemoryChannel, type MemoryChannel, type MemoryOptions } from "./memory-channel.ts";
export { type Beat, play, typed } from "./script.ts";
export { ChatLog } from "./chat-log.ts";
export { SAMPLE_TURNS } from "./sample-turns.ts";
