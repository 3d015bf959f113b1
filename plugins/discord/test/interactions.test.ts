import { inspect } from "node:util";
import { typed } from "@draftwire/testing";
import { ButtonInteraction, ChatInputCommandInteraction, Client, MessageFlags } from "discord.js";
import { expect, test } from "vitest";
import { discord, discordTarget } from "../src/index.ts";
import { BUTTONS, PARTIAL, paragraphs, setUp, tool } from "./setup.ts";

const MINUTE = 60_000;
const isPrivate = ({ raw }) => Boolean(raw.flags & MessageFlags.Ephemeral);
const clientFor = (chat) => new Client({ intents: [], rest: { api: chat.config.apiRoot } });
const commandFor = (chat) => new ChatInputCommandInteraction(clientFor(chat), chat.command("ask"));
const slowly = (all) => all.flatMap((text) => [`${text}\n\n`, MINUTE]);

test("defers at once, edits the response, then follows up", async () => {
  const { run, chat, texts, refused } = await setUp(PARTIAL);
  const answer = paragraphs(12).join("\n\n");
  const receipt = await run([10_000, ...typed(answer)], {}, discordTarget(chat.command("ask")));
  expect(texts().join("\n\n")).toBe(answer);
  expect(chat.messages()[0].versions[0]).toBe("Thinking…");
  expect(receipt.messages.map(({ id }) => id)).toEqual(chat.history.map(({ id }) => id));
  expect(chat.calls.filter(({ method }) => method.includes("/channels"))).toEqual([]);
  expect(refused()).toEqual([]);
});

test("a progress turn leaves only its answer", async () => {
  const { run, chat, texts } = await setUp();
  await run([...tool("a", 9000), "Done."], {}, discordTarget(chat.command("ask")));
  expect(chat.history[0].versions[1]).toContain("from docs/a.md");
  expect(texts()).toEqual([expect.stringMatching(/^Done\./)]);
});

test("a silent turn removes the thinking message", async () => {
  const { run, chat } = await setUp();
  await run([1000, "NO_REPLY"], {}, discordTarget(chat.command("ask")));
  expect(chat.history).toMatchObject([{ deleted: true }]);
});

test.each([
  [
    "a file",
    [{ type: "media", mediaUrl: "data:image/png;base64,iVBORw0KGgo=" }],
    { files: [expect.any(String)] },
  ],
  [
    "a mention",
    ["For <@1001>."],
    { pings: ["1001"], versions: ["For <@1001>."], text: "For <@1001>." },
  ],
])("an answer that starts with %s stays in the chat", async (_, beats, message) => {
  const { run, chat } = await setUp({ mentions: { users: true } });
  await run(beats, {}, discordTarget(chat.command("ask")));
  expect(chat.messages()).toMatchObject([message]);
});

test("the answer survives a refused edit of the thinking message", async () => {
  const { run, chat, texts } = await setUp();
  chat.inject({ fault: { type: "refuse" }, on: "edit" });
  await run(["Hello."], {}, discordTarget(chat.command("ask")));
  expect(texts()).toEqual(["Hello."]);
});

test("takes over the response that the host deferred, and its privacy", async () => {
  const { run, chat, refused } = await setUp();
  const command = commandFor(chat);
  await command.deferReply({ flags: MessageFlags.Ephemeral });
  await run([paragraphs(12).join("\n\n")], {}, discordTarget(command));
  expect(chat.history.map(isPrivate)).toEqual([true, true]);
  expect(refused()).toEqual([]);
});

test("stays private when only Discord knows that the host deferred that way", async () => {
  const { run, chat } = await setUp();
  const raw = chat.command("ask");
  await new ChatInputCommandInteraction(clientFor(chat), raw).deferReply({
    flags: MessageFlags.Ephemeral,
  });
  await run([paragraphs(12).join("\n\n")], {}, discordTarget(raw));
  expect(chat.history.map(isPrivate)).toEqual([true, true]);
});

test("an ephemeral turn does not use a response that was deferred in public", async () => {
  const { run, chat } = await setUp();
  const command = commandFor(chat);
  await command.deferReply();
  await run(["Private."], {}, discordTarget(command, { ephemeral: true }));
  expect(chat.messages().map((message) => [message.text, isPrivate(message)])).toEqual([
    ["Private.", true],
  ]);
});

test("keeps the host's own reply, and lets the host follow up", async () => {
  const { run, chat, texts } = await setUp();
  const [first, second] = [commandFor(chat), commandFor(chat)];
  await first.reply("On it.");
  await run(["One."], {}, discordTarget(first));
  await run(["Two."], {}, discordTarget(second));
  await second.followUp("Anything else?");
  expect(texts()).toEqual(["On it.", "One.", "Two.", "Anything else?"]);
});

