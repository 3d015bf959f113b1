import type { ChannelRun, Revision, Span } from "../protocol.ts";

export interface Shown extends Revision {
  sentAt: number;
}

export interface Moment {
  /** Every message so far, deleted ones included. */
  messages: Shown[];
  typing: Span | undefined;
  calls: number;
  notifications: number;
  ended: boolean;
}

/** A chat as it was `time` milliseconds into its turn. */
export function momentOf(run: ChannelRun, time: number): Moment {
  const byId = new Map<string, Shown>();
  for (const revision of run.revisions) {
    if (revision.at > time) break;
    byId.set(revision.id, { ...revision, sentAt: byId.get(revision.id)?.sentAt ?? revision.at });
  }
  const messages = [...byId.values()];
  return {
    messages,
    typing: run.typing.find(({ at, until }) => at <= time && time < until),
    calls: run.calls.findLastIndex(({ at }) => at <= time) + 1,
    notifications: messages.filter(({ notified }) => notified).length,
    ended: time >= run.endsAt,
  };
}
