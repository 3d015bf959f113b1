export type { AgentEvents, Feed } from "./shared/adapt.ts";
export { SourceError, type SourceErrorReason } from "./shared/error.ts";
export type { ApprovalRequest, SourceOptions } from "./shared/output.ts";
