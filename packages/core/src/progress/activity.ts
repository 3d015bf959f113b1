import { fillIn } from "../config/strings.ts";
import type {
  ApprovalEvent,
  PlanEvent,
  PlanStep,
  ToolEndEvent,
  ToolProgressEvent,
  ToolStartEvent,
} from "../events.ts";
import type { ProgressLine } from "./line.ts";
import { headlineRows, planRows, proseRow, toolRow } from "./rows.ts";
import { type Summary, type SummaryOptions, summarize } from "./summary.ts";
import { oneLine, proseLine, safeLine } from "./text.ts";
import { durationText, elapsedStep } from "./time.ts";
import { filesText } from "./tools.ts";

export interface ActivityOptions extends SummaryOptions {
  maxLineChars: number;
  maxLines: number;
}

export type ActivityEvent =
  ToolStartEvent | ToolProgressEvent | ToolEndEvent | PlanEvent | ApprovalEvent;

export interface Shown {
  label?: string;
  /** Stands in place of the rows. */
  headline?: string;
  /** Tool calls, the plan and approvals. */
  tools: boolean;
  commentary: boolean;
}

interface ToolEntry {
  readonly kind: "tool";
  readonly startedAt: number;
  summary: Summary;
  state: "running" | "ok" | "error";
  note: string;
  mark: string;
}

interface ProseEntry {
  readonly kind: "commentary" | "approval";
  readonly text: string;
  readonly state?: ProgressLine["state"];
}

/** `line` is the entry as last drawn, until it changes. */
type Entry = (ToolEntry | ProseEntry) & { line?: ProgressLine };

/** Calls that a source never ends must not pile up. */
const MAX_OPEN = 64;
const APPROVAL_STATES = { pending: "pending", approved: "ok", denied: "error" } as const;

const isOpen = ({ state }: Entry): boolean => state === "running" || state === "pending";

/** What an agent has been doing. It keeps only the rows that could still be shown. */
export class Activity {
  readonly #options: ActivityOptions;
  readonly #entries = new Map<string, Entry>();
  #plan: readonly PlanStep[] = [];

  constructor(options: ActivityOptions) {
    this.#options = options;
  }

