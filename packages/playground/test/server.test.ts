import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { momentOf } from "../src/page/moment.ts";
import { channels, jsonLines, open } from "./open.ts";

const ALL = channels.map(({ plugin }) => plugin.id);
const shared = await open();
afterAll(() => shared.close());

async function own(options) {
  const playground = await open(options);
  onTestFinished(() => playground.close());
  return playground;
}

const post = (request, { url } = shared, headers = {}) =>
  fetch(`${url}api/run`, {
    method: "POST",
    headers,
    body: JSON.stringify({
      turn: { sample: "short" },
      channels: ["telegram"],
      chatType: "direct",
      faults: [],
      values: {},
      ...request,
    }),
  });
const run = async (request, playground = shared) => (await post(request, playground)).json();
const catalogOf = async ({ url }) => (await fetch(`${url}api/catalog`)).json();
const left = (channel) =>
  momentOf(channel, Infinity).messages.filter(({ deletedBy }) => !deletedBy);
const htmlOf = (channel) =>
  left(channel)
    .map(({ html }) => html)
    .join("\n");

describe("a run", () => {
  test.each([
    ["short", "about 25 minutes"],
    ["code", "one function for each stage"],
    ["tools", "are untouched"],
    ["slow", "48,210 orders"],
    ["error", "the branch is protected"],
    ["approval", "The cache is cleared"],
  ])("ends the %s turn with its answer, once, on all eight channels", async (sample, words) => {
    const result = await run({ turn: { sample }, channels: ALL });
    expect(result.channels).toHaveLength(8);
    for (const channel of result.channels)
      expect(htmlOf(channel).split(words), channel.id).toHaveLength(2);
  });

  test("follows the form's values", async () => {
    const kinds = async (mode) => {
      const values = { "channels.telegram.streaming.mode": mode };
      const [telegram] = (await run({ turn: { sample: "tools" }, values })).channels;
      expect(telegram.effective).toMatchObject(values);
      return new Set(telegram.calls.map(({ kind }) => kind));
    };
    expect(await kinds("off")).toEqual(new Set(["typing", "send"]));
    expect(await kinds("partial")).toContain("edit");
    expect(await kinds("progress")).toContain("delete");
  });

  test("names each call as the platform does, with the budget left", async () => {
    const [{ calls }] = (await run({ channels: ["discord"] })).channels;
    expect(calls.find(({ kind }) => kind === "send")).toMatchObject({
      method: "POST /channels/messages",
      role: "answer",
      budget: { remaining: 4, limit: 5 },
    });
  });

  test("shows typing until the answer, and the agent's tools in time", async () => {
    const { agent, channels } = await run({ turn: { sample: "tools" }, channels: ["signal"] });
    expect(momentOf(channels[0], 5000)).toMatchObject({ messages: [], typing: {}, ended: false });
    expect(momentOf(channels[0], channels[0].endsAt)).toMatchObject({
      typing: undefined,
      notifications: 1,
    });
    expect(agent[1]).toEqual({ at: 1800, until: 3000, kind: "tool", text: "read" });
  });
});

