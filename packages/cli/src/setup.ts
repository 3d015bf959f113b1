import { existsSync } from "node:fs";
import {
  type Channel,
  type ConfigInput,
  createDraftwire,
  type Draftwire,
  type Hooks,
  type Narrator,
} from "@draftwire/core";
import { loadConfig } from "@draftwire/core/node";
import { ifInstalled } from "./bundled.ts";
import { loadPlugins } from "./plugins.ts";

export { loadPlugins };

const USUAL_FILES = ["draftwire.json5", "draftwire.json"];

/** The flag, then `DRAFTWIRE_CONFIG`, then a file of the usual name in the working folder. */
export const findConfig = (flag?: string): string | undefined =>
  flag ?? (process.env.DRAFTWIRE_CONFIG || USUAL_FILES.find((name) => existsSync(name)));

const narrator: Narrator = async (input) => {
  const module = await ifInstalled("@draftwire/narrator", () => import("@draftwire/narrator"));
  if (!module)
    throw new Error("install @draftwire/narrator, or set streaming.progress.narration to false");
  return module.aiNarrator()(input);
};

export interface Opened {
  wire: Draftwire;
  config: ConfigInput;
  plugins: Channel[];
}

export async function openWire(
  flags: {
    config?: string;
    state?: string;
    channel?: string;
  },
  hooks?: Hooks,
): Promise<Opened> {
  const path = findConfig(flags.config);
  const config = path === undefined ? {} : loadConfig(path);
  const plugins = await loadPlugins(config, path, flags.channel);
  const store =
    flags.state === undefined
      ? undefined
      : (await import("@draftwire/store")).folderStore(flags.state);
  return { wire: createDraftwire({ plugins, config, store, narrator, hooks }), config, plugins };
}
