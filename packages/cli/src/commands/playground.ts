import { DraftwireError } from "@draftwire/core";
import { loadConfig } from "@draftwire/core/node";
import type { RecordingReader } from "@draftwire/playground";
import { defineCommand } from "citty";
import { ifInstalled } from "../bundled.ts";
import { installedChannels } from "../emulated.ts";
import { INPUT_FORMATS, type InputFormat, readInput } from "../input/index.ts";
import { formatOf } from "../input/recognise.ts";
import { RecordParser } from "../input/records.ts";

export const recordings: RecordingReader = {
  formats: INPUT_FORMATS,
  detect(text) {
    try {
      for (const { value } of new RecordParser().push(`${text}\n\n`)) {
        const format = formatOf(value);
        if (format) return format;
      }
    } catch {
      // What does not parse as records is prose.
    }
    return "text";
  },
  read: (text, format) => readInput(new Blob([text]).stream(), format as InputFormat),
};

export default defineCommand({
  meta: {
    name: "playground",
    description: "Try streaming settings on a local page. Needs no token",
  },
  args: {
    config: {
      type: "string",
      valueHint: "file",
      description: "Settings to start from. Its tokens and addresses are not used",
    },
    port: {
      type: "string",
      valueHint: "number",
      description: "The port on 127.0.0.1. Default: any free one",
    },
  },
  async run({ args }) {
    const port = Number(args.port ?? 0);
    if (!Number.isInteger(port) || port < 0 || port > 65_535)
      throw new DraftwireError("config", `--port must be a number up to 65535, not "${args.port}"`);
    const config = args.config === undefined ? {} : loadConfig(args.config);
    const playground = await ifInstalled(
      "@draftwire/playground",
      () => import("@draftwire/playground"),
    );
    if (!playground)
      throw new DraftwireError(
        "config",
        "the playground is a package of its own: npm install @draftwire/playground",
      );
    const channels = await installedChannels(undefined);
    if (channels.length === 0)
      throw new DraftwireError(
        "config",
        "the playground needs a channel: npm install @draftwire/telegram grammy",
      );
    const { url } = await playground.startPlayground({ channels, recordings, config, port });
    console.log(`The playground is at ${url}\nPress Ctrl+C to stop it.`);
  },
});
