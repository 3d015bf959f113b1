import type { Target } from "@draftwire/core";

export interface TeamsAttachment {
  contentType: string;
  content?: unknown;
  contentUrl?: string;
  name?: string;
}

/** Teams' own fields for the answer's last message, or for an approval. */
export interface TeamsExtra {
  /** Such as an Adaptive Card with buttons. */
  attachments?: readonly TeamsAttachment[];
  /** Such as the AI label or citations. */
  entities?: readonly { type: string; [field: string]: unknown }[];
  /** Such as `{ feedbackLoop: { type: "default" } }`. */
  channelData?: Readonly<Record<string, unknown>>;
  suggestedActions?: { to?: readonly string[]; actions: readonly object[] };
}

/** `to` is the conversation's id. In a channel, `thread` is the id of the post. */
export interface TeamsTarget extends Target<TeamsExtra> {
  channel: "msteams";
  /** Where this conversation is served. Default: `serviceUrl` in the config. */
  serviceUrl?: string;
  /** The bot's app id, for an adapter. Default: `appId` in the config. */
  appId?: string;
  /** The channel's team, for `replyStyle`. */
  teamId?: string;
}

/** The fields that are read from an inbound activity, of any of Microsoft's SDKs. */
export interface TeamsActivity {
  id?: string;
  serviceUrl?: string;
  conversation: { id: string; conversationType?: string };
  from?: { id: string };
  recipient?: { id: string };
  entities?: readonly { type: string; mentioned?: { id?: string } }[];
  channelData?: { team?: { id?: string } };
}

export const THREAD_MARK = ";messageid=";

/** Where to answer an activity. Takes the activity, or the context that holds it. */
export function msteamsTarget(inbound: TeamsActivity | { activity: TeamsActivity }): TeamsTarget {
  const activity = "activity" in inbound ? inbound.activity : inbound;
  const { conversation, from, recipient, entities = [] } = activity;
  const [to = "", thread] = conversation.id.split(THREAD_MARK);
  return {
    channel: "msteams",
    to,
    thread,
    replyTo: activity.id,
    chatType: conversation.conversationType === "personal" ? "direct" : "group",
    sender: from && { id: from.id },
    mentioned: entities.some(
      (each) => each.type === "mention" && each.mentioned?.id === recipient?.id,
    ),
    serviceUrl: activity.serviceUrl,
    appId: recipient?.id.match(/^28:(?:.*:)?(.+)$/)?.[1],
    teamId: activity.channelData?.team?.id,
  };
}
