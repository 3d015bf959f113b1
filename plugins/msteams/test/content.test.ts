import { describe, expect, test } from "vitest";
import { CARD, tenant, trams } from "./tenant.ts";

const OFF = { streaming: { mode: "off" } };
const REPORT = "# Stock\n\n| Part | Count |\n|---|---|\n| bolt | 250 |";

describe("text", () => {
  test("tags and single line breaks arrive as written", async () => {
    const { run, chat, group } = await tenant();
    const text = 'Ask <at>Everyone</at> about <b>this</b>\nand <quoted messageId="1"/> too.';
    await run(group, [text]);
    expect(chat.messages()).toMatchObject([{ text, pings: [] }]);
  });

  test("a heading is bold and a table is code, since Teams draws neither", async () => {
    const { run, chat, group } = await tenant();
    await run(group, [REPORT]);
    expect(chat.messages()[0].html).toMatch(/^<p><strong>Stock<\/strong><\/p><pre>.*bolt/s);
  });

  test("extendedmarkdown draws both, and gives way where it is refused", async () => {
    const { run, chat, group } = await tenant({
      textFormat: "extendedmarkdown",
      markdown: { tables: "block" },
    });
    await run(group, [REPORT], OFF);
    chat.inject({ on: "edit", fault: { type: "refuse", error: "Unknown textFormat" } });
    await run(group, [`${REPORT}\n\n`, 3000, "That is all."]);
    expect(chat.messages()[0].html).toMatch(/^<h1>Stock<\/h1><table>/);
    expect(chat.messages().slice(1)).toMatchObject([
      { html: expect.stringContaining("<pre>"), raw: { textFormat: "markdown" } },
    ]);
  });

  test("4,000 characters is a hard cap", async () => {
    const { run, chat, group } = await tenant({ textChunkLimit: 20_000 });
    await run(group, [trams(120).join(" ")], OFF);
    expect(chat.messages().map(({ raw }) => raw.text.length <= 4000)).toEqual([true, true]);
  });
});

describe("attachments", () => {
  test("a picture goes inline with its caption", async () => {
    const { run, chat, personal } = await tenant();
    const mediaUrl = "data:image/png;base64,iVBORw0KGgo=";
    await run(personal, [{ type: "media", mediaUrl, text: "Rainfall" }]);
    expect(chat.messages()).toMatchObject([
      { text: "Rainfall", raw: { attachments: [{ contentUrl: mediaUrl }] } },
    ]);
  });

  test("any other file is reported, and costs no text", async () => {
    const { run, personal, texts } = await tenant();
    const { failedMedia } = await run(personal, [
      { type: "media", mediaUrl: "data:application/pdf;base64,JVBERg==", text: "The report" },
    ]);
    expect(failedMedia).toMatchObject([
      { reason: expect.stringContaining("only PNG, JPEG and GIF") },
    ]);
    expect(texts().join("\n")).toContain("The report");
  });

  test("an approval loses its card once decided", async () => {
    const { run, chat, personal } = await tenant();
    const approval = { type: "approval", id: "a", text: "Deploy?" };
    let pending;
    const look = () => (pending = chat.messages()[0].extra);
    await run(personal, [
      { ...approval, extra: { attachments: [CARD] } },
      2000,
      look,
      { ...approval, status: "denied" },
      2000,
    ]);
    expect(pending).toEqual({ attachments: [CARD] });
    expect(chat.messages()[0].extra).toBeUndefined();
  });
});

describe("replyStyle", () => {
  const inTeam = (team) => ({ teams: { team1: team } });
  const inChannel = (keys) => ({ channels: { "19:channel0@thread.tacv2": keys } });

  test.each([
    [{}, true],
    [{ requireMention: false }, false],
    [{ requireMention: false, replyStyle: "thread" }, true],
    [{ replyStyle: "thread", ...inTeam({ replyStyle: "top-level" }) }, false],
    [inTeam({ replyStyle: "top-level", ...inChannel({ replyStyle: "thread" }) }), true],
    [inTeam(inChannel({ requireMention: false })), false],
  ])("%j answers in the thread: %s", async (keys, threaded) => {
    const { run, chat, channel } = await tenant(keys);
    await run({ ...channel, teamId: "team1" }, ["Noted."]);
    expect(chat.messages()).toMatchObject([{ thread: threaded ? channel.thread : undefined }]);
  });
});
