import { count, first, relativeSquare, Square, withoutFirst } from "../board/bitboard";
import { Color, colorOf, KING, PAWN, Piece, roleOf } from "../board/pieces";
import { Position } from "../board/position";
import { tableStart } from "../host";
import { read, threadMemory, write } from "../memory";

// Where a position lies in its ending's table. src/tablebase/layout.ts is the same for reading a finished one.

/** 0 for a draw; otherwise one more than the plies to mate, so that even values are wins for the side to move. */
export type Value = i32;
export const DRAWN: Value = 0;
export const MATED: Value = 1;
export const IMPOSSIBLE: Value = 255;

/** The men's squares, six bits each. White's king is the highest, and Black's king the next. */
export type Placement = i32;

const EVERY_FILE_MIRRORED: Placement = 0o07070707;
const EVERY_RANK_MIRRORED: Placement = 0o70707070;
const TABLE_BYTES: usize = 32;
const MAX_TABLES: usize = 16;
const TABLES: usize = threadMemory(MAX_TABLES * TABLE_BYTES);

let tableCount: usize = 0;

@unmanaged
export class Table {
  values: usize;
  /** Four bits for each man's piece, the first man lowest. */
  pieces: i32;
  menCount: i32;
  pawnCount: i32;
  /** 1 if the positions that are looked up here have their colors the other way around. */
  colorSwap: i32;

  pieceOf(man: i32): Piece {
    return (this.pieces >> (4 * man)) & 15;
  }

  shiftOf(man: i32): i32 {
    return 6 * (this.menCount - 1 - man);
  }

  squareOf(placement: Placement, man: i32): Square {
    return (placement >> this.shiftOf(man)) & 63;
  }

  /**
   * Mirrored until White's king is on the queenside and, without pawns, in the lower half too. A diagonal mirror would
   * leave some positions unchanged, which would upset the solver's counts of moves.
   */
  get size(): i32 {
    return (this.pawnCount ? 64 : 32) << this.shiftOf(0);
  }

  indexOf(placement: Placement, turn: Color): i32 {
    const shift = this.shiftOf(0);
    let mirrored = placement;
    if ((placement >> shift) & 4) mirrored ^= EVERY_FILE_MIRRORED;
    if ((placement >> shift) & 32 && !this.pawnCount) mirrored ^= EVERY_RANK_MIRRORED;
    const king = (mirrored >> shift) & 63;
    return (((king & 56) | ((king & 3) << 1) | turn) << shift) | (mirrored & ((1 << shift) - 1));
  }

  turnAt(index: i32): Color {
    return (index >> this.shiftOf(0)) & 1;
  }

  placementAt(index: i32): Placement {
    const shift = this.shiftOf(0);
    const slice = index >> shift;
    return (((slice & 56) | ((slice >> 1) & 3)) << shift) | (index & ((1 << shift) - 1));
  }

  valueAt(index: i32): Value {
    return read<u8>(this.values, index);
  }

  setValue(index: i32, value: Value): void {
    write<u8>(this.values, index, u8(value));
  }

  /** -1 if the position has other men than this table. */
  placementOf(position: Position): Placement {
    if (count(position.occupied) !== this.menCount) return -1;
    let unplaced = position.occupied;
    let placement: Placement = 0;
    for (let man = 0; man < this.menCount; man++) {
      const piece = this.pieceOf(man);
      const candidates = unplaced & position.pieces(roleOf(piece), colorOf(piece) ^ this.colorSwap);
      if (!candidates) return -1;
      unplaced ^= candidates ^ withoutFirst(candidates);
      placement = (placement << 6) | relativeSquare(this.colorSwap, first(candidates));
    }
    return placement;
  }
}

/** The start of the memory that the host lays the tables out in: the transposition table's. */
export function solverMemory(): usize {
  return tableStart;
}

export function tableAt(slot: usize): Table {
  return changetype<Table>(TABLES + slot * TABLE_BYTES);
}

export function forgetEndings(): void {
  tableCount = 0;
}

/** The first ending added is the one to solve. The others are solved already, and lie a capture or promotion away. */
export function addEnding(values: usize, pieces: i32, menCount: i32, colorSwap: i32): void {
  const table = tableAt(tableCount++);
  table.values = values;
  table.pieces = pieces;
  table.menCount = menCount;
  table.colorSwap = colorSwap;
  table.pawnCount = 0;
  for (let man = 0; man < menCount; man++) table.pawnCount += i32(roleOf(table.pieceOf(man)) === PAWN);
}

/** The value of a position that a capture or promotion led to. */
export function solvedValue(position: Position): Value {
  if (position.occupied === position.ofRole(KING)) return DRAWN;
  for (let slot: usize = 1; slot < tableCount; slot++) {
    const table = tableAt(slot);
    const placement = table.placementOf(position);
    if (placement >= 0) return table.valueAt(table.indexOf(placement, i32(position.turn) ^ table.colorSwap));
  }
  return unreachable();
}
