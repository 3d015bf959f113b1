import type { Target } from "@draftwire/core";
import type { AnyBlock, MessageMetadata } from "@slack/web-api";

/** Slack's own fields for the answer's last message, or for an approval. */
export interface SlackExtra {
  /** Shown below the text. A message keeps room for ten. */
  blocks?: readonly AnyBlock[];
  metadata?: MessageMetadata;
}

export interface SlackTarget extends Target<SlackExtra> {
  channel: "slack";
}

/** A `message`, `app_mention` or `agent_session_stopped` event. */
export interface SlackEvent {
  type: string;
  channel: string;
  channel_type?: string;
  ts?: string;
  thread_ts?: string;
  user?: string;
  /** The sender's workspace, which in a shared channel may not be the app's. */
  user_team?: string;
  team?: string;
}

/** A Bolt listener's arguments, or the body of an Events API request. */
export interface SlackInbound {
  event: SlackEvent;
  context?: { teamId?: string; enterpriseId?: string; isEnterpriseInstall?: boolean };
  authorizations?: readonly {
    team_id?: string | null;
    enterprise_id?: string | null;
    is_enterprise_install?: boolean;
  }[];
  team_id?: string;
}

/**
 * Where to answer an event. `account` names the installation: the workspace's id, or the
 * organization's for an org-wide install.
 */
export function slackTarget({
  event,
  context,
  authorizations,
  team_id,
}: SlackInbound): SlackTarget {
  const [authorization] = authorizations ?? [];
  const workspace = context?.teamId ?? authorization?.team_id ?? team_id;
  const orgWide = context?.isEnterpriseInstall ?? authorization?.is_enterprise_install;
  const organization = context?.enterpriseId ?? authorization?.enterprise_id;
  const teamId = event.user_team ?? event.team ?? workspace;
  return {
    channel: "slack",
    to: event.channel,
    account: (orgWide ? organization : workspace) ?? undefined,
    thread: event.thread_ts,
    replyTo: event.ts,
    chatType: event.channel_type === "im" || event.channel.startsWith("D") ? "direct" : "group",
    sender: event.user === undefined ? undefined : { id: event.user, teamId },
    mentioned: event.type === "app_mention",
  };
}
