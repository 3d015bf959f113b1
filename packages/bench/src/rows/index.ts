import type { Result } from "../report/figures.ts";

export interface Row {
  about: string;
  load(): Promise<{ run(): Promise<Result> }>;
  openClaw?: "needed" | "optional";
}

export const ROWS: Record<string, Row> = {
  stream: { about: "A streamed Telegram answer", load: () => import("./stream.ts") },
  split: { about: "One answer, split and rendered", load: () => import("./split.ts") },
  chunker: { about: "The block chunker", load: () => import("./chunker.ts"), openClaw: "needed" },
  growth: { about: "Growth from 20 KB to 200 KB", load: () => import("./growth.ts") },
};
