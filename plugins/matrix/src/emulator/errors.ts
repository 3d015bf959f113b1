import { Refusal } from "@draftwire/testing/emulator";

const STATUSES: Record<string, number> = {
  M_UNKNOWN_TOKEN: 401,
  M_FORBIDDEN: 403,
  M_NOT_FOUND: 404,
  M_UNRECOGNIZED: 404,
  M_TOO_LARGE: 413,
};

export const refuse = (errcode: string, error: string): Refusal =>
  new Refusal(`${errcode}: ${error}`, {
    status: STATUSES[errcode] ?? 400,
    body: { errcode, error },
  });
