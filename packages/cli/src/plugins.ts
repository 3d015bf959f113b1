import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Channel, type ConfigInput, createDraftwire, DraftwireError } from "@draftwire/core";
import { isTree, valueAt } from "@draftwire/core/node";
import { BUNDLED, ifInstalled } from "./bundled.ts";

const wrongConfig = (message: string): DraftwireError => new DraftwireError("config", message);

/** The plugins that the config lists, and the installed `@draftwire/<id>` ones: all of them, or `only` one. */
export async function loadPlugins(
  config: ConfigInput,
  configPath: string | undefined,
  only?: string,
): Promise<Channel[]> {
  const from = resolve(configPath ?? "draftwire.json5");
  const listed = valueAt(config, ["draftwire", "plugins"]) ?? [];
  if (!Array.isArray(listed) || !listed.every((name) => typeof name === "string"))
    throw wrongConfig("draftwire.plugins must be a list of package names or paths");
  const plugins = await Promise.all(listed.map((name) => loadListed(name, from)));
  // Core refuses another contract version or a repeated id, which `doctor` has to report too.
  if (plugins.length > 0) createDraftwire({ plugins, env: {} });
  const known = new Set([...plugins.map(({ id }) => id), ...Object.keys(BUNDLED)]);
  if (only !== undefined && !known.has(only))
    throw wrongConfig(
      `no plugin for channel "${only}": the channels are ${[...known].join(", ")}; for another, install its plugin and list it in draftwire.plugins`,
    );
  for (const [id, bundled] of Object.entries(BUNDLED)) {
    if (id !== (only ?? id) || plugins.some((plugin) => plugin.id === id)) continue;
    const name = `@draftwire/${id}`;
    const module =
      (await ifInstalled(name, () => bundled.plugin())) ??
      (await ifInstalled(name, () => importFrom(name, from)));
    if (module) plugins.push(create(module));
    else if (only) throw wrongConfig(`no plugin for channel "${id}": npm install ${name}`);
  }
  return plugins;
}

async function loadListed(name: string, configPath: string): Promise<Channel> {
  try {
    const isPath = name.startsWith(".") || isAbsolute(name);
    return create(
      await (isPath
        ? importPath(resolve(dirname(configPath), name))
        : importPackage(name, configPath)),
    );
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw wrongConfig(`draftwire.plugins: cannot load "${name}": ${cause}`);
  }
}

/** Imports `name` as a module at `file` would. */
async function importFrom(name: string, file: string): Promise<unknown> {
  const { resolve: resolveFrom } = await import("import-meta-resolve");
  return import(resolveFrom(name, pathToFileURL(file).href));
}

/** Beside the config, then beside the command, which is where a global install puts it. */
async function importPackage(name: string, configPath: string): Promise<unknown> {
  const module =
    (await ifInstalled(name, () => importFrom(name, configPath))) ??
    (await ifInstalled<unknown>(name, () => import(name)));
  if (!module) throw new Error(`it is not installed; if it is a path, write "./${name}"`);
  return module;
}

function importPath(path: string): Promise<unknown> {
  if (!existsSync(path)) throw new Error(`${path} does not exist`);
  if (!statSync(path).isDirectory()) return import(pathToFileURL(path).href);
  const manifest = join(path, "package.json");
  const require = createRequire(manifest);
  const { name, exports } = (existsSync(manifest) ? require(manifest) : {}) as {
    name?: string;
    exports?: unknown;
  };
  // A package's `exports` apply only when it is imported by its own name.
  if (name && exports) return importFrom(name, manifest);
  return import(pathToFileURL(require.resolve("./")).href);
}

const defaultOf = (module: unknown): unknown => (module as { default?: unknown } | null)?.default;

function create(module: unknown): Channel {
  // A module that was compiled to CommonJS has its default export one level down.
  const factory = defaultOf(defaultOf(module)) ?? defaultOf(module);
  const plugin = typeof factory === "function" ? (factory as () => unknown)() : undefined;
  if (!isTree(plugin) || typeof plugin.id !== "string" || !("contractVersion" in plugin))
    throw new Error("its default export must be a function that returns defineChannel({ ... })");
  return plugin as unknown as Channel;
}
