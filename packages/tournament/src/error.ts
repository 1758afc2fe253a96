import { Checks, type Fault, shown } from "@rookery/arguments";

/** What went wrong. A later release may add codes. */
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
  | "duplicate-team"
  | "unknown-team"
  | "unknown-match"
  | "player-in-two-teams"
  | "not-in-squad"
  | "bad-lineup"
  | "board-played"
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

/** An unknown key of `options` goes by its own name, and one further in by its path. */
function placeOf({ name, key }: Fault): string {
  if (key === undefined) return name;
  return name === "options" ? key : `${name}.${key}`;
}

export const checkOption: Checks = new Checks(
  (message, fault) => new TournamentError("bad-option", message, { option: placeOf(fault) }),
);
/** For an argument that becomes part of the event. */
export const checkField: Checks = new Checks(
  (message, fault) => new TournamentError("bad-tournament", message, { path: placeOf(fault) }),
);

export function unknownPlayer(player: unknown): TournamentError {
  const message =
    typeof player === "string"
      ? `No player in the event has the id "${player}".`
      : `A player's id is a string, not ${shown(player)}.`;
  return new TournamentError("unknown-player", message, { player });
}
