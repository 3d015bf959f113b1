import { TelegramAdapter } from "@chat-adapter/telegram";
import { telegram } from "@draftwire/telegram";
import MarkdownIt from "markdown-it";
import { requireWhole } from "../harness/complete.ts";
import { createRecorder } from "../harness/recorder.ts";
import { startTelegramMock } from "../harness/telegram-mock.ts";
import { KB, textOf } from "../harness/texts.ts";
import { race } from "../harness/timing.ts";
import { telegramOptions } from "../peers/chat-sdk.ts";
import { faster, type Result, within } from "../report/figures.ts";

/** What `postMessage` does before its calls, without the second that it waits between them. */
class Splitter extends TelegramAdapter {
  split(markdown: string): string[] {
    const parts = this.splitLongMessage({ markdown }, false) ?? [{ markdown }];
    return parts.map((part) => this.formatConverter.renderPostable(part));
  }
}

export async function run(): Promise<Result> {
  const text = textOf("answer", 20 * KB);
  const recorder = createRecorder(telegram());
  const mock = await startTelegramMock();
  const splitter = new Splitter(telegramOptions(mock.url));
  const parser = new MarkdownIt();
  requireWhole("Draftwire", text, (await recorder.deliver(text)).messages);
  requireWhole("The Chat SDK", text, splitter.split(text));
  const { ours, peer, floor } = await race({
    ours: () => recorder.deliver(text),
    peer: () => splitter.split(text),
    floor: () => parser.parse(text, {}),
  });
  await mock.close();
  const work = "Split and render 20 KB";
  return {
    figures: [
      faster({ work, ours, name: "Chat SDK", theirs: peer }, 40),
      within({ work, ours, name: "one bare parse", theirs: floor }, 4),
    ],
  };
}
