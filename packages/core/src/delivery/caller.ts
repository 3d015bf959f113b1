import type { Clock } from "../clock.ts";
import type { Redactor } from "../filter/index.ts";
import type { Sent, Write } from "../plugin/calls.ts";
import type { CallContext, Channel } from "../plugin/channel.ts";
import { ChannelError, type Failure, networkFailure } from "../plugin/failure.ts";
import type { Capabilities } from "../views/capabilities.ts";
import type { Message } from "../views/message.ts";
import { creates, type Operation, streamedText } from "./step.ts";

export type Result =
  { failure?: undefined; id?: string; pauseMs?: number; exists?: boolean } | { failure: Failure };

export interface CallerOptions {
  channel: Channel;
  context: Omit<CallContext, "signal">;
  can: Capabilities;
  clock: Clock;
  redactor: Redactor;
}

const TIMEOUT_MS = 30_000;
const TIMEOUTS: Partial<Record<Operation["call"], number>> = { typing: 3000, upload: 120_000 };

/** Makes one operation's call to the plugin. It never rejects, and never takes longer than `mostMs`. */
export function callPlugin(options: CallerOptions, op: Operation, mostMs: number): Promise<Result> {
  const { channel, context, clock, redactor } = options;
  const timeoutMs = Math.min(TIMEOUTS[op.call] ?? TIMEOUT_MS, mostMs);
  const controller = new AbortController();
  return new Promise((resolve) => {
    const cancelTimer = clock.setTimeout(() => {
      resolve({ failure: { kind: "unknown", message: `no reply within ${timeoutMs} ms` } });
      controller.abort();
    }, timeoutMs);
    const settle = (result: Result): void => {
      cancelTimer();
      resolve(result);
    };
    clock
      .during(invoke(options, op, { signal: controller.signal, ...context }))
      .then(settle, (error: unknown) => {
        const failure = classify(channel, error, op);
        settle({ failure: { ...failure, message: redactor.mask(failure.message) } });
      });
  });
}

function classify(channel: Channel, error: unknown, { call }: Operation): Failure {
  if (ChannelError.isInstance(error)) return error.failure;
  try {
    return channel.classify?.(error, call) ?? networkFailure(error);
  } catch {
    return networkFailure(error);
  }
}

async function invoke(options: CallerOptions, op: Operation, call: CallContext): Promise<Result> {
  const { channel } = options;
  const { key, late, entry, message, typing } = op;
  const ref = { key, late, id: entry?.id ?? "" };
  if (op.call === "exists") return { exists: await channel.exists?.(ref, call) };
  let reply: Partial<Sent> | void = undefined;
  if (typing) reply = await channel.typing?.({ key, late, ...typing }, call);
  else if (op.call === "placeholder") reply = await channel.placeholder?.(call);
  else if (!message) reply = await channel.delete?.(ref, call);
  else reply = await write(options, op, message, call);
  if (
    creates(op) &&
    !reply?.id &&
    !(op.call === "stream-start" && options.can.facts.stream?.ephemeral)
  ) {
    throw new ChannelError({
      kind: "fatal",
      message: `the plugin's ${op.call} returned no message id`,
    });
  }
  return { id: reply?.id, pauseMs: reply?.pauseMs };
}

async function write(
  { channel, can }: CallerOptions,
  op: Operation,
  message: Message,
  call: CallContext,
): Promise<Partial<Sent> | void> {
  const { key, late, notify, entry, file } = op;
  const { body, role, live, replyTo, extra } = message;
  const status = role === "status" ? message.status : undefined;
  const fields: Write = { key, late, body, role, live, notify, replyTo, extra, status };
  if (op.call === "send") return channel.send(fields, call);
  if (file)
    return channel.upload?.({ ...fields, file, caption: body.text ? body : undefined }, call);
  if (op.call === "edit" && entry) {
    const dropsExtra = entry.message.extra !== undefined && extra === undefined;
    return channel.edit?.({ id: entry.id, dropsExtra, ...fields }, call);
  }
  const phase =
    op.call === "stream-start" ? "start" : op.call === "stream-append" ? "append" : "stop";
  const linesOnly = !message.range && phase !== "stop" && !can.facts.stream?.ephemeral;
  const { dialect, mentions } = can.layout(true);
  const shown = entry ? streamedText(entry.message) : "";
  const frame = {
    ...fields,
    live: op.closing ? can.edits && live : live,
    key: entry?.stream?.key ?? key,
    body: linesOnly ? dialect.render([], { mentions }) : body,
    delta: linesOnly ? "" : body.text.slice(shown.length),
    status: message.status,
    previousStatus: entry?.message.status,
    id: entry?.id,
    sequence: op.sequence,
  };
  return channel.stream?.({ ...frame, phase }, call);
}
