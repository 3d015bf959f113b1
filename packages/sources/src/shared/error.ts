// Registered, so that an error from another copy of this package is recognised.
const MARK = Symbol.for("draftwire.source-error");

/** `incomplete`: the stream ended without its terminal event. `refused`: a provider's filter. */
export type SourceErrorReason = "failed" | "incomplete" | "aborted" | "refused";

/** The agent's own stream says that the turn did not succeed. What an SDK throws passes as it is. */
export class SourceError extends Error {
  override readonly name = "SourceError";
  readonly [MARK] = true;
  readonly reason: SourceErrorReason;

  constructor(reason: SourceErrorReason, message: string) {
    super(message);
    this.reason = reason;
  }

  static isInstance(error: unknown): error is SourceError {
    return error instanceof Error && MARK in error;
  }
}
