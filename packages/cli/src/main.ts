import { parseArgs, stripVTControlCharacters } from "node:util";
import { DraftwireError } from "@draftwire/core";
import { type ArgsDef, type CommandDef, defineCommand, renderUsage, runCommand } from "citty";
import manifest from "../package.json" with { type: "json" };

const load = (module: Promise<{ default: unknown }>): Promise<CommandDef> =>
  module.then(({ default: command }) => command as CommandDef);

const COMMANDS: Record<string, () => Promise<CommandDef>> = {
  send: () => load(import("./commands/send.ts")),
  demo: () => load(import("./commands/demo.ts")),
  playground: () => load(import("./commands/playground.ts")),
  doctor: () => load(import("./commands/doctor.ts")),
  explain: () => load(import("./commands/explain.ts")),
  recover: () => load(import("./commands/recover.ts")),
  "new-plugin": () => load(import("./commands/new-plugin.ts")),
};

const root = defineCommand({
  meta: {
    name: "draftwire",
    version: manifest.version,
    description: "Stream an AI agent's turn into chat",
  },
  subCommands: COMMANDS,
});

const wrongCall = (message: string): DraftwireError => new DraftwireError("config", message);

/** Exit codes: 0 done, 1 not delivered, 2 wrong call, config or input. */
export async function main(argv: readonly string[]): Promise<void> {
  try {
    await dispatch(argv);
  } catch (error) {
    const wrong = DraftwireError.isInstance(error)
      ? error.code === "config" || error.code === "input"
      : error instanceof Error && error.name === "CLIError";
    console.error(`draftwire: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = wrong ? 2 : 1;
  }
}

async function dispatch([name = "--help", ...rawArgs]: readonly string[]): Promise<void> {
  if (name === "--version" || name === "-v") return console.log(manifest.version);
  if (name === "--help" || name === "-h" || name === "help")
    return printUsage(await renderUsage(root));
  const command = await (Object.hasOwn(COMMANDS, name) ? COMMANDS[name]?.() : undefined);
  if (!command)
    throw wrongCall(`unknown command "${name}"; use one of ${Object.keys(COMMANDS).join(", ")}`);
  if (rawArgs.includes("--help") || rawArgs.includes("-h"))
    return printUsage(await renderUsage(command, root));
  refuseStrays(name, rawArgs, command.args as ArgsDef);
  await runCommand(command, { rawArgs });
}

const printUsage = (usage: string): void =>
  console.log(process.stdout.isTTY ? usage : stripVTControlCharacters(usage));

/** A misspelt flag would otherwise be ignored, and the text sent to the wrong place. */
function refuseStrays(command: string, args: string[], known: ArgsDef): void {
  const flags = Object.entries(known).filter(([, { type }]) => type !== "positional");
  const options = Object.fromEntries(
    flags.map(([name, { type }]) => [
      name,
      { type: type === "boolean" ? ("boolean" as const) : ("string" as const) },
    ]),
  );
  let positionals = Object.keys(known).length - flags.length;
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "positional" && positionals-- <= 0)
      throw wrongCall(`${command} takes no argument "${token.value}"`);
    if (token.kind !== "option") continue;
    const type = options[token.name]?.type;
    if (!type)
      throw wrongCall(
        `${command} has no option ${token.rawName}; it has ${flags.map(([name]) => `--${name}`).join(", ")}`,
      );
    if (type === "string" && (!token.value || token.value.startsWith("--")))
      throw wrongCall(`${token.rawName} needs a value`);
  }
}
