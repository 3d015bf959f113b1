import { type Beat, typed } from "./script.ts";

const tool = (
  id: string,
  name: string,
  args: object,
  ms: number,
  status: "ok" | "error" = "ok",
): Beat[] => [{ type: "tool_start", id, name, args }, ms, { type: "tool_end", id, status }];
const say = (text: string): Beat[] => typed(text, { size: 12, everyMs: 40 });
const aside = (text: string): Beat[] => [{ type: "text_end", text, phase: "commentary" }];

const FIXED = `## The retry test is fixed

The delay was computed **before** the attempt was counted, so the first retry never waited.

\`\`\`ts
attempt += 1;
const delay = base * 2 ** (attempt - 1);
\`\`\`

| Suite | Before | After |
|---|--:|--:|
| retry | 11/12 | 12/12 |
| queue | 30/30 | 30/30 |

- Changed \`src/retry.ts\` only
- Files that match *.snap are untouched`;

const STAGES = [
  "read",
  "decode",
  "validate",
  "dedupe",
  "enrich",
  "score",
  "batch",
  "compress",
  "sign",
  "upload",
  "verify",
  "report",
];
const stage = (name: string): string =>
  `export async function ${name}(batch: Batch, log: Log): Promise<Batch> {\n  const started = performance.now();\n  const rows = await Promise.all(batch.rows.map((row) => steps.${name}(row)));\n  const kept = rows.filter((row) => row !== undefined);\n  log.info("${name}", { rows: kept.length, ms: performance.now() - started });\n  return { ...batch, rows: kept };\n}`;
const PIPELINE = `Here is the pipeline, with **one function for each stage**:\n\n\`\`\`ts\n${STAGES.map(stage).join("\n\n")}\n\`\`\`\n\nRun them in this order:\n\n${STAGES.map((name, index) => `${index + 1}. \`${name}\``).join("\n")}`;

/** Scripted turns for demos and trials. Play one with `play(clock, beats)`. */
export const SAMPLE_TURNS = {
  short: {
    title: "Short answer",
    request: "When is the next ferry?",
    beats: [
      400,
      ...say(
        "The next ferry leaves at **14:05** from pier 2, and the crossing takes about 25 minutes.",
      ),
    ],
  },
  code: {
    title: "Long code answer",
    request: "Write the import pipeline.",
    beats: [400, ...say(PIPELINE)],
  },
  tools: {
    title: "Tool-heavy",
    request: "Why does the retry test fail?",
    beats: [
      ...tool("1", "exec", { command: "pnpm test retry" }, 1800, "error"),
      ...tool("2", "read", { path: "src/retry.ts" }, 1200),
      ...tool("3", "web_search", { query: "exponential backoff first delay" }, 2200),
      ...tool("4", "edit", { path: "src/retry.ts" }, 1300),
      ...tool("5", "exec", { command: "pnpm test" }, 2000),
      ...say(FIXED),
    ],
  },
  slow: {
    title: "Slow tool",
    request: "Export last year's orders.",
    beats: [
      ...aside("Running the export, which takes a while."),
      {
        type: "tool_start",
        id: "1",
        name: "exec",
        args: { command: "python export.py --year last" },
      },
      20_000,
      {
        type: "tool_progress",
        id: "1",
        progress: { text: "Halfway through the orders", visibility: "channel", privacy: "public" },
      },
      55_000,
      { type: "tool_end", id: "1" },
      ...say("The export is ready: **48,210 orders** in `orders.csv`."),
    ],
  },
  error: {
    title: "Error",
    request: "Deploy the site.",
    beats: [
      ...tool("1", "exec", { command: "pnpm build" }, 4000),
      ...tool("2", "exec", { command: "git push origin main" }, 4000, "error"),
      { type: "final", isError: true, text: "The push was refused: the branch is protected." },
    ],
  },
  approval: {
    title: "Approval",
    request: "Clear the build cache.",
    beats: [
      ...tool("1", "exec", { command: "du -sh .cache" }, 2000),
      { type: "approval", id: "a", text: "Delete `.cache` (3.2 GB)?" },
      6000,
      { type: "approval", id: "a", status: "approved" },
      ...tool("2", "exec", { command: "rm -r .cache" }, 2000),
      ...say("The cache is cleared, which freed **3.2 GB**."),
    ],
  },
} satisfies Record<string, { title: string; request: string; beats: Beat[] }>;
