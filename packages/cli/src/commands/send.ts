import { constants } from "node:os";
import { PassThrough, Readable } from "node:stream";
import { finished } from "node:stream/promises";
import {
  DeliveryError,
  DraftwireError,
  type Receipt,
  type StreamingInput,
  type Target,
  type Turn,
} from "@draftwire/core";
import { parseConfig, resolveTurn, valueAt } from "@draftwire/core/node";
import { defineCommand } from "citty";
import { INPUT_FORMATS, type InputFormat, readInput } from "../input/index.ts";
import { type Opened, openWire } from "../setup.ts";

export default defineCommand({
  meta: { name: "send", description: "Stream standard input into a chat as it arrives" },
  args: {
    channel: {
      type: "string",
      required: true,
      valueHint: "id",
      description: "The channel, such as telegram",
    },
    to: { type: "string", required: true, valueHint: "chat", description: "The chat's id" },
    config: { type: "string", valueHint: "file", description: "The config file" },
    input: { type: "enum", options: [...INPUT_FORMATS], description: "What standard input holds" },
    json: { type: "boolean", description: "Print the receipt" },
    tee: { type: "boolean", description: "Copy the input to standard output" },
    account: { type: "string", description: "An account under the channel" },
    agent: { type: "string", description: "An agent under agents.list" },
    thread: { type: "string", valueHint: "id", description: "The thread or topic" },
    "reply-to": { type: "string", valueHint: "id", description: "The message that this answers" },
    "chat-type": { type: "enum", options: ["direct", "group"], description: "The kind of chat" },
    state: { type: "string", valueHint: "dir", description: "A folder for the crash journal" },
  },
  async run({ args }) {
    const { channel, to, account, agent, thread } = args;
    const target: Target = {
      channel,
      to,
      account,
      thread,
      replyTo: args["reply-to"],
      chatType: args["chat-type"],
    };
    let end: { receipt: Receipt; error?: string } | undefined;
    const opened = await openWire(args, { onTurnEnd: (turn) => void (end = turn) });
    // Falling back to the channel's token would post as another bot.
    if (
      account !== undefined &&
      account !== "default" &&
      !valueAt(opened.config, ["channels", channel, "accounts", account])
    ) {
      throw new DraftwireError(
        "config",
        `the config has no channels.${channel}.accounts.${account}`,
      );
    }
    if (
      agent !== undefined &&
      !parseConfig(opened.config, opened.plugins, { env: process.env }).agents.has(agent)
    ) {
      console.error(`draftwire: the agent "${agent}" has no entry, so agents.defaults applies`);
    }
    const turn = opened.wire.startTurn(target, {
      agent,
      streaming: args.input === "log" ? forLog(opened, target) : undefined,
    });
    for (const signal of ["SIGINT", "SIGTERM"] as const) {
      // Only once, so that a second signal ends the process at once.
      process.once(signal, () => {
        process.exitCode = 128 + constants.signals[signal];
        turn.abort();
        process.stdin.destroy();
      });
    }
    // A reader that stops early, such as `head`, must not stop the delivery or fail it.
    process.stdout.on("error", () => {});
    const copied = args.tee ? tee() : undefined;
    const outcome = await feed(turn, args.input).catch((error: unknown) => ({ error }));
    await copied;
    process.stdin.destroy();
    if (!("error" in outcome)) return report(outcome, args.json);
    const { error } = outcome;
    if (end?.error === undefined) throw error;
    const undelivered = DeliveryError.isInstance(error) ? error.undelivered : "";
    if (args.json) console.log(JSON.stringify({ ...end.receipt, error: end.error, undelivered }));
    else if (undelivered) console[args.tee ? "error" : "log"](undelivered);
    // The turn's own copy of the message is masked, and an agent's error may quote a key.
    throw new DraftwireError(DraftwireError.isInstance(error) ? error.code : "delivery", end.error);
  },
});

async function feed(turn: Turn, format: InputFormat | undefined): Promise<Receipt> {
  // A branch of its own, so that cancelling it leaves standard input to `--tee`.
  const branch = process.stdin.pipe(new PassThrough());
  process.stdin.on("error", (error) => branch.destroy(error));
  branch.on("close", () => setImmediate(() => process.stdin.resume()));
  try {
    await turn.pipe(readInput(Readable.toWeb(branch) as ReadableStream<Uint8Array>, format));
  } catch (error) {
    if (!DraftwireError.isInstance(error) || error.code !== "config") turn.fail(error);
    else {
      // The call was wrong, which is no news for the chat.
      turn.abort();
      await turn.finish();
      throw error;
    }
  }
  return turn.finish();
}

function tee(): Promise<unknown> {
  process.stdin.on("data", (bytes) => process.stdout.write(bytes));
  return finished(process.stdin).catch(() => {});
}

/** A log's tail is rewritten with each frame, so it needs edits, or else no preview. */
function forLog({ config, plugins }: Opened, target: Target): StreamingInput {
  const plugin = plugins.find(({ id }) => id === target.channel);
  if (!plugin || plugin.traits?.blockReplies === "by-mode") return { mode: "off" };
  const { mode } = resolveTurn(
    parseConfig(config, plugins, { env: process.env }),
    plugin,
    target,
  ).settings;
  return {
    mode: mode === "block" || mode === "progress" ? "partial" : mode,
    nativeTransport: false,
    block: { enabled: false },
  };
}

function report(receipt: Receipt, json: boolean | undefined): void {
  if (json) console.log(JSON.stringify(receipt));
  else if (receipt.unsent)
    console.error(`draftwire: stopped before this was sent:\n${receipt.unsent}`);
  for (const { name, reason } of receipt.failedMedia)
    console.error(`draftwire: could not attach ${name}: ${reason}`);
  if (receipt.maybeDuplicated)
    console.error(
      "draftwire: a write got no reply and was repeated, so the chat may show it twice",
    );
}
