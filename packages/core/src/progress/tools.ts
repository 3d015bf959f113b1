import { fillIn, type Strings } from "../config/strings.ts";
import type { ChangedFile } from "../events.ts";
import { listText } from "./lists.ts";

export type Fields = Readonly<Record<string, unknown>>;

export interface KnownTool {
  readonly icon: string;
  readonly label: Extract<keyof Strings, `tool${string}`>;
  /** `command` is a shell's. `path` details are shortened in the middle, and prose at a word. */
  readonly kind?: "command" | "path";
  /** The icon and the detail say enough. */
  readonly terse?: boolean;
  /** Only the fields that this picks can reach a chat. */
  readonly detail?: (args: Fields, strings: Strings) => string | undefined;
}

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null;

const textOf = (args: Fields, names: readonly string[]): string | undefined =>
  names
    .map((name) => args[name])
    .find((value): value is string => typeof value === "string" && value.trim() !== "");

const field =
  (phrase: "from" | "to" | "in" | "for", ...names: string[]) =>
  (args: Fields, strings: Strings) => {
    const target = textOf(args, names);
    return target && fillIn(strings[phrase], { target });
  };

const PATHS = ["path", "file_path", "filePath", "notebook_path", "file", "filename"];
const fromPath = field("from", ...PATHS);
const inPath = field("in", ...PATHS);
const forQuery = field("for", "query", "q", "pattern");

const searched = (args: Fields, strings: Strings) =>
  [forQuery(args, strings), inPath(args, strings)].filter(Boolean).join(" ");

function fetched(args: Fields, strings: Strings): string | undefined {
  const url = textOf(args, ["url", "uri"])?.trim().replace(/\s/g, "%20");
  // Without a scheme it would not be seen as a URL, and would keep its query.
  return (
    url && fillIn(strings.from, { target: /^[a-z]+:\/\//i.test(url) ? url : `https://${url}` })
  );
}

const CHANGES = { added: "fileAdded", modified: "fileModified", deleted: "fileDeleted" } as const;

/** `modified a.ts`, or `3 files · added a.ts, modified b.ts +1 more`. */
export function filesText(files: readonly (string | ChangedFile)[], strings: Strings): string {
  const items = files.map((file) => {
    if (typeof file === "string") return file;
    return file.change ? fillIn(strings[CHANGES[file.change]], { target: file.path }) : file.path;
  });
  const list = listText(items, 3, strings);
  return files.length > 1
    ? `${fillIn(strings.fileCount, { count: files.length })} · ${list}`
    : list;
}

function patched(args: Fields, strings: Strings): string | undefined {
  const headers =
    textOf(args, ["input", "patch"])?.matchAll(/^\*\*\* (?:Add|Update|Delete) File: (.+)/gm) ?? [];
  const listed: unknown[] = [args.changes, args.files, args.operation, args].flat();
  const paths = [
    ...Array.from(headers, ([, path]) => path),
    ...listed.map((file) =>
      isFields(file) ? textOf(file, PATHS) : typeof file === "string" ? file : undefined,
    ),
  ];
  return filesText(
    paths.flatMap((path) => path ?? []),
    strings,
  );
}

/** Keyed by space-separated names, in lower case and without separators. */
const TOOLS: Record<string, KnownTool> = {
  bash: { icon: "🛠️", label: "toolBash", kind: "command", terse: true },
  "exec execute shell localshell shellcommand execcommand commandexecution runshellcommand runterminalcmd terminal powershell":
    { icon: "🛠️", label: "toolExec", kind: "command", terse: true },
  "process bashoutput killshell writestdin taskoutput taskstop": {
    icon: "🧰",
    label: "toolProcess",
  },
  toolcall: { icon: "🧰", label: "toolCall" },
  "read readfile readtextfile notebookread": {
    icon: "📖",
    label: "toolRead",
    kind: "path",
    terse: true,
    detail: fromPath,
  },
  "write writefile createfile": {
    icon: "✍️",
    label: "toolWrite",
    kind: "path",
    detail: field("to", ...PATHS),
  },
  "edit editfile multiedit notebookedit strreplace strreplaceeditor strreplacebasededittool": {
    icon: "📝",
    label: "toolEdit",
    kind: "path",
    detail: inPath,
  },
  "applypatch filechange": { icon: "🩹", label: "toolApplyPatch", kind: "path", detail: patched },
  attach: { icon: "📎", label: "toolAttach", kind: "path", detail: fromPath },
  "ls listdir listdirectory": { icon: "📂", label: "toolList", kind: "path", detail: inPath },
  glob: { icon: "📂", label: "toolFindFiles", detail: searched },
  "grep search filesearch toolsearch": { icon: "🔎", label: "toolSearch", detail: searched },
  "websearch websearchpreview": { icon: "🔎", label: "toolWebSearch", detail: forQuery },
  "webfetch fetch": { icon: "📄", label: "toolWebFetch", kind: "path", detail: fetched },
  browser: { icon: "🌐", label: "toolBrowser", kind: "path", detail: fetched },
  api: { icon: "🌐", label: "toolApi", kind: "path", detail: fetched },
  "computer computeruse": { icon: "🖱️", label: "toolComputer" },
  "codeexecution codeinterpreter": { icon: "🧮", label: "toolCodeExecution" },
  "updateplan todowrite taskcreate taskupdate": { icon: "🗺️", label: "toolUpdatePlan" },
  memorysearch: { icon: "🧠", label: "toolMemorySearch", detail: forQuery },
  memoryget: { icon: "📓", label: "toolMemoryGet", kind: "path", detail: fromPath },
  message: { icon: "✉️", label: "toolMessage" },
  cron: { icon: "⏰", label: "toolCron" },
  "subagents task agent": {
    icon: "🤖",
    label: "toolSubagents",
    detail: (args) => textOf(args, ["description"]),
  },
  "image viewimage imageview": { icon: "🖼️", label: "toolImage", kind: "path", detail: fromPath },
  "imagegenerate imagegeneration": { icon: "🎨", label: "toolImageGeneration" },
  pdf: { icon: "📑", label: "toolPdf", kind: "path", detail: fromPath },
  tts: { icon: "🔊", label: "toolTts" },
};

const BY_NAME = new Map(
  Object.entries(TOOLS).flatMap(([names, tool]) =>
    names.split(" ").map((name) => [name, tool] as const),
  ),
);

export const knownTool = (name: string): KnownTool | undefined =>
  BY_NAME.get(name.toLowerCase().replace(/[\s_-]/g, ""));
