import type { Recovered, TurnOptions } from "../api.ts";
import { messageOf } from "../errors.ts";
import { readTurn, type StoredDraft, type StoredTurn } from "../delivery/journal-format.ts";
import type { Entry } from "../delivery/ledger.ts";
import { escapeMarkdown } from "../markdown/dialects/escape.ts";
import { cursorAt, markdownOf } from "../markdown/index.ts";
import type { Cursor } from "../markdown/page.ts";
import type { Orphan } from "../store.ts";
import type { Target } from "../target.ts";
import { STATUS_KEY } from "../views/message.ts";
import { pageKey } from "../views/pager.ts";
import { planReplies } from "../views/replies.ts";
import { Engine } from "./engine.ts";
import { type Connection, connect, type Services, type Setup } from "./setup.ts";
import type { Ending } from "./state.ts";

/** A refused token may be replaced, so a turn that failed is kept for this long. */
const KEEP_FAILED_MS = 7 * 24 * 3_600_000;
const UNHEARD = { onEnd() {}, preamble: () => undefined };

/** Settles a dead process's turn, as a new turn that starts from what the chat already holds. */
export async function recoverTurn(
  orphan: Orphan,
  open: (target: Target, options: TurnOptions) => Setup,
  services: Services,
): Promise<Recovered[]> {
  const result = { turnId: orphan.turnId, channel: "", account: "", to: "" };
  const doubts = { maybeDuplicated: false, leftovers: [] };
  let keep = orphan.records.length > 0;
  try {
    if (!keep) return [];
    const stored = readTurn(orphan.records);
    Object.assign(result, { channel: stored.target.channel, to: stored.target.to });
    const setup = quietly(open(stored.target, stored.options), stored);
    result.account = setup.info.account;
    const connection = await connect(setup);
    if (connection.failure) throw new Error(connection.failure.message);
    await settlePending(stored, setup, connection);
    // Sweeping drafts is safe to repeat, so it needs no record.
    const openJournal = stored.progress.closed ? undefined : async () => orphan;
    const resumed = { ...setup, firstStartedAt: stored.startedAt, openJournal };
    const engine = new Engine(resumed, connection, UNHEARD);
    restore(engine, stored);
    const { undelivered, receipt } = await engine.run();
    const { maybeDuplicated, leftovers } = receipt;
    const found = { ...result, maybeDuplicated, leftovers };
    // Even when only a mark or a sweep was left, which a live turn could do without.
    const error = engine.reconciler.failure?.message;
    keep = error !== undefined && setup.startedAt - stored.startedAt < KEEP_FAILED_MS;
    if (error !== undefined) return [{ ...found, outcome: "failed", error, undelivered }];
    const ended = stored.end !== null && stored.end.ending.kind !== "crash";
    return [{ ...found, outcome: ended ? "finished" : "interrupted" }];
  } catch (error) {
    return [{ ...result, ...doubts, outcome: "failed", error: messageOf(error) }];
  } finally {
    await services.clock
      .during(keep ? orphan.release() : orphan.remove())
      .catch((error: unknown) =>
        services.warn("journal", `the journal failed: ${messageOf(error)}`),
      );
  }
}

/** No placeholder, and no reply but the one that the turn had chosen. */
function quietly(setup: Setup, { end, progress }: StoredTurn): Setup {
  const { channel, context } = setup;
  const { settings } = context;
  const always = settings.replyToMode === "all" || channel.traits?.repliesAreThreads;
  return {
    ...setup,
    channel: { ...channel, placeholder: undefined },
    options: { ...setup.options, extra: progress.closed ? undefined : end?.extra },
    context: always ? context : { ...context, settings: { ...settings, replyToMode: "off" } },
    openJournal: undefined,
  };
}

