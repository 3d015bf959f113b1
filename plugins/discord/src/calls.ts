import {
  type Ack,
  type CallContext,
  ChannelError,
  type Edit,
  type Keyed,
  type MessageRef,
  type Sent,
  type Typing,
  type Upload,
  type Write,
} from "@draftwire/core/plugin";
import type { APIMessage, RESTPostAPIInteractionCallbackWithResponseResult } from "discord.js";
import type { DiscordConfig } from "./config.ts";
import { type Call, type Connection, request } from "./connection.ts";
import type { DiscordBody } from "./dialect.ts";
import { isApiError } from "./failures.ts";
import type { Interaction } from "./interaction.ts";
import type { DiscordExtra, DiscordTarget } from "./target.ts";

type Context = CallContext<DiscordTarget, DiscordConfig, Connection>;
type Content = Omit<Write<DiscordBody, DiscordExtra>, "body"> & { body?: DiscordBody };

const SUPPRESS_EMBEDS = 1 << 2;
const EPHEMERAL = 1 << 6;
const LOADING = 1 << 7;
const SUPPRESS_NOTIFICATIONS = 1 << 12;
const DEFERRED_RESPONSE = 5;
const ALREADY_ACKNOWLEDGED = 40060;

const fatal = (message: string): ChannelError => new ChannelError({ kind: "fatal", message });

/** The interaction that carries this call, unless it goes to the channel. */
function interactionFor(
  { late }: Keyed,
  { target: { interaction } }: Context,
): Interaction | undefined {
  if (!late) return interaction;
  if (interaction?.ephemeral)
    throw fatal("the interaction has ended, and an ephemeral answer cannot go to the channel");
  if (interaction && !interaction.botPresent)
    throw fatal("the interaction takes no more messages, and the bot is not in this channel");
  return undefined;
}

function toChannel<Data>(
  path: string,
  call: Omit<Call, "fullRoute">,
  { client, target, signal }: Context,
) {
  const id = target.thread ?? target.to;
  if (!/^\d+$/.test(id)) throw fatal(`"${id}" is not a Discord channel id, which is all digits`);
  return request<Data>(client.bot(), { ...call, fullRoute: `/channels/${id}${path}`, signal });
}

function toWebhook<Data>(
  { applicationId, token }: Interaction,
  path: string,
  call: Omit<Call, "fullRoute">,
  { client, signal }: Context,
) {
  const fullRoute = `/webhooks/${applicationId}/${token}${path}` as const;
  return request<Data>(client.webhook(), { ...call, fullRoute, auth: false, signal });
}

async function toMessage(
  ref: MessageRef,
  call: Omit<Call, "fullRoute">,
  context: Context,
): Promise<Ack> {
  const interaction = interactionFor(ref, context);
  const path = `/messages/${ref.id}`;
  const { pauseMs } = await (interaction
    ? toWebhook(interaction, path, call, context)
    : toChannel(path, call, context));
  return { pauseMs };
}

/** An edit needs `allowed_mentions` too: without it, Discord parses every mention afresh. */
function fieldsOf({ body, live, extra }: Content, { config }: Context) {
  // The flag would hide the host's embeds as well.
  const unfurls = (!live && config.linkPreview) || Boolean(extra?.embeds?.length);
  return {
    content: body?.text,
    allowed_mentions: body?.allowed ?? { parse: [] },
    flags: unfurls ? 0 : SUPPRESS_EMBEDS,
    components: extra?.components,
    embeds: extra?.embeds,
  };
}

export async function send(write: Content, context: Context, files?: Call["files"]): Promise<Sent> {
  const interaction = interactionFor(write, context);
  const fields = fieldsOf(write, context);
  const flags =
    fields.flags |
    (write.notify ? 0 : SUPPRESS_NOTIFICATIONS) |
    (interaction?.ephemeral ? EPHEMERAL : 0);
  const inChannel = !interaction && {
    nonce: write.key,
    enforce_nonce: true,
    message_reference: write.replyTo && { message_id: write.replyTo, fail_if_not_exists: false },
  };
  const call = { method: "POST", body: { ...fields, flags, ...inChannel }, files } as const;
  const { data, pauseMs } = await (interaction
    ? toWebhook<APIMessage>(interaction, "", call, context)
    : toChannel<APIMessage>("/messages", call, context));
  return { id: data.id, pauseMs };
}

export function upload(
  { file, caption, ...write }: Upload<DiscordBody, DiscordExtra>,
  context: Context,
): Promise<Sent> {
  const { name, contentType, bytes } = file;
  if (!bytes) throw new ChannelError({ kind: "refused", message: "Discord cannot attach a URL" });
  return send({ ...write, body: caption }, context, [{ name, contentType, data: bytes }]);
}

export function edit(write: Edit<DiscordBody, DiscordExtra>, context: Context): Promise<Ack> {
  const fields = fieldsOf(write, context);
  // A field that an edit leaves out keeps its old value.
  const replaced = (write.dropsExtra || write.extra) && {
    components: fields.components ?? [],
    embeds: fields.embeds ?? [],
  };
  return toMessage(write, { method: "PATCH", body: { ...fields, ...replaced } }, context);
}

export const remove = (ref: MessageRef, context: Context): Promise<Ack> =>
  toMessage(ref, { method: "DELETE" }, context);

export async function typing({ active }: Typing, context: Context): Promise<void> {
  if (active) await toChannel("/typing", { method: "POST" }, context);
}

/** Defers the interaction unless the host has, and hands over its "thinking" message. */
export async function placeholder(context: Context): Promise<Sent | undefined> {
  const { interaction } = context.target;
  if (!interaction) return undefined;
  const id = interaction.acknowledged ? undefined : await defer(interaction, context);
  if (id) return { id };
  const { data } = await toWebhook<APIMessage>(
    interaction,
    "/messages/@original",
    { method: "GET" },
    context,
  );
  const flags: number = data.flags ?? 0;
  if (flags & EPHEMERAL) interaction.ephemeral = true;
  // Anything else is the host's own reply, or the message whose button was pressed.
  const usable = flags & LOADING && Boolean(flags & EPHEMERAL) === interaction.ephemeral;
  if (usable) return { id: data.id };
  // The first follow-up would take the place of a public "thinking" message, and be public too.
  if (flags & LOADING)
    await toWebhook(interaction, "/messages/@original", { method: "DELETE" }, context);
  return undefined;
}

async function defer(
  interaction: Interaction,
  { client, signal }: Context,
): Promise<string | undefined> {
  try {
    const { data } = await request<RESTPostAPIInteractionCallbackWithResponseResult>(
      client.webhook(),
      {
        method: "POST",
        fullRoute: `/interactions/${interaction.id}/${interaction.token}/callback`,
        query: new URLSearchParams({ with_response: "true" }),
        body: { type: DEFERRED_RESPONSE, data: { flags: interaction.ephemeral ? EPHEMERAL : 0 } },
        auth: false,
        signal,
      },
    );
    interaction.markDeferred();
    return data.interaction.response_message_id;
  } catch (error) {
    if (isApiError(error) && error.code === ALREADY_ACKNOWLEDGED) return undefined;
    throw error;
  }
}
