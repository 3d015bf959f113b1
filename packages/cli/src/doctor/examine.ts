import type { Channel } from "@draftwire/core";
import {
  type Config,
  inspectConfig,
  isTree,
  type Problem,
  resolveTurn,
  valueAt,
} from "@draftwire/core/node";
import { BUNDLED } from "../bundled.ts";
import { idleKeys } from "./no-effect.ts";
import { sectionsOf } from "./sections.ts";

export interface Report {
  /** Each of these must change. */
  errors: Problem[];
  warnings: Problem[];
}

function missingPlugins(input: unknown, plugins: readonly Channel[]): Problem[] {
  return Object.keys(BUNDLED)
    .filter((id) => {
      const section = valueAt(input, ["channels", id]);
      return (
        isTree(section) &&
        section.enabled !== false &&
        !plugins.some((channel) => channel.id === id)
      );
    })
    .map((id) => ({
      path: ["channels", id],
      message: `its plugin is not installed; run "npm install @draftwire/${id}"`,
    }));
}

/** Only warnings, since a host that passes its own client needs no connection keys. */
function missingKeys(input: unknown, config: Config, channel: Channel): Problem[] {
  const sections = sectionsOf(input, channel);
  if (sections[0]?.keys.enabled === false) return [];
  const connecting = (sections.length > 1 ? sections.slice(1) : sections).filter(
    ({ keys }) => keys.enabled !== false,
  );
  return connecting.flatMap(({ account, path }) => {
    const own = resolveTurn(config, channel, { account }).config;
    return Object.entries(channel.connection ?? {})
      .filter(([name, { required }]) => required && valueAt(own, [name]) === undefined)
      .map(([name, { env }]) => ({
        path: [...path, name],
        message: `missing; set it${env ? ` or ${env}` : ""}, unless your program passes its own client`,
      }));
  });
}

export function examine(
  input: unknown,
  plugins: readonly Channel[],
  env: NodeJS.ProcessEnv,
): Report {
  const { config, problems, warnings } = inspectConfig(input, plugins, env);
  const errors = [...problems, ...missingPlugins(input, plugins)];
  // A wrong section resolves to defaults, which would make any further advice wrong.
  if (problems.length > 0) return { errors, warnings };
  const missing = plugins.flatMap((channel) => missingKeys(input, config, channel));
  return { errors, warnings: [...warnings, ...missing, ...idleKeys(input, config, plugins)] };
}
