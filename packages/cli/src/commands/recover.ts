import { existsSync } from "node:fs";
import { DraftwireError } from "@draftwire/core";
import { defineCommand } from "citty";
import { openWire } from "../setup.ts";

export default defineCommand({
  meta: { name: "recover", description: "Settle the turns that a dead process left open" },
  args: {
    state: {
      type: "string",
      required: true,
      valueHint: "dir",
      description: "The folder that send --state wrote to",
    },
    config: { type: "string", valueHint: "file", description: "The config file" },
    json: { type: "boolean", description: "Print JSON" },
  },
  async run({ args }) {
    if (!existsSync(args.state))
      throw new DraftwireError("config", `--state: there is no folder ${args.state}`);
    const turns = await (await openWire(args)).wire.recover();
    if (turns.some(({ outcome }) => outcome === "failed")) process.exitCode = 1;
    if (args.json) return console.log(JSON.stringify(turns));
    if (turns.length === 0) console.log("Nothing to recover.");
    for (const { channel, to, outcome, error, undelivered, maybeDuplicated, leftovers } of turns) {
      console.log(`${channel} ${to}: ${outcome}${error ? `: ${error}` : ""}`);
      if (maybeDuplicated) console.log("A message may be in that chat twice.");
      for (const { id, reason } of leftovers)
        console.log(`Could not remove message ${id}: ${reason}`);
      if (undelivered) console.log(undelivered);
    }
  },
});
