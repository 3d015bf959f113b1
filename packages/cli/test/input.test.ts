import { createDraftwire } from "@draftwire/core";
import { createMemoryChannel, createVirtualClock } from "@draftwire/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { INPUT_FORMATS, readInput } from "../src/input/index.ts";

const encode = (text) => new TextEncoder().encode(text);
const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const sse = (records) =>
  records.map((record) => `event: e\ndata: ${JSON.stringify(record)}\n\n`).join("");

async function read(format, ...chunks) {
  const bytes = ReadableStream.from(chunks.map(toBytes));
  const events = [];
  let error;
  try {
    for await (const event of readInput(bytes, format)) events.push(event);
  } catch (thrown) {
    error = thrown;
  }
  const deltas = events.filter((event) => typeof event === "string" || event.type === "text_delta");
  return { events, error, text: deltas.map((event) => event.text ?? event).join("") };
}
const toBytes = (chunk) => (typeof chunk === "string" ? encode(chunk) : chunk);
const byteByByte = (text) => [...encode(text)].map((byte) => Uint8Array.of(byte));

function openPipe(format) {
  const pipe = { cancelled: false };
  const bytes = new ReadableStream({
    start: (queue) => void (pipe.write = (text) => queue.enqueue(encode(text))),
    cancel: () => void (pipe.cancelled = true),
  });
  return Object.assign(pipe, { events: readInput(bytes, format)[Symbol.asyncIterator]() });
}

const SAMPLES = {
  events: [{ type: "text_delta", text: "Hé" }],
  "ai-sdk": [{ type: "start" }, { type: "text-delta", id: "0", delta: "Hé" }, { type: "finish" }],
  openai: [
    {
      object: "chat.completion.chunk",
      choices: [{ delta: { content: "Hé" }, finish_reason: "stop" }],
    },
  ],
  anthropic: [
    { type: "message_start", message: {} },
    { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "Hé" } },
    { type: "message_stop" },
  ],
  claude: [
    { type: "system", subtype: "init", session_id: "s" },
    { type: "result", subtype: "success", result: "Hé" },
  ],
  codex: [
    { type: "thread.started" },
    { type: "item.completed", item: { type: "agent_message", text: "Hé" } },
    { type: "turn.completed" },
  ],
  acp: [
    { jsonrpc: "2.0", id: 0, result: { protocolVersion: 1 } },
    {
      method: "session/update",
      params: {
        sessionId: "s",
        update: { sessionUpdate: "agent_message_chunk", content: { type: "text", text: "Hé" } },
      },
    },
    { id: 1, result: { stopReason: "end_turn" } },
  ],
  "ag-ui": [
    { type: "RUN_STARTED" },
    { type: "TEXT_MESSAGE_CHUNK", delta: "Hé" },
    { type: "RUN_FINISHED" },
  ],
  langchain: [
    { event: "on_chat_model_start", run_id: "r", data: {} },
    { event: "on_chat_model_end", run_id: "r", data: { output: { content: "Hé" } } },
  ],
};

describe.each(INPUT_FORMATS.filter((format) => format !== "text" && format !== "log"))(
  "%s",
  (format) => {
    const records = SAMPLES[format];

    it("reads JSON Lines and SSE, however the bytes arrive", async () => {
      for (const input of [jsonLines(records), `: ping\n\n${sse(records)}data: [DONE]\n\n`]) {
        expect(await read(format, input)).toMatchObject({ text: "Hé", error: undefined });
        expect(await read(format, ...byteByByte(input))).toMatchObject({
          text: "Hé",
          error: undefined,
        });
      }
    });

    it("is refused without --input, before any event", async () => {
      const whole = [
        jsonLines(records),
        sse(records),
        JSON.stringify(records),
        JSON.stringify(records, null, 2),
      ];
      for (const chunks of whole.flatMap((input) => [[input], byteByByte(input)])) {
        const { events, error } = await read(undefined, ...chunks);
        expect([events, error?.code]).toEqual([[], "config"]);
        expect(error.message).toContain(`--input ${format}`);
      }
    });

    it("is named when another format was asked for", async () => {
      const { error } = await read(format === "codex" ? "events" : "codex", jsonLines(records));
      expect(error.message).toMatch(new RegExp(`^line 1: .*--input ${format}$`));
    });

    it("drops preambles only for the coding agents", () => {
      const expected = ["claude", "codex", "acp"].includes(format) ? "transient" : undefined;
      expect(readInput(new ReadableStream(), format).preamble).toBe(expected);
    });
  },
);

