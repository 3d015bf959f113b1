import type { Block } from "../markdown/document.ts";
import { cursorAt, previewPage } from "../markdown/index.ts";
import { elapsedText, pickLabel, showsLabel } from "../progress/index.ts";
import type { ProgressLine } from "../progress/line.ts";
import { HEADLINE_MS, type Narration } from "../turn/narration.ts";
import type { TurnState } from "../turn/state.ts";
import { bodyOf } from "./bodies.ts";
import type { Capabilities } from "./capabilities.ts";
import type { Message } from "./message.ts";

/** What the agent is doing: lines, with its reasoning above them where the channel shows it there. */
export interface Status {
  readonly above: readonly Block[];
  readonly lines: readonly ProgressLine[];
}

const SHOWN_REASONING_CHARS = 500;

/** Decides what signs of work a turn shows, and when. */
export class Drafts {
  /** The turn lasted long enough for a progress draft. */
  gateOpened = false;
  /** The next time at which the results of this look would differ. */
  wakeAt = Infinity;

  readonly #state: TurnState;
  readonly #can: Capabilities;
  readonly #narration: Narration | undefined;
  readonly #label: string | undefined;
  #reasoning: { text: string; blocks: readonly Block[] } = { text: "", blocks: [] };
  #heartbeat: Message | undefined;

  constructor(state: TurnState, can: Capabilities, narration: Narration | undefined, seed: number) {
    this.#state = state;
    this.#can = can;
    this.#narration = narration;
    this.#label = pickLabel(can.settings.progress, can.settings.strings, seed);
  }

