import { shown } from "@rookery/arguments";
import { TournamentError } from "../error.js";
import type { PlayerId, Tournament } from "../model.js";
import { parseTournament } from "../schema.js";
import { applyNotes } from "./apply-notes.js";
import { withStartNumbers } from "./carried.js";
import { columns, type Line, splitLines, type TrfWarning, type Warn } from "./lines.js";
import { type Notes, readNotes } from "./notes.js";
import { describeProblem, type TrfProblem } from "./problems.js";
import { ranksByLineOrder } from "./read-headers.js";
import { readRecords } from "./read-records.js";
import { renamePlayers } from "./rename.js";

/** What `readTrf` made of a file. */
export interface TrfReading {
  readonly tournament: Tournament;
  /** In order of line. */
  readonly warnings: readonly TrfWarning[];
  /** Each player's number in the file. It is the start number, unless `XXC rank` orders players by their lines. */
  readonly fileNumbers: ReadonlyMap<PlayerId, number>;
}

const MOST_WARNINGS = 1000;

function notedIds({ players }: Tournament, notes: Notes, warn: Warn): Map<PlayerId, PlayerId> {
  const ids = new Map(players.map(({ id, startNumber }) => [id, notes.players.get(startNumber)?.id ?? id]));
  const [firstNote] = notes.players.values();
  if (!firstNote || new Set(ids.values()).size === ids.size) return ids;
  warn(firstNote, { reason: "repeatedId" });
  return new Map();
}

function numberedByLine(tournament: Tournament, lines: readonly Line[]): Tournament {
  const byNumber = new Map(tournament.players.map((player) => [player.startNumber, player]));
  const players = lines
    .flatMap((line) => (line.code === "001" && byNumber.get(Number(columns(line.text, 5, 8)))) || [])
    .map((player, index) => ({ ...player, startNumber: index + 1 }));
  return withStartNumbers(tournament, players);
}

export function textOrBytes(input: Uint8Array | ArrayBuffer | string): Uint8Array | string {
  if (typeof input === "string" || ArrayBuffer.isView(input)) return input;
  if (typeof input?.byteLength === "number") return new Uint8Array(input);
  throw new TournamentError("bad-trf", `Give a TRF as its bytes or its text, not ${shown(input)}.`);
}

/**
 * Reads a Tournament Report File: TRF06, TRF16 or TRF26, with the XX and BB lines. Bytes may be UTF-8, UTF-16 or
 * Windows-1252; give any other encoding as text. A player's id is their number in the file as text, unless
 * `writeTrf` wrote it.
 * @throws TournamentError `bad-trf`, with `details.line` and the fields of a `TrfProblem`; `file-too-large` over 20 MB.
 */
export function readTrf(input: Uint8Array | ArrayBuffer | string): TrfReading {
  const warnings: TrfWarning[] = [];
  function warn({ number: line }: Pick<Line, "number">, problem: TrfProblem): void {
    if (warnings.length > MOST_WARNINGS) return;
    const details: TrfProblem = warnings.length < MOST_WARNINGS ? problem : { reason: "furtherWarnings" };
    warnings.push({ line, message: describeProblem(details), details });
  }
  const lines = splitLines(textOrBytes(input), warn);
  const notes = readNotes(lines, warn);
  const numbered = applyNotes(readRecords(lines, Math.max(0, ...notes.rounds.keys()), warn), notes, warn);
  const ids = notedIds(numbered, notes, warn);
  const named = notes.players.size > 0 ? renamePlayers(numbered, ids) : numbered;
  return {
    tournament: parseTournament(ranksByLineOrder(lines) ? numberedByLine(named, lines) : named),
    warnings: warnings.sort((a, b) => a.line - b.line),
    fileNumbers: new Map(named.players.map((player) => [player.id, player.startNumber])),
  };
}
