import { createDraftwire, type Draftwire } from "@draftwire/core";
import { msteams, msteamsTarget, type TeamsExtra } from "@draftwire/msteams";
import { fromOpenAI } from "@draftwire/sources/openai";
import { type CloudAdapter, TurnContext } from "botbuilder";
import express, { type Express } from "express";
import type OpenAI from "openai";

/** Teams shows this as an "AI generated" label on the answer. */
const AI_LABEL: TeamsExtra = {
  entities: [
    {
      type: "https://schema.org/Message",
      "@type": "Message",
      "@context": "https://schema.org",
      additionalType: ["AIGeneratedContent"],
    },
  ],
};

/** Answers the messages that Teams posts to `/api/messages`. Close `wire` to let open turns end. */
export function createBot(
  adapter: CloudAdapter,
  openai: OpenAI,
  model: string,
): { app: Express; wire: Draftwire } {
  const wire = createDraftwire({ plugins: [msteams({ client: adapter })] });

  async function onActivity({ activity }: TurnContext): Promise<void> {
    if (activity.type !== "message" || !activity.text) return;
    const target = msteamsTarget(activity);
    const input = TurnContext.removeRecipientMention(activity).trim();
    // Only a native stream has a Stop button, so groups need a word for it.
    if (input === "stop") return wire.observe(target, { type: "stop" });
    // Not awaited: Teams sends an activity again when its request stays unanswered.
    wire
      .deliver(
        target,
        ({ signal }) =>
          fromOpenAI(openai.responses.create({ model, input, stream: true }, { signal })),
        { extra: AI_LABEL },
      )
      .catch(console.error);
  }

  const app = express().post("/api/messages", express.json(), (request, response) =>
    adapter.process(request, response, onActivity),
  );
  return { app, wire };
}
