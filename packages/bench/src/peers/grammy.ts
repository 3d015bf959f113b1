import { autoRetry } from "@grammyjs/auto-retry";
import { streamApi } from "@grammyjs/stream";
import { Api } from "grammy";
import MarkdownIt from "markdown-it";
import type { Post } from "../harness/live.ts";
import { TOKEN } from "../harness/telegram-mock.ts";

function withResolvers() {
  const settlers = {};
  const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
  return { promise, ...settlers };
}

// @grammyjs/stream needs this from Node 22.
if (!("withResolvers" in Promise)) Object.assign(Promise, { withResolvers });

/** With auto-retry, as its README asks. */
export function grammyStream(apiRoot: string, method: "streamMessage" | "streamMarkdown"): Post {
  const api = new Api(TOKEN, { apiRoot });
  api.config.use(autoRetry());
  return (to, deltas) => streamApi(api.raw)[method](Number(to), 1, deltas);
}

/** The least that any library could do: one bare parse and one call a second. */
export function floorOnTelegram(apiRoot: string): Post {
  const api = new Api(TOKEN, { apiRoot });
  const parser = new MarkdownIt();
  return async (to, deltas) => {
    let text = "";
    let id: number | undefined;
    let wroteAt = 0;
    const write = async (): Promise<void> => {
      wroteAt = Date.now();
      parser.parse(text, {});
      if (id === undefined) id = (await api.sendRichMessage(to, { markdown: text })).message_id;
      else await api.editMessageText(to, id, { markdown: text });
    };
    for await (const delta of deltas) {
      text += delta;
      if (Date.now() - wroteAt >= 1000) await write();
    }
    await write();
  };
}
