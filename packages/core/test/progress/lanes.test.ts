import { describe, expect, it } from "vitest";
import { bash, end, preamble, progress, read, stage } from "./stage.ts";

const ANSWER = "The next tram leaves at five past two.";

describe("the headline", () => {
  it.each(["discord", "telegram"])(
    "is the preamble on %s, until it is 20 s old",
    async (channel) => {
      const { run, holds, texts } = await stage(channel, progress());
      await run([
        preamble("I will check the **timetable**."),
        read("a"),
        4900,
        holds(),
        200,
        holds("I will check the timetable."),
        read("b"),
        14_000,
        holds("I will check the timetable."),
        3000,
        holds("Working\n📖 from a\n📖 from b"),
        ANSWER,
      ]);
      expect(texts().join()).not.toContain("timetable");
    },
  );

  it.each(["slack", "matrix", "mattermost"])("is not shown on %s", async (channel) => {
    const { run, holds } = await stage(channel, progress());
    await run([preamble("Checking."), read("a"), 6000, holds("Working\n📖 from a")]);
  });

  it("comes from an unlabelled preamble too, which stays in the answer", async () => {
    const { run, holds, texts } = await stage("telegram", progress());
    await run(["Checking.", read("a"), 6000, holds("Checking."), ANSWER]);
    expect(texts()).toEqual([`Checking.\n\n${ANSWER}`]);
  });

  it.each([
    ["auto", "Working"],
    ["Analisi", "Analisi"],
  ])("stands under an explicit label: %s", async (label, shown) => {
    const { run, holds } = await stage("discord", progress({ label }));
    await run([preamble("Checking."), read("a"), 6000, holds(`${shown}\nChecking.`)]);
  });

  it("gives way to the commentary lane", async () => {
    const { run, holds } = await stage("discord", progress({ commentary: true }));
    await run([
      preamble("First "),
      preamble("this."),
      read("a"),
      preamble("Then that."),
      read("b"),
      6000,
      holds("Working\n💬 First this.\n📖 from a\n💬 Then that.\n📖 from b"),
    ]);
  });
});

describe("narration", () => {
  const SMALL = { utilityModel: "openai/small" };
  const TOKEN = `ghp_${"q7Zk2Lm9Xw4R".repeat(3)}`;

  async function narrated(
    agent,
    keys = {},
    channel = "discord",
    answer = async () => "Reading the files.",
  ) {
    const asked = [];
    const narrator = (input) => (asked.push(input), answer());
    return { asked, ...(await stage(channel, progress(keys), { agent, narrator })) };
  }

  it.each([
    [SMALL, "openai/small"],
    [{ model: "openai/big" }, "openai/gpt-5.6-luna"],
    [{ model: { primary: "anthropic/big" } }, "anthropic/claude-haiku-4-5"],
  ])("fills in for a missing preamble, under %j", async (agent, model) => {
    const { run, holds, asked } = await narrated(agent);
    await run([
      read("a"),
      4900,
      () => expect(asked).toEqual([]),
      3000,
      holds("Reading the files."),
    ]);
    expect(asked.map((input) => input.model)).toEqual([model]);
  });

  it.each([
    [{}, {}, "discord"],
    [{ model: "other/big" }, {}, "discord"],
    [{ model: "openai/big", utilityModel: "" }, {}, "discord"],
    [SMALL, { narration: false }, "discord"],
    [SMALL, {}, "telegram"],
  ])("asks nothing under %j and %j on %s, and keeps the preamble", async (agent, keys, channel) => {
    const { run, holds, asked } = await narrated(agent, keys, channel);
    await run([preamble("Checking."), read("a"), 6000, holds("Checking."), 60_000]);
    expect(asked).toEqual([]);
  });

  it("takes over from a preamble after 20 s, and gives way to the rows when there is no news", async () => {
    const { run, holds } = await narrated(SMALL);
    await run([
      preamble("Checking."),
      read("a"),
      end("a"),
      19_000,
      holds("Checking."),
      5000,
      holds("Reading the files."),
      60_000,
      holds("Working\n📖 from a"),
    ]);
  });

  it("puts the spec's two sentences on two lines", async () => {
    const sentences = [
      "Updating the default model in the config, then restarting the gateway so that it applies.",
      "One call to list the agents failed and is being tried again.",
    ];
    const { run, holds } = await narrated(SMALL, {}, "discord", async () => sentences.join(" "));
    await run([read("a"), 9000, holds(sentences.join("\n"))]);
  });

  it.each([
    ["raw", "🛠️ show a.txt"],
    ["status", "🛠️ Bash"],
  ])("gets a bounded, masked input under commandText: %s", async (commandText, line) => {
    const { run, asked } = await narrated(SMALL, { commandText });
    await run([bash("cat a.txt"), 6000], { request: `Use ${TOKEN} ${"and more ".repeat(500)}` });
    expect(asked).toMatchObject([
      { lines: [line], request: expect.stringMatching(/^Use ‹redacted› [a-z ]{400,500}$/) },
    ]);
  });

  it.each([
    ["hangs", () => new Promise(() => {})],
    ["fails", () => Promise.reject(new Error("overloaded"))],
  ])("never delays the answer when the model %s, and stops asking", async (_, answer) => {
    const { run, holds, asked } = await narrated(
      SMALL,
      { label: false, maxLines: 1 },
      "discord",
      answer,
    );
    const work = Array.from({ length: 12 }, (_, n) => [read(`f${n}`), 10_000]).flat();
    const { stats } = await run([...work, holds("📖 from f11"), ANSWER]);
    expect(stats.durationMs).toBe(120_000);
    expect(asked).toHaveLength(2);
  });

  it("is cancelled when the turn ends", async () => {
    const { run, asked } = await narrated(SMALL, {}, "discord", () => new Promise(() => {}));
    await run([read("a"), 6000, ANSWER]);
    expect(asked[0].signal.aborted).toBe(true);
  });
});

