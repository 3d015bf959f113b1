import { setTimeout as sleep } from "node:timers/promises";
import { createDraftwire } from "@draftwire/core";
import { play, typed } from "@draftwire/testing";
import { afterAll, beforeAll, describe, test } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { matrix, matrixTarget } from "../src/index.ts";
import { clientOf, tool } from "./setup.ts";
import { startSynapse } from "./synapse.ts";

let synapse;
let users = 0;

beforeAll(async () => {
  const command = process.env.SYNAPSE_COMMAND;
  if (!command) throw new Error("set SYNAPSE_COMMAND to what .ci/install-synapse prints");
  synapse = await startSynapse(command);
}, 150_000);
afterAll(() => synapse?.stop());

/** A room in which a person has asked a question. Each has its own bot, since limits are per user. */
async function openRoom({ sdk = true, keys = {}, room = {} } = {}) {
  const name = users++;
  const [bot, person] = await Promise.all([
    synapse.register(`bot${name}`),
    synapse.register(`person${name}`),
  ]);
  const botId = await bot.getUserId();
  const roomId = await person.createRoom({ preset: "private_chat", invite: [botId], ...room });
  await bot.joinRoom(roomId);
  const question = await person.getEvent(
    roomId,
    await person.sendText(roomId, "When is high water?"),
  );
  const failures = [];
  const wire = createDraftwire({
    plugins: [matrix(sdk ? { client: bot } : {})],
    config: {
      channels: {
        matrix: {
          homeserver: synapse.url,
          accessToken: bot.accessToken,
          streaming: { mode: "partial" },
          ...keys,
        },
      },
    },
    hooks: { onCall: ({ call, failure }) => failure && failures.push({ call, ...failure }) },
    env: {},
  });
  const target = matrixTarget(roomId, question, { direct: true });
  const get = (path, query) => person.doRequest("GET", `/_matrix/client/v3/${path}`, query);
  const events = async () =>
    (await get(`rooms/${roomId}/messages`, { dir: "f", limit: 1000 })).chunk.filter(
      ({ sender, type }) => sender === botId && type === "m.room.message",
    );
  return {
    bot,
    person,
    target,
    failures,
    events,
    run: (beats, to = target) => wire.deliver(to, play({ sleep }, beats)),
    notifications: async () =>
      (await get("notifications")).notifications.filter(({ event }) => event.sender === botId),
    /** The bot's messages as the person's client shows them: each with the edit that Synapse says is the latest. */
    read: async () => {
      const originals = (await events()).filter(
        ({ content }) => content.body !== undefined && !content["m.new_content"],
      );
      return originals.map(({ event_id, content, unsigned }) => ({
        id: event_id,
        relation: content["m.relates_to"],
        ...(unsigned["m.relations"]?.["m.replace"]?.content["m.new_content"] ?? content),
      }));
    },
  };
}

