import { currentSnapshot, loadGame } from "../board/game.js";
import { formatMove } from "../board/moves.js";
import type { Snapshot } from "../board/snapshot.js";
import { NO_PIECE, NO_SQUARE } from "../board/squares.js";
import { EngineError } from "../error.js";
import { scratchInstance } from "../wasm/load.js";
import { POLYGLOT_CONSTANTS } from "./constants.js";

// A book is entries of 16 big-endian bytes, sorted by key: key (8), move (2), weight (2), and 4 that we ignore.

const ENTRY_BYTES = 16;
const MAX_WEIGHT = 0xffff;
const CASTLING_KEYS = 768;
const EN_PASSANT_KEYS = 772;
const WHITE_TO_MOVE_KEY = 780;

const KEYS: readonly bigint[] = POLYGLOT_CONSTANTS.trim()
  .split(/\s+/)
  .map((digits) => BigInt(`0x${digits}`));

/** A move that a book offers. */
export interface BookMove {
  /** In UCI notation. */
  readonly move: string;
  /** How often to play it, relative to the position's other moves. */
  readonly weight: number;
}

/** An entry, with its move in the engine's numbers. */
export interface Entry {
  readonly key: bigint;
  readonly move: number;
  readonly weight: number;
}

export function keyOf(position: Snapshot): bigint {
  const { pieces, turn, castlingRooks, enPassant } = position.toSetup(1);
  const indexes = pieces.flatMap((piece, square) => (piece === NO_PIECE ? [] : [64 * (piece ^ 1) + square]));
  for (const rook of castlingRooks) {
    const color = rook < 8 ? 0 : 1;
    indexes.push(CASTLING_KEYS + 2 * color + (rook > pieces.indexOf(10 + color) ? 0 : 1));
  }
  // The engine's rule is the format's: the square counts only if a pawn stands ready to capture there.
  if (enPassant !== NO_SQUARE) indexes.push(EN_PASSANT_KEYS + (enPassant & 7));
  if (turn === 0) indexes.push(WHITE_TO_MOVE_KEY);
  return indexes.reduce((key, index) => key ^ (KEYS[index] ?? 0n), 0n);
}

/**
 * The key under which Polyglot books file a position.
 * @throws EngineError `bad-fen`
 */
export function polyglotKey(fen: string): bigint {
  const instance = scratchInstance();
  loadGame(instance, { fen });
  return keyOf(currentSnapshot(instance));
}

/** Target, origin and promotion from the lowest bit. Like the engine, the format castles by taking the rook. */
function encodeMove(move: number): number {
  const promotion = Math.max((move >> 12) - 3, 0);
  return ((move >> 6) & 63) | ((move & 63) << 6) | (promotion << 12);
}

/** Weights beyond the format's 16 bits are scaled down, position by position. */
export function encodeBook(entries: readonly Entry[]): Uint8Array {
  const heaviest = new Map<bigint, number>();
  for (const { key, weight } of entries) heaviest.set(key, Math.max(heaviest.get(key) ?? MAX_WEIGHT, weight));
  const sorted = entries.toSorted((a, b) => Number(a.key - b.key) || b.weight - a.weight || a.move - b.move);
  const view = new DataView(new ArrayBuffer(sorted.length * ENTRY_BYTES));
  for (const [index, { key, move, weight }] of sorted.entries()) {
    view.setBigUint64(index * ENTRY_BYTES, key);
    view.setUint16(index * ENTRY_BYTES + 8, encodeMove(move));
    view.setUint16(index * ENTRY_BYTES + 10, Math.ceil((weight * MAX_WEIGHT) / (heaviest.get(key) ?? MAX_WEIGHT)));
  }
  return new Uint8Array(view.buffer);
}

function refuse(reason: string): never {
  throw new EngineError("bad-book", `This is not a Polyglot book: ${reason}.`);
}

/** An opening book in the Polyglot format. */
export class Book {
  /** The number of moves in it. */
  readonly size: number;
  readonly #view: DataView;

  /** @throws EngineError `bad-book` */
  constructor(bytes: Uint8Array) {
    if (!ArrayBuffer.isView(bytes)) refuse("it must be given as a Uint8Array of the file's bytes");
    if (bytes.length === 0) refuse("it is empty");
    if (bytes.length % ENTRY_BYTES !== 0) refuse(`its ${bytes.length} bytes are not a whole number of 16-byte entries`);
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.size = bytes.length / ENTRY_BYTES;
    for (let index = 1; index < this.size; index++) {
      if (this.#keyAt(index) < this.#keyAt(index - 1)) refuse(`entry ${index + 1} is out of order`);
    }
  }

  /**
   * The legal moves that it has for a position, heaviest first. Those of weight 0 are left out.
   * @throws EngineError `bad-fen`
   */
  moves(fen: string): BookMove[] {
    const instance = scratchInstance();
    loadGame(instance, { fen });
    const legal = instance.legalMoves();
    const key = keyOf(currentSnapshot(instance));
    const weights = new Map<string, number>();
    for (let index = this.#firstAtLeast(key); index < this.size && this.#keyAt(index) === key; index++) {
      const code = this.#view.getUint16(index * ENTRY_BYTES + 8);
      const weight = this.#view.getUint16(index * ENTRY_BYTES + 10);
      const move = legal.find((each) => encodeMove(each) === code);
      if (move === undefined || weight === 0) continue;
      const name = formatMove(move, false);
      weights.set(name, weight + (weights.get(name) ?? 0));
    }
    return [...weights].map(([move, weight]) => ({ move, weight })).sort((a, b) => b.weight - a.weight);
  }

  #keyAt(index: number): bigint {
    return this.#view.getBigUint64(index * ENTRY_BYTES);
  }

  #firstAtLeast(key: bigint): number {
    let low = 0;
    for (let high = this.size; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.#keyAt(middle) < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
