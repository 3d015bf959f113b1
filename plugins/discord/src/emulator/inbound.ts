import type { APIInteraction, GatewayMessageCreateDispatchData } from "discord.js";
import {
  BOT,
  BOT_ID,
  GUILD_ID,
  type Guild,
  jsonOf,
  messageJson,
  type Place,
  USER,
  USER_ID,
} from "./guild.ts";
import type { Interactions } from "./interactions.ts";
import { MAX_FILE_BYTES } from "./payload.ts";

export interface Where {
  chat?: number;
  chatType?: "direct" | "group";
  thread?: boolean;
}

/** What a person does in the chat. Each call returns the payload that Discord would dispatch. */
export interface Inbound {
  say(content: string, where?: Where): GatewayMessageCreateDispatchData;
  /** Uses a slash command. With `userInstalled`, the app belongs to the user and not to the server. */
  command(
    name: string,
    options?: Record<string, string | boolean>,
    where?: Where & { userInstalled?: boolean },
  ): APIInteraction;
  /** Presses a button on one of the bot's messages. */
  press(messageId: string, customId: string, where?: Where): APIInteraction;
}

const MEMBER = {
  user: USER,
  roles: [],
  joined_at: "2020-01-01T00:00:00.000Z",
  flags: 0,
  permissions: "0",
};

/** Opens the channel on first use. */
export function placeOf(
  guild: Guild,
  { chat = 0, chatType = "group", thread = false }: Where = {},
): Place {
  const direct = chatType === "direct";
  const id = (kind: number): string => `${kind}${String(chat).padStart(17, "0")}`;
  const open = (place: Place): Place => {
    if (!guild.places.has(place.id)) guild.places.set(place.id, place);
    return guild.place(place.id);
  };
  if (direct && !thread) return open({ id: id(2), direct });
  const parent = open({ id: id(1), direct: false });
  return thread ? open({ id: id(3), direct: false, parent: parent.id }) : parent;
}

export const channelJson = ({ id, direct, parent }: Place) =>
  direct
    ? { id, type: 1, recipients: [USER] }
    : { id, type: parent ? 11 : 0, name: "chat", guild_id: GUILD_ID, parent_id: parent };

export function inbound(guild: Guild, interactions: Interactions): Inbound {
  const interaction = (
    place: Place,
    fields: object,
    userInstalled: boolean,
    pressed?: string,
  ): APIInteraction => {
    const payload: object = {
      ...interactions.open(place, userInstalled, pressed),
      application_id: BOT_ID,
      version: 1,
      channel: channelJson(place),
      channel_id: place.id,
      ...(place.direct
        ? { user: USER, context: 1 }
        : { guild_id: GUILD_ID, member: MEMBER, context: 0 }),
      authorizing_integration_owners: userInstalled
        ? { 1: USER_ID }
        : { 0: place.direct ? "0" : GUILD_ID },
      attachment_size_limit: MAX_FILE_BYTES,
      app_permissions: "0",
      entitlements: [],
      locale: "en-US",
      ...fields,
    };
    return payload as APIInteraction;
  };
  return {
    say(content, where) {
      const place = placeOf(guild, where);
      const id = guild.snowflake();
      guild.inbound.set(id, place.id);
      const payload: object = {
        ...messageJson(id, place.id, { content }),
        author: USER,
        mentions: content.includes(`<@${BOT_ID}>`) ? [BOT] : [],
        channel_type: channelJson(place).type,
        ...(!place.direct && { guild_id: GUILD_ID, member: MEMBER }),
      };
      return payload as GatewayMessageCreateDispatchData;
    },
    command(name, values = {}, where = {}) {
      const options = Object.entries(values).map(([name, value]) => ({
        name,
        value,
        type: typeof value === "string" ? 3 : 5,
      }));
      const data = { id: guild.snowflake(), type: 1, name, options };
      return interaction(placeOf(guild, where), { type: 2, data }, where.userInstalled === true);
    },
    press(messageId, customId, where) {
      const place = placeOf(guild, where);
      const message = jsonOf(guild.find(place, messageId));
      return interaction(
        place,
        { type: 3, message, data: { component_type: 2, custom_id: customId } },
        false,
        messageId,
      );
    },
  };
}
