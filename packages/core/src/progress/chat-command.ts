import type { TurnOptions } from "../api.ts";

/** Telegram adds the bot's name to a command in a group. */
const COMMAND = /^\/(verbose|reasoning)(?:@\w+)?(?:(?::\s*|\s+)(on|off|stream|full))?$/i;

/** The turn options that `/verbose` or `/reasoning` asks for. `undefined` for any other message. */
export function readChatCommand(
  text: string,
): Pick<TurnOptions, "verbose" | "reasoning"> | undefined {
  const [, name, value] = COMMAND.exec(text.trim().toLowerCase()) ?? [];
  if (!name) return undefined;
  return name === "verbose"
    ? { verbose: value !== "off" }
    : { reasoning: value === "off" ? "off" : "stream" };
}
