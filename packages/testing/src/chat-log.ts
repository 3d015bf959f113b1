import { type Clock, systemClock } from "@draftwire/core";
import type { Chat, ChatCall, ChatMessage, Fault, FaultRule } from "./chat.ts";

export type Content = Pick<ChatMessage, "text" | "raw"> &
  Partial<Pick<ChatMessage, "html" | "extra" | "files" | "streaming">>;

/** The state behind a `Chat`: its messages, the calls that it has taken and the faults to come. */
export class ChatLog implements Omit<Chat, "target"> {
  readonly history: ChatMessage[] = [];
  readonly calls: ChatCall[] = [];
  readonly clock: Clock;

  readonly #byId = new Map<string, ChatMessage>();
  readonly #rules: (FaultRule & { skip: number; times: number })[] = [];

  constructor(clock: Clock = systemClock) {
    this.clock = clock;
  }

  messages = (): ChatMessage[] => this.history.filter(({ deleted }) => !deleted);

  remove = (id: string): void => {
    const message = this.#byId.get(id);
    if (message) Object.assign(message, { deleted: true, streaming: false });
  };

  inject = (rule: FaultRule): void => {
    this.#rules.push({ ...rule, skip: rule.skip ?? 0, times: rule.times ?? 1 });
  };

  /** A message that has not been deleted. */
  find(id: string): ChatMessage | undefined {
    const message = this.#byId.get(id);
    return message?.deleted ? undefined : message;
  }

  create(fields: Pick<ChatMessage, "id" | "to"> & Content & Partial<ChatMessage>): ChatMessage {
    const message = {
      notified: false,
      pings: [],
      streaming: false,
      files: [],
      deleted: false,
      ...fields,
      versions: [fields.text],
    };
    this.history.push(message);
    this.#byId.set(message.id, message);
    return message;
  }

  /** Fields that `content` leaves out stay as they are. */
  update(message: ChatMessage, content: Content): void {
    Object.assign(message, content);
    message.versions.push(content.text);
  }

  record(call: Omit<ChatCall, "at">): ChatCall {
    const recorded = { at: this.clock.now(), ...call };
    this.calls.push(recorded);
    return recorded;
  }

  /** The injected fault that this call meets, if any. */
  takeFault(kind: ChatCall["kind"]): Fault | undefined {
    let fault: Fault | undefined;
    for (const rule of this.#rules) {
      const matches =
        rule.on === undefined
          ? kind !== "typing" && kind !== "other"
          : [rule.on].flat().some((each) => each === kind);
      if (!matches || rule.times <= 0 || rule.skip-- > 0 || fault) continue;
      rule.times--;
      fault = rule.fault;
    }
    return fault;
  }

  /** Waits from inside a call, during which a virtual clock would otherwise stand still. */
  wait(ms: number): Promise<void> {
    const clock: Clock & { sleepDuring?(ms: number): Promise<void> } = this.clock;
    return clock.sleepDuring?.(ms) ?? new Promise((resolve) => clock.setTimeout(resolve, ms));
  }

  /** The part of a `Chat` that the log provides. */
  get chat(): Omit<Chat, "target"> {
    const { history, calls, messages, remove, inject } = this;
    return { history, calls, messages, remove, inject };
  }
}
