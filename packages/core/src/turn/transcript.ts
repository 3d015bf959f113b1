import type { Phase, TextDeltaEvent, TextEndEvent } from "../events.ts";
import { createTextFilter, type Redactor, type TextFilter } from "../filter/index.ts";
import { Answer, type Part } from "./answer.ts";
import { addedByFinal } from "./final-text.ts";

interface Segment {
  readonly id: string | undefined;
  readonly key: string;
  readonly part: Part;
  phase: Phase | undefined;
  /** Its text while that is not in the answer: commentary, or only whitespace so far. */
  aside: string;
  silent: boolean;
}

export interface TranscriptOptions {
  redactor: Redactor;
  /** Unlabelled text before a tool call leaves the answer once later text comes. */
  transient(): boolean;
  /** Joins segments of one message, where block replies ask for something other than a blank line. */
  joiner: string | undefined;
  onReasoning(text: string): void;
  /** `inAnswer` is an unlabelled preamble, which the answer holds as well. */
  onPreamble(key: string, text: string, inAnswer: boolean): void;
}

/** Segments outside the answer that a later `text_end` can still name. */
const REMEMBERED_ASIDES = 32;

/** Turns text events into the answer: filters each segment and decides whether it belongs there. */
export class Transcript {
  readonly answer = new Answer();
  /** Chosen by a `[[reply_to…]]` tag. */
  replyTo: string | undefined;
  /** Some of the answer came before the `final` event. */
  streamed = false;

  readonly #options: TranscriptOptions;
  readonly #byId = new Map<string, Segment>();
  readonly #inAnswer = new Set<Segment>();
  readonly #asides: Segment[] = [];
  #open: { segment: Segment; filter: TextFilter } | undefined;
  #last: Segment | undefined;
  #count = 0;
  /** The segments since the last tool call, and where the last assistant message starts in them. */
  #sinceTool: Segment[] = [];
  #messageStart = 0;
  #messageEnded = false;
  #preambles: Segment[] = [];

