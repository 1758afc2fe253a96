import type { Setup } from "./fen.js";

// Offsets in the `Position` of assembly/board/position.ts.
const COLORS = 48;
const KEY = 64;
const CASTLING_ROOKS = 96;
const CHECKERS = 104;
const TURN = 120;
const EN_PASSANT = 121;
const HALFMOVE_CLOCK = 122;
const SQUARES = 128;
const POSITION_BYTES = 192;

/** A position's memory as 32-bit numbers. A plain array is several times quicker to make than a typed one. */
export type SavedPosition = readonly number[];

const BACK_RANKS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 56, 57, 58, 59, 60, 61, 62, 63];

/** Reads a position where it lies in the engine's memory, so it is good only until the engine moves on. */
export class Snapshot {
  constructor(
    private readonly view: DataView,
    readonly address: number,
  ) {}

  /** 0 for White, 1 for Black. */
  get turn(): number {
    return this.view.getUint8(this.address + TURN);
  }

  /** 64 if there is none. */
  get enPassant(): number {
    return this.view.getUint8(this.address + EN_PASSANT);
  }

  get halfmoveClock(): number {
    return this.view.getUint16(this.address + HALFMOVE_CLOCK, true);
  }

  get inCheck(): boolean {
    return this.view.getBigUint64(this.address + CHECKERS, true) !== 0n;
  }

  get checkerCount(): number {
    let count = 0;
    for (let left = this.view.getBigUint64(this.address + CHECKERS, true); left; left &= left - 1n) count++;
    return count;
  }

  get mayCastle(): boolean {
    return this.view.getBigUint64(this.address + CASTLING_ROOKS, true) !== 0n;
  }

  get key(): bigint {
    return this.view.getBigUint64(this.address + KEY, true);
  }

  /** The piece on each square from a1, numbered by `PIECE_LETTERS`; 12 is an empty square. */
  get pieces(): Uint8Array {
    return new Uint8Array(this.view.buffer, this.address + SQUARES, 64);
  }

  pieceAt(square: number): number {
    return this.view.getUint8(this.address + SQUARES + square);
  }

  ofRole(role: number): bigint {
    return this.view.getBigUint64(this.address + role * 8, true);
  }

  ofColor(color: number): bigint {
    return this.view.getBigUint64(this.address + COLORS + color * 8, true);
  }

  save(): SavedPosition {
    const saved = new Array<number>(POSITION_BYTES / 4);
    for (let word = 0; word < saved.length; word++) saved[word] = this.view.getInt32(this.address + word * 4, true);
    return saved;
  }

  toSetup(moveNumber: number): Setup {
    const rooks = this.view.getBigUint64(this.address + CASTLING_ROOKS, true);
    const pieces = new Array<number>(64);
    for (let square = 0; square < 64; square++) pieces[square] = this.pieceAt(square);
    const castlingRooks = rooks ? BACK_RANKS.filter((square) => (rooks >> BigInt(square)) & 1n) : [];
    const { turn, enPassant, halfmoveClock } = this;
    return { pieces, turn, castlingRooks, enPassant, halfmoveClock, moveNumber };
  }
}
