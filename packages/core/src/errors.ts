import type { Receipt } from "./api.ts";

// Registered symbols, so that an error from another copy of core is recognised.
const MARK = Symbol.for("draftwire.error");

export type ErrorCode = "config" | "input" | "limit" | "delivery";

/** `config`: wrong settings or target. `input`: a malformed event. `limit`: past a stated limit. */
export class DraftwireError extends Error {
  override readonly name: string = "DraftwireError";
  readonly [MARK] = true;
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }

  static isInstance(error: unknown): error is DraftwireError {
    return error instanceof Error && MARK in error;
  }
}

/** Part of the answer did not reach the chat. */
export class DeliveryError extends DraftwireError {
  override readonly name = "DeliveryError";
  /** All the text that was not acknowledged, as Markdown that stands alone. */
  readonly undelivered: string;
  /** What did arrive. */
  readonly receipt: Receipt;

  constructor(message: string, undelivered: string, receipt: Receipt) {
    super("delivery", message);
    this.undelivered = undelivered;
    this.receipt = receipt;
  }

  static override isInstance(error: unknown): error is DeliveryError {
    return DraftwireError.isInstance(error) && error.code === "delivery";
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
