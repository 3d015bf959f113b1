export type * from "../chat.ts";
export { ChatLog, type Content } from "../chat-log.ts";
export { type Limit, Limiter } from "../limiter.ts";
export * from "../reading.ts";
export * from "./server.ts";