  /** The progress draft, once the gate is open. */
  progress(now: number): Status | undefined {
    const { workStartedAt, textStartedAt } = this.#state;
    const { progress } = this.#can.settings;
    const above = this.#inlineReasoning();
    const startedAt = Math.min(
      workStartedAt ?? Infinity,
      (this.#can.traits.labelWhileStreaming ? textStartedAt : undefined) ?? Infinity,
      (above.length > 0 ? this.#state.reasoning.startedAt : undefined) ?? Infinity,
    );
    if (!this.#reached(startedAt + progress.startDelayMs, now)) return undefined;
    this.gateOpened = true;
    const headline = this.#headline(now);
    const label = showsLabel(progress, headline) ? this.#label : undefined;
    const { toolProgress: tools, commentary } = progress;
    return { above, lines: this.#lines(now, { label, headline, tools, commentary }) };
  }

  /** The lines of a draft that outlives its turn. No label claims that work goes on. */
  record(now: number): readonly ProgressLine[] {
    const { toolProgress: tools, commentary } = this.#can.settings.progress;
    return this.#state.activity.lines(now, { tools, commentary }).lines;
  }

  /** What a `partial` or `block` preview shows while no answer text is coming. */
  besideText(now: number): Status {
    const { settings, traits } = this.#can;
    const { toolProgress } = settings.preview;
    const ownMessages = this.#can.presentation === "block" && traits.blockMode === "alternate";
    const show = {
      tools: toolProgress && !ownMessages,
      commentary: toolProgress || settings.progress.commentary,
    };
    const { working, answer } = this.#state;
    return {
      above: working || answer.text.length === 0 ? this.#inlineReasoning() : [],
      lines: working ? this.#lines(now, show) : [],
    };
  }

  /** Reasoning in a message of its own, which goes when the turn ends. */
  reasoning(): Message | undefined {
    const { presentation, traits, previews, edits, deletes } = this.#can;
    const inline = traits.inlineReasoning && presentation !== "final" && presentation !== "replies";
    if (inline || !previews || !edits || !deletes || !this.#state.reasoning.text) return undefined;
    const blocks = this.#reasoningBlocks();
    const body = blocks.length > 0 ? bodyOf(blocks, this.#can.layout(true)) : undefined;
    return (
      body && {
        key: "reasoning",
        role: "reasoning",
        body,
        live: true,
        notify: "never",
        optional: true,
      }
    );
  }

  /** Where nothing can be edited, a status line at doubling intervals. */
  heartbeat(now: number): Message | undefined {
    const { heartbeatMs, toolProgress } = this.#can.settings.progress;
    const { workStartedAt, lastToolId, activity } = this.#state;
    if (!heartbeatMs || workStartedAt === undefined || this.#can.drafts) return undefined;
    const beats = Math.floor(Math.log2((now - workStartedAt) / heartbeatMs + 1));
    this.#reached(workStartedAt + heartbeatMs * (2 ** (beats + 1) - 1), now);
    const key = `heartbeat:${beats}`;
    if (beats === 0 || this.#heartbeat?.key === key) return this.#heartbeat;
    // As of the start, no row has a time of its own: the heartbeat gives that of the whole work.
    const shown = { label: this.#label, tools: toolProgress, commentary: false };
    const { lines } = activity.lines(workStartedAt, shown);
    const latest = lastToolId === undefined ? undefined : activity.line(lastToolId)?.id;
    const line = lines.find(({ id }) => id === latest) ?? lines.at(-1);
    const time = elapsedText(now - workStartedAt, this.#can.settings.strings);
    const runs = line ? [...line.runs, { text: ` · ${time}` }] : [{ text: time }];
    const body = bodyOf([{ type: "paragraph", runs }], this.#can.layout(true));
    const kept = {
      role: "note",
      live: false,
      notify: "never",
      optional: true,
      permanent: true,
    } as const;
    return (this.#heartbeat = body && { ...kept, key, body });
  }

  #headline(now: number): string | undefined {
    const { traits, settings } = this.#can;
    if (settings.progress.commentary) return undefined;
    const preamble = traits.headline ? this.#state.preamble : undefined;
    if (preamble && !this.#reached(preamble.at + HEADLINE_MS, now)) return preamble.text;
    if (!this.#narration) return undefined;
    const narrated = this.#narration.headline(now);
    this.#reached(this.#narration.wakeAt, now);
    return narrated;
  }

  #lines(now: number, show: Parameters<TurnState["activity"]["lines"]>[1]): ProgressLine[] {
    const { lines, wakeAt = Infinity } = this.#state.activity.lines(now, show);
    this.#reached(wakeAt, now);
    return lines;
  }

  #inlineReasoning(): readonly Block[] {
    return this.#can.traits.inlineReasoning && this.#state.reasoning.text
      ? this.#reasoningBlocks()
      : [];
  }

  #reasoningBlocks(): readonly Block[] {
    const { text, isOpen: thinking } = this.#state.reasoning;
    const source = text.length > SHOWN_REASONING_CHARS ? newestOf(text) : text;
    const whole = thinking ? source : `${source}\n\n`;
    if (whole === this.#reasoning.text) return this.#reasoning.blocks;
    const layout = this.#can.layout(true);
    // The title and the quote marks need room too.
    const room = {
      ...layout,
      chunkMode: "length" as const,
      maxFill: layout.maxFill / 2,
      maxLines: Math.ceil(layout.maxLines / 2),
    };
    let page = previewPage({ source: whole, from: cursorAt(0) }, room);
    for (
      let next = page;
      next && next.to.offset > next.from.offset;
      next = previewPage({ source: whole, from: next.to }, room)
    ) {
      page = next;
    }
    const title: Block = {
      type: "paragraph",
      runs: [{ text: this.#can.settings.strings.reasoning, italic: true }],
    };
    this.#reasoning = {
      text: whole,
      blocks: page ? [title, { type: "quote", blocks: page.blocks }] : [],
    };
    return this.#reasoning.blocks;
  }

  #reached(time: number, now: number): boolean {
    if (time > now) this.wakeAt = Math.min(this.wakeAt, time);
    return time <= now;
  }
}

/** The end of a long text, from the start of a word where there is one. */
function newestOf(text: string): string {
  return `…${text.slice(-SHOWN_REASONING_CHARS).replace(/^\S{0,40}\s+|^\p{Surrogate}/u, "")}`;
}
