import type { Limits } from "../api.ts";
import type { Settings } from "../config/settings.ts";
import { DraftwireError } from "../errors.ts";
import type {
  ApprovalEvent,
  FinalEvent,
  MediaEvent,
  MediaFields,
  PlanEvent,
  ToolEndEvent,
  ToolStartEvent,
  TurnEvent,
} from "../events.ts";
import { createSecretFilter, createTextFilter, type Redactor } from "../filter/index.ts";
import type { Activity } from "../progress/index.ts";
import type { Answer } from "./answer.ts";
import type { ApprovalInsert, Insert, MediaInsert } from "./inserts.ts";
import { Reasoning } from "./reasoning.ts";
import { Transcript } from "./transcript.ts";

export type Ending =
  | { readonly kind: "answer" }
  /** A `final` with `isError`. */
  | { readonly kind: "error"; readonly text: string }
  /** The source threw. */
  | { readonly kind: "failure" }
  | { readonly kind: "abort" | "person" | "deadline" | "crash" };

export interface StateOptions {
  settings: Settings;
  limits: Limits;
  redactor: Redactor;
  createActivity(): Activity;
  transient(): boolean;
  joiner: string | undefined;
  /** The answer waits for the end, so approvals and summaries go ahead of it. */
  holdsText: boolean;
  /** Tool calls get messages of their own: one each, or one for each run of them. */
  toolMessages: "summaries" | "runs" | undefined;
}

const LEADING_THOUGHT = /^\s*<think(?:ing)?>[^]*?<\/think(?:ing)?>/i;

/** All that a turn's events have said so far, filtered. Views read it and never change it. */
export class TurnState {
  readonly transcript: Transcript;
  readonly answer: Answer;
  readonly activity: Activity;
  readonly reasoning: Reasoning;
  /** Approvals and summaries that go ahead of an answer which is held. */
  readonly notices: Insert[] = [];
  readonly approvals = new Map<string, ApprovalInsert>();
  readonly media = new Map<string, MediaInsert>();

  ending: Ending | undefined;
  endedAt = Infinity;
  final: Pick<FinalEvent, "replyTo" | "extra"> & { hasMedia?: boolean } = {};
  toolCalls = 0;
  preamble: { text: string; at: number } | undefined;
  workStartedAt: number | undefined;
  textStartedAt: number | undefined;
  lastEventAt: number | undefined;
  /** Counts the events that a draft would show. */
  workEvents = 0;
  /** Something other than answer text happened last. */
  working = false;
  lastToolId: string | undefined;

  readonly #options: StateOptions;
  readonly #running = new Map<string, { run?: Activity; summarized?: boolean }>();
  #inserts = 0;

  constructor(options: StateOptions) {
    this.#options = options;
    this.activity = options.createActivity();
    this.reasoning = new Reasoning(options.redactor, options.settings.reasoning === "stream");
    this.transcript = new Transcript({
      ...options,
      onReasoning: (text) => this.reasoning.fromText(text, this.lastEventAt),
      onPreamble: (key, text, inAnswer) => this.#preamble(key, text, inAnswer),
    });
    this.answer = this.transcript.answer;
  }

  apply(event: TurnEvent, now: number): void {
    const length = this.answer.text.length;
    this.lastEventAt = now;
    if (event.type !== "reasoning_delta") this.reasoning.endDeltas();
    this.#dispatch(event, now);
    if (this.answer.text.length === length) return;
    this.textStartedAt ??= now;
    if (event.type === "text_delta" || event.type === "text_end") {
      this.working = false;
      this.reasoning.endText();
    }
    this.#checkLimit("answerChars", this.answer.text.length, "characters in one answer");
  }

  /** A stop may follow another ending, while the answer is still being delivered. */
  end(ending: Ending, now: number): void {
    if (!this.ending) this.transcript.finish(ending.kind !== "answer");
    const status = ending.kind === "answer" ? "ok" : "error";
    for (const id of this.#running.keys()) this.#toolEnd({ type: "tool_end", id, status }, now);
    this.ending = ending;
    this.endedAt = Math.min(this.endedAt, now);
  }

  #dispatch(event: TurnEvent, now: number): void {
    switch (event.type) {
      case "text_delta":
        return this.transcript.delta(event);
      case "text_end":
        return this.transcript.end(event);
      case "message_end":
        return this.transcript.close("message");
      case "reasoning_delta":
        return this.reasoning.delta(event.id, event.text, now);
      case "tool_start":
        return this.#toolStart(event, now);
      case "tool_progress":
        this.workEvents++;
        this.#running.get(event.id)?.run?.record(event, now);
        return this.activity.record(event, now);
      case "tool_end":
        return this.#toolEnd(event, now);
      case "plan":
        return this.#plan(event, now);
      case "approval":
        return this.#approval(event, now);
      case "media":
        return this.#media(event);
      case "final":
        return this.#final(event, now);
    }
  }

