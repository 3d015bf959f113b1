import type { Receipt, TurnStats } from "../api.ts";
import { deliveredUpTo, holds } from "../delivery/chat-so-far.ts";
import type { Ledger } from "../delivery/ledger.ts";
import { nameOf } from "../delivery/media-location.ts";
import { cursorAt, markdownOf } from "../markdown/index.ts";
import type { Failure } from "../plugin/failure.ts";
import { type Message, OVERFLOW_KEY } from "../views/message.ts";
import type { Scene } from "../views/scene.ts";

export interface Outcome {
  readonly receipt: Receipt;
  /** Set if the turn was given up with something left to deliver. */
  readonly failure?: Failure;
  readonly undelivered: string;
}

const STOPS = ["abort", "person", "deadline", "crash"] as const;

/** Reads a settled turn's result off its last view and its ledger. */
export function outcomeOf(
  { state, redactor }: Scene,
  ledger: Ledger,
  view: readonly Message[],
  failure: Failure | undefined,
  stats: TurnStats,
): Outcome {
  const source = state.answer.text;
  const stoppedBy = STOPS.find((kind) => kind === state.ending?.kind);
  const halted = stoppedBy === "abort" || stoppedBy === "person";
  const missing = view.filter(
    (message) => !holds(ledger, message) && !ledger.skipped.has(message.key),
  );
  const rest =
    failure || halted
      ? markdownOf({
          source,
          from: deliveredUpTo(ledger, view, source.length),
          to: cursorAt(source.length),
        })
      : "";
  const others = missing.flatMap(({ key, source: text }) =>
    text && !key.startsWith(OVERFLOW_KEY) ? text : [],
  );
  const undelivered = [rest, ...new Set(others)].filter(Boolean).join("\n\n");

  const messages: Receipt["messages"] = [];
  const leftovers = [...ledger.leftovers];
  for (const entry of ledger.all) {
    const { role, live } = entry.message;
    const isDraft =
      role === "status" ||
      role === "reasoning" ||
      ledger.stale.has(entry) ||
      (live && !entry.frozen);
    if (isDraft)
      leftovers.push({ id: entry.id, reason: failure?.message ?? "it could not be settled" });
    else messages.push({ id: entry.id, role });
  }
  const pendingApprovals = [...state.approvals.values()].flatMap(({ id, key, status }) => {
    const last =
      status === "pending"
        ? view.findLast((message) => message.key.startsWith(`${key}:`))
        : undefined;
    const messageId = last && ledger.get(last.key)?.id;
    return messageId === undefined ? [] : [{ id, messageId }];
  });
  const unsentMedia = missing.flatMap(({ media }) =>
    media && failure ? { name: nameOf(media), reason: failure.message } : [],
  );
  const failedMedia = [...ledger.mediaFailures.values(), ...unsentMedia].map(
    ({ name, reason }) => ({ name: redactor.mask(name), reason }),
  );
  const said =
    view.some(
      ({ role, source: text }) =>
        role === "answer" || role === "media" || (role === "note" && text),
    ) || state.media.size > 0;

  const fellShort = state.ending?.kind === "failure" || missing.some(({ optional }) => !optional);
  const failed = fellShort && !halted ? failure : undefined;

  const receipt: Receipt = {
    status: failed ? "failed" : stoppedBy ? "stopped" : said ? "delivered" : "silent",
    ...(stoppedBy && { stoppedBy }),
    text: source
      .toString()
      .replace(/^\s*\n/, "")
      .trimEnd(),
    ...(halted && rest && { unsent: rest }),
    messages,
    pendingApprovals,
    maybeDuplicated: ledger.maybeDuplicated,
    leftovers,
    failedMedia,
    stats,
  };
  return { receipt, undelivered, failure: failed };
}
