import { conformance } from "@draftwire/testing/conformance";
import { describe, test } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { qqbot } from "../src/index.ts";

describe.each([
  ["by default", {}],
  [
    "with the native stream and active messages",
    { streaming: { nativeTransport: true }, activeMessages: true },
  ],
])("%s", (_, config) => {
  conformance({
    test,
    skip: { "a turn notifies at most once": "QQ has no silent message." },
    open: async (clock) => ({ plugin: qqbot(), chat: await startEmulator({ clock }), config }),
  });
});
