import { conformance } from "@draftwire/testing/conformance";
import { test } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { signal } from "../src/index.ts";

conformance({
  test,
  open: async (clock) => ({ plugin: signal(), chat: await startEmulator({ clock }) }),
});
