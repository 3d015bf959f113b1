import { conformance } from "@draftwire/testing/conformance";
import { test } from "vitest";
import createChannel from "../src/index.ts";
import { startStub } from "./stub.ts";

conformance({
  test,
  open: async (clock) => ({ plugin: createChannel(), chat: await startStub(clock) }),
  // A case that the platform cannot pass goes here by name, with the reason.
  skip: {},
});
