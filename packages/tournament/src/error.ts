/** What went wrong. A code keeps its meaning for good, and a later release may add others. */
export type TournamentErrorCode =
  | "bad-tournament"
  | "unsupported-version"
  | "too-many-players"
  | "duplicate-player"
  | "unknown-player"
  | "unknown-round"
  | "unknown-board"
  | "bad-result"
  | "bad-option"
  | "round-already-paired"
  | "no-rounds-left"
  | "entry-closed"
  | "bad-trf"
  | "file-too-large";

/** Every expected failure of this package. Tell them apart by `code`; the message is for people. */
export class TournamentError extends Error {
  override readonly name = "TournamentError";

  constructor(
    readonly code: TournamentErrorCode,
    message: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }
}
