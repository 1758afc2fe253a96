/** What went wrong. A later release may add codes. */
export type PairingErrorCode =
  | "no-legal-pairing"
  | "no-rounds-left"
  | "too-few-players"
  | "bad-fixed-board"
  | "bad-option"
  | "unknown-tie"
  | "touches-later-ties";

/**
 * Every expected failure of this package. Tell them apart by `code`; the message is for people. The `details` of
 * `no-legal-pairing` are an `Impasse` in an individual event.
 */
export class PairingError extends Error {
  override readonly name = "PairingError";

  constructor(
    readonly code: PairingErrorCode,
    message: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }
}
