import { Refusal, type Reply } from "@draftwire/testing/emulator";

const ERRORS: Readonly<Record<number, readonly [status: number, message: string]>> = {
  0: [401, "401: Unauthorized"],
  10003: [404, "Unknown Channel"],
  10008: [404, "Unknown Message"],
  10015: [404, "Unknown Webhook"],
  10062: [404, "Unknown interaction"],
  30015: [400, "Maximum number of attachments in a message reached (10)"],
  40005: [413, "Request entity too large"],
  40060: [400, "Interaction has already been acknowledged."],
  40094: [400, "This interaction has hit the maximum number of follow up messages"],
  50001: [403, "Missing Access"],
  50005: [403, "Cannot edit a message authored by another user"],
  50006: [400, "Cannot send an empty message"],
  50007: [403, "Cannot send messages to this user"],
  50013: [403, "Missing Permissions"],
  50021: [400, "Cannot execute action on a system message"],
  50027: [401, "Invalid Webhook Token"],
  50035: [400, "Invalid Form Body"],
  50083: [400, "Thread is archived"],
  160002: [400, "Cannot reply without permission to read message history"],
  160005: [403, "Thread is locked"],
  200000: [400, "Message was blocked by automatic moderation"],
};

export function refusal(code: number, errors?: object): Refusal {
  const [status, message] = ERRORS[code] ?? [400, "Bad Request"];
  return new Refusal(errors ? `${message}: ${JSON.stringify(errors)}` : message, {
    status,
    body: { message, code, errors },
  });
}

export const invalid = (field: string, code: string, message: string): Refusal =>
  refusal(50035, { [field]: { _errors: [{ code, message }] } });

export const tooLong = (field: string, most: number): Refusal =>
  invalid(field, "BASE_TYPE_MAX_LENGTH", `Must be ${most} or fewer in length.`);

export const notFound = (): Refusal =>
  new Refusal("no such route", { status: 404, body: { message: "404: Not Found", code: 0 } });

/** `error` is one of Discord's codes or messages. Default: Missing Permissions. */
export function injectedRefusal(error = "50013"): Reply {
  const byMessage = Object.entries(ERRORS).find(([, [, message]]) => message === error)?.[0];
  const code = Number(byMessage ?? error);
  if (code === 50035) return tooLong("content", 2000).reply;
  return Number.isNaN(code)
    ? { status: 400, body: { message: error, code: 0 } }
    : refusal(code).reply;
}

export const rateLimited = (waitMs: number, global: boolean): Reply => ({
  status: 429,
  headers: {
    "retry-after": String(Math.ceil(waitMs / 1000)),
    "x-ratelimit-scope": global ? "global" : "user",
    ...(global && { "x-ratelimit-global": "true" }),
  },
  body: { message: "You are being rate limited.", retry_after: waitMs / 1000, global },
});
