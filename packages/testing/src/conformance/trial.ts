import assert from "node:assert/strict";
import {
  type Channel,
  type ConfigInput,
  createDraftwire,
  type Draftwire,
  type Receipt,
  type StreamingInput,
  type Target,
  type TurnOptions,
} from "@draftwire/core";
import type { Chat, ChatMessage } from "../chat.ts";
import { type Beat, play } from "../script.ts";
import type { VirtualClock } from "../virtual-clock.ts";

export interface Subject {
  plugin: Channel;
  /** An emulator, or a recording stub built on `ChatLog`. */
  chat: Chat & { config?: Readonly<Record<string, unknown>>; close?(): unknown };
  /** More keys under `channels.<id>`. */
  config?: Readonly<Record<string, unknown>>;
  /** The platform has no silent message, so a turn may notify once for each message that it leaves. */
  alwaysNotifies?: boolean;
}

/** Distinct words, so that a loss, a repeat or a swap shows. */
export const words = (count: number, prefix = "w"): string[] =>
  Array.from({ length: count }, (_, index) => `${prefix}${index}z`);

export const prose = (all: readonly string[]): string =>
  all
    .map((word, index) => word + (index % 60 === 59 ? ".\n\n" : index % 12 === 11 ? ". " : " "))
    .join("")
    .trim();

/** One case's plugin, chat and clock. */
export class Trial {
  readonly clock: VirtualClock;
  readonly chat: Chat;
  readonly wire: Draftwire;
  readonly plugin: Channel;
  readonly alwaysNotifies: boolean;
  #chats = 0;

  constructor(clock: VirtualClock, { plugin, chat, config, alwaysNotifies = false }: Subject) {
    this.alwaysNotifies = alwaysNotifies;
    this.clock = clock;
    this.chat = chat;
    this.plugin = plugin;
    const channels = { [plugin.id]: { ...chat.config, ...config } };
    this.wire = createDraftwire({
      plugins: [plugin],
      config: { channels } as ConfigInput,
      clock,
      env: {},
    });
  }

  /** Every way of streaming that the channel offers. */
  get ways(): StreamingInput[] {
    const { modes = ["off", "partial", "block", "progress"], blockReplies } =
      this.plugin.traits ?? {};
    const replies =
      blockReplies === "by-mode" ? [] : [{ mode: "off", block: { enabled: true } } as const];
    return [...modes.map((mode) => ({ mode })), ...replies];
  }

  /** The mode that previews text, if there is one. */
  get preview(): StreamingInput {
    return this.ways.find(({ mode }) => mode === "partial") ?? { mode: "off" };
  }

  /** A chat that no earlier turn has used. */
  target(options?: Parameters<Chat["target"]>[0]): Target {
    return this.chat.target({ chat: ++this.#chats, ...options });
  }

  async run(target: Target, beats: Iterable<Beat>, options?: TurnOptions): Promise<Receipt> {
    const receipt = await this.clock.run(
      this.wire.deliver(target, play(this.clock, beats), options),
    );
    assert.deepEqual(
      this.messages(target).filter(({ streaming }) => streaming),
      [],
      "a stream was left open",
    );
    return receipt;
  }

  messages({ to }: Target): ChatMessage[] {
    return this.chat.messages().filter((message) => message.to === to);
  }

  text(target: Target): string {
    return this.messages(target)
      .map(({ text }) => text)
      .join("\n");
  }

  /** Every text that the chat has ever shown. */
  get frames(): string[] {
    return this.chat.history.flatMap(({ versions }) => versions);
  }

  holds(target: Target, expected: readonly string[], what = ""): void {
    assert.deepEqual(
      this.text(target).match(/[a-z]\d+z/g) ?? [],
      expected,
      `the chat does not hold the answer once and in order ${what}`,
    );
  }

  nothingRefused(): void {
    assert.deepEqual(
      this.chat.calls.filter(({ outcome }) => outcome === "refused" || outcome === "rate-limited"),
      [],
    );
  }
}
