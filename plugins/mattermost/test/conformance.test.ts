import { conformance } from "@draftwire/testing/conformance";
import { test } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { mattermost } from "../src/index.ts";

conformance({
  test,
  open: async (clock) => ({ chat: await startEmulator({ clock }), plugin: mattermost() }),
});
