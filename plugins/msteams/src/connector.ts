import { type CallContext, ChannelError } from "@draftwire/core/plugin";
import type { Activity } from "./activities.ts";
import type { TeamsConfig } from "./config.ts";
import { threadOf } from "./facts.ts";
import { type ConnectorError, responseFailure } from "./failures.ts";
import { type TeamsTarget, THREAD_MARK } from "./target.ts";
import type { ConnectorRequest, Transport } from "./transport.ts";

export type Call = CallContext<TeamsTarget, TeamsConfig, Transport>;

interface Answer {
  id?: string;
  error?: ConnectorError;
}

const GLOBAL_SERVICE_URL = "https://smba.trafficmanager.net/teams";
/** Teams already has this frame or a later one, and each frame holds all the text. */
const STALE_FRAME = "ContentStreamSequenceOrderPreConditionFailed";

function parse(body: string): Answer {
  try {
    return (JSON.parse(body) as Answer | null) ?? {};
  } catch {
    return {};
  }
}

/** Calls the conversation's activities, or the one with this `id`. Resolves to the id in the answer. */
export async function request(
  call: Call,
  method: ConnectorRequest["method"],
  { id, activity }: { id?: string; activity?: Activity },
): Promise<string> {
  const { target, config, client, signal } = call;
  const root = target.serviceUrl ?? config.serviceUrl ?? client.serviceUrl ?? GLOBAL_SERVICE_URL;
  const thread = threadOf(call);
  const conversation = thread === undefined ? target.to : target.to + THREAD_MARK + thread;
  const path = ["v3", "conversations", conversation, "activities", ...(id ? [id] : [])];
  const response = await client.request({
    method,
    url: [root.replace(/\/$/, ""), ...path.map(encodeURIComponent)].join("/"),
    body: activity && JSON.stringify({ ...activity, id }),
    appId: config.appId ?? target.appId,
    signal,
  });
  const answer = parse(response.body);
  const harmless = answer.error?.code === STALE_FRAME && activity?.type === "typing";
  if (response.status < 300 && (!answer.error || harmless)) return answer.id ?? "";
  throw new ChannelError(responseFailure(response, answer.error));
}
