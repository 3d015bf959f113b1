import { typed } from "@draftwire/testing";
import { describe, expect, test } from "vitest";
import { matrixRequest, matrixTarget } from "../src/index.ts";
import { setup } from "./setup.ts";

const ANN = "@ann:example.org";

test("the model's HTML and relative links stay text, and tables become bullets", async () => {
  const { run, sent } = await setup();
  await run([
    "<img src=x> [run](bin/run.sh) [mail](mailto:a@example.org)\n\n| Port | Tide |\n|---|---|\n| Brest | 6 |",
  ]);
  expect(sent()[0].content.formatted_body).toBe(
    '<p>&lt;img src=x&gt; run (bin/run.sh) <a href="mailto:a@example.org">mail</a></p>' +
      "<ul><li><strong>Port</strong>: Brest<br><strong>Tide</strong>: 6</li></ul>",
  );
});

test.each([
  ["CJK", "潮"],
  ["escaped", '"<&'],
  ["styled", "**a** "],
])("%s text fits an event, and its edits, in bytes", async (_, unit) => {
  const { run, chat, texts } = await setup({ textChunkLimit: 100_000 });
  const answer = `${unit.repeat(50)}\n\n`.repeat(unit === "潮" ? 400 : 120);
  await run(typed(answer, { size: 3000, everyMs: 5000 }));
  expect(chat.calls.filter(({ outcome }) => outcome !== "ok")).toEqual([]);
  expect(texts().length).toBeGreaterThan(1);
  expect(texts().join("").replace(/\s/g, "")).toBe(answer.replace(/[\s*]/g, ""));
});

describe("mentions", () => {
  const answer = typed(
    `Ask ${ANN}, [Bo](https://matrix.to/#/@bo:example.org), \`@cy:example.org\`, person or @room.`,
    { everyMs: 2000 },
  );

  test("every event says that it mentions nobody", async () => {
    const { run, sent } = await setup();
    await run([...answer, { type: "media", mediaUrl: "data:text/plain,x", text: "For @room" }]);
    const contents = sent().flatMap(({ content }) =>
      [content, content["m.new_content"] ?? []].flat(),
    );
    expect(contents.length).toBeGreaterThan(4);
    for (const content of contents) expect(content["m.mentions"]).toEqual({});
  });

  test.each([
    [{ users: [ANN] }, [ANN]],
    [{ users: true }, [ANN, "@bo:example.org"]],
    [{ everyone: true }, ["everyone"]],
  ])("%j pings once, in a fresh message", async (mentions, pings) => {
    const { run, chat } = await setup({ mentions });
    await run(answer);
    expect(chat.history).toMatchObject([
      { pings: [], deleted: true },
      { pings, deleted: false },
    ]);
  });
});

describe.each([true, false])("with the SDK: %s", (sdk) => {
  test.each(["send", "edit", "upload"])("send-lands-but-reply-lost: %s", async (on) => {
    const { run, chat, sent, texts } = await setup({}, { sdk });
    chat.inject({ on, fault: { type: "lost-reply" } });
    const receipt = await run([
      "High water ",
      3000,
      "at six.",
      { type: "media", mediaUrl: "data:text/plain,x" },
    ]);
    expect(texts()).toEqual(["High water at six.", ""]);
    expect(sent()).toHaveLength(3);
    expect(receipt).toMatchObject({ maybeDuplicated: false, stats: { retries: 1 } });
  });

  test("a file carries its caption and its type", async () => {
    const { run, sent } = await setup({}, { sdk });
    await run([
      {
        type: "media",
        mediaUrl: "data:audio/ogg;base64,AAEC",
        fileName: "tide.ogg",
        text: "The *forecast*",
        voice: true,
      },
    ]);
    expect(sent().map(({ content }) => content)).toMatchObject([
      {
        msgtype: "m.audio",
        url: expect.stringMatching(/^mxc:/),
        filename: "tide.ogg",
        body: "The forecast",
        formatted_body: "<p>The <em>forecast</em></p>",
        info: { mimetype: "audio/ogg", size: 3 },
        "org.matrix.msc3245.voice": {},
      },
    ]);
  });

  test("a room that the bot is not in fails at once, in the server's words", async () => {
    const { run, target, chat } = await setup({}, { sdk });
    await expect(run(["Six."], {}, { ...target, to: "!other:emulator.test" })).rejects.toThrow(
      /M_FORBIDDEN.*not in room/,
    );
    expect(chat.calls.filter(({ kind }) => kind !== "typing" && kind !== "other")).toEqual([]);
  });
});

