import { ChannelError, type MediaFile } from "@draftwire/core/plugin";
import { isNotFound } from "./errors.ts";
import { TYPING_MS } from "./facts.ts";
import type { Homeserver, Request } from "./homeserver.ts";

interface Call {
  client: Homeserver;
  target: { to: string };
  signal: AbortSignal;
}

const pathOf = (...parts: string[]): string =>
  `/_matrix/client/v3/${parts.map(encodeURIComponent).join("/")}`;

async function unlessMissing<Reply>(reply: Promise<Reply>): Promise<Reply | undefined> {
  try {
    return await reply;
  } catch (error) {
    if (isNotFound(error)) return undefined;
    throw error;
  }
}

/** The requests behind one call to one room. */
export class Room {
  readonly #call: Call;
  readonly #id: string;

  static async open(call: Call): Promise<Room> {
    const { client, target, signal } = call;
    if (!target.to.startsWith("#")) return new Room(call, target.to);
    const alias = await client.request<{ room_id: string }>({
      method: "GET",
      path: pathOf("directory", "room", target.to),
      signal,
    });
    return new Room(call, alias.room_id);
  }

  private constructor(call: Call, id: string) {
    this.#call = call;
    this.#id = id;
  }

  /** Returns the event's id. */
  async send(content: object, transactionId: string): Promise<string> {
    const sealed = await (await this.#crypto())?.encryptRoomEvent(
      this.#id,
      "m.room.message",
      content,
    );
    const type = sealed ? "m.room.encrypted" : "m.room.message";
    return (
      await this.#request<{ event_id: string }>(
        "PUT",
        ["send", type, transactionId],
        sealed ?? content,
      )
    ).event_id;
  }

  async sendFile(
    file: MediaFile,
    contentAt: (location: object) => object,
    transactionId: string,
  ): Promise<string> {
    const { client, signal } = this.#call;
    if (!file.bytes)
      throw new ChannelError({ kind: "refused", message: "Matrix cannot fetch a file by its URL" });
    const sealed = await (await this.#crypto())?.encryptMedia(Buffer.from(file.bytes));
    const upload = sealed
      ? { body: sealed.buffer, contentType: "application/octet-stream" }
      : { body: file.bytes, contentType: file.contentType, query: { filename: file.name } };
    const { content_uri: url } = await client.request<{ content_uri: string }>({
      method: "POST",
      path: "/_matrix/media/v3/upload",
      ...upload,
      signal,
    });
    return this.send(
      contentAt(sealed ? { file: { ...sealed.file, url } } : { url }),
      transactionId,
    );
  }

  async redact(eventId: string, transactionId: string): Promise<void> {
    await this.#request("PUT", ["redact", eventId, transactionId], {});
  }

  /** A redacted event is still served, without its content. */
  async holds(eventId: string): Promise<boolean> {
    const event = await unlessMissing(
      this.#request<{ content: object }>("GET", ["event", eventId]),
    );
    return Object.keys(event?.content ?? {}).length > 0;
  }

  async setTyping(typing: boolean): Promise<void> {
    const { client, signal } = this.#call;
    await this.#request("PUT", ["typing", await client.userId(signal)], {
      typing,
      ...(typing && { timeout: TYPING_MS }),
    });
  }

  /** Asked before every event, since a room can turn encryption on at any time. A failed lookup fails the call. */
  async #crypto(): Promise<Homeserver["crypto"]> {
    if (!(await unlessMissing(this.#request("GET", ["state", "m.room.encryption", ""]))))
      return undefined;
    const { crypto } = this.#call.client;
    if (crypto?.isReady) return crypto;
    const remedy = crypto
      ? "start the MatrixClient before delivering to it"
      : "pass matrix() a MatrixClient that has a crypto store";
    throw new ChannelError({ kind: "fatal", message: `room ${this.#id} is encrypted: ${remedy}` });
  }

  async #request<Reply>(method: Request["method"], parts: string[], body?: object): Promise<Reply> {
    const { client, signal } = this.#call;
    // The SDK takes no signal, and a write that core has given up on must not land after a newer one.
    signal.throwIfAborted();
    return client.request({ method, path: pathOf("rooms", this.#id, ...parts), body, signal });
  }
}
