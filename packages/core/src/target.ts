/** Where a turn is shown. It is fixed when the turn opens. A plugin may add fields. */
export interface Target<Extra = unknown> {
  channel: string;
  to: string;
  account?: string;
  thread?: string;
  /** The inbound message that this turn answers. */
  replyTo?: string;
  /** The part of that message which its sender selected. */
  quote?: string;
  chatType?: "direct" | "group";
  sender?: { id: string; teamId?: string };
  /** The bot was addressed by name, so typing starts at once in a group too. */
  mentioned?: boolean;
  /** Several inbound messages were merged into this turn, for `replyToMode: "batched"`. */
  batched?: boolean;
  /** Never set: it carries the type of the channel's `extra` option. */
  readonly "~extra"?: Extra;
}
