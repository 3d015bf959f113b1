import { setRequestFn, getRequestFn } from "matrix-bot-sdk";
import { expect, onTestFinished, test } from "vitest";
import { setup } from "./setup.ts";

/** Stands in for the SDK's `CryptoClient`, which needs a native binary. */
const crypto = {
  isReady: true,
  encryptRoomEvent: async (room_id, type, content) => ({
    algorithm: "m.megolm.v1.aes-sha2",
    ciphertext: Buffer.from(JSON.stringify({ room_id, type, content })).toString("base64"),
    "m.relates_to": content["m.relates_to"],
  }),
  encryptMedia: async (bytes) => ({
    buffer: Buffer.from(bytes.toString("hex")),
    file: { v: "v2", iv: "iv" },
  }),
};
const opened = ({ content }) =>
  JSON.parse(Buffer.from(content.ciphertext, "base64").toString()).content;

async function encryptedRoom(keys) {
  const room = await setup(keys);
  room.chat.encrypt(room.target.to);
  Object.assign(room.client, { crypto });
  return room;
}

test.each([true, false])(
  "without crypto, nothing goes into an encrypted room (SDK: %s)",
  async (sdk) => {
    const { run, chat, target, sent } = await setup({}, { sdk });
    chat.encrypt(target.to);
    const beats = [{ type: "media", mediaUrl: "data:text/plain,x" }, "Six."];
    await expect(run(beats)).rejects.toThrow(
      /is encrypted: pass matrix\(\) a MatrixClient that has a crypto store/,
    );
    expect(sent()).toEqual([]);
    expect(chat.calls.map(({ method }) => method)).not.toContain("POST upload");
  },
);

test("a room that turns encryption on mid-turn gets no more plaintext", async () => {
  const { run, chat, target, sent } = await setup();
  await expect(
    run(["High water ", 3000, () => chat.encrypt(target.to), "at six."]),
  ).rejects.toThrow(/is encrypted/);
  expect(sent().map(({ content }) => content.body)).toEqual(["High water"]);
});

test("sends and edits go through the host's crypto, also after a failed lookup", async () => {
  const { run, chat, sent } = await encryptedRoom();
  chat.inject({ on: "other", fault: { type: "server-error" }, times: 2 });
  await run(["High water ", 5000, "at six."]);
  expect(sent().map(({ type }) => type)).toEqual(["m.room.encrypted", "m.room.encrypted"]);
  expect(opened(sent()[1])["m.new_content"].body).toBe("High water at six.");
});

test("the largest pages still fit once they are encrypted", async () => {
  const { run, chat, sent } = await encryptedRoom({ textChunkLimit: 100_000 });
  await run(["**Spring** ", 3000, "潮".repeat(20_000)]);
  expect(chat.calls.filter(({ outcome }) => outcome !== "ok")).toEqual([]);
  expect(
    sent()
      .map(opened)
      .map((content) => (content["m.new_content"] ?? content).body)
      .join("")
      .match(/潮/g),
  ).toHaveLength(20_000);
});

test("a file is uploaded encrypted, without its name or type", async () => {
  const { run, sent } = await encryptedRoom();
  const uploads = [];
  const request = getRequestFn();
  onTestFinished(() => setRequestFn(request));
  setRequestFn((params, done) => {
    if (params.method === "POST")
      uploads.push([params.body.toString(), params.qs, params.headers["Content-Type"]]);
    return request(params, done);
  });
  await run([{ type: "media", mediaUrl: "data:text/plain,six", fileName: "tide.txt" }]);
  expect(uploads).toEqual([["736978", null, "application/octet-stream"]]);
  expect(opened(sent()[0])).toMatchObject({
    filename: "tide.txt",
    file: { iv: "iv", url: expect.stringMatching(/^mxc:/) },
  });
  expect(opened(sent()[0])).not.toHaveProperty("url");
});
