import type { Target } from "@draftwire/core/plugin";

export interface MattermostExtra {
  /** The post's `props`. Buttons go in `attachments[].actions`. */
  props: Readonly<Record<string, unknown>>;
}

export type MattermostTarget = Target<MattermostExtra>;

export interface MattermostPost {
  id: string;
  channel_id: string;
  user_id: string;
  root_id?: string;
}

/** The `data` of a WebSocket `posted` event, in which `post` and `mentions` are JSON. */
export interface MattermostPosted {
  post: string;
  channel_type?: string;
  mentions?: string;
}

export interface MattermostTargetOptions {
  account?: string;
  /** The bot's own id, to tell whether a `posted` event mentions it. */
  userId?: string;
}

/** The place to answer a post: its channel, and its thread if it is in one. */
export function mattermostTarget(
  inbound: MattermostPost | MattermostPosted,
  { account, userId }: MattermostTargetOptions = {},
): MattermostTarget {
  const event = "post" in inbound ? inbound : undefined;
  const post = "post" in inbound ? (JSON.parse(inbound.post) as MattermostPost) : inbound;
  return {
    channel: "mattermost",
    to: post.channel_id,
    account,
    thread: post.root_id || undefined,
    replyTo: post.id,
    chatType: event?.channel_type === "D" ? "direct" : "group",
    sender: { id: post.user_id },
    mentioned: userId !== undefined && event?.mentions?.includes(`"${userId}"`),
  };
}