test("never overwrites the message whose button was pressed", async () => {
  const { run, chat, texts } = await setUp();
  const { messages } = await run(["Go on?"], { extra: BUTTONS });
  const press = new ButtonInteraction(clientFor(chat), chat.press(messages[0].id, "yes"));
  await press.deferUpdate();
  await run(["Going on."], {}, discordTarget(press));
  expect(texts()).toEqual(["Go on?", "Going on."]);
});

test("a defer whose reply was lost leaves one message", async () => {
  const { run, chat, texts } = await setUp();
  chat.inject({ fault: { type: "lost-reply" }, on: "placeholder" });
  await run(["Hello."], {}, discordTarget(chat.command("ask")));
  expect(texts()).toEqual(["Hello."]);
});

test("an interaction that was not answered in 3 s is answered in the channel", async () => {
  const { run, chat, clock, texts } = await setUp();
  const target = discordTarget(chat.command("ask"));
  await clock.advance(4000);
  await run(["Hello."], {}, target);
  expect(texts()).toEqual(["Hello."]);
});

test("a long turn goes on in the channel before the token ends", async () => {
  const { run, chat, texts, refused } = await setUp(PARTIAL);
  await run(slowly(paragraphs(20)), {}, discordTarget(chat.command("ask")));
  expect(texts().join(" ").replace(/\s+/g, " ")).toBe(paragraphs(20).join(" "));
  expect(chat.calls.at(-1).method).toContain("/channels");
  expect(refused()).toEqual([]);
});

test("a long progress turn leaves no draft behind", async () => {
  const { run, chat, texts, refused } = await setUp();
  await run(
    [...tool("a", 10 * MINUTE), ...tool("b", 10 * MINUTE), "Done."],
    {},
    discordTarget(chat.command("ask")),
  );
  expect(texts()).toEqual([expect.stringMatching(/^Done\./)]);
  expect(refused()).toEqual([]);
});

test.each(["partial", "progress", "off"])(
  "an ephemeral %s turn rejects with the rest rather than go public",
  async (mode) => {
    const { run, chat, texts } = await setUp({ streaming: { mode } });
    const target = discordTarget(chat.command("ask"), { ephemeral: true });
    const error = await run(slowly(paragraphs(20)), {}, target).catch((thrown) => thrown);
    expect(error.message).toContain("ephemeral");
    expect(`${texts().join(" ")} ${error.undelivered}`.trim().replace(/\s+/g, " ")).toBe(
      paragraphs(20).join(" "),
    );
    expect(chat.history.filter((message) => !isPrivate(message))).toEqual([]);
    expect(chat.calls.filter(({ method }) => method.includes("/channels"))).toEqual([]);
  },
);

test("an app that only the user installed stays within five follow-ups", async () => {
  const { run, chat, texts, refused } = await setUp(PARTIAL);
  const target = discordTarget(chat.command("ask", {}, { userInstalled: true }));
  await run(typed(paragraphs(36).join("\n\n"), { size: 200 }), {}, target);
  expect(texts()).toHaveLength(6);
  expect(texts().join("\n\n")).toBe(paragraphs(36).join("\n\n"));
  expect(refused()).toEqual([]);
});

test("such an app rejects with what five follow-ups cannot hold", async () => {
  const { run, chat, texts } = await setUp();
  const target = discordTarget(chat.command("ask", {}, { userInstalled: true }));
  const answer = paragraphs(45).join("\n\n");
  const error = await run([answer], {}, target).catch((thrown) => thrown);
  expect(error.message).toContain("the bot is not in this channel");
  expect([...texts(), error.undelivered.trim()].join("\n\n")).toBe(answer);
});

test("the token is not logged, stored or shown", async () => {
  const logs = [];
  const logger = { debug: (line) => logs.push(line), warn: (line) => logs.push(line) };
  const { run, chat, texts } = await setUp({}, { logger });
  const command = chat.command("ask");
  const target = discordTarget(command);
  chat.inject({ fault: { type: "lost-reply" }, on: "edit" });
  const receipt = await run([`It is ${command.token}`], {}, target);
  const everything = [
    logs,
    receipt,
    texts(),
    target,
    JSON.stringify(target),
    discord().storedTarget(target),
  ];
  expect(inspect(everything, { depth: 9 })).not.toContain(command.token);
  expect(discord().storedTarget(target)).not.toHaveProperty("interaction");
  expect(discord().storedTarget(discordTarget(command, { ephemeral: true }))).toBeUndefined();
});

test("a message gives a target that replies to it, and cannot be ephemeral", async () => {
  const { chat } = await setUp();
  const message = chat.say("Hi", { chatType: "direct" });
  expect(discordTarget(message, { account: "work" })).toMatchObject({
    to: message.channel_id,
    replyTo: message.id,
    chatType: "direct",
    account: "work",
    sender: { id: message.author.id },
  });
  expect(() => discordTarget(message, { ephemeral: true })).toThrow(
    /only the answer to an interaction/,
  );
});