describe("records", () => {
  const [a, b] = ['{"type":"text_delta","text":"a//"}', '{"type":"text_delta","text":"b,}"}'];

  it.each([
    ["a BOM and CRLF", `\uFEFF${a}\r\n${b}\r\n`],
    ["lone returns and no last newline", `${a}\r${b}`],
    ["blank lines and indents", `\n  ${a} \n\t\n${b}\n\n`],
    ["comments", `# one\n// two\n/* three */\n${a} // four\n${b}`],
    ["trailing commas", `${a},\n${b.replace(/}$/, ",}")},\n`],
    ["an array", `[\n${a},\n${b}\n]\n`],
    ["indented JSON", `${JSON.stringify(JSON.parse(a), null, 2)}\n${b}\n`],
    ["SSE without blank lines", `data: ${a}\ndata: ${b}\ndata: [DONE]`],
    ["SSE data on two lines", `data: ${a.replace(",", ",\ndata: ")}\n\ndata:${b}\n\n`],
    ["bare strings", '"a//"\n"b,}"\n'],
  ])("reads %s as a clean file", async (_, input) => {
    expect(await read("events", input)).toMatchObject({ text: "a//b,}", error: undefined });
    expect(await read("events", ...byteByByte(input))).toMatchObject({
      text: "a//b,}",
      error: undefined,
    });
  });

  it.each([
    ['{"type": secret}', "line 3: not valid JSON (column 10)"],
    ['{"type":"text_delta"', "line 3: not valid JSON"],
    ['{"type":"text_delta"}', "line 3: text_delta.text:"],
    ['{"type":"txt"}', 'line 3: unknown type "txt"'],
  ])("names the line of %s, after what came before it", async (bad, message) => {
    const { text, error } = await read("events", `${a}\r\n\r\n${bad}\r\n${b}\r\n`);
    expect([text, error.code]).toEqual(["a//", "input"]);
    expect(error.message).toContain(message);
  });

  it("names the line of an agent's record that has the wrong shape", async () => {
    const { error } = await read("claude", '{"type":"new"}\n{"type":"assistant"}\n');
    expect(error).toMatchObject({ code: "input", message: expect.stringMatching(/^line 2: /) });
  });

  it("fails when an agent's stream stops short", async () => {
    const { text, error } = await read("codex", jsonLines(SAMPLES.codex.slice(0, -1)));
    expect([text, error.reason]).toEqual(["Hé", "incomplete"]);
  });
});

describe("text", () => {
  it("passes unchanged, however it starts and is cut", async () => {
    const pieces = [
      "{",
      "}",
      "[",
      "]",
      "\n",
      "\r\n",
      "# ",
      "data:",
      '"a"',
      ":",
      "é😀",
      " ",
      '{"type":"user"}',
    ];
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...pieces)), async (chunks) => {
        const expected = { text: chunks.join(""), error: undefined };
        expect(await read(undefined, ...chunks)).toMatchObject(expected);
        expect(await read(undefined, ...byteByByte(chunks.join("")))).toMatchObject(expected);
      }),
      { seed: 7, numRuns: 200 },
    );
  });

  it.each(["Hel", "[a link", "# Title\nBody"])("gives %j before its line ends", async (start) => {
    const pipe = openPipe(undefined);
    pipe.write(start);
    expect((await pipe.events.next()).value).toBe(start);
  });

  it("sends an agent's JSON when told to", async () => {
    expect((await read("text", jsonLines(SAMPLES.codex))).text).toBe(jsonLines(SAMPLES.codex));
  });
});

