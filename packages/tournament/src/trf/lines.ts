import { TournamentError } from "../error.js";
import { describeProblem, type TrfProblem } from "./problems.js";

/** Browsers and Node both have it, and this package loads the types of neither. */
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

export interface Line {
  /** Counts from 1. */
  readonly number: number;
  /** The record type, in capitals. */
  readonly code: string;
  readonly text: string;
}

/** Something doubtful in a file, and how it was read. */
export interface TrfWarning {
  readonly line: number;
  readonly message: string;
  /** What the message says, as data. */
  readonly details: TrfProblem;
}

export type Warn = (line: Pick<Line, "number">, problem: TrfProblem) => void;

const MOST_BYTES = 20_000_000;
/** Far above 9,999 players with a few records each. */
const MOST_LINES = 200_000;

export function lineError({ number: line }: Pick<Line, "number">, problem: TrfProblem): TournamentError {
  return new TournamentError("bad-trf", `Line ${line}: ${describeProblem(problem)}`, { line, ...problem });
}

/** Short and printable, for a message. */
export function excerpt(text: string): string {
  return printable(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** Text that can stand on one line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\s]/gu, " ").trim();
}

/**
 * The three encodings that `readTrf` promises, which need no detector: that would be a megabyte in a browser. The bot
 * and the file tools do not come here, since they decode with `@rookery/text` and pass text.
 */
function decode(bytes: Uint8Array, warn: Warn): string {
  // UTF-16 begins with its byte-order mark, or with a character of ASCII, half of which is zero.
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[1] === 0xff || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some Node versions decode Windows-1252 as Latin-1 and lose letters such as Š.
    const text = new TextDecoder("windows-1252").decode(bytes, { stream: true }).replace(/^ï»¿/, "");
    const number = text.slice(0, text.search(/\P{ASCII}/u)).split(/\r\n?|\n/, MOST_LINES).length;
    warn({ number }, { reason: "notUtf8" });
    return text;
  }
}

/** The lines that hold anything, whatever the encoding and the line ends. */
export function splitLines(input: Uint8Array | string, warn: Warn): Line[] {
  if (input.length > MOST_BYTES) {
    throw new TournamentError("file-too-large", "The file is over 20 MB, which is too large for a TRF.");
  }
  const rows = (typeof input === "string" ? input : decode(input, warn)).split(/\r\r\n|\r\n?|\n/, MOST_LINES + 1);
  if (rows.length > MOST_LINES) {
    throw new TournamentError("file-too-large", "The file has over 200,000 lines, which is too many for a TRF.");
  }
  return rows.flatMap((row, index) => {
    // Word processors leave no-break spaces, and DOS programs an end-of-file mark.
    const text = row.replaceAll("\u00a0", " ").replaceAll("\u001a", "").trim();
    // A ruler that counts from 0 would pass for record 012, the event's name.
    if (text === "" || text.startsWith("01234567890123456789")) return [];
    return [{ number: index + 1, code: text.slice(0, 3).toUpperCase(), text }];
  });
}

/** The trimmed text in columns `first` to `last`, counted from 1 as the specification does. */
export function columns(text: string, first: number, last: number = text.length): string {
  return text.slice(first - 1, last).trim();
}

/** The blank-separated values from a column on. */
export function words(line: Line, first = 4): string[] {
  return line.text
    .slice(first - 1)
    .split(/\s+/)
    .filter(Boolean);
}

type BadNumber = Extract<TrfProblem, { least: unknown }>["reason"];

export function wholeNumber(
  line: Line,
  text: string | undefined,
  reason: BadNumber,
  least: number,
  most: number,
): number {
  const value = /^\d+$/.test(text ?? "") ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw lineError(line, { reason, least, most, record: line.code, text: excerpt(text ?? "") });
}

/** Reads `1`, `1.0`, `.5` and `0,5`; NaN for anything else. */
export function decimal(text: string): number {
  return /^[+-]?(\d+|\d*[.,]\d+|\d+[.,])$/.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}

export function pointValue(line: Line, text: string | undefined, least = 0): number {
  const value = decimal(text ?? "");
  if (value >= least && value < 100 && Math.round(value * 10) / 10 === value) return value + 0;
  throw lineError(line, { reason: "badPoints", record: line.code, text: excerpt(text ?? "") });
}
