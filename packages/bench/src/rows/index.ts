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
  scale: { about: "Turns at once on one core", load: () => import("./scale.ts") },
  latency: { about: "First text and final text", load: () => import("./latency.ts") },
  start: { about: "Import, and the command from cold", load: () => import("./start.ts") },
  heap: { about: "Heap per open turn", load: () => import("./heap.ts") },
  arrives: { about: "What arrives, and 429s", load: () => import("./arrives.ts") },
  cuts: { about: "Forced splits", load: () => import("./cuts.ts"), openClaw: "optional" },
  feel: { about: "What people in the chat feel", load: () => import("./feel.ts") },
  sweep: { about: "Every interface, size and shape", load: () => import("./sweep.ts") },
};
