import type { CanUseTool } from "@anthropic-ai/claude-agent-sdk";
import type { Turn } from "@draftwire/core";
import type { DiscordExtra } from "@draftwire/discord";
import { ActionRowBuilder, ButtonBuilder, type ButtonInteraction, ButtonStyle } from "discord.js";

const waiting = new Map<string, (allowed: boolean) => void>();

const buttons = (id: string) =>
  new ActionRowBuilder<ButtonBuilder>().addComponents(
    new ButtonBuilder().setCustomId(`allow:${id}`).setLabel("Allow").setStyle(ButtonStyle.Success),
    new ButtonBuilder().setCustomId(`deny:${id}`).setLabel("Deny").setStyle(ButtonStyle.Danger),
  );

/** Asks in the chat before the agent uses a tool that needs permission. */
export const askIn =
  (turn: Turn<DiscordExtra>): CanUseTool =>
  (tool, input, { signal }) =>
    new Promise((resolve) => {
      const id = crypto.randomUUID();
      const subject = input.command ?? input.file_path ?? input.url;
      const detail = typeof subject === "string" ? subject : JSON.stringify(input);
      // Indented, it is code whatever it holds.
      const text = `Allow ${tool}?\n\n${detail.replace(/^/gm, "    ")}`;
      const decide = (allowed: boolean): void => {
        if (!waiting.delete(id)) return;
        turn.push({ type: "approval", id, text, status: allowed ? "approved" : "denied" });
        resolve(
          allowed
            ? { behavior: "allow", updatedInput: input }
            : { behavior: "deny", message: "The user declined." },
        );
      };
      waiting.set(id, decide);
      for (const each of [signal, turn.signal]) each.addEventListener("abort", () => decide(false));
      turn.push({ type: "approval", id, text, extra: { components: [buttons(id)] } });
    });

export async function onPress(press: ButtonInteraction): Promise<unknown> {
  const [choice, id = ""] = press.customId.split(":");
  const decide = waiting.get(id);
  // The turn that asked has ended, so its buttons are ours to remove.
  if (!decide) return press.update({ components: [] });
  decide(choice === "allow");
  await press.deferUpdate();
}