describe.concurrent("in a room of a real Synapse", { timeout: 180_000 }, () => {
  test.for([true, false])(
    "a long answer streams in whole, with no 429 and one notification (SDK: %s)",
    async (sdk, { expect }) => {
      const { run, read, events, failures, notifications } = await openRoom({ sdk });
      const paragraphs = Array.from(
        { length: 150 },
        (_, index) =>
          `Tide ${index} is **high** at 潮 harbour, says @room, and the ferry will wait for it.`,
      );
      const receipt = await run(typed(paragraphs.join("\n\n"), { size: 100, everyMs: 300 }));
      const shown = await read();
      expect(failures).toEqual([]);
      expect(shown.map(({ body }) => body).join("\n\n")).toBe(
        paragraphs.join("\n\n").replaceAll("**", ""),
      );
      expect(
        shown
          .map(({ formatted_body }) => formatted_body)
          .join("")
          .match(/<strong>high<\/strong>/g),
      ).toHaveLength(150);
      expect(shown.map(({ id }) => id)).toEqual(receipt.messages.map(({ id }) => id));
      expect((await events()).length, "more events than one burst").toBeGreaterThan(10);
      const told = await notifications();
      expect(told).toHaveLength(1);
      expect(told[0].actions).not.toContainEqual({ set_tweak: "highlight" });
    },
  );

  test("a progress draft in a thread becomes the answer", async ({ expect }) => {
    const { run, read, events, failures, target } = await openRoom({
      keys: { streaming: { mode: "progress" } },
    });
    const tools = Array.from({ length: 20 }, (_, index) =>
      tool(`t${index}`, `ports/${index}.md`, 1200),
    );
    await run([...tools.flat(), "High water is at six."], { ...target, thread: target.replyTo });
    expect(failures).toEqual([]);
    expect((await events())[0].content.body).toMatch(/📖.*ports\/0\.md/);
    expect(await read()).toMatchObject([
      {
        body: "High water is at six.",
        msgtype: "m.text",
        relation: { rel_type: "m.thread", event_id: target.replyTo },
      },
    ]);
  });

  test("a preview that a moderator redacts is replaced", async ({ expect }) => {
    const { run, read, failures, person, target } = await openRoom();
    const redact = async () => person.redactEvent(target.to, (await read())[0].id);
    await run(["High water ", 5000, redact, "is at six."]);
    expect(failures).toEqual([]);
    expect(await read()).toMatchObject([{ body: "High water is at six." }]);
  });

  test.for([true, false])(
    "a file replaces the draft, and downloads as it was sent (SDK: %s)",
    async (sdk, { expect }) => {
      const { run, read, failures, person, target } = await openRoom({
        sdk,
        room: { room_alias_name: `files-${sdk}` },
      });
      const file = {
        type: "media",
        mediaUrl: "data:application/octet-stream;base64,AP+A",
        fileName: "marée 1.bin",
      };
      await run([...tool("t", "tides.md", 3000), file], {
        ...target,
        to: `#files-${sdk}:synapse.test`,
      });
      const shown = await read();
      expect(failures).toEqual([]);
      expect(shown).toMatchObject([{ msgtype: "m.file", filename: "marée 1.bin" }]);
      const path = `/_matrix/client/v1/media/download/${shown[0].url.slice("mxc://".length)}`;
      const download = await fetch(synapse.url + path, {
        headers: { authorization: `Bearer ${person.accessToken}` },
      });
      expect([...new Uint8Array(await download.arrayBuffer())]).toEqual([0, 255, 128]);
    },
  );

  test("the largest pages fit, as sends and as edits", async ({ expect }) => {
    const { run, read, failures } = await openRoom({ keys: { textChunkLimit: 100_000 } });
    await run(["Spring ", 3000, "潮".repeat(20_000)]);
    expect(failures).toEqual([]);
    expect(
      (await read())
        .map(({ body }) => body)
        .join("")
        .match(/潮/g),
    ).toHaveLength(20_000);
  });

  test("a quiet preview notifies only those who have the push rule", async ({ expect }) => {
    const { run, person, notifications } = await openRoom({
      keys: { streaming: { mode: "quiet" } },
    });
    await run(["High water ", 3000, "is at six."]);
    expect(await notifications()).toEqual([]);
    const conditions = [
      {
        kind: "event_property_is",
        key: "content.com\\.draftwire\\.finalized_preview",
        value: true,
      },
    ];
    await person.doRequest("PUT", "/_matrix/client/v3/pushrules/global/override/draftwire", null, {
      conditions,
      actions: ["notify"],
    });
    await run(["Low water ", 3000, "is at noon."]);
    expect(await notifications()).toMatchObject([
      { event: { content: { body: "* Low water is at noon." } } },
    ]);
  });

  test("an encrypted room gets no plaintext", async ({ expect }) => {
    const initial_state = [
      { type: "m.room.encryption", state_key: "", content: { algorithm: "m.megolm.v1.aes-sha2" } },
    ];
    const { run, events } = await openRoom({ room: { initial_state } });
    await expect(run(["Six."])).rejects.toThrow(/is encrypted/);
    expect(await events()).toEqual([]);
  });

  test("the emulator answers as Synapse does", async ({ expect, onTestFinished }) => {
    const emulator = await startEmulator();
    onTestFinished(() => emulator.close());
    const { bot, target } = await openRoom();
    expect(await probe(clientOf(emulator), emulator.target().to)).toEqual(
      await probe(bot, target.to),
    );
  });
});

/** What a homeserver says to requests at the edge of its rules. */
async function probe(client, room) {
  const call = (method, path, body, to = room) =>
    client
      .doRequest(method, `/_matrix/client/v3/rooms/${to}/${path}`, null, body)
      .catch(({ statusCode, errcode, error }) => ({
        refused: `${statusCode} ${errcode} ${error.replace(/[@!$]\S+/g, "ID")}`,
      }));
  const send = (id, content, to) =>
    call("PUT", `send/m.room.message/${id}`, { msgtype: "m.text", body: "x", ...content }, to);
  const relate = (id, rel_type, event_id) =>
    send(id, {
      "m.relates_to": { rel_type, event_id },
      "m.new_content": { msgtype: "m.text", body: "y" },
    });
  const unknown = `$${"u".repeat(43)}`;
  const first = await send("a");
  const answers = {
    repeatIsFirst: (await send("a", { body: "other" })).event_id === first.event_id,
    noBody: await send("b", { body: undefined }),
    float: await send("c", { size: 1.5 }),
    tooLarge: await send("d", { body: "x".repeat(65_200) }),
    editUnknown: await relate("e", "m.replace", unknown),
    threadOnEdit: await relate(
      "g",
      "m.thread",
      (await relate("f", "m.replace", first.event_id)).event_id,
    ),
    foreignRoom: await send("h", {}, "!elsewhere:synapse.test"),
    foreignState: await call("GET", "state/m.room.encryption/", null, "!elsewhere:synapse.test"),
    noState: await call("GET", "state/m.room.encryption/"),
    readUnknown: await call("GET", `event/${unknown}`),
    redacts: Object.keys(await call("PUT", `redact/${first.event_id}/i`, {})),
    readRedacted: (await call("GET", `event/${first.event_id}`)).content,
    editRedacted: Object.keys(await relate("j", "m.replace", first.event_id)),
    redactUnknown: (await call("PUT", `redact/${unknown}/k`, {})).refused,
  };
  let limited;
  for (let count = 0; count < 20 && !limited; count++) limited = (await send(`n${count}`)).refused;
  return { ...answers, limited, repeatWhileLimited: (await send("a")).refused };
}
