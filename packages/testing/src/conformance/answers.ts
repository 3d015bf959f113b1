import assert from "node:assert/strict";
import { type Beat, play, typed } from "../script.ts";
import { prose, type Trial, words } from "./trial.ts";

const TOOL: Beat[] = [
  { type: "tool_start", id: "t", name: "read", args: { path: "notes/plan.md" } },
  7000,
  { type: "tool_end", id: "t" },
];

export const ANSWER_CASES = {
  async "a short answer is one message that the receipt names"(trial: Trial) {
    const target = trial.target();
    const receipt = await trial.run(target, ["The ferry leaves at **noon**."]);
    assert.deepEqual(
      trial.messages(target).map(({ text }) => text),
      ["The ferry leaves at noon."],
    );
    assert.equal(receipt.status, "delivered");
    assert.deepEqual(receipt.messages, [{ id: trial.messages(target)[0]?.id, role: "answer" }]);
    trial.nothingRefused();
  },

  async "a long answer arrives whole in every mode, direct and in a group"(trial: Trial) {
    const answer = words(1800);
    for (const streaming of trial.ways) {
      for (const chatType of ["direct", "group"] as const) {
        const target = trial.target({ chatType });
        await trial.run(target, [...TOOL, ...typed(prose(answer), { size: 400, everyMs: 400 })], {
          streaming,
        });
        trial.holds(target, answer, JSON.stringify({ streaming, chatType }));
        assert.doesNotMatch(trial.text(target), /Working/);
      }
    }
    trial.nothingRefused();
    assert.equal(trial.clock.pendingTimers, 0);
  },

  async "a long fence, table, list and bold span lose nothing"(trial: Trial) {
    const [code, rows, items, bold] = [
      words(500, "c"),
      words(300, "r"),
      words(200, "i"),
      words(900, "b"),
    ];
    const answer = [
      `\`\`\`js\n${code.map((word) => `call("${word}");`).join("\n")}\n\`\`\``,
      `| Part | Count |\n|---|---|\n${rows.map((word) => `| ${word} | 25 |`).join("\n")}`,
      items.map((word, index) => `${index + 1}. Item ${word}`).join("\n"),
      `**${bold.join(" ")}**`,
    ].join("\n\n");
    const target = trial.target();
    await trial.run(target, typed(answer, { size: 700, everyMs: 500 }), {
      streaming: trial.preview,
    });
    trial.holds(target, [...code, ...rows, ...items, ...bold]);
    assert.doesNotMatch(trial.text(target), /\*\*|```/);
    trial.nothingRefused();
  },

  async "markers in prose arrive as written"(trial: Trial) {
    const lines = [
      "Stop when k <m holds & x > 2.",
      "Remove the *.tmp files and the _rev field.",
      "Scores lie in [0, 5) only.",
      "See __init__.py, src/**/*.ts and 2*3*4.",
      "Open C:\\Users\\me\\.ssh or <b>not</b>.",
    ];
    const target = trial.target();
    await trial.run(target, typed(lines.join("\n\n")), { streaming: trial.preview });
    assert.deepEqual(trial.text(target).split(/\n+/), lines);
    trial.nothingRefused();
  },

  async "no message is cut inside a character"(trial: Trial) {
    const unit = "👩‍👩‍👧é語";
    const target = trial.target();
    await trial.run(target, [unit.repeat(700)]);
    assert.equal(trial.text(target).replace(/\s/g, ""), unit.repeat(700));
    for (const { text } of trial.messages(target)) assert.match(text, /^(?:👩‍👩‍👧|é|語)+$/u);
    trial.nothingRefused();
  },

  async "model text pings nobody"(trial: Trial) {
    const text =
      "Hello @everyone @here @channel @all @room <@1001> <@&2002> <@U1001> <!here> <at>Ann</at> <qqbot-at-everyone /> [Ann](tg://user?id=1001) and goodbye.";
    for (const streaming of trial.ways)
      await trial.run(
        trial.target({ chatType: "group" }),
        [...typed(text, { size: 9, everyMs: 700 })],
        { streaming },
      );
    assert.deepEqual(
      trial.chat.history.flatMap(({ pings }) => pings),
      [],
    );
    assert.match(trial.frames.at(-1) ?? "", /everyone/);
  },

  async "control text and secrets show in no frame"(trial: Trial) {
    const silent = trial.target();
    assert.equal(
      (
        await trial.run(silent, typed("NO_REPLY", { size: 1, everyMs: 2000 }), {
          streaming: trial.preview,
        })
      ).status,
      "silent",
    );
    assert.deepEqual(trial.frames, []);
    const secret = `ghp_${"Q7".repeat(18)}`;
    const target = trial.target();
    await trial.run(
      target,
      typed(
        `<think>compare both routes</think>Take the ferry, and use the key ${secret} at the gate.`,
        { size: 7, everyMs: 1500 },
      ),
      { streaming: trial.preview },
    );
    assert.match(
      trial.text(target).replace(/\s+/g, " "),
      /^Take the ferry, and use the key \S+ at the gate\.$/,
    );
    for (const frame of trial.frames) assert.doesNotMatch(frame, /Q7|think|compare|</);
  },

  async "a turn notifies at most once"(trial: Trial) {
    const target = trial.target();
    await trial.run(target, [...TOOL, ...typed(prose(words(1500)), { size: 500, everyMs: 500 })], {
      streaming: trial.preview,
    });
    const most = trial.alwaysNotifies ? trial.messages(target).length : 1;
    assert.ok(trial.chat.history.filter(({ notified }) => notified).length <= most);
  },

  async "every message stays in its thread"(trial: Trial) {
    const target = trial.target({ chatType: "group", thread: true });
    const answer = words(1500);
    await trial.run(target, [...TOOL, ...typed(prose(answer), { size: 500, everyMs: 500 })], {
      streaming: trial.preview,
    });
    trial.holds(target, answer);
    assert.deepEqual([...new Set(trial.chat.history.map(({ thread }) => thread))], [target.thread]);
    trial.nothingRefused();
  },

  async "turns that overlap keep to their own messages and draw no 429"(trial: Trial) {
    const target = trial.target({ chatType: "group" });
    const answers = ["a", "b", "c"].map((prefix) => words(80, prefix));
    const turns = answers.map((answer) =>
      trial.wire.deliver(target, play(trial.clock, typed(prose(answer), { everyMs: 500 })), {
        streaming: trial.preview,
      }),
    );
    await trial.clock.run(Promise.all(turns));
    const shown = trial.messages(target).map(({ text }) => text.match(/[a-z]\d+z/g)?.join() ?? "");
    assert.deepEqual(
      shown.sort(),
      answers.map((answer) => answer.join()),
    );
    trial.nothingRefused();
  },

  async "a file arrives once, and costs no text"(trial: Trial) {
    const target = trial.target();
    const mediaUrl = "data:text/plain,rain";
    const receipt = await trial.run(target, [
      { type: "media", mediaUrl, fileName: "rain.txt" },
      2000,
      { type: "final", text: "Rainfall w0z.", mediaUrl },
    ]);
    trial.holds(target, ["w0z"]);
    const files = trial.messages(target).flatMap((message) => message.files);
    if (files.length > 0) assert.equal(files.length, 1);
    else assert.match(trial.text(target), /rain\.txt/);
    assert.equal(receipt.status, "delivered");
  },

  async "an approval has its own message and outlives the turn"(trial: Trial) {
    const target = trial.target();
    const receipt = await trial.run(
      target,
      [{ type: "approval", id: "a", text: "Delete the folder?" }, 3000, "Waiting w0z."],
      { streaming: trial.preview },
    );
    const approval = trial.messages(target).find(({ text }) => text === "Delete the folder?");
    assert.deepEqual(receipt.pendingApprovals, [{ id: "a", messageId: approval?.id }]);
    trial.holds(target, ["w0z"]);
  },
};
