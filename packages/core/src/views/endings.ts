import { nextPage } from "../markdown/index.ts";
import { receiptText } from "../progress/index.ts";
import type { Ending } from "../turn/state.ts";
import { bodiesOf, bodyOf, bodyWithLines, subtext } from "./bodies.ts";
import type { Drafts } from "./drafts.ts";
import { type Message, STATUS_KEY } from "./message.ts";
import type { Scene } from "./scene.ts";

/** The last view: the answer's messages as the ending leaves them, and what it adds around them. */
export function lastView(
  scene: Scene,
  drafts: Drafts,
  answer: Message[],
  ending: Ending,
  now: number,
): Message[] {
  const { state, can, chat } = scene;
  const { strings, progress } = can.settings;
  if (ending.kind === "abort" || ending.kind === "person") {
    // Whoever stopped the turn wants no further messages.
    const shown = answer
      .slice(0, answer.findLastIndex(({ key }) => chat.shown(key)) + 1)
      .map((message) => (chat.shown(message.key) ? message : { ...message, withheld: true }));
    return withFooter(scene, shown, strings.stopped) ?? shown;
  }
  const failed = ending.kind === "error" || ending.kind === "failure";
  const keepsLog = failed
    ? progress.afterward !== "nothing"
    : progress.afterward === "log" && answer.length > 0;
  const log = keepsLog ? keptDraft(scene, drafts, now) : undefined;
  let messages = log ? answer : takeOverDraft(scene, answer);
  if (ending.kind === "deadline" || ending.kind === "crash") {
    const mark = ending.kind === "deadline" ? strings.cutShort : strings.interrupted;
    const inherits = log || answer.length > 0 ? undefined : STATUS_KEY;
    messages = withFooter(scene, messages, mark) ?? [
      ...messages,
      ...notes(scene, mark, { inherits, optional: true }),
    ];
  } else if (ending.kind === "error") {
    messages = [...messages, ...notes(scene, ending.text, { source: ending.text })];
  } else if (ending.kind === "failure") {
    const unseen = scene.target.chatType === "group" && answer.length === 0 && chat.isEmpty();
    if (!(unseen && can.settings.silentInGroups))
      messages = [...messages, ...notes(scene, strings.failed, { optional: true })];
  } else if (
    progress.afterward === "receipt" &&
    drafts.gateOpened &&
    state.workStartedAt !== undefined
  ) {
    const counts = {
      thoughts: state.reasoning.thoughts,
      tools: state.toolCalls,
      elapsedMs: state.endedAt - scene.startedAt,
    };
    const receipt = receiptText(counts, strings);
    const apart = answer.length > 0 ? bodyOf([subtext(receipt)], can.layout()) : undefined;
    messages =
      withFooter(scene, messages, receipt) ??
      (apart
        ? [
            ...messages,
            {
              key: "receipt",
              role: "note",
              body: apart,
              live: false,
              notify: "never",
              optional: true,
            },
          ]
        : messages);
  }
  messages = withExtra(scene, messages, state.final.extra ?? scene.extra, ending.kind === "error");
  return log ? [log, ...messages] : messages;
}

function keptDraft({ can, chat }: Scene, drafts: Drafts, now: number): Message | undefined {
  if (!drafts.gateOpened || !chat.shown(STATUS_KEY)) return undefined;
  const body = bodyWithLines([], drafts.record(now), can.layout(true));
  return (
    body && { key: STATUS_KEY, role: "note", body, live: false, notify: "never", optional: true }
  );
}

/** The answer's first page overwrites the progress draft, where that is safe. */
function takeOverDraft({ state, can, chat }: Scene, answer: Message[]): Message[] {
  const [first, ...rest] = answer;
  if (!first?.range || !chat.shown(STATUS_KEY)) return answer;
  const streamed = chat.isOpenStream(STATUS_KEY);
  const fresh =
    can.presentation === "progress" &&
    ((can.traits.progressEnding === "fresh" && !streamed) || state.approvals.size > 0);
  if (fresh && can.deletes) return answer;
  const status = streamed
    ? state.activity.lines(state.endedAt, { tools: true, commentary: false }).lines
    : undefined;
  return [{ ...first, inherits: STATUS_KEY, status }, ...rest];
}

/** Adds small print to the answer's last page. `undefined` if that page cannot take it. */
function withFooter(
  { state, can, chat }: Scene,
  messages: Message[],
  text: string,
): Message[] | undefined {
  const last = messages.at(-1);
  if (!last?.range) return undefined;
  const committed = chat.committed(last.key)?.body;
  const layout = can.layout();
  const page = nextPage({ source: state.answer.text, ...last.range }, layout);
  const body = page && bodyOf([...page.blocks, subtext(text)], layout);
  // A committed page counts only if it went out with the small print.
  const fits = committed ? committed.text === body?.text : page?.body.text === last.body.text;
  return body && fits ? messages.with(-1, { ...last, body }) : undefined;
}

function notes({ can }: Scene, text: string, fields: Partial<Message>): Message[] {
  return bodiesOf(text, can.layout()).map((body, index) => ({
    key: `ending:${index}`,
    role: "note",
    body,
    live: false,
    notify: "once",
    ...fields,
  }));
}

function withExtra(
  { chat }: Scene,
  messages: Message[],
  extra: unknown,
  onNote: boolean,
): Message[] {
  const index = messages.findLastIndex(
    ({ role, key }) =>
      role === "answer" ||
      (role === "media" && (!chat.shown(key) || chat.shown(key)?.extra === extra)) ||
      (role === "note" && onNote),
  );
  const last = messages[index];
  return last && extra !== undefined ? messages.with(index, { ...last, extra }) : messages;
}
