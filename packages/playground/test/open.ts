import { recordings } from "../../cli/src/commands/playground.ts";
import { installedChannels } from "../../cli/src/emulated.ts";
import { startPlayground } from "../src/index.ts";

export const channels = await installedChannels(undefined);

/** The playground as the command starts it. */
export const open = (options = {}) => startPlayground({ channels, recordings, ...options });

export const jsonLines = (...records) => records.map((record) => JSON.stringify(record)).join("\n");
