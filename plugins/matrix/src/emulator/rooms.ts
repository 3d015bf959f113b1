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

function passes(check: () => unknown): boolean {
  try {
    check();
    return true;
  } catch {
    return false;
  }
}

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
        const detail = action === "state" ? ", and room previews are disabled" : "";
        throw refuse("M_FORBIDDEN", `User ${BOT} not in room ${to}${detail}`);
      },
    });
    // Only a new event counts toward the limit: not a repeated transaction, nor one that is refused.
    const once = (kind: Route["kind"], check: () => unknown, act: () => string): Route => {
      const known = this.#transactions.has(url.pathname);
      const route = as(kind, () => {
        if (!known) check();
        const event_id = this.#transactions.get(url.pathname) ?? act();
        this.#transactions.set(url.pathname, event_id);
        return { event_id };
      });
      return this.#rateLimits && room && !known && passes(check)
        ? { ...route, limits: [RC_MESSAGE] }
        : route;
    };
    if (name === "PUT send" && transaction) {
      const edits = JSON.stringify(body["m.relates_to"] ?? {}).includes('"m.replace"');
      const checked = () => timeline.check(to, subject, body);
      return once(edits ? "edit" : "url" in body ? "upload" : "send", checked, () =>
        timeline.send(checked()),
      );
    }
    if (name === "PUT redact" && transaction) {
      const check = () => timeline.get(to, subject, `Could not find event ${subject}`);
      return once("delete", check, () => {
        timeline.redact(subject);
        return timeline.send({
          room_id: to,
          sender: BOT,
          type: "m.room.redaction",
          content: { redacts: subject },
        });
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
