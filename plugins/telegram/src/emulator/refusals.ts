import { Refusal, type Reply } from "@draftwire/testing/emulator";

export const failure = (code: number, description: string, parameters?: object): Reply => ({
  status: code,
  body: { ok: false, error_code: code, description, parameters },
});

export function refuse(reason: string, code = 400): never {
  const description = code === 400 ? `Bad Request: ${reason}` : reason;
  throw new Refusal(description, failure(code, description));
}
