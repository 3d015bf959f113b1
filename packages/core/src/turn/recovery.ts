import type { Recovered } from "../api.ts";
import type { StoredCursor, StoredDraft, StoredTurn } from "../delivery/journal.ts";
import type { Entry } from "../delivery/ledger.ts";
import { markdownOf } from "../markdown/index.ts";
import { JOURNAL_VERSION, type Orphan } from "../store.ts";
import type { Target } from "../target.ts";
import { STATUS_KEY } from "../views/message.ts";
import { Engine } from "./engine.ts";
import { connect, messageOf, type Setup } from "./setup.ts";

type Merged = Omit<StoredTurn, "text"> & { text: string };

const REPLAY_MS = 30_000;

/** Settles a dead process's turn, as a new turn that starts from what the chat already holds. */
export async function recoverTurn(
  orphan: Orphan,
  open: (target: Target, agent: string | undefined) => Setup,
): Promise<Recovered[]> {
  if (orphan.records.length === 0) return orphan.remove().then(() => []);
  let info = { turnId: orphan.turnId, channel: "", account: "", to: "" };
  try {
    const stored = merge(orphan);
    info = { ...info, channel: stored.target.channel, to: stored.target.to };
    const setup = quietly(open(stored.target, stored.agent), stored, orphan);
    info = { ...setup.info, turnId: orphan.turnId };
    const connection = await connect(setup);
    if (connection.failure) throw new Error(connection.failure.message);
    const engine = new Engine(setup, connection, { onEnd() {}, preamble: () => undefined });
    stored.drafts.forEach((draft) => adopt(engine, draft));
    restore(engine, stored, await replay(engine, stored, setup));
    const { failure, undelivered } = await engine.run();
    // A refused token may be replaced, so a turn with text left is kept for another try.
    await (failure && undelivered ? orphan.release() : orphan.remove());
    if (failure) return [{ ...info, outcome: "failed", error: failure.message, undelivered }];
    return [
      {
        ...info,
        outcome: stored.end && stored.end.ending.kind !== "crash" ? "finished" : "interrupted",
      },
    ];
  } catch (error) {
    await orphan.release();
    return [{ ...info, outcome: "failed", error: messageOf(error) }];
  }
}

function merge({ records }: Orphan): Merged {
  let merged: Partial<Merged> = { text: "" };
  for (const record of records as readonly Partial<StoredTurn>[]) {
    const { text = "" } = merged;
    merged = {
      ...merged,
      ...record,
      text: record.text ? text.slice(0, record.text.at) + record.text.add : text,
    };
  }
  if (merged.version !== JOURNAL_VERSION)
    throw new Error(
      `its journal has format ${merged.version}, and this version reads ${JOURNAL_VERSION}`,
    );
  return merged as Merged;
}

/** No previews, no placeholder, and no second reply to the same message. */
function quietly(setup: Setup, { resume, end }: Merged, orphan: Orphan): Setup {
  const { settings } = setup.context;
  const replyToMode =
    resume.offset > 0 && settings.replyToMode !== "all" && !setup.channel.traits?.repliesAreThreads
      ? "off"
      : settings.replyToMode;
  return {
    ...setup,
    channel: { ...setup.channel, placeholder: undefined },
    options: { ...setup.options, extra: end?.extra },
    context: {
      ...setup.context,
      settings: {
        ...settings,
        mode: "off",
        block: { ...settings.block, enabled: false },
        replyToMode,
      },
    },
    openJournal: () => Promise.resolve(orphan),
  };
}

/** The first draft that can be rewritten becomes the rest of the answer. The others are deleted. */
function adopt({ ledger }: Engine, { id, role, late, replyTo, kept, stream }: StoredDraft): void {
  const first = !kept && role !== "reasoning" && !ledger.get(STATUS_KEY);
  const body = stream?.body ?? { text: "" };
  const entry: Entry = {
    id,
    late,
    edits: 0,
    dirty: true,
    message: {
      key: first ? STATUS_KEY : `draft:${id}`,
      role,
      body,
      live: !kept,
      permanent: kept,
      notify: "never",
      replyTo,
    },
    stream: stream && { key: stream.key, sequence: stream.sequence, endsAt: 0, broken: true },
  };
  ledger.add(entry);
  if (!first && !kept) ledger.retire(entry);
}

/** Repeats a send whose outcome the journal lacks, where its key makes that harmless. Returns where the answer resumes. */
async function replay(
  engine: Engine,
  { sending, resume }: Merged,
  { services }: Setup,
): Promise<StoredCursor> {
  const { performer, ledger, scene } = engine;
  const now = services.clock.now();
  if (!sending || now - sending.at >= (scene.can.facts.idempotentForMs ?? 0)) return resume;
  const message = {
    ...sending.message,
    key: "replayed",
    notify: "never",
    permanent: true,
  } as const;
  const { key, late, notify } = sending;
  const { failure } = await performer.perform(
    { ...performer.begin({ call: "send", message }, now), key, late, notify },
    REPLAY_MS,
  );
  if (failure && ["rate-limited", "transient", "unknown"].includes(failure.kind))
    throw new Error(failure.message);
  const entry = ledger.get(message.key);
  if (entry && message.live) {
    ledger.remove(entry);
    adopt(engine, { ...sending.message, id: entry.id, late });
  }
  return (
    (entry && sending.after && sending.after.offset > resume.offset && sending.after) || resume
  );
}

function restore(engine: Engine, { text, end, sent }: Merged, from: StoredCursor): void {
  engine.apply({ type: "text_end", text: markdownOf({ source: text, from }) });
  for (const { key, location, caption, voice, fileName } of end?.media ?? []) {
    if (sent.includes(key)) continue;
    engine.apply({
      type: "media",
      mediaUrl: location,
      text: sent.includes(`${key}:0`) ? undefined : caption,
      voice,
      fileName,
    });
  }
  if (from.offset === 0) engine.scene.state.final = { replyTo: end?.replyTo };
  const noted = sent.includes("ending:0");
  engine.end(noted ? { kind: "answer" } : (end?.ending ?? { kind: "crash" }));
}
