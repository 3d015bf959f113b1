import { fillIn, type Strings } from "../../config/strings.ts";
import { listText } from "../lists.ts";
import { type Call, pipelinesOf } from "./calls.ts";
import { type Deed, pathsOf, PROGRAMS } from "./programs.ts";

/** Programs that only prepare for another, or feed it. */
const ASIDE = new Set(
  "cd pushd popd export set unset source . echo printf true false : read test [ exit yes".split(
    " ",
  ),
);
const WRITERS = new Set(["cat", "echo", "printf"]);
const PROGRAM_NAME = /^[a-z][a-z_-]{0,30}(?:\.[a-z]{1,3})?$/;
const MAX_STEPS = 3;
const MAX_DEPTH = 6;

/**
 * Says what a command does from its programs, their known subcommands and their paths. No other
 * word of it is used, so a password cannot show, wherever it stands. Empty if nothing is known.
 */
export function explainCommand(command: string | readonly string[], strings: Strings): string {
  const deeds =
    typeof command === "string" ? deedsOf(command, 0) : deedsOfCall({ words: command }, 0, true);
  const steps = [...new Set(deeds.map((deed) => phraseOf(deed, strings)))];
  return listText(steps, MAX_STEPS, strings, " → ");
}

function deedsOf(source: string, depth: number): Deed[] {
  const deeds: Deed[] = [];
  for (const calls of pipelinesOf(source)) {
    // The rest of a pipeline only sifts what its first real program prints.
    for (const [index, call] of calls.entries()) {
      const found = deedsOfCall(call, depth, deeds.length === 0 && index === 0);
      deeds.push(...found);
      if (found.length > 0) break;
    }
  }
  return deeds;
}

/** A program that is not known is named only when it plainly `leads` the command. */
function deedsOfCall(call: Call, depth: number, leads: boolean): Deed[] {
  const [path, ...words] = call.words;
  if (!path || depth > MAX_DEPTH) return [];
  const program = path.slice(path.lastIndexOf("/") + 1).replace(/^(python3)\.\d+$/, "$1");
  if (WRITERS.has(program) && call.writesTo)
    return [{ phrase: "commandWrite", targets: pathsOf([call.writesTo]) }];
  if (ASIDE.has(program)) return [];
  const name: Deed[] = [{ phrase: "commandRun", targets: [program] }];
  const reading = PROGRAMS.get(program)?.(words, program);
  if (!reading)
    return leads && !call.doubtful && PROGRAM_NAME.test(program) && pathsOf([path]).length > 0
      ? name
      : [];
  if ("phrase" in reading) return [reading];
  const inner =
    "script" in reading
      ? deedsOf(reading.script, depth + 1)
      : deedsOfCall({ words: reading.words, doubtful: true }, depth + 1, false);
  return inner.length > 0 ? inner : name;
}

function phraseOf({ phrase, targets = [] }: Deed, strings: Strings): string {
  const target = listText(
    targets.flatMap((word) => word ?? []),
    2,
    strings,
  );
  return fillIn(strings[phrase].replace(/\[(.*\{target\}.*)\]/, target ? "$1" : ""), { target });
}
