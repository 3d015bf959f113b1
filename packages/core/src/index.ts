export type * from "./api.ts";
export { type Clock, systemClock } from "./clock.ts";
export { DeliveryError, DraftwireError, type ErrorCode } from "./errors.ts";
export type * from "./events.ts";
export type { Channel } from "./plugin/channel.ts";
export type { Rate } from "./plugin/facts.ts";
export type * from "./store.ts";
export type { Target } from "./target.ts";
