import { type Channel, DraftwireError } from "@draftwire/core";
import { formatProblem, inspectConfig, loadConfig } from "@draftwire/core/node";
import { defineCommand } from "citty";
import { examine } from "../doctor/examine.ts";
import { migrate } from "../doctor/migrate.ts";
import { backUp, diffOf, save } from "../doctor/save.ts";
import { findConfig, loadPlugins } from "../setup.ts";

function fix(path: string, plugins: readonly Channel[]): void {
  const rewrites = migrate(path, plugins, process.env);
  if (rewrites.length === 0) return console.log("No old keys to rewrite.");
  const { secrets } = inspectConfig(loadConfig(path), plugins, process.env).config;
  try {
    const backups = rewrites.map(({ file }) => backUp(file));
    for (const [index, rewrite] of rewrites.entries()) {
      save(rewrite);
      console.log(
        `${diffOf(rewrite, secrets)}Rewrote ${rewrite.file}; its backup is ${backups[index]}\n`,
      );
    }
  } catch (error) {
    throw new DraftwireError("config", `cannot rewrite the config: ${(error as Error).message}`);
  }
}

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export default defineCommand({
  meta: { name: "doctor", description: "Check the config, and rewrite its old keys" },
  args: {
    config: { type: "string", valueHint: "file", description: "The config file" },
    fix: { type: "boolean", description: "Rewrite old keys, keeping comments and a backup" },
  },
  async run({ args }) {
    const path = findConfig(args.config);
    if (path === undefined)
      return console.log("No config file found, so the defaults apply. Name one with --config.");
    const plugins = await loadPlugins(loadConfig(path), path);
    if (args.fix) fix(path, plugins);

    const report = examine(loadConfig(path), plugins, process.env);
    const errors = new Set(report.errors.map(formatProblem));
    const warnings = new Set(report.warnings.map(formatProblem));
    for (const error of errors) console.log(`error    ${error}`);
    for (const warning of warnings) console.log(`warning  ${warning}`);
    console.log(`${path}: ${counted(errors.size, "error")}, ${counted(warnings.size, "warning")}`);
    if (errors.size > 0) process.exitCode = 2;
  },
});
