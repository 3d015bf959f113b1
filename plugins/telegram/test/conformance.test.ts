import { conformance } from "@draftwire/testing/conformance";
import { describe, test } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { telegram } from "../src/index.ts";

describe.each([
  ["by default", {}],
  ["with rich messages", { richMessages: true }],
  ["with drafts", { streaming: { nativeTransport: true } }],
])("%s", (_, config) => {
  conformance({
    test,
    open: async (clock) => ({ plugin: telegram(), chat: await startEmulator({ clock }), config }),
  });
});
