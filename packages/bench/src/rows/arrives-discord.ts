import { createDiscordAdapter } from "@chat-adapter/discord";
import { createDraftwire } from "@draftwire/core";
import { discord } from "@draftwire/discord";
import { startEmulator } from "@draftwire/discord/emulator";
import type { Adapter } from "chat";
import type { Post } from "../harness/live.ts";
import { openChatSdk, SILENT } from "../peers/chat-sdk.ts";

type Emulator = Awaited<ReturnType<typeof startEmulator>>;

function openDraftwire({ config }: Emulator): Post {
  const channels = { discord: { ...config, streaming: { mode: "partial" as const } } };
  const wire = createDraftwire({ plugins: [discord()], config: { channels }, env: {} });
  return (to, deltas) => wire.deliver({ channel: "discord", to, chatType: "direct" }, deltas);
}

async function openPeer({ config }: Emulator): Promise<Post> {
  const adapter = createDiscordAdapter({
    apiUrl: `${config.apiRoot}/v10`,
    botToken: config.token,
    applicationId: "1",
    publicKey: "0".repeat(64),
    logger: SILENT,
  });
  // This adapter is a few releases behind, and names its own copy of the same types.
  const post = await openChatSdk(adapter as unknown as Adapter);
  return (to, deltas) => post(`@me:${to}`, deltas);
}

/** Draftwire's outcome, then the Chat SDK's, on emulators that keep Discord's limits. */
export function onDiscord(send: (post: Post, to: string) => Promise<boolean>) {
  return Promise.all(
    [openDraftwire, openPeer].map(async (open) => {
      const chat = await startEmulator();
      const threw = await send(await open(chat), chat.target({ chatType: "direct" }).to);
      await chat.close();
      return {
        threw,
        messages: chat.messages().map(({ text }) => text),
        rateLimited: chat.calls.filter(({ outcome }) => outcome === "rate-limited").length,
      };
    }),
  );
}
