import { type Channel, type Clock, systemClock, type Target } from "@draftwire/core";
import {
  type Body,
  type CallContext,
  type CallKind,
  type ChannelDefaults,
  ChannelError,
  defineChannel,
  type Facts,
  type Failure,
  type FailureKind,
  type Frame,
  markdownDialect,
  NO_MENTIONS,
  type Sent,
  type SizedCall,
  type Traits,
  type Write,
} from "@draftwire/core/plugin";
import type { Chat, ChatMessage } from "./chat.ts";
import { ChatLog } from "./chat-log.ts";
import { Limiter } from "./limiter.ts";
import { readMarkdown } from "./reading.ts";

export interface MemoryOptions {
  clock?: Clock;
  /** Takes this channel's id, facts, traits, defaults and set of calls, without its platform. */
  like?: Channel;
  /** Default: `"memory"`. */
  id?: string;
  /** Laid over the other facts. The default dialect is Markdown of up to 4,000 characters. */
  facts?: Partial<Facts>;
  traits?: Traits;
  defaults?: ChannelDefaults;
  /** How long each call takes. */
  latencyMs?: number;
  /** The share of the declared size that is really accepted. */
  sizeShare?: number;
  /** How a body reads. Default: its `text`, as Markdown for the default dialect. */
  read?: (body: Body) => Pick<ChatMessage, "text" | "html">;
}

/** A channel and its chat in one. An injected `refuse` takes a failure kind, such as `"markup"`, as its `error`. */
export interface MemoryChannel extends Chat {
  readonly plugin: Channel;
}

const MARKDOWN = markdownDialect({ maxChars: 4000 });

const fail = (kind: FailureKind, message: string = kind, more?: Partial<Failure>): never => {
  throw new ChannelError({ kind, message, ...more });
};

