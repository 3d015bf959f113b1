import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type Channel,
  type ConfigInput,
  createDraftwire,
  type Draftwire,
  DraftwireError,
  type Narrator,
} from "@draftwire/core";
import { isTree, loadConfig, valueAt } from "@draftwire/core/node";
import { BUNDLED, ifInstalled } from "./bundled.ts";

const USUAL_FILES = ["draftwire.json5", "draftwire.json"];

/** The flag, then `DRAFTWIRE_CONFIG`, then a file of the usual name in the working folder. */
export const findConfig = (flag?: string): string | undefined =>
  flag ?? (process.env.DRAFTWIRE_CONFIG || USUAL_FILES.find((name) => existsSync(name)));

/** The plugins that the config lists, and the installed `@draftwire/<id>` ones: all of them, or `only` one. */
export async function loadPlugins(
  config: ConfigInput,
  configPath: string | undefined,
  only?: string,
): Promise<Channel[]> {
  const base = pathToFileURL(resolve(configPath ?? "draftwire.json5")).href;
  const listed = valueAt(config, ["draftwire", "plugins"]) ?? [];
  if (!Array.isArray(listed) || !listed.every((name) => typeof name === "string")) {
    throw new DraftwireError(
      "config",
      "draftwire.plugins must be a list of package names or paths",
    );
  }
  const plugins = await Promise.all(listed.map((name) => loadListed(name, base)));
  for (const id of only === undefined ? Object.keys(BUNDLED) : [only]) {
    if (plugins.some((plugin) => plugin.id === id)) continue;
    const name = `@draftwire/${id}`;
    const bundled = Object.hasOwn(BUNDLED, id) ? BUNDLED[id] : undefined;
    const module =
      bundled &&
      ((await ifInstalled(name, () => bundled.plugin())) ??
        (await ifInstalled(name, () => importFrom(name, base))));
    if (module) plugins.push(create(module, name));
    else if (only !== undefined) {
      const advice = bundled
        ? `npm install ${name}`
        : `the channels are ${Object.keys(BUNDLED).join(", ")}; for another, install its plugin (such as ${name}) and list it in draftwire.plugins`;
      throw new DraftwireError("config", `no plugin for channel "${id}": ${advice}`);
    }
  }
  return plugins;
}

async function importFrom(name: string, base: string): Promise<object> {
  const { resolve: resolveFrom } = await import("import-meta-resolve");
  return (await import(resolveFrom(name, base))) as object;
}

async function loadListed(name: string, base: string): Promise<Channel> {
  try {
    if (!/^\.|^\/|^\w:\\/.test(name))
      return create(
        (await ifInstalled(name, () => importFrom(name, base))) ?? ((await import(name)) as object),
        name,
      );
    const url = new URL(name, base);
    const manifest = new URL(`${url.href.replace(/\/$/, "")}/package.json`);
    // A package's folder is imported by its own name, so that its `exports` apply.
    const own = existsSync(manifest)
      ? (JSON.parse(readFileSync(manifest, "utf8")) as {
          name: string;
          exports?: unknown;
          main?: string;
        })
      : undefined;
    return create(
      await importFrom(
        own ? (own.exports ? own.name : `./${own.main ?? "index.js"}`) : url.href,
        manifest.href,
      ),
      name,
    );
  } catch (error) {
    throw new DraftwireError(
      "config",
      `draftwire.plugins: cannot load "${name}": ${error instanceof Error ? error.message : String(error)}`,
    );
  }
}

function create(module: object, name: string): Channel {
  const factory = "default" in module ? module.default : undefined;
  const plugin: unknown = typeof factory === "function" ? (factory as () => unknown)() : undefined;
  if (!isTree(plugin) || typeof plugin.id !== "string")
    throw new DraftwireError(
      "config",
      `the default export of ${name} must be a function that returns a channel`,
    );
  return plugin as unknown as Channel;
}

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

export async function openWire(flags: {
  config?: string;
  state?: string;
  channel?: string;
}): Promise<Opened> {
  const path = findConfig(flags.config);
  const config = path === undefined ? {} : loadConfig(path);
  const plugins = await loadPlugins(config, path, flags.channel);
  const store =
    flags.state === undefined
      ? undefined
      : (await import("@draftwire/store")).folderStore(flags.state);
  return { wire: createDraftwire({ plugins, config, store, narrator }), config, plugins };
}
