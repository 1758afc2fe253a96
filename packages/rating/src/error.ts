/** What went wrong. A later release may add codes. */
export type RatingErrorCode = "bad-input" | "unknown-player";

/** Every expected failure of this package. Tell them apart by `code`; the message is for people. */
export class RatingError extends Error {
  override readonly name = "RatingError";

  constructor(
    readonly code: RatingErrorCode,
    message: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }
}
