import { conformance } from "@draftwire/testing/conformance";
import { test } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { discord } from "../src/index.ts";

conformance({
  test,
  open: async (clock) => ({ plugin: discord(), chat: await startEmulator({ clock }) }),
});
