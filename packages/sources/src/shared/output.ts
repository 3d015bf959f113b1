import type { ToolEndEvent, TurnEvent } from "@draftwire/core";
import { SourceError, type SourceErrorReason } from "./error.ts";
import { Prose } from "./prose.ts";

export interface ApprovalRequest {
  /** The source's own id, to answer with. */
  id: string;
  tool?: string;
  args?: unknown;
  /** What the agent says to the person, if anything. */
  reason?: string;
}

export interface SourceOptions<Extra = never> {
  /** Words an approval and adds buttons. By default it names the tool and shows no arguments. */
  approval?: (request: ApprovalRequest) => { text?: string; extra?: Extra };
  /**
   * Follows an answer that a token or step limit cut short, and ends the turn. With `false` the
   * turn stays open, for a loop that asks the model to go on.
   */
  cutOffNote?: string | false;
}

const CUT_OFF_NOTE = "The answer was cut short: the model reached its limit.";

const PROBLEMS: Record<SourceErrorReason, string> = {
  failed: "reported an error",
  incomplete: "ended before its terminal event",
  aborted: "was aborted",
  refused: "was stopped by the provider's content filter",
};

/** Where an adapter writes its events, and how it says that the turn ended. */
export class Output {
  readonly events: TurnEvent[] = [];
  readonly prose = new Prose((event) => this.events.push(event));
  /** Set at the terminal event. A stream that ends without one has failed. */
  outcome: "complete" | "cut-off" | undefined;
  /** Set when the turn is over on a connection that stays open. */
  stopReading = false;

  readonly #source: string;
  readonly #options: SourceOptions<unknown>;
  readonly #running = new Set<string>();
  readonly #approvals = new Set<string>();

  constructor(source: string, options: SourceOptions<unknown>) {
    this.#source = source;
    this.#options = options;
  }

  emit(event: TurnEvent): void {
    this.events.push(event);
  }

  reasoning(id: string, text: string | null | undefined): void {
    if (text) this.emit({ type: "reasoning_delta", id, text });
  }

  messageEnd(): void {
    this.prose.end();
    this.emit({ type: "message_end" });
  }

  /** Call again when the arguments are known. */
  toolStart(id: string, name: string, args?: unknown): void {
    if (!this.#running.has(id)) this.prose.end();
    this.#running.add(id);
    this.emit({ type: "tool_start", id, name, ...(args !== undefined && { args }) });
  }

  toolEnd(id: string, failed = false, facts?: Pick<ToolEndEvent, "exitCode" | "files">): void {
    this.#running.delete(id);
    this.emit({ type: "tool_end", id, status: failed ? "error" : "ok", ...facts });
  }

  isRunning(id: string): boolean {
    return this.#running.has(id);
  }

  media(mediaUrl: string, fileName?: string): void {
    this.prose.end();
    this.emit({ type: "media", mediaUrl, ...(fileName && { fileName }) });
  }

  ask(request: ApprovalRequest): void {
    const { id, tool, reason } = request;
    if (this.#approvals.has(id)) return;
    this.#approvals.add(id);
    const question = tool && `Allow \`${tool.replaceAll(/[`\s]+/g, " ")}\`?`;
    const usual = [question, reason].filter(Boolean).join("\n\n") || "Approve the next step?";
    const { text = usual, extra } = this.#options.approval?.(request) ?? {};
    this.prose.end();
    this.emit({ type: "approval", id, text, ...(extra !== undefined && { extra }) });
  }

  /** Does nothing for an approval that nobody was shown. */
  decide(id: string, approved: boolean): void {
    if (!this.#approvals.delete(id)) return;
    this.emit({ type: "approval", id, status: approved ? "approved" : "denied" });
  }

  error(reason: SourceErrorReason, detail?: string | null): SourceError {
    const problem = `The ${this.#source} stream ${PROBLEMS[reason]}`;
    return new SourceError(reason, detail ? `${problem}: ${detail}` : problem);
  }

  /** A complete stream gives no `final`, which would end a turn that has more model calls to come. */
  finish(): void {
    if (!this.outcome) throw this.error("incomplete");
    this.prose.end();
    const { cutOffNote = CUT_OFF_NOTE } = this.#options;
    if (this.outcome === "cut-off" && cutOffNote !== false) {
      this.emit({ type: "final", isError: true, text: cutOffNote });
    }
  }
}
