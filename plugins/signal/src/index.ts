import {
  type CallContext,
  type Channel,
  ChannelError,
  type ClientOption,
  clientSource,
  defineChannel,
  type MediaFile,
  requireKey,
  type Sent,
  type Write,
} from "@draftwire/core/plugin";
import { config, type SignalConfig, URL_VARIABLE } from "./config.ts";
import { defaults, facts, type SignalBody, traits } from "./facts.ts";
import { rpc, type SignalDaemon } from "./rpc.ts";
import { addressOf, quoteOf, type SignalTarget, storedTarget } from "./target.ts";

export type { SignalConfig } from "./config.ts";
export type { SignalDaemon } from "./rpc.ts";
export { type SignalEvent, type SignalTarget, signalTarget } from "./target.ts";

export interface SignalOptions {
  /** The daemon, or a function from an account's name to one. Default: from the config. */
  daemon?: ClientOption<SignalDaemon>;
}

type Context = CallContext<SignalTarget, SignalConfig, SignalDaemon>;

const call = (method: string, params: object, { client, target, signal }: Context) =>
  rpc(
    { ...client, account: target.receiver ?? client.account },
    method,
    { ...addressOf(target), ...params },
    signal,
  );

async function send(
  write: Pick<Write, "replyTo" | "notify"> & { body?: SignalBody },
  context: Context,
  attachments?: string[],
): Promise<Sent> {
  const { body, replyTo, notify } = write;
  const params = {
    message: body?.text,
    textStyle: body?.styles,
    attachments,
    noUrgent: !notify,
    ...quoteOf(replyTo, context.target),
  };
  const { timestamp } = await call("send", params, context);
  return { id: String(timestamp ?? "") };
}

/** Never a path, which the daemon would read from its own disk. */
function dataUri({ name, contentType, bytes }: MediaFile): string {
  if (!bytes) throw new ChannelError({ kind: "refused", message: "Signal cannot attach a URL" });
  const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString("base64");
  return `data:${contentType.split(";")[0]};filename=${name.replace(/[;,]/g, "_")};base64,${data}`;
}

/** The Signal channel, through signal-cli's JSON-RPC daemon. */
export function signal(options: SignalOptions = {}): Channel {
  return defineChannel<SignalTarget, SignalBody, SignalConfig, SignalDaemon, never>({
    id: "signal",
    label: "Signal",
    config,
    connection: {
      httpUrl: { env: URL_VARIABLE, required: true },
      account: { env: "SIGNAL_ACCOUNT" },
    },
    rejectsFlatKeys: true,
    defaults,
    traits,
    facts,
    connect: clientSource<SignalDaemon, SignalConfig, SignalDaemon>(options.daemon, {
      adopt: (daemon) => daemon,
      create: ({ httpUrl, account }) => ({
        httpUrl: requireKey(httpUrl, "channels.signal.httpUrl", URL_VARIABLE),
        account,
      }),
    }),
    storedTarget,
    send,
    upload: ({ file, caption, ...write }, context) =>
      send({ ...write, body: caption }, context, [dataUri(file)]),
    async typing({ active }, context) {
      await call("sendTyping", { stop: !active }, context);
    },
  });
}

export default signal;
