import type { ProgressSettings } from "../config/settings.ts";
import { DEFAULT_STRINGS, type Strings } from "../config/strings.ts";
import { createRedactor, type RedactorOptions } from "../filter/index.ts";
import { Activity, type ActivityEvent } from "./activity.ts";
import { pickLabel, showsLabel } from "./label.ts";
import type { ToolFormatters } from "./summary.ts";

export interface RenderProgressOptions
  extends Partial<
    Pick<
      ProgressSettings,
      "label" | "labels" | "maxLines" | "maxLineChars" | "toolProgress" | "commandText"
    >
  > {
  toolProgressDetail?: "explain" | "raw";
  /** Stands in place of the rows. */
  headline?: string;
  /** In [0, 1). Picks from `labels`. */
  seed?: number;
  strings?: Partial<Strings>;
  toolFormatters?: ToolFormatters;
  redact?: Pick<RedactorOptions, "secrets" | "patterns">;
}

/** A note of the agent's, for the 💬 lane. */
export interface Commentary {
  type: "commentary";
  text: string;
}

/** The plain text of the progress draft that these events leave. */
export function renderProgress(
  events: Iterable<ActivityEvent | Commentary>,
  options: RenderProgressOptions = {},
): string {
  const {
    maxLines = 8,
    maxLineChars = 120,
    toolProgress = true,
    commandText = "raw",
    seed = 0,
  } = options;
  const { toolProgressDetail: detail = "explain", toolFormatters: formatters } = options;
  const strings = { ...DEFAULT_STRINGS, ...options.strings };
  const redactor = createRedactor({ ...options.redact, replacement: strings.redacted });
  const activity = new Activity({
    detail,
    commandText,
    maxLines,
    maxLineChars,
    strings,
    redactor,
    formatters,
  });
  let comments = 0;
  for (const event of events) {
    if (event.type === "commentary")
      activity.comment(String(comments++), redactor.mask(event.text));
    else if (/^(?:tool_|plan|approval)/.test(event.type)) activity.record(event, 0);
  }
  const headline = options.headline && redactor.mask(options.headline);
  const label = showsLabel(options, headline) ? pickLabel(options, strings, seed) : undefined;
  const { lines } = activity.lines(0, { label, headline, tools: toolProgress, commentary: true });
  return lines.map(({ text }) => text).join("\n");
}
