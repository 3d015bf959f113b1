import type { Strings } from "../../config/strings.ts";
import { hostOf } from "../urls.ts";
import { type Arguments, readArguments, type Syntax, type Words } from "./options.ts";

/** What a program does, as a phrase and the words that may fill it. */
export interface Deed {
  readonly phrase: Extract<keyof Strings, `command${string}`>;
  readonly targets?: Words;
}

/** A wrapper gives the `words` of the program that it runs, and a shell its `script`. */
type Reading = Deed | { words: Words } | { script: string };
type Reader = (words: Words, program: string) => Reading | undefined;

const PATH = /^(?:[A-Za-z]:[\\/])?[^\n\r=:;|&<>$`"'!]{1,500}$/;
export const pathsOf = (words: Words): Words =>
  words.filter((word) => word && word !== "-" && PATH.test(word));

const run = (...name: Words): Deed => ({ phrase: "commandRun", targets: [name.join(" ").trim()] });
const does =
  (phrase: Deed["phrase"]): Reader =>
  () => ({ phrase });
const reads =
  (
    syntax: Syntax,
    read: (args: Arguments, program: string, words: Words) => Reading | undefined,
  ): Reader =>
  (words, program) =>
    read(readArguments(words, syntax), program, words);
const onPaths = (phrase: Deed["phrase"], switches: string, valued?: string): Reader =>
  reads({ switches, valued }, ({ operands }) => ({ phrase, targets: pathsOf(operands) }));
const toLastPath = (phrase: Deed["phrase"]): Reader =>
  reads({ switches: "-rRfivnpaLPu" }, ({ operands, whole }) => ({
    phrase,
    targets: whole ? pathsOf(operands.slice(-1)) : [],
  }));
const wrapper = (syntax: Syntax, skip = 0): Reader =>
  reads({ ...syntax, wraps: true }, ({ operands }) => ({ words: operands.slice(skip) }));
const hostsOf = (operands: Words): Words =>
  operands.flatMap((word) => (word && hostOf(word)) || []).slice(0, 1);
const fetches = (switches: string, valued: string): Reader =>
  reads({ switches, valued }, ({ operands }) => ({
    phrase: "commandFetch",
    targets: hostsOf(operands),
  }));

/** The first operand is the pattern, which may be a secret, unless an option gave the pattern. */
const search = (switches: string, valued: string): Reader =>
  reads(
    { switches, valued: `${valued} -efABCm --regexp --file --max-count --context` },
    ({ options, operands }) => {
      if (options.has("--files")) return { phrase: "commandFind", targets: pathsOf(operands) };
      const given = ["-e", "-f", "--regexp", "--file"].some((name) => options.has(name));
      return { phrase: "commandSearch", targets: pathsOf(operands.slice(given ? 0 : 1)) };
    },
  );

/** Only the last operand is surely a file: on BSD, `-i` takes a value and moves the script along. */
const sed = reads(
  { switches: "-nErsuzi --in-place", valued: "-ef" },
  ({ options, operands, whole }) => {
    const inPlace = options.has("-i") || options.has("--in-place");
    const scripts = (options.has("-e") || options.has("-f") ? 0 : 1) + (operands[0] === "" ? 1 : 0);
    return {
      phrase: inPlace ? "commandEdit" : "commandShow",
      targets: whole ? pathsOf(operands.slice(scripts).slice(-1)) : [],
    };
  },
);

const find: Reader = (words) => {
  const expression = words.findIndex((word) => word === undefined || /^[-(!]/.test(word));
  return {
    phrase: "commandFind",
    targets: pathsOf(expression < 0 ? words : words.slice(0, expression)),
  };
};

const scriptOf = ([first]: Words): Words =>
  pathsOf([first]).filter((path) => /\.[a-z]{1,3}$/.test(path ?? ""));

const interpreter = (inline: string, switches = ""): Reader =>
  reads(
    { switches, valued: `${inline} --import --require`, wraps: true },
    ({ options, operands }, program, words) => {
      if (words[0] === "-m" && program.startsWith("python")) return { words: words.slice(1) };
      if (options.has("--test")) return { phrase: "commandTest" };
      if (
        operands[0] === "-" ||
        [...options].some((name) => inline.includes(name.replace(/^-(?!-)/, "")))
      ) {
        return { phrase: "commandInline", targets: [program] };
      }
      const targets = scriptOf(operands);
      const checks = program === "node" && (options.has("--check") || options.has("-c"));
      return checks ? { phrase: "commandCheckJs", targets } : run(program, ...targets);
    },
  );

const shell = reads(
  { switches: "-celuxvi --login --norc --noprofile", valued: "-o", wraps: true },
  ({ options, operands }, program) =>
    options.has("-c") ? { script: operands[0] ?? "" } : run(program, ...scriptOf(operands)),
);

const tests = (valued: string): Reader =>
  reads({ switches: "-qvxs --run --verbose --coverage", valued }, ({ operands }) => ({
    phrase: "commandTest",
    targets: pathsOf(operands).filter((path) => /\/|\.[a-z]{2,3}$/.test(path ?? "")),
  }));

/** Entries are keyed by space-separated names. */
const table = (entries: Record<string, Reader>): ReadonlyMap<string, Reader> =>
  new Map(
    Object.entries(entries).flatMap(([names, read]) =>
      names.split(" ").map((name) => [name, read] as const),
    ),
  );

const named: Reader = (_, program) => run(program);

/** A program with subcommands. One that the table lacks is not shown. */
function family(syntax: Syntax, entries: Record<string, Reader>): Reader {
  const subcommands = table(entries);
  return reads(
    { ...syntax, wraps: true },
    ({ operands: [name = "", ...rest] }, program) =>
      subcommands.get(name)?.(rest, `${program} ${name}`) ?? run(program),
  );
}

const TASKS = {
  test: does("commandTest"),
  build: does("commandBuild"),
  "lint clippy vet": does("commandLint"),
  "format fmt": does("commandFormat"),
  typecheck: does("commandCheckTypes"),
  "check clean dev start bench": named,
};
const runner = wrapper({ switches: "-y --yes --no-install --frozen --quiet", valued: "--with" });
const install = does("commandInstall");

/** What is known of each program. Only the words that a reader picks can reach a chat. */
export const PROGRAMS = table({
  "cat bat nl less more": onPaths("commandShow", "-nAbsvETa"),
  "head tail": onPaths("commandShow", "-fFqv", "-nc --lines"),
  ls: onPaths("commandList", "-laAhRtrSdFi"),
  tree: onPaths("commandList", "-adf", "-LIP"),
  wc: onPaths("commandCount", "-lwcm"),
  "rm rmdir": onPaths("commandRemove", "-rRfivd"),
  "mkdir touch": onPaths("commandCreate", "-pv"),
  tee: onPaths("commandWrite", "-a"),
  cp: toLastPath("commandCopy"),
  mv: toLastPath("commandMove"),
  sed,
  find,
  fd: does("commandFind"),
  "grep egrep fgrep": search("-rRnilLvwxcoqshHIEFPa", "--include --exclude --exclude-dir"),
  rg: search(
    "-nNilvwxcoqsSHIFPUua --files --hidden --no-heading --no-ignore",
    "-gtTr --glob --type",
  ),
  curl: fetches(
    "-sSLfkviIgGNO# --silent --show-error --location --fail --insecure --compressed",
    "-XHdFuoAbcemwxTEU --request --header --data --data-raw --data-binary --data-urlencode --json --form --user --output --max-time --retry",
  ),
  wget: fetches("-qcr --quiet", "-OP --header --user --password"),
  sleep: does("commandWait"),
  node: interpreter("-ep --eval --print", "-c --check --test"),
  "python python3": interpreter("-c", "-uB"),
  "ruby perl tsx": interpreter("-e"),
  "sh bash zsh dash": shell,
  "pytest vitest jest mocha rspec phpunit": tests("-ktm"),
  "unittest tox ctest": TASKS.test,
  "tsc mypy pyright": TASKS.typecheck,
  "eslint oxlint flake8 pylint shellcheck": does("commandLint"),
  "prettier black gofmt rustfmt": does("commandFormat"),
  git: family(
    { switches: "-P --no-pager", valued: "-Cc" },
    {
      status: does("commandGitStatus"),
      diff: does("commandGitDiff"),
      log: does("commandGitLog"),
      add: onPaths("commandGitAdd", "-Aupf"),
      commit: does("commandGitCommit"),
      push: does("commandGitPush"),
      "pull fetch": does("commandGitPull"),
      grep: does("commandSearch"),
      clone: reads({ switches: "-q", valued: "-b --depth --branch" }, ({ operands }) => ({
        phrase: "commandGitClone",
        targets: hostsOf(operands),
      })),
      "show branch checkout switch merge rebase reset restore revert stash tag remote config blame init apply cherry-pick worktree rev-parse ls-files rm mv":
        named,
    },
  ),
  "npm pnpm yarn bun deno": family(
    { switches: "-rs --silent --recursive", valued: "-CF --filter --prefix --dir --cwd" },
    {
      ...TASKS,
      "install i ci add": install,
      "run task": family({ switches: "-s --silent" }, TASKS),
      "exec dlx x": runner,
      "vitest jest": TASKS.test,
      tsc: TASKS.typecheck,
      "publish pack audit outdated update remove uninstall view config login": named,
    },
  ),
  "uv poetry pipenv bundle": family(
    {},
    { ...TASKS, "install sync add": install, "run exec": runner, "pip lock": named },
  ),
  "pip pip3 gem composer apt apt-get brew": family(
    { switches: "-qy" },
    { install, "list show update upgrade uninstall": named },
  ),
  "cargo go dotnet mvn gradle gradlew make just turbo playwright ruff biome": family(
    { switches: "-qs", valued: "-C" },
    { ...TASKS, "run install publish mod": named },
  ),
  "docker podman": family(
    {},
    { "build run exec ps logs pull push login compose images stop": named },
  ),
  "kubectl helm terraform": family(
    { valued: "-n --namespace --context" },
    { "get describe logs apply create delete exec rollout install upgrade init plan": named },
  ),
  gh: family({}, { "pr issue repo run release api auth workflow": named }),
  "npx bunx pnpx uvx": runner,
  sudo: wrapper({ switches: "-ESHn", valued: "-ugp" }),
  "nohup time exec": wrapper({}),
  nice: wrapper({ valued: "-n" }),
  timeout: wrapper({ valued: "-ks" }, 1),
  env: reads({ switches: "-i", valued: "-u", wraps: true }, ({ operands }) => {
    const start = operands.findIndex((word) => !word?.includes("="));
    return { words: start < 0 ? [] : operands.slice(start) };
  }),
  "psql mysql mysqldump pg_dump sqlite3 redis-cli mongosh ssh sshpass scp rsync aws gcloud az openssl gpg tar zip unzip jq awk diff sort chmod chown ln ps kill df du date pwd which xargs java php gcc systemctl journalctl ffmpeg":
    named,
});
