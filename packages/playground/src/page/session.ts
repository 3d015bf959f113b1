import {
  type Catalog,
  type ChatType,
  type FaultName,
  MAX_RECORDING_BYTES,
  type Problem,
  type Run,
  type Value,
  type Values,
} from "../protocol.ts";
import { fetchRun } from "./api.ts";
import { Player } from "./player.ts";

export const OWN_TURN = "own";
export const AGENT_SCOPE = "";

const FIRST_TURN = "tools";
const FIRST_CHANNELS = 3;
/** Shown after the last call, so that what it removed has time to fade. */
const TAIL_MS = 1000;

/** What decides the run. */
export interface Choices {
  turn: string;
  text: string;
  /** Empty to detect it. */
  format: string;
  channels: string[];
  chatType: ChatType;
  faults: FaultName[];
  values: Values;
}

export interface Display {
  /** Whose settings the form shows: a channel's id, or `AGENT_SCOPE`. */
  scope: string;
  theme?: "light" | "dark";
  dragging: boolean;
  copied: boolean;
}

/** The page's state. Each change of a choice asks the server for a new run. */
export class Session {
  readonly catalog: Catalog;
  readonly player: Player;
  choices: Choices;
  display: Display;
  run: Run | undefined;
  problems: Problem[] = [];
  busy = false;

  readonly #onChange: () => void;
  #pending = new AbortController();

  constructor(catalog: Catalog, onChange: () => void) {
    const ids = catalog.channels.map(({ id }) => id);
    const configured = catalog.channels.filter(({ fields }) =>
      fields.some(({ path }) => path in catalog.values),
    );
    const channels =
      configured.length > 0 ? configured.map(({ id }) => id) : ids.slice(0, FIRST_CHANNELS);
    this.catalog = catalog;
    this.player = new Player(onChange);
    this.choices = {
      turn: FIRST_TURN,
      text: "",
      format: "",
      channels,
      chatType: "direct",
      faults: [],
      values: catalog.values,
    };
    this.display = { scope: channels[0] ?? AGENT_SCOPE, dragging: false, copied: false };
    this.#onChange = onChange;
  }

  show(change: Partial<Display>): void {
    this.display = { ...this.display, ...change };
    this.#onChange();
  }

  choose(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
    this.#pending.abort();
    this.#pending = new AbortController();
    void this.#load(this.#pending.signal);
  }

  setValue(path: string, value: Value | undefined): void {
    const { [path]: _, ...others } = this.choices.values;
    this.choose({ values: value === undefined ? others : { ...others, [path]: value } });
  }

  async open(file: File): Promise<void> {
    const refuse = (reason: string): void => {
      this.#pending.abort();
      this.choices = { ...this.choices, turn: OWN_TURN };
      this.#settle(undefined, [{ where: "turn", message: `${file.name} ${reason}` }]);
    };
    if (file.size > MAX_RECORDING_BYTES)
      return refuse(`is larger than ${MAX_RECORDING_BYTES / 2 ** 20} MiB`);
    const text = await file.text().catch(() => undefined);
    if (text === undefined) return refuse("cannot be read");
    if (text.includes("\0")) return refuse("is not UTF-8 text");
    this.choose({ turn: OWN_TURN, text, format: "" });
  }

  labelOf(channel: string): string {
    return this.catalog.channels.find(({ id }) => id === channel)?.label ?? channel;
  }

  async #load(signal: AbortSignal): Promise<void> {
    const { turn, text, format, ...rest } = this.choices;
    if (turn === OWN_TURN && text.trim() === "") return this.#settle(undefined, []);
    this.busy = true;
    this.#onChange();
    const source = turn === OWN_TURN ? { text, format: format || undefined } : { sample: turn };
    const reply = await fetchRun({ turn: source, ...rest }, signal);
    if (signal.aborted) return;
    if ("problems" in reply) this.#settle(undefined, reply.problems);
    else this.#settle(reply, []);
  }

  #settle(run: Run | undefined, problems: Problem[]): void {
    this.busy = false;
    this.run = run;
    this.problems = problems;
    const ends = run?.channels.map(({ endsAt }) => endsAt + TAIL_MS) ?? [];
    this.player.load(Math.ceil(Math.max(0, ...ends) / 100) * 100);
  }
}