describe("a fault", () => {
  const struck = async (fault, channel, chatType = "direct") => {
    const [result] = (
      await run({ turn: { sample: "code" }, channels: [channel], faults: [fault], chatType })
    ).channels;
    expect(result).toMatchObject({ status: "delivered", missedFaults: [] });
    return result;
  };

  test("429 holds back the next write", async () => {
    const { calls } = await struck("rate-limit", "telegram");
    const [refused, next] = calls.filter(({ kind }) => kind === "send");
    expect(refused.failure).toMatch(/^rate-limited/);
    expect(next.at - refused.at).toBeGreaterThanOrEqual(4000);
  });

  test("a deleted preview is sent again", async () => {
    const result = await struck("deleted-preview", "telegram");
    expect(result.revisions.filter(({ deletedBy }) => deletedBy === "moderator")).toHaveLength(1);
    expect(htmlOf(result)).toContain("Here is the pipeline");
  });

  test.each([
    ["slack", "thread"],
    ["msteams", "direct"],
  ])("an expired stream on %s still ends with the whole answer", async (channel, chatType) => {
    const result = await struck("expired-stream", channel, chatType);
    expect(result.calls.find(({ failure }) => failure).kind).toBe("stream-append");
    expect(htmlOf(result)).toMatch(/Here is the pipeline.*<code>report<\/code>/s);
  });

  test("a pending approval is not taken for the preview", async () => {
    const request = {
      turn: { sample: "approval" },
      channels: ["discord"],
      faults: ["deleted-preview"],
    };
    const [discord] = (await run(request)).channels;
    expect(discord.missedFaults).toEqual([]);
    expect(htmlOf(discord)).toContain("(3.2 GB)?");
  });

  test("a lost reply is reported where it may have left a copy", async () => {
    expect((await struck("lost-reply", "telegram")).notes.join()).toContain("twice");
    expect((await struck("lost-reply", "matrix")).notes).toEqual([]);
  });

  test("that nothing met is named", async () => {
    const faults = ["deleted-preview", "expired-stream"];
    expect((await run({ channels: ["signal"], faults })).channels[0].missedFaults).toEqual(faults);
  });
});

describe("a recording", () => {
  const anthropic = [
    { type: "message_start", message: { id: "m", role: "assistant", content: [] } },
    { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
    { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "Hi **there**" } },
  ];
  const ending = [
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: "end_turn" } },
    { type: "message_stop" },
  ];
  const sse = (records) =>
    records
      .map((record) => `event: ${record.type}\r\ndata: ${JSON.stringify(record)}\r\n\r\n`)
      .join("");

  test.each([
    ["text", "Hi **there**"],
    ["events", jsonLines({ type: "text_delta", text: "Hi **there**" })],
    ["anthropic", jsonLines(...anthropic, ...ending)],
    ["anthropic", sse([{ type: "ping" }, ...anthropic, ...ending])],
  ])("is detected as %s", async (format, text) => {
    const result = await run({ turn: { text } });
    expect(result.format).toBe(format);
    expect(htmlOf(result.channels[0])).toBe("Hi <b>there</b>");
  });

  test("is read in the format that is given", async () => {
    const result = await run({ turn: { text: "\u001b[31m**red**\u001b[0m\n", format: "log" } });
    expect(htmlOf(result.channels[0])).toBe("<pre>**red**</pre>");
  });

  test("of an agent that failed plays as a failed turn", async () => {
    const text = jsonLines(...anthropic, {
      type: "error",
      error: { type: "overloaded_error", message: "Overloaded" },
    });
    const [telegram] = (await run({ turn: { text } })).channels;
    expect(telegram).toMatchObject({
      status: "failed",
      notes: [expect.stringContaining("Overloaded")],
    });
    expect(htmlOf(telegram)).toContain("Hi <b>there</b>");
  });

  test.each([
    [{ text: jsonLines({ type: "message_end" }, { type: "oops" }) }, /line 2/],
    [{ text: "x", format: "yaml" }, /unknown format "yaml"/],
    [{ text: "word ".repeat(40_001) }, /at most 200000/],
    [{ text: "x".repeat(9 * 2 ** 20) }, /at most 4 MiB/],
    [{ sample: "constructor" }, /no built-in turn/],
  ])("that cannot be played is refused with the cause (%#)", async (turn, message) => {
    expect(await run({ turn })).toEqual({
      problems: [{ where: "turn", message: expect.stringMatching(message) }],
    });
  });

  test("reads no file and fetches no URL, whatever the config allows", async () => {
    const folder = mkdtempSync(join(tmpdir(), "playground-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "private.txt"), "private");
    const requested = vi.fn((_, response) => response.end("remote"));
    const host = createServer(requested).listen(0, "127.0.0.1");
    onTestFinished(() => void host.close());
    await once(host, "listening");

    const playground = await own({
      config: { mediaRoots: [folder], media: { allowAddresses: ["127.0.0.1"] } },
    });
    const text = jsonLines(
      { type: "media", mediaUrl: join(folder, "private.txt") },
      { type: "final", mediaUrls: [`http://127.0.0.1:${host.address().port}/remote.txt`] },
    );
    const [discord] = (await run({ turn: { text }, channels: ["discord"] }, playground)).channels;
    const files = left(discord).flatMap((message) => message.files);
    expect(files).not.toEqual([]);
    expect(files.join()).not.toMatch(/private|remote/);
    expect(requested).not.toHaveBeenCalled();
  });
});

