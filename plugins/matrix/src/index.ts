import {
  type Channel,
  type ClientOption,
  clientSource,
  defineChannel,
  requireKey,
} from "@draftwire/core/plugin";
import type { MatrixClient } from "matrix-bot-sdk";
import { editContent, fileContent, messageContent } from "./content.ts";
import type { MatrixBody } from "./dialect.ts";
import { classify } from "./errors.ts";
import { config, connection, defaults, facts, type MatrixConfig, traits } from "./facts.ts";
import { type Homeserver, throughClient, throughFetch } from "./homeserver.ts";
import { Room } from "./room.ts";
import type { MatrixExtra, MatrixTarget } from "./target.ts";

export * from "./target.ts";

export interface MatrixOptions {
  /** Encrypted rooms need one that has a crypto store. Default: connect from the config. */
  client?: ClientOption<MatrixClient>;
}

export function matrix(options: MatrixOptions = {}): Channel {
  return defineChannel<MatrixTarget, MatrixBody, MatrixConfig, Homeserver, MatrixExtra>({
    id: "matrix",
    label: "Matrix",
    config,
    connection,
    rejectsFlatKeys: true,
    defaults,
    traits,
    facts,
    classify,
    connect: clientSource(options.client, {
      adopt: throughClient,
      create: ({ homeserver, accessToken }: MatrixConfig) =>
        throughFetch(
          requireKey(homeserver, "channels.matrix.homeserver", connection.homeserver.env),
          requireKey(accessToken, "channels.matrix.accessToken", connection.accessToken.env),
        ),
    }),
    secrets: ({ token }) => [token],

    async send(write, call) {
      const room = await Room.open(call);
      return { id: await room.send(messageContent(write, call.target), write.key) };
    },
    async edit(edit, call) {
      const room = await Room.open(call);
      await room.send(editContent(edit, call.target, call.settings.mode), edit.key);
    },
    async upload(upload, call) {
      const room = await Room.open(call);
      return {
        id: await room.sendFile(
          upload.file,
          (location) => fileContent(upload, call.target, location),
          upload.key,
        ),
      };
    },
    delete: async ({ id, key }, call) => (await Room.open(call)).redact(id, key),
    exists: async ({ id }, call) => (await Room.open(call)).holds(id),
    typing: async ({ active }, call) => (await Room.open(call)).setTyping(active),
  });
}

export default matrix;
