import { Bitboard } from "../board/bitboard";
import { MAX_PLY } from "../board/game";
import { Move } from "../board/move";
import { Position } from "../board/position";
import { read, threadMemory, write } from "../memory";
import { Entry } from "./table";

const NODE_BYTES: usize = 512;
const PV_OFFSET: usize = 256;
/** Empty nodes lie before the root and after the last ply, so that looking a few plies either way needs no check. */
export const SPARE_NODES: i32 = 4;
const NODES: usize = threadMemory(usize(MAX_PLY + 2 * SPARE_NODES) * NODE_BYTES);

/** What the search knows at one ply of the line that it is on. */
@unmanaged
export class Node {
  position: Position;
  ply: i32;
  /** What the transposition table held on arrival. */
  entry: Entry;
  /** The squares that the opponent attacks. */
  threats: Bitboard;
  /** Those that it attacks with a pawn, and with a pawn or minor piece. */
  pawnThreats: Bitboard;
  minorThreats: Bitboard;
  /** The evaluation as the table stores it, and after correction. Both are `NO_SCORE` in check. */
  rawEvaluation: i32;
  evaluation: i32;
  /** Whether the evaluation is better than at this side's previous turn. */
  isImproving: bool;
  /** Whether this position is on the principal variation, or once was. */
  wasPv: bool;
  /** The move being searched, `NO_MOVE` for a pass, and the plies by which it is reduced. */
  move: Move;
  isMoveQuiet: bool;
  reduction: i32;
  /** Its place among the moves tried here, from 1. */
  moveNumber: i32;
  /** The history of replies to that move. */
  continuation: usize;
  /** That move's piece and target as one number. */
  arrival: i32;
  /** The move that a singular search leaves out. */
  excluded: Move;
  /** The quiet move that last refuted a sibling. */
  killer: Move;
  cutoffs: i32;
  doubleExtensions: i32;
  pvLength: i32;

  get child(): Node {
    return changetype<Node>(changetype<usize>(this) + NODE_BYTES);
  }

  get parent(): Node {
    return this.ancestor(1);
  }

  ancestor(plies: i32): Node {
    return changetype<Node>(changetype<usize>(this) - usize(plies) * NODE_BYTES);
  }

  /** The address of the best line from here: `pvLength` moves of 16 bits. */
  get pv(): usize {
    return changetype<usize>(this) + PV_OFFSET;
  }

  /** Makes the best line this move and then the child's best line. */
  extendPv(move: Move): void {
    const child = this.child;
    write<u16>(this.pv, 0, u16(move));
    for (let index = 0; index < child.pvLength; index++) write<u16>(this.pv, index + 1, read<u16>(child.pv, index));
    this.pvLength = child.pvLength + 1;
  }
}

export function nodeAt(ply: i32): Node {
  return changetype<Node>(NODES + usize(ply + SPARE_NODES) * NODE_BYTES);
}
