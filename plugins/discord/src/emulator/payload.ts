import type { Request } from "@draftwire/testing/emulator";
import { invalid, refusal, tooLong } from "./errors.ts";

export const FLAGS = { suppressEmbeds: 4, ephemeral: 64, loading: 128, silent: 4096 };
export const MAX_FILE_BYTES = 10 * 1024 * 1024;

interface AllowedMentions {
  parse?: string[];
  users?: string[];
  roles?: string[];
  replied_user?: boolean;
}

/** The fields of a send or an edit that the emulator acts on. */
export interface Payload {
  content?: string;
  flags?: number;
  nonce?: string | number;
  enforce_nonce?: boolean;
  allowed_mentions?: AllowedMentions;
  message_reference?: { message_id: string; fail_if_not_exists?: boolean };
  components?: { type: number; components?: { custom_id?: string }[] }[];
  embeds?: unknown[];
}

export const payloadOf = ({ body }: Request): Payload =>
  typeof body.payload_json === "string" ? (JSON.parse(body.payload_json) as Payload) : body;

export function check(payload: Payload, files: Request["files"]): void {
  const {
    content = "",
    nonce = "",
    components = [],
    embeds = [],
    message_reference: reference,
  } = payload;
  const length = Array.from(content).length;
  if (length > 2000) throw tooLong("content", length > 4000 ? 4000 : 2000);
  if (String(nonce).length > 25) throw tooLong("nonce", 25);
  if (embeds.length > 10) throw tooLong("embeds", 10);
  if (components.length > 5 || components.some((row) => (row.components?.length ?? 0) > 5))
    throw tooLong("components", 5);
  if (components.some((row) => row.type !== 1 || !row.components?.length)) {
    throw invalid("components", "UNION_TYPE_CHOICES", 'Value of field "type" must be one of (1,).');
  }
  if (reference && !/^\d+$/.test(reference.message_id)) {
    throw invalid(
      "message_reference",
      "NUMBER_TYPE_COERCE",
      `Value "${reference.message_id}" is not snowflake.`,
    );
  }
  for (const kind of ["users", "roles"] as const) {
    const { parse = [], [kind]: ids = [] } = payload.allowed_mentions ?? {};
    if (ids.length > 100) throw tooLong("allowed_mentions", 100);
    if (ids.length > 0 && parse.includes(kind)) {
      throw invalid(
        "allowed_mentions",
        "MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE",
        `parse:["${kind}"] and ${kind}: [ids...] are mutually exclusive.`,
      );
    }
  }
  if (files.length > 10) throw refusal(30015);
  if (files.some(({ bytes }) => bytes.length > MAX_FILE_BYTES)) throw refusal(40005);
}

/** Who the text outside code mentions, under this one call's `allowed_mentions`. */
export function mentionsIn(prose: string, allowed: AllowedMentions): string[] {
  const named = (kind: "users" | "roles", pattern: RegExp): string[] =>
    [...prose.matchAll(pattern)]
      .map(([, id = ""]) => id)
      .filter((id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
  const everyone = allowed.parse?.includes("everyone") && /@everyone|@here/.test(prose);
  return [
    ...named("users", /<@!?(\d+)>/g),
    ...named("roles", /<@&(\d+)>/g),
    ...(everyone ? ["everyone"] : []),
  ];
}
