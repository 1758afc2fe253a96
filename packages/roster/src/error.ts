import type { TrfProblem } from "@rookery/tournament";

/** What went wrong. */
export type RosterErrorCode =
  | "file-too-large"
  | "unsupported-format"
  | "damaged-file"
  | "bad-trf"
  | "no-players"
  | "no-name-column"
  | "late-headings"
  | "unknown-column"
  | "unknown-sheet"
  | "unknown-encoding";

/** What is wrong or doubtful in a list, as `describeListProblem` of the words package takes it. */
export type RosterProblem = Readonly<
  | { reason: "fileTooLarge" | "unpacksTooLarge" | "tooManySheets" | "longName"; most: number }
  | { reason: "otherFormat"; format: string }
  | {
      reason:
        | "unknownEncoding"
        | "guessedNames"
        | "guessedRatings"
        | "titleOrNote"
        | "possibleTitle"
        | "notTakenForName"
        | "notAName"
        | "unusableId"
        | "roundedId";
      text: string;
    }
  | { reason: "guessedEncoding"; encoding: string }
  | {
      reason:
        | "noPlayers"
        | "tooManyCells"
        | "notAWorkbook"
        | "lockedWorkbook"
        | "damagedWorkbook"
        | "noNameColumn"
        | "extraCells"
        | "noName"
        | "addressAsName"
        | "trfTooLarge"
        | "trfInconsistent";
    }
  | { reason: "openQuote" | "titleRows" | "playersAboveHeading"; row: number }
  | { reason: "unknownSheet" | "otherSheets" | "unknownColumn"; text: string; choices: readonly string[] }
  | { reason: "severalRatings"; choices: readonly string[]; preferred: readonly string[] }
  | { reason: "noHeadings"; columns: readonly string[] }
  | { reason: "lateHeadings" | "tooManyColumns"; row: number; most: number }
  | { reason: "doubtfulRating"; name: string; isAddress: boolean; text: string; rating: number }
  | { reason: "unreadableRating"; name: string; isAddress: boolean; text: string }
  | { reason: "repeatedEntry"; name: string; row: number; rating: number }
  | { reason: "namesakes"; name: string; row: number }
  | { reason: "sharedId"; name: string; holder: string; row: number }
  | { reason: "trf"; line: number | null; trf: TrfProblem }
>;

/** Every expected failure of this package. Tell them apart by `code`, and word them from `details`. */
export class RosterError extends Error {
  override readonly name = "RosterError";

  constructor(
    readonly code: RosterErrorCode,
    readonly details: RosterProblem,
  ) {
    super(details.reason);
  }
}

/** A cell's text, short enough for a message. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 100)];
  return `${characters.slice(0, 40).join("")}${characters.length > 40 ? "…" : ""}`;
}
