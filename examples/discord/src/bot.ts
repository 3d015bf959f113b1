import { type Options, query } from "@anthropic-ai/claude-agent-sdk";
import { createDraftwire } from "@draftwire/core";
import { type DiscordTarget, discord, discordTarget } from "@draftwire/discord";
import { fromClaude } from "@draftwire/sources/claude";
import {
  Client,
  type ClientOptions,
  Events,
  GatewayIntentBits,
  type Interaction,
  MessageFlags,
  Partials,
  SlashCommandBuilder,
} from "discord.js";
import { askIn, onPress } from "./approvals.ts";

const COMMANDS = [
  new SlashCommandBuilder()
    .setName("code")
    .setDescription("Give the agent a task")
    .addStringOption((option) =>
      option.setName("task").setDescription("What to do").setRequired(true),
    )
    .addBooleanOption((option) => option.setName("private").setDescription("Show it only to you")),
  new SlashCommandBuilder().setName("stop").setDescription("Stop the agent in this channel"),
];

export interface BotOptions {
  /** The ids of the people who may use the agent, which reads and changes files on this machine. */
  users: readonly string[];
  agent: Options;
  rest?: ClientOptions["rest"];
}

export function createBot({ users, agent, rest = {} }: BotOptions) {
  const client = new Client({
    intents: [
      GatewayIntentBits.Guilds,
      GatewayIntentBits.GuildMessages,
      GatewayIntentBits.DirectMessages,
    ],
    partials: [Partials.Channel],
    rest,
  });
  const wire = createDraftwire({ plugins: [discord({ client })] });
  const shutdown = new AbortController();

  /** Returns at once, so that buttons and `/stop` are heard while the agent works. */
  function work(target: DiscordTarget, prompt: string): void {
    wire
      .deliver(
        target,
        (turn) =>
          fromClaude(
            query({
              prompt,
              options: { ...agent, includePartialMessages: true, canUseTool: askIn(turn) },
            }),
          ),
        { request: prompt, signal: shutdown.signal },
      )
      .catch(console.error);
  }

  async function onInteraction(interaction: Interaction): Promise<unknown> {
    if (!interaction.isRepliable()) return;
    const whisper = (content: string) =>
      interaction.reply({ content, flags: MessageFlags.Ephemeral });
    if (!users.includes(interaction.user.id)) return whisper("You may not use this bot.");
    if (interaction.isButton()) return onPress(interaction);
    if (!interaction.isChatInputCommand()) return;
    if (interaction.commandName === "stop") {
      wire.observe(discordTarget(interaction), { type: "stop" });
      return whisper("Stopping.");
    }
    const ephemeral = interaction.options.getBoolean("private") ?? false;
    work(discordTarget(interaction, { ephemeral }), interaction.options.getString("task", true));
  }

  client.on(
    Events.InteractionCreate,
    (interaction) => void onInteraction(interaction).catch(console.error),
  );
  client.on(Events.MessageCreate, (message) => {
    if (!users.includes(message.author.id)) return;
    const target = discordTarget(message);
    const prompt = message.content.replace(`<@${message.client.user.id}>`, "").trim();
    if (prompt && (target.mentioned || target.chatType === "direct")) work(target, prompt);
  });

  return {
    async start(token: string): Promise<void> {
      const ready = new Promise<Client<true>>((resolve) =>
        client.once(Events.ClientReady, resolve),
      );
      await client.login(token);
      await (await ready).application.commands.set(COMMANDS);
    },
    async stop(): Promise<void> {
      shutdown.abort();
      await wire.close();
      await client.destroy();
    },
  };
}
