import { Activity, type ActivityOptions } from "./activity.ts";

export type { Activity, ActivityOptions } from "./activity.ts";
export { readChatCommand } from "./chat-command.ts";
export { pickLabel, showsLabel } from "./label.ts";
export { type Commentary, type RenderProgressOptions, renderProgress } from "./render.ts";
export { scheduleToolProgress, type ToolProgressUpdate } from "./schedule.ts";
export type { ToolFormatter, ToolFormatters } from "./summary.ts";
export { elapsedText, receiptText } from "./time.ts";

export const createActivity = (options: ActivityOptions): Activity => new Activity(options);