  record(event: ActivityEvent, now: number): void {
    const { redactor, strings } = this.#options;
    if (event.type === "plan") {
      this.#plan = event.steps.map(({ text, status }) => ({
        text: proseLine(text, redactor),
        status,
      }));
    } else if (event.type === "approval") {
      // Its words are in the approval's own message.
      const { status = "pending" } = event;
      const text = oneLine(status === "pending" ? strings.awaitingApproval : strings[status]);
      this.#set(`approval:${event.id}`, { kind: "approval", text, state: APPROVAL_STATES[status] });
    } else this.#recordTool(event, now);
  }

  /** Sets the text of one preamble, which has been filtered. Empty text withdraws it. */
  comment(id: string, text: string): void {
    if (/\S/.test(text)) this.#set(`commentary:${id}`, { kind: "commentary", text });
    else this.#entries.delete(`commentary:${id}`);
  }

  line(toolId: string): ProgressLine | undefined {
    const entry = this.#entries.get(`tool:${toolId}`);
    return entry && this.#draw(`tool:${toolId}`, entry);
  }

  /** `wakeAt` is when time alone next changes the lines. */
  lines(now: number, shown: Shown): { lines: ProgressLine[]; wakeAt?: number } {
    const { maxLines, maxLineChars } = this.#options;
    const headline = this.#prose(shown.headline ?? "");
    const { lines, wakeAt } = headline
      ? {
          lines: headlineRows(headline, maxLineChars, maxLines - (shown.label ? 1 : 0)),
          wakeAt: undefined,
        }
      : this.#rows(now, shown);
    if (shown.label && lines.length < maxLines) {
      lines.unshift(proseRow({ id: "label", kind: "label" }, oneLine(shown.label), maxLineChars));
    }
    return { lines, wakeAt };
  }

  #rows(now: number, shown: Shown): { lines: ProgressLine[]; wakeAt?: number } {
    const { maxLines, maxLineChars, strings } = this.#options;
    const entries = [...this.#entries].filter(([, { kind }]) =>
      kind === "commentary" ? shown.commentary : shown.tools,
    );
    const planRoom = Math.max(maxLines >> 1, maxLines - entries.length);
    const lines = shown.tools ? planRows(this.#plan, maxLineChars, planRoom) : [];
    // Work that goes on outlasts newer rows, except the newest of all.
    const newest = entries.toReversed();
    const byClaim = [
      ...newest.slice(0, 1),
      ...newest.filter(([, entry]) => isOpen(entry)),
      ...newest,
    ];
    const chosen = new Set([...new Set(byClaim)].slice(0, maxLines - lines.length));
    let wakeAt: number | undefined;
    for (const [id, entry] of entries.filter((pair) => chosen.has(pair))) {
      if (entry.kind === "tool" && entry.state === "running") {
        const { shownMs, nextMs } = elapsedStep(now - entry.startedAt);
        const mark = shownMs ? durationText(shownMs, strings) : "";
        if (mark !== entry.mark) Object.assign(entry, { mark, line: undefined });
        wakeAt = Math.min(wakeAt ?? Infinity, entry.startedAt + nextMs);
      }
      lines.push(this.#draw(id, entry));
    }
    return { lines, wakeAt };
  }

  #recordTool(event: ToolStartEvent | ToolProgressEvent | ToolEndEvent, now: number): void {
    const { redactor, strings } = this.#options;
    const id = `tool:${event.id}`;
    const entry = this.#entries.get(id);
    const call = entry?.kind === "tool" ? entry : undefined;
    if (event.type === "tool_start" && call?.state !== "running") {
      // Some sources use one id again for a later call.
      this.#entries.delete(id);
      const summary = summarize(event, this.#options);
      return this.#set(id, {
        kind: "tool",
        summary,
        startedAt: now,
        state: "running",
        note: "",
        mark: "",
      });
    }
    if (call?.state !== "running") return;
    call.line = undefined;
    if (event.type === "tool_start") {
      if (event.args !== undefined) call.summary = summarize(event, this.#options);
    } else if (event.type === "tool_progress") {
      const { text, visibility, privacy } = event.progress;
      if (visibility === "channel" && privacy === "public") call.note = safeLine(text, redactor);
    } else {
      const { status, exitCode, files } = event;
      const failure = exitCode
        ? fillIn(strings.toolExited, { code: exitCode })
        : strings.toolFailed;
      call.state = status ?? (exitCode ? "error" : "ok");
      call.note = "";
      call.mark = call.state === "error" ? failure : "";
      if (files?.length && call.summary.kind !== "command") {
        call.summary = {
          ...call.summary,
          kind: "path",
          detail: safeLine(filesText(files, strings), redactor),
        };
      }
    }
  }

  #set(id: string, entry: Entry): void {
    const known = this.#entries.has(id);
    this.#entries.set(id, entry);
    const { maxLines } = this.#options;
    if (known || this.#entries.size <= maxLines) return;
    const room = { open: Math.max(MAX_OPEN, maxLines), commentary: maxLines, ended: maxLines };
    for (const [key, kept] of [...this.#entries].reverse()) {
      const group = isOpen(kept) ? "open" : kept.kind === "commentary" ? "commentary" : "ended";
      if (room[group]-- <= 0) this.#entries.delete(key);
    }
  }

  #draw(id: string, entry: Entry): ProgressLine {
    if (entry.line) return entry.line;
    const { maxLineChars } = this.#options;
    const identity = { id, kind: entry.kind, state: entry.state };
    return (entry.line =
      entry.kind === "tool"
        ? toolRow(identity, entry.summary, entry.note, entry.mark, maxLineChars)
        : proseRow(
            identity,
            entry.kind === "commentary" ? `💬 ${this.#prose(entry.text)}` : entry.text,
            maxLineChars,
          ));
  }

  /** Filtered text can be cut before it is read, so a long preamble costs no more than a short one. */
  #prose(text: string): string {
    const { maxLineChars, redactor } = this.#options;
    return text && proseLine(text.trimStart().slice(0, 8 * maxLineChars + 1000), redactor);
  }
}
