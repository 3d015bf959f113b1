import type {
  ActiveSessionMessage,
  ContentBlock,
  ContentChunk,
  PlanEntry,
  PromptResponse,
  RequestPermissionRequest,
  SessionNotification,
  SessionUpdate,
  ToolCallUpdate,
} from "@agentclientprotocol/sdk";
import type { ChangedFile } from "@draftwire/core";
import type { Translator } from "../shared/adapt.ts";
import type { Output } from "../shared/output.ts";
import type { Block } from "../shared/prose.ts";
import { dataUrl, isRecord, planStep } from "../shared/values.ts";

interface RpcMessage {
  id?: string | number | null;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { message: string };
}

export type AcpMessage = ActiveSessionMessage | SessionNotification | PromptResponse | RpcMessage;

/** Protocol 2 replaces messages whole, and ends the turn in the update stream. */
type Update =
  | SessionUpdate
  | { sessionUpdate: "agent_message"; messageId: string; content?: ContentBlock[] | null }
  | { sessionUpdate: "state_update"; state: string; stopReason?: string | null };

interface Call {
  name?: string;
  kind?: string;
  input?: unknown;
  path?: string;
  files?: ChangedFile[];
  approval?: string;
  ended?: boolean;
}

const KINDS: Record<string, string> = { execute: "exec", fetch: "web_fetch", other: "tool" };

export class AcpTranslator implements Translator<AcpMessage> {
  readonly #out: Output;
  readonly #calls = new Map<string, Call>();
  readonly #messages = new Map<string, Block[]>();
  #sessionId: string | undefined;
  #open: { block: Block; messageId: string | undefined } | undefined;
  #lastError: string | undefined;

  constructor(out: Output, sessionId: string | undefined) {
    this.#out = out;
    this.#sessionId = sessionId;
  }

  read(message: AcpMessage): void {
    if ("stopReason" in message) return this.#stop(message.stopReason);
    if ("kind" in message) return this.#update(message.update);
    if ("update" in message)
      return this.#inSession(message) ? this.#update(message.update) : undefined;
    const { id, method, params, result, error } = message;
    if (method === "session/update") return this.read(params as SessionNotification);
    if (method === "session/request_permission") {
      return this.#permission(`${id}`, params as RequestPermissionRequest);
    }
    if (isRecord(result) && typeof result.stopReason === "string") this.#stop(result.stopReason);
    // It may answer any request, so it counts only if the turn never ends.
    if (error) this.#lastError = error.message;
  }

  end(): void {
    if (!this.#out.outcome && this.#lastError) throw this.#out.error("failed", this.#lastError);
  }

  #inSession({ sessionId }: { sessionId: string }): boolean {
    return sessionId === (this.#sessionId ??= sessionId);
  }

  #update(update: Update): void {
    switch (update.sessionUpdate) {
      case "agent_message_chunk":
        return this.#chunk(update);
      case "agent_message":
        return update.content ? this.#replace(update.messageId, update.content) : undefined;
      case "agent_thought_chunk":
        if (update.content.type !== "text") return;
        return this.#out.reasoning(update.messageId ?? "thought", update.content.text);
      case "tool_call":
      case "tool_call_update":
        return void this.#call(update);
      case "plan":
        return this.#plan(update.entries);
      case "plan_update":
        return update.plan.type === "items" ? this.#plan(update.plan.entries) : undefined;
      case "plan_removed":
        return this.#plan([]);
      case "state_update":
        if (update.state === "idle" && update.stopReason) this.#stop(update.stopReason);
    }
  }

  #chunk({ content, messageId }: ContentChunk): void {
    const out = this.#out;
    const id = messageId ?? this.#open?.messageId;
    if (this.#open && id !== this.#open.messageId) {
      this.#open = undefined;
      out.messageEnd();
    }
    const media = mediaOf(content);
    if (media) {
      this.#open = undefined;
      return out.media(media);
    }
    if (!this.#open) {
      this.#open = { block: out.prose.begin(), messageId: id };
      if (id) this.#messages.set(id, [...(this.#messages.get(id) ?? []), this.#open.block]);
    }
    out.prose.write(this.#open.block, textOf(content));
  }

  #replace(messageId: string, content: ContentBlock[]): void {
    const [first, ...others] = this.#messages.get(messageId) ?? [];
    if (!first) return content.forEach((part) => this.#chunk({ content: part, messageId }));
    for (const block of others) this.#out.prose.withdraw(block);
    this.#out.prose.close(first, content.map(textOf).join(""));
    for (const media of content.map(mediaOf)) if (media) this.#out.media(media);
    if (this.#open?.messageId === messageId) this.#open = undefined;
  }

  #plan(entries: readonly PlanEntry[]): void {
    const steps = entries.map(({ content, status }) => planStep(content, status));
    this.#out.emit({ type: "plan", steps });
  }

  /** An update carries only what changed. The title is not used: it often quotes the command. */
  #call(update: ToolCallUpdate): Call {
    const { toolCallId: id, status } = update;
    const known = this.#calls.get(id);
    const call: Call = known ?? {};
    if (call.ended) return call;
    this.#calls.set(id, call);
    if (!known) this.#open = undefined;
    call.name = update.name ?? call.name;
    call.kind = update.kind ?? call.kind;
    call.input = update.rawInput ?? call.input;
    call.path = update.locations?.[0]?.path ?? call.path;
    const diffs = update.content?.filter((part) => part.type === "diff").filter(({ path }) => path);
    if (diffs?.length) {
      call.files = diffs.map(({ path, oldText }) => ({
        path,
        change: typeof oldText === "string" ? "modified" : "added",
      }));
    }
    if (!known || update.name || update.kind || update.rawInput || update.locations) {
      this.#out.toolStart(id, nameOf(call), argsOf(call));
    }
    if (call.approval && (status === "in_progress" || status === "completed")) {
      this.#out.decide(call.approval, true);
    }
    if (status === "completed" || status === "failed") {
      const { files } = call;
      this.#calls.set(id, { ended: true });
      this.#out.toolEnd(id, status === "failed", files && status === "completed" ? { files } : {});
    }
    return call;
  }

  #permission(id: string, request: RequestPermissionRequest): void {
    if (!this.#inSession(request)) return;
    const call = this.#call(request.toolCall);
    call.approval = id;
    this.#out.ask({ id, tool: nameOf(call), args: argsOf(call) });
  }

  #stop(reason: string): void {
    const out = this.#out;
    if (reason === "cancelled") throw out.error("aborted");
    if (reason === "refusal") throw out.error("refused");
    if (reason === "error") throw out.error("failed");
    out.outcome = reason.startsWith("max_") ? "cut-off" : "complete";
    out.stopReading = true;
  }
}

const nameOf = ({ name, kind = "other" }: Call): string => name ?? KINDS[kind] ?? kind;

const argsOf = ({ input, path }: Call): unknown =>
  path ? { path, ...(isRecord(input) && input) } : input;

function mediaOf(content: ContentBlock): string | undefined {
  if (content.type === "image" || content.type === "audio") {
    return dataUrl(content.mimeType, content.data);
  }
  if (content.type !== "resource" || !("blob" in content.resource)) return undefined;
  return dataUrl(content.resource.mimeType ?? "application/octet-stream", content.resource.blob);
}

/** A link is a mention of a file, not a wish to upload it. */
function textOf(content: ContentBlock): string {
  if (content.type === "text") return content.text;
  if (content.type === "resource_link") return content.uri;
  return content.type === "resource" && "text" in content.resource ? content.resource.text : "";
}
