import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { CACHE } from "../harness/paths.ts";

const VERSION = "2026.9.6";
const FOLDER = join(CACHE, "openclaw");
/** OpenClaw needs Node 24. A row that uses it runs both sides there. */
export const OPENCLAW_NODE = join(FOLDER, "node/bin/node");

export const hasOpenClaw = (): boolean =>
  existsSync(OPENCLAW_NODE) && existsSync(join(FOLDER, "node_modules/openclaw/package.json"));

export function installOpenClaw(): void {
  const node = ["create", "-y", "-p", join(FOLDER, "node"), "-c", "conda-forge", "nodejs=24"];
  execFileSync("micromamba", node, { stdio: "inherit" });
  execFileSync("npm", ["install", "--prefix", FOLDER, "--ignore-scripts", `openclaw@${VERSION}`], {
    stdio: "inherit",
    env: { ...process.env, PATH: `${dirname(OPENCLAW_NODE)}${delimiter}${process.env.PATH}` },
  });
}

export interface Bounds {
  minChars: number;
  maxChars: number;
}

interface AgentRuntime {
  EmbeddedBlockChunker: new (
    options: Bounds & { breakPreference: "paragraph" },
  ) => {
    append(text: string): void;
    drain(options: { force: boolean; emit(block: string): void }): void;
  };
}

/** OpenClaw's block chunker, which is all of it that is ever run. */
export async function loadOpenClawChunker() {
  const entry = createRequire(join(FOLDER, "package.json")).resolve(
    "openclaw/plugin-sdk/agent-runtime",
  );
  const { EmbeddedBlockChunker } = (await import(pathToFileURL(entry).href)) as AgentRuntime;
  return (deltas: readonly string[], bounds: Bounds): string[] => {
    const chunker = new EmbeddedBlockChunker({ ...bounds, breakPreference: "paragraph" });
    const blocks: string[] = [];
    const emit = (block: string): void => void blocks.push(block);
    for (const delta of deltas) {
      chunker.append(delta);
      chunker.drain({ force: false, emit });
    }
    chunker.drain({ force: true, emit });
    return blocks;
  };
}
