export type * from "./chat.ts";
export { createVirtualClock, type VirtualClock } from "./virtual-clock.ts";
