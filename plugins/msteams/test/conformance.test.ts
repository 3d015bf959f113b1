import { conformance } from "@draftwire/testing/conformance";
import { describe, test } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { msteams } from "../src/index.ts";
import { TOKEN, teamsApi } from "./tenant.ts";

describe("botbuilder", () => {
  conformance({
    test,
    open: async (clock) => ({
      alwaysNotifies: true,
      plugin: msteams(),
      chat: await startEmulator({ clock }),
    }),
  });
});

describe("the Teams SDK", () => {
  conformance({
    test,
    async open(clock) {
      const chat = await startEmulator({ clock, token: TOKEN });
      return { alwaysNotifies: true, plugin: msteams({ client: teamsApi(chat.url) }), chat };
    },
  });
});
