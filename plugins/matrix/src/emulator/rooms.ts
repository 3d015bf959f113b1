import type { Request, Route } from "@draftwire/testing/emulator";
import { refuse } from "./errors.ts";
import { BOT, type Timeline } from "./timeline.ts";

interface Room {
  /** A person's first message, and their reply in its thread. */
  root: string;
  reply: string;
  encrypted?: boolean;
}

const RC_MESSAGE = { key: "rc_message", limit: 1, perMs: 5000, burst: 10 };

/** The rooms that the bot has joined, and the routes under `/rooms/{id}`. */
export class Rooms {
  readonly #timeline: Timeline;
  readonly #rateLimits: boolean;
  readonly #joined = new Map<string, Room>();
  readonly #transactions = new Map<string, string>();

  constructor(timeline: Timeline, rateLimits: boolean) {
    this.#timeline = timeline;
    this.#rateLimits = rateLimits;
  }

  get ids(): string[] {
    return [...this.#joined.keys()];
  }

  open(id: string): Room {
    let room = this.#joined.get(id);
    if (!room) {
      const root = this.#timeline.say(id, { body: "Hello" }, 0).event_id;
      const inThread = {
        body: "Anyone?",
        "m.relates_to": { rel_type: "m.thread", event_id: root },
      };
      room = { root, reply: this.#timeline.say(id, inThread, 0).event_id };
      this.#joined.set(id, room);
    }
    return room;
  }

  route(
    { method, url, body }: Request,
    [to = "", action, subject = "", transaction]: string[],
  ): Route | undefined {
    const timeline = this.#timeline;
    const name = `${method} ${action}`;
    const room = this.#joined.get(to);
    const as = (kind: Route["kind"], act: () => object): Route => ({
      kind,
      method: name,
      to,
      handle() {
        if (room) return { body: act() };
        throw refuse("M_FORBIDDEN", `User ${BOT} not in room ${to}`);
      },
    });
    // A repeated transaction gets the first reply, and costs nothing.
    const once = (kind: Route["kind"], act: () => string): Route => ({
      ...as(kind, () => {
        const event_id = this.#transactions.get(url.pathname) ?? act();
        this.#transactions.set(url.pathname, event_id);
        return { event_id };
      }),
      limits: this.#rateLimits && !this.#transactions.has(url.pathname) ? [RC_MESSAGE] : [],
    });
    if (name === "PUT send" && transaction) {
      const edits = JSON.stringify(body["m.relates_to"] ?? {}).includes('"m.replace"');
      return once(edits ? "edit" : "url" in body ? "upload" : "send", () =>
        timeline.send(to, subject, body),
      );
    }
    if (name === "PUT redact" && transaction) {
      return once("delete", () => {
        timeline.redact(subject);
        return timeline.add({
          room_id: to,
          sender: BOT,
          type: "m.room.redaction",
          content: { redacts: subject },
        }).event_id;
      });
    }
    if (name === "PUT typing") {
      return as("typing", () => {
        if (subject !== BOT) throw refuse("M_FORBIDDEN", "Cannot set another user's typing state");
        return {};
      });
    }
    if (name === "GET event") return as("exists", () => timeline.get(to, subject));
    if (name !== "GET state") return undefined;
    const state = as("other", () => ({ algorithm: "m.megolm.v1.aes-sha2" }));
    if (!room || (room.encrypted && subject === "m.room.encryption")) return state;
    // That a room has no such state is an answer, so the log does not count it as a refusal.
    return { ...state, handle: () => refuse("M_NOT_FOUND", "Event not found.").reply };
  }
}
