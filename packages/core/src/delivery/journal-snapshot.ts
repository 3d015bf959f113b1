import { cursorAt } from "../markdown/index.ts";
import type { Cursor } from "../markdown/page.ts";
import { type Message, OVERFLOW_KEY } from "../views/message.ts";
import type { Slot } from "../views/pager.ts";
import type { Scene } from "../views/scene.ts";
import { holds } from "./chat-so-far.ts";
import type { PendingCall, Progress, StoredDraft, StoredTurn } from "./journal-format.ts";
import type { Entry, Ledger } from "./ledger.ts";
import { creates, type Operation } from "./step.ts";

export interface Moment {
  scene: Scene;
  ledger: Ledger;
  /** The newest view, and the layout behind it. */
  messages: readonly Message[];
  slots: readonly Slot[];
  /** It is about to go out, or to be repeated. */
  op: Operation | undefined;
}

/** What another process would need to know of the chat if this one died now. */
export function snapshot(moment: Moment): Pick<StoredTurn, "progress" | "drafts" | "pending"> {
  const { ledger, messages } = moment;
  const settled = new Set(
    messages
      .filter((message) => holds(ledger, message) || ledger.skipped.has(message.key))
      .map(({ key }) => key),
  );
  const { pages, ...progress } = progressOf(moment, settled);
  const drafts = ledger.leftovers.map(
    ({ id }): StoredDraft => ({ id, role: "status", late: false, buried: true }),
  );
  let unburied = drafts.length;
  for (const entry of ledger.all) {
    const { key, live, range } = entry.message;
    if (entry.stream && moment.scene.can.facts.stream?.ephemeral) continue;
    const kept = isKept(moment, entry);
    // A page past the first gap is sent again, in order.
    const isDraft = live || ledger.stale.has(entry) || (range && !pages.has(key));
    if (kept || !isDraft) for (const draft of drafts.slice(unburied)) draft.buried = true;
    if (kept || isDraft) drafts.push(storedDraft(moment, entry));
    if (kept || !isDraft) unburied = drafts.length;
    if (kept && range && !entry.frozen) Object.assign(progress, resumeAt(range.to));
  }
  return { progress, drafts, pending: pendingCall(moment, settled) };
}

const resumeAt = ({ offset, seam }: Cursor, correcting = false) => ({
  resume: { offset, seam },
  correcting,
});

function progressOf(
  { scene: { state }, messages, slots }: Moment,
  settled: ReadonlySet<string>,
): Progress & { pages: Set<string> } {
  const pages = new Set<string>();
  let place = resumeAt(cursorAt(0));
  for (const { page, after } of slots) {
    if (page && !settled.has(page.key)) break;
    if (page) pages.add(page.key);
    place = resumeAt(after.cursor, after.correcting);
  }
  if (settled.has(OVERFLOW_KEY)) place = resumeAt(cursorAt(state.answer.text.length));
  const unsettled = messages.filter(({ key }) => !settled.has(key));
  const keys = [...state.media.values()].map(({ key }) => key);
  const files = keys.filter((key) => settled.has(key) || settled.has(`${key}:note`));
  const captions = keys.filter(
    (key) =>
      settled.has(`${key}:0`) &&
      !unsettled.some((message) => message.role === "answer" && message.key.startsWith(`${key}:`)),
  );
  const closed = state.ending !== undefined && unsettled.length === 0;
  return { ...place, files, captions, closed, pages };
}

function isKept({ scene: { can } }: Moment, { message, stream, frozen }: Entry): boolean {
  if (!stream) return false;
  return message.permanent === true || (message.range !== undefined && (frozen || !can.edits));
}

function storedDraft(moment: Moment, entry: Entry): StoredDraft {
  const { id, late, message, stream } = entry;
  const { role, replyTo } = message;
  const draft = { id, late, role, replyTo, kept: isKept(moment, entry) || undefined };
  if (!stream) return draft;
  const op = moment.op?.entry === entry ? moment.op : undefined;
  const newest = op?.message ?? stream.unsure ?? message;
  const facts = moment.scene.can.facts.stream;
  // A stream is stopped at no less than it may show. A stream of deltas needs no text for that.
  const body = facts && !facts.cumulative ? { text: "" } : newest.body;
  return { ...draft, stream: { key: stream.key, sequence: op?.sequence ?? stream.sequence, body } };
}

function pendingCall(moment: Moment, settled: ReadonlySet<string>): PendingCall | null {
  const { op, messages, scene } = moment;
  const message = op?.message;
  if (!op || !message) return null;
  const { entry, key, late, notify, startedAt: at } = op;
  const { stream } = scene.can.facts;
  const progressWith = (keys: Iterable<string>): Progress => {
    const { pages: _, ...progress } = progressOf(moment, new Set(keys));
    return progress;
  };
  const wanted = messages.find((each) => each.key === message.key);
  const final = !message.live && wanted?.body.text === message.body.text;
  const after = final ? progressWith([...settled, message.key]) : undefined;
  if (entry && message.range && isKept(moment, entry)) {
    if (!stream?.cumulative || entry.frozen) return { at };
    const shown = after ?? { ...progressWith(settled), ...resumeAt(message.range.to) };
    return { at, frameOf: entry.id, after: shown };
  }
  if (!creates(op) || (op.call === "stream-start" && stream?.ephemeral)) return null;
  if (op.call !== "send") return { at };
  const { role, body, live, replyTo, extra } = message;
  return { at, send: { key, late, notify, message: { role, body, live, replyTo, extra } }, after };
}
