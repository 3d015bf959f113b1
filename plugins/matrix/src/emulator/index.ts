import type { Clock } from "@draftwire/core";
import {
  ChatLog,
  type Emulator,
  type Request,
  type Route,
  serve,
} from "@draftwire/testing/emulator";
import { refuse } from "./errors.ts";
import { Rooms } from "./rooms.ts";
import { BOT, PERSON, type RoomEvent, Timeline } from "./timeline.ts";

export { BOT, PERSON, type RoomEvent } from "./timeline.ts";

export interface EmulatorOptions {
  clock?: Clock;
  /** `false` exempts the bot, as an administrator can. */
  rateLimits?: boolean;
}

export interface MatrixEmulator extends Emulator {
  /** Every event that the rooms hold, edits included. */
  events(): RoomEvent[];
  /** A person's text message, which a syncing client receives. `content` has at least a `body`. */
  say(room: string, content: RoomEvent["content"]): RoomEvent;
  /** Turns a room's encryption on. Like a real homeserver, it still takes plaintext. */
  encrypt(room: string): void;
}

const TOKEN = "syt_Ym90_emulatorAccessToken_0a1B2c";
const MAX_UPLOAD_BYTES = 50 * 1024 * 1024;

/** A homeserver on loopback, with Synapse's default limits. A room's id with `#` for `!` is its alias. */
export async function startEmulator({
  clock,
  rateLimits = true,
}: EmulatorOptions = {}): Promise<MatrixEmulator> {
  const log = new ChatLog(clock);
  const timeline = new Timeline(log);
  const rooms = new Rooms(timeline, rateLimits);
  let uploads = 0;

  async function sync(since: string | null): Promise<object> {
    const events = since === null ? timeline.events : await timeline.after(Number(since));
    const join = rooms.ids.map(
      (id) =>
        [id, { timeline: { events: events.filter(({ room_id }) => room_id === id) } }] as const,
    );
    return {
      next_batch: String(Number(since) + events.length),
      rooms: { join: Object.fromEntries(join) },
    };
  }

  function route(request: Request): Route {
    const { method, url, headers, bytes } = request;
    if (headers.authorization !== `Bearer ${TOKEN}`)
      throw refuse("M_UNKNOWN_TOKEN", "Invalid access token passed.");
    const [api, version, section, ...parts] = url.pathname
      .split("/")
      .slice(2)
      .map(decodeURIComponent);
    const name = `${method} ${api}/${version}/${section}`;
    const other = (body: object): Route => ({
      kind: "other",
      method: `${method} ${section}`,
      handle: async () => ({ body: await Promise.resolve(body) }),
    });
    if (name === "GET client/v3/account" && parts[0] === "whoami")
      return other({ user_id: BOT, device_id: "EMULATOR" });
    if (name === "GET client/v3/joined_rooms") return other({ joined_rooms: rooms.ids });
    if (name === "GET client/v3/user" && parts[2] === "m.direct")
      return other({ [PERSON]: rooms.ids.filter((id) => id.startsWith("!direct")) });
    if (name === "GET client/v3/sync") return other(sync(url.searchParams.get("since")));
    if (name === "GET client/v3/directory") {
      const room_id = parts[1]?.replace("#", "!") ?? "";
      if (!rooms.ids.includes(room_id))
        throw refuse("M_NOT_FOUND", `Room alias ${parts[1]} not found`);
      return other({ room_id });
    }
    if (name === "POST media/v3/upload") {
      if (bytes.length > MAX_UPLOAD_BYTES)
        throw refuse("M_TOO_LARGE", "Upload request body is too large");
      return other({ content_uri: `mxc://emulator.test/file${uploads++}` });
    }
    const found = name.endsWith(" client/v3/rooms") ? rooms.route(request, parts) : undefined;
    if (!found) throw refuse("M_UNRECOGNIZED", "Unrecognized request");
    return found;
  }

  const server = await serve(log, {
    route,
    rateLimited: (retry_after_ms) => ({
      status: 429,
      headers: { "retry-after": String(Math.ceil(retry_after_ms / 1000)) },
      body: { errcode: "M_LIMIT_EXCEEDED", error: "Too Many Requests", retry_after_ms },
    }),
    refusal: (errcode = "M_FORBIDDEN", { kind }) =>
      refuse(
        errcode,
        `You don't have permission to ${kind === "delete" ? "redact events" : "post that to the room"}`,
      ).reply,
  });

  return {
    ...log.chat,
    url: server.url,
    config: { homeserver: server.url, accessToken: TOKEN },
    close: () => server.close(),
    remove: (id) => timeline.redact(id),
    events: () => timeline.events,
    say: (room, content) => timeline.say(room, content),
    encrypt: (room) => void (rooms.open(room).encrypted = true),
    target({ chat = 0, chatType = "direct", thread = false } = {}) {
      const to = `!${chatType}-${chat}:emulator.test`;
      const { root, reply } = rooms.open(to);
      return {
        channel: "matrix",
        to,
        chatType,
        thread: thread ? root : undefined,
        replyTo: thread ? reply : root,
        sender: { id: PERSON },
      };
    },
  };
}
