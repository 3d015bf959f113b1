import { conformance } from "@draftwire/testing/conformance";
import { WebClient } from "@slack/web-api";
import { describe, test } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { slack } from "../src/index.ts";

describe("posts and edits, connected from the config", () => {
  conformance({
    test,
    open: async (clock) => ({
      alwaysNotifies: true,
      plugin: slack(),
      chat: await startEmulator({ clock }),
    }),
  });
});

describe("native streams, with the host's client", () => {
  conformance({
    test,
    async open(clock) {
      const chat = await startEmulator({ clock });
      const client = new WebClient(chat.config.botToken, { slackApiUrl: chat.config.apiRoot });
      return {
        alwaysNotifies: true,
        plugin: slack({ client }),
        chat,
        config: { replyToMode: "all" },
      };
    },
  });
});
