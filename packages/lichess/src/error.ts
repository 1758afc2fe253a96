/** What went wrong. */
export type LichessErrorCode =
  /** No connection, no answer in time, or a 5xx. Try again later. */
  | "unavailable"
  /** `details.retryAt` is when the wait ends, in milliseconds. Nothing is sent until then. */
  | "rate-limited"
  | "bad-reply"
  /** lichess understood the request and said no. */
  | "refused"
  | "bad-token"
  | "bad-username"
  | "bad-game-id"
  | "bad-clock"
  | "bad-url";

/** Every expected failure of this package. Tell them apart by `code`; the message is for people. */
export class LichessError extends Error {
  override readonly name = "LichessError";

  constructor(
    readonly code: LichessErrorCode,
    message: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }
}
