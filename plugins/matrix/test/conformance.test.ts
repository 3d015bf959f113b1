import { conformance } from "@draftwire/testing/conformance";
import { describe, test } from "vitest";
import { startEmulator } from "../src/emulator/index.ts";
import { matrix } from "../src/index.ts";
import { clientOf } from "./setup.ts";

describe.each(["the host's MatrixClient", "the config alone"])("through %s", (way) => {
  conformance({
    test,
    async open(clock) {
      const chat = await startEmulator({ clock });
      return { chat, plugin: matrix(way === "the config alone" ? {} : { client: clientOf(chat) }) };
    },
  });
});