/** Makes the outcome of the call that was in flight known, where repeating it is harmless. */
async function settlePending(
  turn: StoredTurn,
  setup: Setup,
  connection: Connection,
): Promise<void> {
  if (!turn.pending) return;
  const { at, send, frameOf, after } = turn.pending;
  const engine = new Engine(setup, connection, UNHEARD);
  const { performer, reconciler, ledger, scene } = engine;
  const now = setup.services.clock.now();
  const streamed = turn.drafts.find(({ id }) => id === frameOf);
  let landed = false;
  if (streamed) {
    const entry = adopt(engine, streamed, "streamed");
    const stop = { call: "stream-stop", entry, message: entry.message, closing: true } as const;
    landed = await reconciler.carryOut(performer.begin(stop, now));
    turn.drafts = turn.drafts.filter((draft) => draft !== streamed);
  } else if (send && now - at < (scene.can.facts.idempotentForMs ?? -Infinity)) {
    const message = { ...send.message, key: "replayed", notify: "never" } as const;
    const op = performer.begin({ call: "send", message }, now);
    landed = await reconciler.carryOut({ ...op, ...send, message, unsure: true });
    const id = ledger.get(message.key)?.id;
    const { role, replyTo } = message;
    if (id !== undefined && after) for (const draft of turn.drafts) draft.buried = true;
    else if (id !== undefined) turn.drafts.push({ id, role, replyTo, late: send.late });
    turn.notified ||= landed && send.notify && role !== "approval";
  }
  if (landed && after) turn.progress = after;
  turn.maybeDuplicated ||= !landed;
}

function adopt({ ledger }: Engine, draft: StoredDraft, key: string): Entry {
  const { id, role, late, replyTo, kept, stream } = draft;
  const body = stream?.body ?? { text: "" };
  const entry: Entry = {
    id,
    late,
    edits: 0,
    dirty: true,
    message: { key, role, body, live: !kept, permanent: kept, notify: "never", replyTo },
    stream: stream && { key: stream.key, sequence: stream.sequence, endsAt: 0, broken: true },
  };
  ledger.add(entry);
  return entry;
}

function restore(engine: Engine, turn: StoredTurn): void {
  const { ledger, scene } = engine;
  const { state, can, target } = scene;
  const { progress, end } = turn;
  const stopped = end?.ending.kind === "abort" || end?.ending.kind === "person";
  if (!progress.closed) restoreAnswer(engine, turn, stopped ? [] : (end?.media ?? []));
  const hasText = state.answer.text.length > 0;
  // An edit does not notify, so an answer that nobody has been told of goes out as a new message.
  const fresh = hasText && !stopped && !turn.notified && can.deletes;
  let pages = 0;
  for (const draft of turn.drafts) {
    const usable = !draft.kept && !draft.buried && !fresh && draft.role !== "reasoning";
    if (usable && hasText && draft.role === "answer") adopt(engine, draft, pageKey(0, pages++));
    else if (usable && !ledger.get(STATUS_KEY)) adopt(engine, draft, STATUS_KEY);
    else if (draft.kept) adopt(engine, draft, `draft:${draft.id}`);
    else ledger.retire(adopt(engine, draft, `draft:${draft.id}`));
  }
  Object.assign(ledger, { notified: turn.notified, maybeDuplicated: turn.maybeDuplicated });
  if (progress.resume.offset === 0 || planReplies(state, can, target).all)
    state.final = { replyTo: turn.replyTo ?? undefined };
  // A group hears nothing of a turn that it never saw, as when the source fails.
  const unseen = turn.text === "" && scene.chat.isEmpty() && target.chatType === "group";
  const crash: Ending = { kind: unseen && can.settings.silentInGroups ? "answer" : "crash" };
  engine.end(progress.closed ? { kind: "answer" } : (end?.ending ?? crash));
}

/** The text goes in as it is: it has been filtered, and a part of it could read as control text. */
function restoreAnswer(
  engine: Engine,
  { text: source, progress }: StoredTurn,
  media: NonNullable<StoredTurn["end"]>["media"],
): void {
  const { state, can } = engine.scene;
  let from: Cursor = progress.resume;
  let label = progress.correcting
    ? `**${escapeMarkdown(can.settings.strings.correction)}**\n\n`
    : "";
  const writeUpTo = (offset: number): void => {
    if (offset <= from.offset) return;
    const text = markdownOf({ source, from, to: cursorAt(offset) });
    from = cursorAt(offset);
    if (text === "") return;
    state.answer.append(state.answer.addPart(), label + text);
    label = "";
  };
  for (const { key, at, location, caption, voice, fileName } of media) {
    if (progress.files.includes(key)) continue;
    writeUpTo(at);
    const text = progress.captions.includes(key) ? undefined : caption;
    engine.apply({ type: "media", mediaUrl: location, text, voice, fileName });
  }
  writeUpTo(source.length);
}