it.each([undefined, ...INPUT_FORMATS])("cancels the bytes during a read, as %s", async (format) => {
  const pipe = openPipe(format);
  const pending = pipe.events.next();
  await pipe.events.return();
  expect(await pending).toMatchObject({ done: true });
  expect(pipe.cancelled).toBe(true);
});

describe("log", () => {
  const frames = ({ events }) =>
    events.filter(({ type }) => type === "text_end").map(({ text }) => text);
  const fileOf = async ({ events }) => (await fetch(events.at(-1).mediaUrl)).text();
  const numbered = (count) => Array.from({ length: count }, (_, index) => `línea ${index}\n`);

  it.each([
    [
      "colours and links",
      "\x1b[31m*.ts\x1b[0m \x1b]8;;https://a.test\x07ok\x1b]8;;\x07\r\n",
      "*.ts ok",
    ],
    ["returns", "10%\r100%\rok\nnext", "ok0%\nnext"],
    ["erasures", "loading…\r\x1b[Kok\nspin\x1b[2K\x1b[1Gdone\nab\bc\n", "ok\ndone\nac"],
  ])("shows %s as a terminal would", async (_, input, shown) => {
    for (const chunks of [[input], byteByByte(input)]) {
      const { events } = await read("log", ...chunks);
      expect(events.at(-1)).toEqual({
        type: "text_end",
        id: "log",
        text: `\`\`\`\n${shown}\n\`\`\``,
      });
    }
  });

  it("fences output that holds a fence, and sends nothing for none", async () => {
    expect(frames(await read("log", "```\n"))).toEqual(["````\n```\n````"]);
    expect((await read("log", "\n\n")).events).toEqual([]);
  });

  it("previews the tail, and attaches long output whole", async () => {
    const lines = numbered(500);
    const result = await read("log", ...lines);
    expect(frames(result).at(-1)).toBe(`\`\`\`\n${lines.slice(-30).join("")}\`\`\``);
    expect(result.events.at(-1).fileName).toBe("output.txt");
    expect(await fileOf(result)).toBe(lines.join(""));
  });

  it("leaves the chat with one message, which followed the output, and the file", async () => {
    const clock = createVirtualClock();
    const chat = createMemoryChannel({ clock });
    const wire = createDraftwire({ plugins: [chat.plugin], clock });
    const lines = numbered(60);
    async function* build() {
      for (const line of lines) {
        yield encode(line);
        await clock.sleep(200);
      }
    }
    const events = readInput(ReadableStream.from(build()), "log");
    await clock.run(wire.deliver(chat.target(), events, { streaming: { mode: "partial" } }));
    const [tail, ...others] = chat.messages();
    expect(tail.text).toBe(lines.slice(-30).join("").trimEnd());
    expect(tail.versions[0]).toContain("línea 0");
    expect(others.map(({ files }) => files)).toEqual([["output.txt"]]);
  });

  it("keeps the end of a huge log, and says so", async () => {
    const file = await fileOf(
      await read("log", ...Array(100).fill(numbered(10_000).join("")), "last"),
    );
    expect(file).toMatch(/^\[The start is left out.*\nlínea \d+\n/);
    expect(file.endsWith("línea 9999\nlast\n")).toBe(true);
    expect(encode(file).length).toBeLessThan(4.1 * 1024 * 1024);
  });

  it("never shows part of a word, which could be part of a secret", async () => {
    const result = await read("log", "token: abcdef", `ghijkl ${"abcdefghijkl ".repeat(400)}`);
    const words = new Set(frames(result).flatMap((frame) => frame.split(/\s+/)));
    expect(words).toEqual(new Set(["```", "token:", "abcdefghijkl"]));
  });

  it("leaves out a private key that is longer than the tail", async () => {
    const body = Array(50).fill(`${"QUJD".repeat(16)}\n`);
    const key = ["-----BEGIN RSA PRIVATE KEY-----\n", ...body, "-----END RSA PRIVATE KEY-----\n"];
    const result = await read("log", ...key, "done\n");
    expect(frames(result).join()).not.toContain("QUJD");
    expect(frames(result).at(-1)).toBe("```\n[private key left out]\ndone\n```");
  });
});
