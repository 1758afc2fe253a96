import type { Tournament } from "@rookery/tournament";
import type { RosterProblem } from "./error.js";
import type { Labels } from "./labels.js";

/** What is kept of a player beside name and rating. All of it is text: a Discord id is too long for a number. */
export const DETAILS = [
  "title",
  "federation",
  "club",
  "fideId",
  "nationalId",
  "memberId",
  "discordId",
  "discordName",
  "lichess",
] as const;
export type Detail = (typeof DETAILS)[number];
export type Details = { readonly [field in Detail]?: string };

/** What federations have published. `fide` is FIDE's standard rating. */
export type Official = { readonly [kind in "fide" | "fideRapid" | "fideBlitz" | "national"]?: number };

export interface RosterPlayer extends Details {
  readonly name: string;
  /** Null when unrated. */
  readonly rating: number | null;
  /** Left out where the list shows none. */
  readonly official?: Official;
  /** The row or line of the entry, from 1. In a TRF, the start number. */
  readonly row: number;
  /** As the list's Section column has it. */
  readonly section?: string;
  /** Their place in their squad, from 1. Read only with the option `boards`. */
  readonly board?: number;
  readonly labels?: Labels;
}

export type RosterWarningCode =
  | "guessed-encoding"
  | "guessed-column"
  | "other-sheets"
  | "several-ratings"
  | "skipped-row"
  | "uneven-row"
  | "doubtful-name"
  | "doubtful-rating"
  | "unreadable-rating"
  | "unreadable-id"
  | "repeated-entry"
  | "namesakes"
  | "shared-id"
  | "trf";

export interface RosterWarning {
  readonly code: RosterWarningCode;
  /** Null when it concerns the whole file. */
  readonly row: number | null;
  readonly problem: RosterProblem;
}

export type Warn = (code: RosterWarningCode, row: number | null, problem: RosterProblem) => void;

export interface RosterColumn {
  /** Its heading, or `column C` where it has none. */
  readonly header: string;
  readonly field: "name" | "firstName" | "middleName" | "lastName" | "rating" | "section" | "board" | "labels" | Detail;
  /** Set for a rating that is kept as a federation's. */
  readonly isOfficial?: true;
}

export interface Roster {
  readonly format: "text" | "workbook" | "trf";
  /** In the file's order. */
  readonly players: readonly RosterPlayer[];
  /** The columns that were read, for a preview. */
  readonly columns: readonly RosterColumn[];
  /** The headings of the columns of which nothing is kept. */
  readonly ignoredColumns: readonly string[];
  /** The headings that `ratingColumn` may choose from, the default first. */
  readonly ratingColumns: readonly string[];
  readonly warnings: readonly RosterWarning[];
  /** A TRF's event with its rounds. Its players are in the order of `players`. */
  readonly tournament: Tournament | null;
}

/** Each overrules a guess. A column is named by its heading or its letter. */
export interface RosterOptions {
  readonly nameColumn?: string | undefined;
  readonly ratingColumn?: string | undefined;
  readonly sheet?: string | undefined;
  /** In place of the one that is detected, such as `windows-1250`. */
  readonly encoding?: string | undefined;
  /** That of whoever brought the list, such as `es-ES`. It narrows the encodings that are tried. */
  readonly language?: string | undefined;
  /** The year in which ages are counted. Without it no labels are read. */
  readonly year?: number | undefined;
  /** For a list of squads, whose Board column is then read. In any other list that is a table in the hall. */
  readonly boards?: boolean | undefined;
}

/** A row that is not empty, its cells cleaned. */
export interface Row {
  readonly number: number;
  readonly cells: readonly string[];
  /** Whether it has something past `MOST_COLUMNS`. */
  readonly isCut?: boolean;
}

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

/** A list with cells further right is refused, which bounds the work on a sparse sheet. */
export const MOST_COLUMNS = 256;