describe("the form", () => {
  test("offers each channel its own modes and keys, and no connection key", async () => {
    const catalog = await catalogOf(shared);
    const fieldsOf = (id) =>
      Object.fromEntries(
        catalog.channels
          .find((each) => each.id === id)
          .fields.map(({ key, control }) => [key, control]),
      );
    expect(fieldsOf("matrix")["streaming.mode"].choices).toContain("quiet");
    expect(fieldsOf("telegram")["streaming.mode"].choices).not.toContain("quiet");
    expect(fieldsOf("telegram").richMessages).toEqual({ type: "choice", choices: [true, false] });
    for (const { plugin } of channels) {
      for (const key of Object.keys(plugin.connection))
        expect(fieldsOf(plugin.id)).not.toHaveProperty(key);
    }
  });

  test.each([
    ["channels.telegram.streaming.progress.maxLines", 0],
    ["channels.telegram.apiRoot", shared.url],
    ["agents.defaults.mediaRoots", ["."]],
  ])("refuses %s = %j at its path", async (where, value) => {
    const response = await post({ values: { [where]: value } });
    expect(response.status).toBe(400);
    expect((await response.json()).problems).toMatchObject([{ where }]);
  });
});

describe("a person's config", () => {
  test("sets the form, while its tokens and addresses go nowhere", async () => {
    const requested = vi.fn((_, response) => response.end());
    const platform = createServer(requested).listen(0, "127.0.0.1");
    onTestFinished(() => void platform.close());
    await once(platform, "listening");
    const apiRoot = `http://127.0.0.1:${platform.address().port}`;
    const telegram = {
      botToken: "first-private-value",
      apiRoot,
      accounts: { default: { botToken: "second-private-value", apiRoot } },
      streaming: {
        mode: "progress",
        progress: { label: "first-private-value second-private-value" },
      },
    };
    const playground = await own({ config: { channels: { telegram } } });

    const catalog = await catalogOf(playground);
    const result = await run({ turn: { sample: "tools" }, values: catalog.values }, playground);
    expect(catalog.values["channels.telegram.streaming.mode"]).toBe("progress");
    expect(result.channels[0].revisions[0].html).toContain("‹redacted› ‹redacted›");
    expect(JSON.stringify([catalog, result])).not.toMatch(/private-value|127\.0\.0\.1/);
    expect(requested).not.toHaveBeenCalled();

    const cleared = await run({ values: {} }, playground);
    expect(cleared.channels[0].effective["channels.telegram.streaming.mode"]).toBe("partial");
  });

  test("that is wrong stops the start", async () => {
    const config = { channels: { slack: { streaming: { mode: "fast" } } } };
    await expect(open({ config })).rejects.toThrow("channels.slack.streaming.mode");
  });
});

describe("the server", () => {
  test("answers only its own page", async () => {
    const { origin, port } = new URL(shared.url);
    const statusFor = async (host) => {
      const [response] = await once(
        get(`${shared.url}api/catalog`, { headers: { host } }),
        "response",
      );
      return response.resume().statusCode;
    };
    expect(await statusFor(`localhost:${port}`)).toBe(200);
    expect(await statusFor(`localhost.example.test:${port}`)).toBe(403);
    expect((await post({}, shared, { origin })).status).toBe(200);
    expect((await post({}, shared, { origin: "https://example.test" })).status).toBe(403);
    expect((await post({}, shared, { origin: "null" })).status).toBe(403);
  });

  test("lets the page load nothing from elsewhere", async () => {
    const policy = (await fetch(`${shared.url}api/catalog`)).headers.get("content-security-policy");
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/unsafe|\*|https?:|data:/);
  });

  test("names a port that is taken", async () => {
    const port = Number(new URL(shared.url).port);
    await expect(open({ port })).rejects.toThrow(`cannot listen on port ${port}`);
  });
});
