import { createDraftwire } from "@draftwire/core";
import { type MatrixEvent, matrix, matrixRequest, matrixTarget } from "@draftwire/matrix";
import { fromAiSdk } from "@draftwire/sources/ai-sdk";
import { isStepCount, type LanguageModel, streamText, tool } from "ai";
import type { MatrixClient } from "matrix-bot-sdk";
import { z } from "zod";

const tools = {
  local_time: tool({
    description: "The date and time in an IANA time zone, such as Europe/Paris.",
    inputSchema: z.object({ timeZone: z.string() }),
    execute: ({ timeZone }) => new Date().toLocaleString("en-GB", { timeZone }),
  }),
};

/** Answers `people` in direct chats, and in rooms when they mention the bot. Resolves to a function that stops it. */
export async function startBot(
  client: MatrixClient,
  model: LanguageModel,
  people: readonly string[],
): Promise<() => Promise<void>> {
  const wire = createDraftwire({
    plugins: [matrix({ client })],
    config: { channels: { matrix: { streaming: { mode: "partial" } } } },
  });
  const userId = await client.getUserId();
  const startedAt = Date.now();

  client.on("room.invite", (roomId: string, { sender }: MatrixEvent) => {
    if (people.includes(sender))
      client.joinRoom(roomId).catch(() => console.error(`could not join ${roomId}`));
  });

  client.on("room.message", (roomId: string, event: MatrixEvent) => {
    const prompt = matrixRequest(event, userId);
    // The first sync replays each room's latest messages.
    if (!prompt || !people.includes(event.sender) || (event.origin_server_ts ?? 0) < startedAt)
      return;
    const target = matrixTarget(roomId, event, { userId, direct: client.dms.isDm(roomId) });
    if (prompt === "!stop") return wire.observe(target, { type: "stop" });
    if (target.chatType === "group" && !target.mentioned) return;
    wire
      .deliver(target, ({ signal }) =>
        fromAiSdk(
          streamText({ model, prompt, tools, stopWhen: isStepCount(5), abortSignal: signal }),
        ),
      )
      .catch(console.error);
  });

  await client.start();
  return () => {
    client.stop();
    return wire.close();
  };
}
