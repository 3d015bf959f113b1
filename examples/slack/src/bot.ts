import { createDraftwire, type Draftwire } from "@draftwire/core";
import { type SlackExtra, type SlackInbound, slack, slackTarget } from "@draftwire/slack";
import { fromOpenAI } from "@draftwire/sources/openai";
import type { App, BlockFeedbackButtonsAction } from "@slack/bolt";
import type OpenAI from "openai";

const button = (text: string, value: string) =>
  ({ text: { type: "plain_text", text }, value }) as const;

const FEEDBACK: SlackExtra = {
  blocks: [
    {
      type: "context_actions",
      elements: [
        {
          type: "feedback_buttons",
          action_id: "feedback",
          positive_button: button("Good answer", "good"),
          negative_button: button("Bad answer", "bad"),
        },
      ],
    },
  ],
};

export interface BotOptions {
  openai: OpenAI;
  model: string;
  onFeedback: (feedback: { user: string; message: string | undefined; rating: string }) => void;
}

/** Answers direct messages and mentions, each in a thread. Close the result to let open turns end. */
export function addBot(app: App, { openai, model, onFeedback }: BotOptions): Draftwire {
  const wire = createDraftwire({
    plugins: [slack({ client: app.client })],
    // Slack streams natively only in a thread.
    config: { channels: { slack: { replyToMode: "all" } } },
  });

  function answer(inbound: SlackInbound, input: string | undefined): void {
    if (!input) return;
    // Not awaited: Slack sends an event again unless it is acknowledged within three seconds.
    wire
      .deliver(
        slackTarget(inbound),
        ({ signal }) =>
          fromOpenAI(openai.responses.create({ model, input, stream: true }, { signal })),
        { extra: FEEDBACK },
      )
      .catch(app.logger.error.bind(app.logger));
  }

  app.event("app_mention", async ({ event, context }) => {
    answer({ event, context }, event.text.replaceAll(`<@${context.botUserId}>`, "").trim());
  });

  app.event("message", async ({ event, context }) => {
    if (event.subtype !== undefined || event.bot_id || event.channel_type !== "im") return;
    answer({ event, context }, event.text);
  });

  app.event("agent_session_stopped", async (inbound) => {
    wire.observe(slackTarget(inbound), { type: "stop" });
  });

  app.action<BlockFeedbackButtonsAction>("feedback", async ({ ack, body, action }) => {
    await ack();
    onFeedback({ user: body.user.id, message: body.message?.ts, rating: action.value });
  });

  return wire;
}
