import { Refusal, type Reply } from "@draftwire/testing/emulator";

export const failure = (code: number, message: string, status = 400): Reply => ({
  status,
  body: { message, code, err_code: code },
});

export function refuse(code: number, message: string, status?: number): never {
  throw new Refusal(`${code} ${message}`, failure(code, message, status));
}