  #work(now: number): void {
    this.workStartedAt ??= now;
    this.workEvents++;
    this.working = true;
  }

  #plan(event: PlanEvent, now: number): void {
    const steps = event.steps.map((step) => ({ ...step, text: this.filter(step.text) }));
    this.#work(now);
    this.activity.record({ ...event, steps: steps.filter(({ text }) => text) }, now);
  }

  #toolStart(event: ToolStartEvent, now: number): void {
    let call = this.#running.get(event.id);
    if (!call) {
      this.transcript.toolStarts();
      this.toolCalls++;
      call = { run: this.#options.toolMessages === "runs" ? this.#toolRun() : undefined };
      this.#running.set(event.id, call);
    }
    this.#work(now);
    this.lastToolId = event.id;
    this.activity.record(event, now);
    call.run?.record(event, now);
    if (event.args !== undefined) this.#summarize(event.id);
  }

  #toolEnd(event: ToolEndEvent, now: number): void {
    this.workEvents++;
    this.activity.record(event, now);
    this.#running.get(event.id)?.run?.record(event, now);
    this.#summarize(event.id);
    this.#running.delete(event.id);
  }

  #toolRun(): Activity {
    const last = this.answer.marks.at(-1);
    if (last?.insert.kind === "tools" && last.end === this.answer.text.length) {
      return last.insert.activity;
    }
    const activity = this.#options.createActivity();
    this.#insert({ kind: "tools", key: this.#insertKey(), activity });
    return activity;
  }

  #summarize(id: string): void {
    const call = this.#running.get(id);
    if (this.#options.toolMessages !== "summaries" || !call || call.summarized) return;
    call.summarized = true;
    const line = this.activity.line(id);
    if (line) this.#insert({ kind: "summary", key: this.#insertKey(), line });
  }

  #approval(event: ApprovalEvent, now: number): void {
    const known = this.approvals.get(event.id);
    const text = event.text === undefined ? known?.text : this.#request(event.text);
    // An approval outlives its turn, so a later turn may hear of the decision.
    if (!text && (event.status ?? "pending") !== "pending") return;
    if (!text) throw new DraftwireError("input", `approval "${event.id}" has no text`);
    const { id, status = "pending", extra = known?.extra } = event;
    this.#work(now);
    this.activity.record({ ...event, text }, now);
    if (known) return void Object.assign(known, { text, status, extra });
    const approval: ApprovalInsert = {
      kind: "approval",
      key: this.#insertKey(),
      id,
      text,
      status,
      extra,
    };
    this.approvals.set(id, approval);
    this.#insert(approval);
  }

  /** A person must see all that they approve, so only secrets and leading reasoning are taken out. */
  #request(raw: string): string {
    const filter = createSecretFilter(this.#options.redactor);
    return (filter.push(raw.replace(LEADING_THOUGHT, "")) + filter.end()).trim();
  }

  #media(event: MediaFields & Omit<MediaEvent, "type">): void {
    let caption = event.text && this.filter(event.text);
    if (caption) this.transcript.interrupt();
    if (caption && this.transcript.endsWith(caption)) caption = undefined;
    for (const location of locationsOf(event)) {
      if (this.media.has(identityOf(location))) continue;
      const { voice, fileName } = event;
      const media: MediaInsert = {
        kind: "media",
        key: this.#insertKey(),
        location,
        caption,
        voice,
        fileName,
      };
      this.media.set(identityOf(location), media);
      this.#insert(media);
      caption = undefined;
    }
    // The file has been sent before, but the words beside it may be new.
    if (caption) this.transcript.final(caption, true);
  }

  #final(event: FinalEvent, now: number): void {
    const { text, isError, replyTo, extra } = event;
    const locations = locationsOf(event);
    const repeated = locations.filter((location) => this.media.has(identityOf(location)));
    this.final = { replyTo, extra, hasMedia: locations.length > repeated.length };
    if (text && !isError) this.transcript.final(text, repeated.length > 0);
    this.#media({ mediaUrls: locations });
    this.end(isError ? { kind: "error", text: this.#errorText(text) } : { kind: "answer" }, now);
  }

  /** Some agents stream their error as text, then report it. */
  #errorText(raw = ""): string {
    const text = this.filter(raw);
    return this.transcript.endsWith(text) ? this.#options.settings.strings.failed : text;
  }

  #insertKey(): string {
    return `insert:${this.#inserts++}`;
  }

  #insert(insert: Insert): void {
    this.#checkLimit(
      "attachments",
      this.media.size + this.approvals.size,
      "files and approvals in one turn",
    );
    if (this.#options.holdsText && insert.kind !== "media") return void this.notices.push(insert);
    this.transcript.interrupt();
    this.answer.addMark(insert);
  }

  #preamble(key: string, text: string, inAnswer: boolean): void {
    this.preamble = text ? { text, at: this.lastEventAt ?? 0 } : undefined;
    // A preview of the answer already shows an unlabelled preamble.
    if (inAnswer && !this.#options.holdsText) return;
    this.activity.comment(key, text);
    this.working = true;
  }

  /** A whole text as the chat may show it. */
  filter(raw: string): string {
    const filter = createTextFilter(this.#options.redactor);
    return (filter.push(raw).text + filter.end().text).trim();
  }

  #checkLimit(limit: keyof Limits, value: number, what: string): void {
    const most = this.#options.limits[limit];
    if (value > most)
      throw new DraftwireError("limit", `more than ${most} ${what} (limits.${limit})`);
  }
}

const locationsOf = ({ mediaUrl, mediaUrls = [] }: MediaFields): string[] =>
  [mediaUrl ?? "", ...mediaUrls].map((location) => location.trim()).filter(Boolean);

const identityOf = (location: string): string => location.replace(/^(?:file:\/\/|\.\/)/, "");
