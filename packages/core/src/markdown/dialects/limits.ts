import type { Body, SizedCall } from "../dialect.ts";

/** The most UTF-16 units of `text`: one number, or one for each call. `send` stands for those left out. */
export type MaxChars = number | ({ readonly send: number } & Partial<Record<SizedCall, number>>);

export const fillByLength =
  (maxChars: MaxChars) =>
  ({ text }: Body, call: SizedCall): number =>
    text.length / (typeof maxChars === "number" ? maxChars : (maxChars[call] ?? maxChars.send));
