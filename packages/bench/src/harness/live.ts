import { setTimeout as sleep } from "node:timers/promises";
import { type Channel, createDraftwire } from "@draftwire/core";
import { telegram } from "@draftwire/telegram";
import { TOKEN } from "./telegram-mock.ts";

/** Streams one answer into a chat, through HTTP. */
export type Post = (to: string, deltas: AsyncIterable<string>) => Promise<unknown>;

/** Keeps to a model's schedule in real time: a slow reader finds the deltas waiting. */
export async function* paced(deltas: readonly string[], everyMs: number): AsyncGenerator<string> {
  let dueAt = performance.now();
  for (const delta of deltas) {
    const waitMs = Math.floor((dueAt += everyMs) - performance.now());
    if (waitMs > 0) await sleep(waitMs);
    yield delta;
  }
}

export function draftwireOnTelegram(apiRoot: string, plugin: Channel = telegram()): Post {
  const config = { channels: { telegram: { botToken: TOKEN, apiRoot } } };
  const wire = createDraftwire({ plugins: [plugin], config, env: {} });
  return (to, deltas) => wire.deliver({ channel: "telegram", to, chatType: "direct" }, deltas);
}
