import type { Phase, TextDeltaEvent, TextEndEvent } from "../events.ts";
import { createTextFilter, type Redactor, type Stop, type TextFilter } from "../filter/index.ts";
import { Answer, type Part } from "./answer.ts";
import { addedByFinal, extensionOf, repeatsEnd } from "./final-text.ts";

interface Segment {
  readonly id: string | undefined;
  readonly key: string;
  readonly part: Part;
  phase: Phase | undefined;
  /** Its text while that is not in the answer: commentary, or only whitespace so far. */
  aside: string;
  silent: boolean;
  /** It follows a `<think>` block that was left open. */
  readonly mayBeThinking: boolean;
}

interface Open {
  readonly segment: Segment;
  readonly filter: TextFilter;
  lastDelta: string;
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
/** Some models answer with a zero-width space when they have nothing to say. */
const VISIBLE = /[^\s\u200b-\u200d\u2060]/;
/** Ends that the filter holds back, but that a finished segment commonly has. */
const USUAL_END = /(?:(?:^|\s)\d{1,5}|\*)$/;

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
  #open: Open | undefined;
  /** Segments that another has interrupted. A secret or a tag may go on when they resume. */
  readonly #paused = new Map<Segment, Open>();
  #interleaves = false;
  /** By id, the pieces of segments that something other than their `text_end` has closed. */
  readonly #cut = new Map<string | undefined, Segment[]>();
  #leftThinking = false;
  /** What the filter held when a file or an approval cut the text in two. */
  #interrupted = "";
  #endsSilent = false;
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
      this.#pause();
      // Segments may interleave: one that nothing has ended goes on where it stood.
      const earlier = id === undefined ? undefined : this.#byId.get(id);
      const resumed = earlier && !earlier.part.closes && continues(earlier, id, phase);
      const segment = resumed ? earlier : this.#begin(id, phase);
      this.#interleaves ||= segment === earlier;
      open = this.#open = this.#paused.get(segment) ?? {
        segment,
        filter: createTextFilter(
          this.#options.redactor,
          segment !== earlier && segment.mayBeThinking,
        ).resume(this.#interrupted),
        lastDelta: "",
      };
      this.#paused.delete(segment);
      this.#interrupted = "";
    }
    open.lastDelta = text;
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
    if (!segment) this.#pause();
    else this.#flush(segment === open ? this.#open : this.#paused.get(segment));
    const ended = segment ?? this.#begin(id, phase);
    const pieces = this.#cut.get(ended.id)?.filter((piece) => piece !== ended) ?? [];
    this.#cut.delete(ended.id);
    ended.part.closes ??= "segment";
    if (id !== undefined) this.#byId.set(id, ended);
    if (text === undefined && phase === undefined) return;
    const current = this.#textOf(ended);
    const whole = text === undefined ? undefined : this.#filterWhole(text, ended);
    const rest = whole && this.#afterPieces(whole, pieces, current);
    // A file or an approval only cuts a segment in two, so what is said of it holds for both.
    const message = pieces.length > 0 ? this.#sinceTool.slice(this.#messageStart) : [];
    for (const piece of pieces.filter((each) => message.includes(each)).reverse()) {
      piece.phase = phase ?? piece.phase;
      this.#set(piece, whole === undefined || rest !== whole ? this.#textOf(piece) : "");
    }
    ended.phase = phase ?? ended.phase;
    this.#set(ended, rest ?? current);
    this.#endsSilent ||= ended.silent;
    this.streamed ||= this.#inAnswer.has(ended);
  }

  /** A segment's whole text, without the start that its earlier pieces hold. */
  #afterPieces(whole: string, pieces: readonly Segment[], own: string): string {
    if (pieces.length === 0 || (own && addedByFinal(whole, [own]) !== undefined)) return whole;
    const texts = pieces.map((piece) => this.#textOf(piece));
    const rest = addedByFinal(whole, texts)?.trimStart();
    return rest === undefined ? whole : rest.trimEnd() === own.trim() ? own : rest;
  }

  /** Ends every open segment. */
  close(what: "segment" | "message" = "segment"): void {
    this.#flushAll();
    for (const segment of this.#sinceTool) {
      if (segment.part.closes) continue;
      segment.part.closes = "segment";
      if (!this.#inAnswer.has(segment)) continue;
      const pieces = this.#cut.get(segment.id) ?? [];
      pieces.push(segment);
      this.#cut.set(segment.id, pieces);
    }
    if (what === "message" && this.#last) this.#last.part.closes = what;
    this.#messageEnded ||= what === "message";
  }

  /** Another message comes between the text so far and its rest. */
  interrupt(): void {
    this.#flush(this.#open, "interrupted");
    this.close();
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

  /** The answer so far ends with this text. */
  endsWith(text: string): boolean {
    const { length } = this.answer.text;
    // Twice the length leaves room for whitespace that differs.
    return repeatsEnd(text, [
      this.answer.text.slice(Math.max(0, length - 2 * text.length - 80), length),
    ]);
  }

  /** With `append`, text that differs follows what is there. */
  final(raw: string, append: boolean): void {
    this.close();
    const outcome = { silent: false, mayBeThinking: this.#last?.mayBeThinking };
    const text = this.#filterWhole(raw, outcome);
    if (!outcome.silent && this.#extend(text)) return;
    const lastMessage = append ? [] : this.#sinceTool.slice(this.#messageStart);
    const [first, ...others] = lastMessage.filter((segment) => this.#inAnswer.has(segment));
    for (const segment of others.reverse()) this.#set(segment, "");
    const segment = first ?? this.#begin(undefined, "answer");
    this.#last = segment;
    // What it replaces may have followed the very same words.
    const said = first && repeatsEnd(text, [this.answer.text.slice(0, first.part.start)]);
    this.#set(segment, said ? "" : text);
    this.#endsSilent = outcome.silent;
  }

  /** Adds what a final text has beyond the segments and captions. False if it says something else. */
  #extend(text: string): boolean {
    const captions = this.answer.marks.flatMap(({ insert, end }) =>
      insert.kind === "media" && insert.caption ? { at: end, text: insert.caption } : [],
    );
    const segments = [...this.#inAnswer].map((segment) => ({
      at: segment.part.start,
      text: this.#textOf(segment),
      segment,
    }));
    const { added, after } = extensionOf(text, segments, captions) ?? {};
    if (added && after) this.#set(after.segment, after.text.trimEnd() + added);
    else if (added) this.#set(this.#begin(undefined, "answer"), added.trimStart());
    return added !== undefined;
  }

  finish(brokenOff: boolean): void {
    this.#flushAll(brokenOff ? "broken" : "whole");
    this.close("message");
    if (this.#endsSilent) this.#withdrawPreambles();
  }

  #begin(id: string | undefined, phase: Phase | undefined): Segment {
    const sameMessage = this.#sinceTool.length > 0 && !this.#messageEnded;
    if (this.#messageEnded) this.#messageStart = this.#sinceTool.length;
    this.#messageEnded = false;
    const part = this.answer.addPart(sameMessage ? this.#options.joiner : undefined);
    const key = `text:${this.#count++}`;
    const mayBeThinking = this.#leftThinking;
    const segment = { id, key, part, phase, aside: "", silent: false, mayBeThinking };
    this.#leftThinking = false;
    if (id !== undefined) this.#byId.set(id, segment);
    this.#sinceTool.push(segment);
    if (phase === "commentary") this.#rememberAside(segment);
    return (this.#last = segment);
  }

  /** Sets the open segment aside. Text that it releases later would land before its successor's. */
  #pause(): void {
    const open = this.#open;
    if (!open) return;
    const finished = !this.#interleaves && USUAL_END.test(open.lastDelta);
    if (finished || open.segment.id === undefined) return this.#flush(open);
    this.#paused.set(open.segment, open);
    this.#open = undefined;
  }

  #flushAll(how: Stop = "whole"): void {
    for (const open of this.#paused.values()) this.#flush(open, how);
    this.#flush(this.#open, how);
  }

  #flush(open: Open | undefined, how: Stop = "whole"): void {
    if (!open) return;
    const { segment, filter } = open;
    if (open === this.#open) this.#open = undefined;
    this.#paused.delete(segment);
    const last = filter.end(how);
    this.#take(segment, last);
    this.#interrupted = how === "interrupted" ? last.held : "";
    this.#endsSilent ||= filter.silent && segment === this.#last;
    this.#leftThinking = filter.thinking;
    this.replyTo = filter.replyTo ?? this.replyTo;
  }

  #take(segment: Segment, { text, reasoning }: { text: string; reasoning: string }): void {
    if (reasoning) this.#options.onReasoning(reasoning);
    if (!text) return;
    if (segment.part.end > segment.part.start) return this.answer.append(segment.part, text);
    this.#set(segment, segment.aside + text);
    this.streamed ||= segment.phase !== "commentary";
  }

  #filterWhole(raw: string, outcome: { silent: boolean; mayBeThinking?: boolean }): string {
    const filter = createTextFilter(this.#options.redactor, outcome.mayBeThinking);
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
    const belongs = !commentary && VISIBLE.test(text);
    if (belongs) this.#endsSilent = false;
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
