import { setTimeout as sleep } from "node:timers/promises";
import { type ConfigInput, createDraftwire, DraftwireError } from "@draftwire/core";
import { loadConfig } from "@draftwire/core/node";
import { play, SAMPLE_TURNS } from "@draftwire/testing";
import { defineCommand } from "citty";
import logUpdate from "log-update";
import { createNarrative, draw, type Pane } from "../demo/draw.ts";
import { emulatedConfig, installedChannels } from "../emulated.ts";

const FRAME_MS = 80;
const SHOWN_BY_DEFAULT = 2;

export default defineCommand({
  meta: { name: "demo", description: "Play a built-in turn into emulated chats. Needs no token" },
  args: {
    channel: {
      type: "string",
      valueHint: "id,id",
      description: "The channels to show. Default: the first two installed",
    },
    turn: {
      type: "enum",
      options: Object.keys(SAMPLE_TURNS),
      default: "tools",
      description: "The turn to play",
    },
    config: {
      type: "string",
      valueHint: "file",
      description: "Streaming settings to try. Its tokens and addresses are not used",
    },
  },
  async run({ args }) {
    const own: ConfigInput = args.config === undefined ? {} : loadConfig(args.config);
    const channels = await installedChannels(args.channel?.split(","), SHOWN_BY_DEFAULT);
    if (channels.length === 0)
      throw new DraftwireError(
        "config",
        "the demo needs a channel: npm install @draftwire/telegram grammy",
      );
    const { request, beats } = SAMPLE_TURNS[args.turn as keyof typeof SAMPLE_TURNS];
    const panes = await Promise.all(
      channels.map(async ({ plugin, startEmulator }) => ({
        plugin,
        label: plugin.label ?? plugin.id,
        chat: await startEmulator(),
      })),
    );
    try {
      const wire = createDraftwire({
        plugins: panes.map(({ plugin }) => plugin),
        config: emulatedConfig(own, panes),
        env: {},
      });
      console.log(`You: ${request}\n`);
      const turns = Promise.all(
        panes.map(({ chat }) =>
          wire.deliver(chat.target({ chatType: "direct" }), play({ sleep }, beats), { request }),
        ),
      );
      await watch(panes, turns);
      console.log();
      for (const { label, chat } of panes) {
        const refused = chat.calls.filter(({ outcome }) => outcome !== "ok").length;
        console.log(
          `${label}: ${chat.calls.length} calls, ${refused} refused; messages left: ${chat.messages().length}`,
        );
      }
    } finally {
      await Promise.all(panes.map(({ chat }) => chat.close()));
    }
  },
});

async function watch(panes: readonly Pane[], work: Promise<unknown>): Promise<void> {
  const { stdout } = process;
  const news = createNarrative(panes);
  const frame = (): void =>
    stdout.isTTY
      ? logUpdate(draw(panes, stdout.columns || 80, (stdout.rows || 24) - 4))
      : news().forEach((line) => console.log(line));
  const timer = setInterval(frame, FRAME_MS);
  await work.finally(() => clearInterval(timer));
  frame();
  if (stdout.isTTY) {
    logUpdate.clear();
    logUpdate.done();
    return console.log(draw(panes, stdout.columns || 80, Infinity));
  }
  for (const { label, chat } of panes)
    console.log(
      `\n=== ${label} ===\n${chat
        .messages()
        .map(({ text }) => text)
        .join("\n---\n")}`,
    );
}
