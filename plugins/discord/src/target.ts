import type { Target } from "@draftwire/core/plugin";
import type {
  APIActionRowComponent,
  APIComponentInMessageActionRow,
  APIEmbed,
  APIInteraction,
  GatewayMessageCreateDispatchData,
  JSONEncodable,
  Message,
  RepliableInteraction,
} from "discord.js";
import { Interaction } from "./interaction.ts";

type Buildable<T> = T | JSONEncodable<T>;

/** Native fields for an approval or the answer's last message: JSON, or discord.js builders. */
export interface DiscordExtra {
  components?: readonly Buildable<APIActionRowComponent<APIComponentInMessageActionRow>>[];
  embeds?: readonly Buildable<APIEmbed>[];
}

/** `to` is a channel's id. A thread is a channel, so its id can go in `to` or in `thread`. */
export interface DiscordTarget extends Target<DiscordExtra> {
  interaction?: Interaction;
}

export interface DiscordTargetOptions {
  account?: string;
  /** Shows an interaction's turn only to its user. One that was deferred that way needs no option. */
  ephemeral?: boolean;
}

type Inbound = Message | RepliableInteraction | GatewayMessageCreateDispatchData | APIInteraction;

/** The target that answers a message or an interaction, from discord.js or as Discord's own JSON. */
export function discordTarget(inbound: Inbound, options: DiscordTargetOptions = {}): DiscordTarget {
  const built = "client" in inbound;
  const to = built
    ? inbound.channelId
    : "token" in inbound
      ? inbound.channel?.id
      : inbound.channel_id;
  if (!to) throw new TypeError("discordTarget: this interaction did not come from a channel");
  const target: DiscordTarget = {
    channel: "discord",
    to,
    chatType: (built ? inbound.guildId : inbound.guild_id) ? "group" : "direct",
    ...(options.account !== undefined && { account: options.account }),
  };
  if ("token" in inbound) {
    const user = inbound.user ?? inbound.member?.user;
    const interaction = new Interaction(inbound, options.ephemeral === true);
    return { ...target, sender: user && { id: user.id }, mentioned: true, interaction };
  }
  if (options.ephemeral) {
    throw new TypeError("discordTarget: only the answer to an interaction can be ephemeral");
  }
  const mentioned = "client" in inbound && inbound.mentions.users.has(inbound.client.user.id);
  return { ...target, replyTo: inbound.id, sender: { id: inbound.author.id }, mentioned };
}

/** A later process has no token, so it goes on in the channel, where a private turn must not. */
export function storedTarget({ interaction, ...target }: DiscordTarget): DiscordTarget | undefined {
  return interaction && (interaction.ephemeral || !interaction.botPresent) ? undefined : target;
}