/** A platform in memory that holds its channel to the declared sizes, rates, keys and stream rules. */
export function createMemoryChannel(options: MemoryOptions = {}): MemoryChannel {
  const { clock = systemClock, like, latencyMs = 0, sizeShare = 1 } = options;
  const id = options.id ?? like?.id ?? "memory";
  const read: NonNullable<MemoryOptions["read"]> =
    options.read ??
    ((body: Body) =>
      like || options.facts?.dialects ? { text: body.text } : readMarkdown(body.text));
  const log = new ChatLog(clock);
  const limiter = new Limiter(clock);
  const keys = new Map<string, { id: string; at: number }>();
  const streams = new Map<string, { text: string; at: number }>();
  const factsOf: Channel["facts"] = (turn) => ({
    dialects: [MARKDOWN],
    ...like?.facts(turn),
    ...options.facts,
  });

  async function call<T>(
    kind: CallKind,
    context: CallContext,
    act: (facts: Facts) => T,
  ): Promise<T> {
    const facts = factsOf(context);
    const { to, account = "" } = context.target;
    const fault = log.takeFault(kind);
    const entry = log.record({
      kind,
      method: kind,
      to,
      outcome: fault ? "injected" : "ok",
      detail: fault?.type,
    });
    if (fault?.type === "rate-limit")
      fail("rate-limited", "slow down", { retryAfterMs: fault.retryAfterMs });
    if (fault?.type === "server-error") fail("unknown", "bad gateway");
    if (fault?.type === "refuse") fail((fault.error as FailureKind | undefined) ?? "refused");
    const rates = facts.rates?.filter(({ calls }) => calls.includes(kind)) ?? [];
    const retryAfterMs = limiter.take(
      ...rates.map((rate) => ({
        ...rate,
        key: `${account} ${rate.scope} ${rate.limit}/${rate.perMs}`,
      })),
    );
    try {
      if (retryAfterMs > 0) fail("rate-limited", "slow down", { retryAfterMs });
      const waitMs = latencyMs + (fault?.type === "delay" ? fault.ms : 0);
      const result = act(facts);
      if (waitMs > 0) await log.wait(waitMs);
      if (fault?.type !== "lost-reply") return result;
    } catch (error) {
      Object.assign(entry, {
        outcome: retryAfterMs > 0 ? "rate-limited" : "refused",
        detail: String(error),
      });
      throw error;
    }
    return fail("unknown", "the connection dropped");
  }

  const content = (
    body: Body,
    { dialects }: Facts,
    sized: SizedCall,
  ): Pick<ChatMessage, "text" | "html" | "raw"> => {
    // A body may come from any of the dialects, and only its own can measure it.
    const fills = dialects.flatMap((dialect) =>
      Object.keys(dialect.render([], { mentions: NO_MENTIONS })).every((key) => key in body)
        ? dialect.fill(body, sized)
        : [],
    );
    if (Math.min(...fills, fills.length > 0 ? Infinity : 0) > sizeShare) fail("too-long");
    const { text, html } = read(body);
    return { text, html, raw: body };
  };

  function create(
    write: Omit<Write, "body">,
    { target }: CallContext,
    facts: Facts,
    fields: Pick<ChatMessage, "text" | "raw"> & Partial<ChatMessage>,
  ): Sent {
    const earlier = keys.get(write.key);
    if (earlier && clock.now() - earlier.at < (facts.idempotentForMs ?? 0))
      return { id: earlier.id };
    const { replyTo, notify: notified, extra } = write;
    const message = log.create({
      id: String(log.history.length + 1),
      to: target.to,
      thread: target.thread,
      replyTo,
      notified,
      extra,
      ...fields,
    });
    if (facts.idempotentForMs !== undefined)
      keys.set(write.key, { id: message.id, at: clock.now() });
    return { id: message.id };
  }

  function stream(frame: Frame, context: CallContext, facts: Facts): Sent {
    const { ephemeral = false, cumulative, lifetimeMs = Infinity } = facts.stream ?? {};
    const shown = {
      ...content(frame.body, facts, "stream"),
      extra: frame.extra,
      streaming: frame.phase !== "stop",
    };
    // An ephemeral frame is seen and never stored.
    if (ephemeral)
      return create(
        { ...frame, notify: false },
        context,
        { ...facts, idempotentForMs: undefined },
        { ...shown, streaming: false, deleted: true },
      );
    if (frame.phase === "start") {
      const sent = create(frame, context, facts, shown);
      streams.set(sent.id, { text: frame.body.text, at: clock.now() });
      return sent;
    }
    const message = log.find(frame.id ?? "") ?? fail("gone");
    const state = streams.get(message.id);
    if (state && clock.now() - state.at > lifetimeMs) message.streaming = false;
    if (!state || !message.streaming) return fail("refused", "the stream is over");
    if (cumulative && !frame.body.text.startsWith(state.text))
      fail("refused", "a frame must start with the one before");
    state.text = cumulative ? frame.body.text : state.text + frame.delta;
    log.update(message, { ...shown, ...read({ ...frame.body, text: state.text }) });
    return { id: message.id };
  }

  const calls: Pick<Channel, "edit" | "delete" | "upload" | "typing" | "stream" | "exists"> = {
    edit: (write, context) =>
      call("edit", context, (facts) => {
        const message = log.find(write.id) ?? fail("gone");
        if (message.streaming) fail("refused", "the message is streaming");
        log.update(message, {
          ...content(write.body, facts, "edit"),
          extra: write.dropsExtra ? undefined : (write.extra ?? message.extra),
        });
      }),
    delete: (ref, context) =>
      call("delete", context, () => log.remove((log.find(ref.id) ?? fail("gone")).id)),
    upload: (write, context) =>
      call("upload", context, (facts) =>
        create(write, context, facts, {
          ...(write.caption
            ? content(write.caption, facts, "caption")
            : { text: "", raw: write.file }),
          files: [write.file.name],
        }),
      ),
    typing: (_, context) => call("typing", context, () => {}),
    stream: (frame, context) =>
      call(`stream-${frame.phase}`, context, (facts) => stream(frame, context, facts)),
    exists:
      like?.exists &&
      ((ref, context) => call("exists", context, () => log.find(ref.id) !== undefined)),
  };
  const plugin = defineChannel<Target, Body, unknown, unknown>({
    id,
    label: like?.label,
    config: like?.config,
    connection: like?.connection,
    traits: { ...like?.traits, ...options.traits },
    defaults: { ...like?.defaults, ...options.defaults },
    facts: factsOf,
    ...Object.fromEntries(
      Object.entries(calls).filter(([name]) => !like || like[name as keyof Channel]),
    ),
    send: (write, context) =>
      call("send", context, (facts) =>
        create(
          write,
          context,
          facts,
          write.body.text.trim()
            ? content(write.body, facts, "send")
            : fail("refused", "the message is empty"),
        ),
      ),
  });
  return {
    ...log.chat,
    plugin,
    target: ({ chat = 1, chatType = "direct", thread } = {}) => ({
      channel: id,
      to: String(chatType === "direct" ? chat : -chat),
      chatType,
      thread: thread ? "7" : undefined,
    }),
  };
}