describe("inside a preview", () => {
  it.each([
    ["discord", "partial"],
    ["discord", "block"],
    ["telegram", "partial"],
    ["telegram", "block"],
    ["slack", "partial"],
    ["matrix", "partial"],
    ["mattermost", "partial"],
  ])("%s in %s mode shows commentary and tools, then only the answer", async (channel, mode) => {
    const { run, holds, chat, texts } = await stage(channel, { mode });
    await run([
      preamble("Checking."),
      read("a"),
      4000,
      holds("💬 Checking.\n📖 from a"),
      end("a"),
      ANSWER,
      3000,
    ]);
    expect(texts()).toEqual([ANSWER]);
    expect(chat.history).toHaveLength(1);
  });

  it.each([
    { mode: "partial", preview: { toolProgress: false } },
    { mode: "off" },
    { mode: "partial", block: { enabled: true } },
  ])("Telegram shows no tool under %j", async (streaming) => {
    const { run, frames } = await stage("telegram", streaming);
    await run([read("a"), 8000, ANSWER]);
    expect(frames()).toEqual([ANSWER]);
  });

  it("a selected quote turns Telegram's previews off", async () => {
    const { run, frames, chat } = await stage("telegram", progress(), {
      keys: { replyToMode: "first" },
    });
    await run([read("a"), 8000, ANSWER], { target: { ...chat.target(), quote: "tram" } });
    expect(frames()).toEqual([ANSWER]);
  });

  it("Mattermost's block mode alternates text and shared tool posts", async () => {
    const { run, texts } = await stage("mattermost", { mode: "block" });
    await run([
      "Looking.",
      read("a"),
      read("b"),
      3000,
      end("a"),
      end("b"),
      read("c"),
      3000,
      ANSWER,
    ]);
    expect(texts()).toEqual(["Looking.", "📖 from a\n📖 from b\n📖 from c", ANSWER]);
  });
});

describe("verbose", () => {
  const beats = [bash("npm test"), 6000, end("bash"), ANSWER];

  it.each([
    ["discord", { mode: "off" }, ["🛠️ run tests", ANSWER]],
    ["signal", undefined, ["🛠️ run tests", ANSWER]],
    ["matrix", progress(), [ANSWER]],
    ["telegram", { mode: "partial" }, [ANSWER]],
  ])("on %s under %j", async (channel, streaming, expected) => {
    const { run, texts } = await stage(channel, streaming);
    await run(beats, { verbose: true });
    expect(texts()).toEqual(expected);
  });

  it("is silenced by Telegram's off, which still sends approvals and errors", async () => {
    const { run, frames } = await stage("telegram", { mode: "off" });
    await run(
      [
        read("a"),
        { type: "approval", id: "1", text: "May I?" },
        6000,
        { type: "final", text: "It broke.", isError: true },
      ],
      { verbose: true },
    );
    expect(frames()).toEqual(["May I?", "It broke."]);
  });
});

describe("reasoning", () => {
  const beats = (check) => [
    { type: "reasoning_delta", text: "Compare both routes. " },
    read("a"),
    7000,
    check,
    ANSWER,
  ];

  it("streams into a preview that is deleted after the answer", async () => {
    const { run, texts, calls } = await stage("telegram", { mode: "off" });
    await run(
      beats(() => expect(texts()).toEqual([expect.stringContaining("Compare both routes.")])),
      { reasoning: "stream" },
    );
    expect(texts()).toEqual([ANSWER]);
    expect(calls("send", "delete").map(({ kind }) => kind)).toEqual(["send", "send", "delete"]);
  });

  it.each(["partial", "progress"])("shares Mattermost's one post in %s mode", async (mode) => {
    const { run, texts, chat } = await stage("mattermost", { mode });
    await run(
      beats(() => expect(texts()).toEqual([expect.stringMatching(/both routes[^]*📖 from a/)])),
      { reasoning: "stream" },
    );
    expect(chat.history.map(({ text }) => text)).toEqual([ANSWER]);
  });

  it("is hidden unless asked for", async () => {
    const { run, frames } = await stage("telegram");
    await run(beats(0));
    expect(frames()).toEqual(["📖 from a", ANSWER]);
  });
});
