import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { LabError } from "../error.js";
import { labPath } from "../files.js";

// Self-play files. A position costs four bytes, since a game implies its positions. All numbers are little-endian.
//   file: `RKSP`, u32 version (1), then games from the standard start
//   game: u16 number of plies, u16 result (0 Black won, 1 drawn, 2 White won), then the plies
//   ply:  u16 move, i16 score in centipawns for the side that made it, or `UNSEARCHED`
//   move: from the lowest bit, origin (6 bits, a1 is 0), target (6), and kind: 0 plain, 1 en passant, 2 castling as the
//         king onto its rook, 4 to 7 promotion to knight, bishop, rook, queen

export const FILE_HEADER: Uint8Array = Uint8Array.from(
  [..."RKSP"].map((letter) => letter.charCodeAt(0)).concat(1, 0, 0, 0),
);
export const FILE_EXTENSION = ".games";
const GAME_HEADER_BYTES = 4;
const PLY_BYTES = 4;

/** The score of a move that was drawn at random. */
export const UNSEARCHED = -32768;

export interface Ply {
  /** In the engine's numbers. The search's best move, unless the score is `UNSEARCHED`. */
  readonly move: number;
  /** For the side that made the move. */
  readonly score: number;
}

/** A game from the standard start. */
export interface RecordedGame {
  readonly plies: readonly Ply[];
  /** White's points. */
  readonly result: number;
}

export function encodeGame({ plies, result }: RecordedGame): Uint8Array {
  const bytes = Buffer.alloc(GAME_HEADER_BYTES + plies.length * PLY_BYTES);
  bytes.writeUInt16LE(plies.length, 0);
  bytes.writeUInt16LE(result * 2, 2);
  plies.forEach(({ move, score }, index) => {
    bytes.writeUInt16LE(move, GAME_HEADER_BYTES + index * PLY_BYTES);
    bytes.writeInt16LE(score, GAME_HEADER_BYTES + index * PLY_BYTES + 2);
  });
  return bytes;
}

function decodeGame(bytes: Buffer): RecordedGame {
  const plies: Ply[] = [];
  for (let at = GAME_HEADER_BYTES; at < bytes.length; at += PLY_BYTES)
    plies.push({ move: bytes.readUInt16LE(at), score: bytes.readInt16LE(at + 2) });
  return { plies, result: bytes.readUInt16LE(2) / 2 };
}

/** Where a game is stored. */
export interface GamePlace {
  readonly path: string;
  readonly start: number;
  readonly end: number;
}

/** A last game that a kill cut short is left out. */
function* placesIn(path: string, bytes: Buffer): Generator<GamePlace> {
  const header = bytes.subarray(0, FILE_HEADER.length);
  if (!header.equals(FILE_HEADER.subarray(0, header.length))) {
    throw new LabError("bad-data", `${path} is not a self-play file of version 1.`, { path });
  }
  for (let start = FILE_HEADER.length; start + GAME_HEADER_BYTES <= bytes.length; ) {
    const end = start + GAME_HEADER_BYTES + bytes.readUInt16LE(start) * PLY_BYTES;
    if (bytes.readUInt16LE(start + 2) > 2)
      throw new LabError("bad-data", `${path} is damaged at byte ${start}.`, { path });
    if (end > bytes.length) return;
    yield { path, start, end };
    start = end;
  }
}

export function* readGameFile(path: string): Generator<RecordedGame> {
  const bytes = readFileSync(path);
  for (const { start, end } of placesIn(path, bytes)) yield decodeGame(bytes.subarray(start, end));
}

export function readGameAt({ path, start, end }: GamePlace): RecordedGame {
  const bytes = Buffer.allocUnsafe(end - start);
  const file = openSync(path, "r");
  try {
    readSync(file, bytes, { position: start });
  } finally {
    closeSync(file);
  }
  return decodeGame(bytes);
}

/** A set is a folder of files, one for each run. */
export function setFolder(set: string): string {
  return labPath("games", set);
}

function filesOf(set: string): string[] {
  const folder = setFolder(set);
  if (!existsSync(folder))
    throw new LabError("no-data", `There are no games in ${folder}. Run selfplay first.`, { folder });
  const files = readdirSync(folder).filter((file) => file.endsWith(FILE_EXTENSION));
  return files.sort().map((file) => join(folder, file));
}

export function* readSets(sets: readonly string[]): Generator<RecordedGame> {
  for (const path of sets.flatMap(filesOf)) yield* readGameFile(path);
}

/** For reading the games in another order, without holding them all. */
export function listGames(sets: readonly string[]): GamePlace[] {
  return sets.flatMap(filesOf).flatMap((path) => [...placesIn(path, readFileSync(path))]);
}

export function searchedPlies({ plies }: RecordedGame): number {
  return plies.filter(({ score }) => score !== UNSEARCHED).length;
}