  constructor(options: TranscriptOptions) {
    this.#options = options;
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  delta({ text, id, phase }: Omit<TextDeltaEvent, "type">): void {
    let open = this.#open;
    if (!open || !continues(open.segment, id, phase)) {
      this.#flush();
      // Segments may interleave: one that nothing has ended goes on where it stood.
      const earlier = id === undefined ? undefined : this.#byId.get(id);
      const resumed = earlier && !earlier.part.closes && continues(earlier, id, phase);
      const segment = resumed ? earlier : this.#begin(id, phase);
      open = this.#open = { segment, filter: createTextFilter(this.#options.redactor) };
    }
    this.#take(open.segment, open.filter.push(text));
    this.replyTo = open.filter.replyTo ?? this.replyTo;
  }

  end({ id, text, phase }: TextEndEvent): void {
    const named = id === undefined ? undefined : this.#byId.get(id);
    const open = this.#open?.segment;
    const unnamed = id === undefined || open?.id === undefined ? open : undefined;
    const segment =
      named ?? unnamed ?? (text ? undefined : id === undefined ? this.#last : undefined);
    if (!segment && !text) return;
    if (!segment || segment === open) this.#flush();
    const ended = segment ?? this.#begin(id, phase);
    ended.part.closes ??= "segment";
    if (id !== undefined) this.#byId.set(id, ended);
    if (text === undefined && phase === undefined) return;
    const current = this.#textOf(ended);
    ended.phase = phase ?? ended.phase;
    this.#set(ended, text === undefined ? current : this.#filterWhole(text, ended));
    this.streamed ||= this.#inAnswer.has(ended);
  }

  /** Ends every open segment. */
  close(what: "segment" | "message" = "segment"): void {
    this.#flush();
    for (let index = this.#sinceTool.length; index--; ) {
      const part = this.#sinceTool[index]?.part;
      if (part) part.closes ??= "segment";
    }
    if (what === "message" && this.#last) this.#last.part.closes = what;
    this.#messageEnded ||= what === "message";
  }

  toolStarts(): void {
    this.close();
    for (const segment of this.#sinceTool) {
      if (segment.phase !== undefined || !this.#inAnswer.has(segment)) continue;
      this.#preambles.push(segment);
      this.#options.onPreamble(segment.key, this.#textOf(segment), true);
    }
    this.#sinceTool = [];
    this.#messageStart = 0;
  }

  /** `captions` were sent with media. With `append`, text that differs follows what is there. */
  final(raw: string, captions: readonly string[], append: boolean): void {
    this.close();
    const outcome = { silent: false };
    const text = this.#filterWhole(raw, outcome);
    if (!outcome.silent && captions.some((caption) => addedByFinal(text, [caption]) === "")) return;
    const shown = [...this.#inAnswer].sort((a, b) => a.part.start - b.part.start);
    const texts = shown.map((segment) => this.#textOf(segment));
    const added = outcome.silent ? undefined : addedByFinal(text, texts);
    const last = shown.at(-1);
    if (added !== undefined) {
      if (last && added) this.#set(last, (texts.at(-1) ?? "").trimEnd() + added);
      return;
    }
    const lastMessage = append ? [] : this.#sinceTool.slice(this.#messageStart);
    const [first, ...others] = lastMessage.filter((segment) => this.#inAnswer.has(segment));
    for (const segment of others.reverse()) this.#set(segment, "");
    const segment = first ?? this.#begin(undefined, "answer");
    segment.silent = outcome.silent;
    this.#last = segment;
    this.#set(segment, text);
  }

  finish(brokenOff: boolean): void {
    this.#flush(brokenOff);
    this.close("message");
    if (this.#last?.silent) this.#withdrawPreambles();
  }

  #begin(id: string | undefined, phase: Phase | undefined): Segment {
    const sameMessage = this.#sinceTool.length > 0 && !this.#messageEnded;
    if (this.#messageEnded) this.#messageStart = this.#sinceTool.length;
    this.#messageEnded = false;
    const part = this.answer.addPart(sameMessage ? this.#options.joiner : undefined);
    const segment = { id, key: `text:${this.#count++}`, part, phase, aside: "", silent: false };
    if (id !== undefined) this.#byId.set(id, segment);
    this.#sinceTool.push(segment);
    if (phase === "commentary") this.#rememberAside(segment);
    return (this.#last = segment);
  }

  #flush(brokenOff = false): void {
    if (!this.#open) return;
    const { segment, filter } = this.#open;
    this.#open = undefined;
    this.#take(segment, filter.end(brokenOff));
    segment.silent = filter.silent;
    this.replyTo = filter.replyTo ?? this.replyTo;
  }

  #take(segment: Segment, { text, reasoning }: { text: string; reasoning: string }): void {
    if (reasoning) this.#options.onReasoning(reasoning);
    if (!text) return;
    if (segment.part.end > segment.part.start) return this.answer.append(segment.part, text);
    this.#set(segment, segment.aside + text);
    this.streamed ||= segment.phase !== "commentary";
  }

  #filterWhole(raw: string, outcome: { silent: boolean }): string {
    const filter = createTextFilter(this.#options.redactor);
    const text = filter.push(raw).text + filter.end().text;
    outcome.silent = filter.silent;
    this.replyTo = filter.replyTo ?? this.replyTo;
    return text;
  }

  #textOf(segment: Segment): string {
    return segment.aside || this.answer.textOf(segment.part);
  }

  #set(segment: Segment, text: string): void {
    const commentary = segment.phase === "commentary";
    const belongs = !commentary && /\S/.test(text);
    const follows = belongs && this.#preambles.length > 0 && this.#sinceTool.includes(segment);
    if (follows && this.#options.transient()) this.#withdrawPreambles();
    segment.aside = belongs ? "" : text;
    this.answer.rewrite(segment.part, belongs ? text : "");
    if (belongs) this.#inAnswer.add(segment);
    else if (this.#inAnswer.delete(segment)) this.#rememberAside(segment);
    if (commentary) this.#options.onPreamble(segment.key, text, false);
  }

  #withdrawPreambles(): void {
    for (const segment of this.#preambles.splice(0).reverse()) {
      if (segment.phase === undefined) this.#set(segment, "");
    }
  }

  #rememberAside(segment: Segment): void {
    if (!this.#asides.includes(segment)) this.#asides.push(segment);
    if (this.#asides.length <= REMEMBERED_ASIDES) return;
    const oldest = this.#asides.shift();
    if (!oldest || this.#inAnswer.has(oldest) || !oldest.part.closes) return;
    if (oldest.id !== undefined && this.#byId.get(oldest.id) === oldest) {
      this.#byId.delete(oldest.id);
    }
    this.answer.forget(oldest.part);
  }
}

function continues(segment: Segment, id: string | undefined, phase: Phase | undefined): boolean {
  if (id !== undefined && id !== segment.id) return false;
  // A delta with neither id nor phase is answer text, so it cannot go on with commentary.
  if (phase === undefined) return id !== undefined || segment.phase !== "commentary";
  return (phase === "commentary") === (segment.phase === "commentary");
}