test("a bad token fails at once, and a missing one names its key", async () => {
  await expect(
    (await setup({ accessToken: "expired-token" }, { sdk: false })).run(["Six."]),
  ).rejects.toThrow(/M_UNKNOWN_TOKEN/);
  await expect(
    (await setup({ accessToken: undefined }, { sdk: false })).run(["Six."]),
  ).rejects.toThrow(/MATRIX_ACCESS_TOKEN/);
});

test("the client's token is masked in an answer", async () => {
  const { run, chat, texts } = await setup({ accessToken: undefined });
  await run([`Use ${chat.config.accessToken} here.`]);
  expect(texts()).toEqual([expect.stringMatching(/^Use (?!syt).* here\.$/)]);
});

test("a room can be named by its alias", async () => {
  const { run, chat, target } = await setup();
  await run(["Six."], {}, { channel: "matrix", to: target.to.replace("!", "#") });
  expect(chat.messages()).toMatchObject([{ to: target.to, text: "Six." }]);
});

test.each([
  ["off", true],
  ["first", false],
])(
  "in a thread, replyToMode %s sets is_falling_back to %s",
  async (replyToMode, is_falling_back) => {
    const { run, chat, sent } = await setup({ replyToMode });
    const target = chat.target({ thread: true });
    await run(["> Quoted ", 3000, "words."], {}, target);
    const [{ content: first }, { content: edit }] = sent();
    expect(first["m.relates_to"]).toEqual({
      rel_type: "m.thread",
      event_id: target.thread,
      "m.in_reply_to": { event_id: target.replyTo },
      is_falling_back,
    });
    expect(edit["m.new_content"]).not.toHaveProperty(["m.relates_to"]);
    expect(edit["m.new_content"].body).toBe("\u200b> Quoted words.");
  },
);

test("extra joins the last write, and leaves an approval once it is decided", async () => {
  const { run, chat } = await setup();
  const extra = { "org.example.card": { id: 1 } };
  const approval = { type: "approval", id: "a", text: "Sail?", extra };
  const asked = () => expect(chat.messages()[0].extra).toEqual(extra);
  await run(
    [approval, 1000, asked, { ...approval, status: "approved" }, "High water ", 3000, "at six."],
    { extra },
  );
  expect(chat.messages().map((message) => message.extra)).toEqual([undefined, extra]);
});

test("typing is switched on, and off again", async () => {
  const { run, chat } = await setup({ streaming: { mode: "off" } });
  await run([3000, "Six."]);
  expect(
    chat.calls
      .filter(({ kind }) => kind !== "other")
      .map(({ kind, outcome }) => `${kind} ${outcome}`),
  ).toEqual(["typing ok", "send ok", "typing ok"]);
});

describe("inbound events", () => {
  const content = { msgtype: "m.text", body: "When?" };
  const event = { event_id: "$e", sender: ANN, content };

  test("matrixTarget keeps the thread and sees a mention", () => {
    const threaded = {
      ...content,
      "m.relates_to": { rel_type: "m.thread", event_id: "$root" },
      "m.mentions": { user_ids: ["@bot:x"] },
    };
    expect(matrixTarget("!r:x", { ...event, content: threaded }, { userId: "@bot:x" })).toEqual({
      channel: "matrix",
      to: "!r:x",
      thread: "$root",
      replyTo: "$e",
      chatType: "group",
      sender: { id: ANN },
      mentioned: true,
    });
    expect(matrixTarget("!r:x", event, { direct: true })).toMatchObject({
      thread: undefined,
      chatType: "direct",
      mentioned: false,
    });
  });

  test("matrixRequest passes over what a bot must not answer", () => {
    const others = [
      {},
      { ...content, msgtype: "m.notice" },
      { ...content, "m.relates_to": { rel_type: "m.replace" } },
    ];
    expect(matrixRequest(event, "@bot:x")).toBe("When?");
    expect(matrixRequest(event, ANN)).toBeUndefined();
    for (const other of others)
      expect(matrixRequest({ ...event, content: other }, "@bot:x")).toBeUndefined();
  });
});
