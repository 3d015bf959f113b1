import { JOINERS } from "../blocks/joiner.ts";
import type { Redactor } from "../filter/index.ts";
import { createActivity } from "../progress/index.ts";
import type { Capabilities } from "../views/capabilities.ts";
import type { Setup } from "./setup.ts";
import { type StateOptions, TurnState } from "./state.ts";

export const holdsText = ({ presentation }: Capabilities): boolean =>
  presentation === "final" || presentation === "progress";

/** An empty state that keeps what this turn's settings will show. */
export function openState(
  { services }: Setup,
  can: Capabilities,
  redactor: Redactor,
  preamble: () => string | undefined,
): TurnState {
  const { settings, presentation } = can;
  const { progress, preview, strings, block } = settings;
  const { breakPreference } = block.chunk;
  return new TurnState({
    settings,
    limits: services.limits,
    redactor,
    createActivity: () =>
      createActivity({
        detail: settings.toolProgressDetail,
        // Hiding commands under either key hides them in every mode.
        commandText: progress.commandText === "status" ? "status" : preview.commandText,
        maxLineChars: progress.maxLineChars,
        maxLines: progress.maxLines,
        strings,
        redactor,
        formatters: services.formatters,
      }),
    transient: () => (settings.preamble ?? preamble()) === "transient",
    joiner:
      presentation === "replies" && breakPreference !== "paragraph"
        ? JOINERS[breakPreference]
        : undefined,
    holdsText: holdsText(can),
    toolMessages: toolMessages(can),
  });
}

function toolMessages({
  settings,
  presentation,
  traits,
}: Capabilities): StateOptions["toolMessages"] {
  const previews = presentation === "partial" || presentation === "block";
  if (previews && settings.preview.toolProgress)
    return presentation === "block" && traits.blockMode === "alternate" ? "runs" : undefined;
  const finalOnly = traits.finalOnlyWhenOff && settings.mode === "off";
  return settings.verbose && presentation !== "progress" && !finalOnly ? "summaries" : undefined;
}
