import {
  type Channel,
  type ClientOption,
  clientSource,
  defineChannel,
} from "@draftwire/core/plugin";
import { type Activity, message, picture, streamFrame } from "./activities.ts";
import { config, connection, type TeamsConfig } from "./config.ts";
import { type Call, request } from "./connector.ts";
import { defaults, facts, type TeamsBody, traits } from "./facts.ts";
import { classify } from "./failures.ts";
import type { TeamsExtra, TeamsTarget } from "./target.ts";
import {
  adapterTransport,
  apiTransport,
  configTransport,
  type TeamsAdapter,
  type TeamsApi,
  type Transport,
} from "./transport.ts";

export type { TeamsActivity, TeamsAttachment, TeamsExtra, TeamsTarget } from "./target.ts";
export { msteamsTarget } from "./target.ts";
export type { TeamsAdapter, TeamsApi, TeamsConfig };

export interface TeamsOptions {
  /** botbuilder's `CloudAdapter`, the Teams SDK's `app.api`, or a function from an account to either. */
  client?: ClientOption<TeamsAdapter | TeamsApi>;
}

const post = async (call: Call, activity: Activity, replyToId?: string) => ({
  id: await request(call, "POST", { activity: { ...activity, replyToId } }),
});

/** The Microsoft Teams channel. Without a `client` it connects from `channels.msteams` in the config. */
export function msteams({ client }: TeamsOptions = {}): Channel {
  return defineChannel<TeamsTarget, TeamsBody, TeamsConfig, Transport, TeamsExtra>({
    id: "msteams",
    label: "Microsoft Teams",
    config,
    connection,
    rejectsFlatKeys: true,
    defaults,
    traits,
    facts,
    connect: clientSource(client, {
      adopt: (given) => ("http" in given ? apiTransport(given) : adapterTransport(given)),
      create: configTransport,
    }),
    classify,
    send: ({ body, extra, replyTo }, call) => post(call, message(body, extra), replyTo),
    async edit({ id, body, extra }, call) {
      await request(call, "PUT", { id, activity: message(body, extra) });
    },
    async delete({ id }, call) {
      await request(call, "DELETE", { id });
    },
    async upload({ file, caption, extra, replyTo }, call) {
      const attachments = [picture(file), ...(extra?.attachments ?? [])];
      return post(call, message(caption, { ...extra, attachments }), replyTo);
    },
    async typing(_, call) {
      await post(call, { type: "typing" });
    },
    // Teams ties a stream to the message that it answers, on every frame.
    stream: (frame, call) => post(call, streamFrame(frame), call.target.replyTo),
  });
}

export default msteams;
