import { Checks } from "@rookery/arguments";

/** What went wrong. A later release may add codes. */
export type TiebreakErrorCode =
  | "unknown-tiebreak"
  | "bad-modifier"
  | "bad-option"
  | "unknown-player"
  | "same-player"
  | "bad-prizes"
  | "unknown-team"
  | "same-team";

/** Every expected failure of this package. Tell them apart by `code`; the message is for people. */
export class TiebreakError extends Error {
  override readonly name = "TiebreakError";

  constructor(
    readonly code: TiebreakErrorCode,
    message: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }
}

export const check: Checks = new Checks(
  (message, { name, value, key }) =>
    new TiebreakError("bad-option", message, name === "edition" ? { option: name, value } : { option: key ?? name }),
);
