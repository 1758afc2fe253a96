import { MOST_TRAITS } from "../../../src/wasm/network-shape";
import { Bitboard, count, DARK_SQUARES } from "../../board/bitboard";
import { BLACK, Color, WHITE } from "../../board/pieces";
import { Position } from "../../board/position";
import { clamp } from "../../math";
import { threadMemory } from "../../memory";
import { listAttacked } from "./attacked";
import { listDangers, listKing } from "./king";
import { IMBALANCE, note, OFFICERS, OPPOSITE_BISHOPS } from "./numbers";
import { listOfficers } from "./officers";
import { listPawns } from "./pawns";
import { listThreats } from "./threats";

/** The inputs that `listTraits` found, 16 bits each. */
export const TRAITS: usize = threadMemory((MOST_TRAITS + 1) * 2);

/** From 0, for `most` fewer of these pieces than the opponent has, to twice `most`. */
function lead(pieces: Bitboard, own: Bitboard, most: i32): i32 {
  return clamp(count(pieces & own) - count(pieces & ~own), -most, most) + most;
}

function listMaterial(position: Position, us: Color, start: usize): usize {
  const side = us ^ i32(position.turn);
  const own = position.ofColor(us);
  const minors = min(count(position.knights & own), 2) + 3 * min(count(position.bishops & own), 2);
  const majors = min(count(position.rooks & own), 2) + 3 * i32((position.queens & own) !== 0);
  const ofMinors = 5 * lead(position.pawns, own, 2) + lead(position.knights | position.bishops, own, 2);
  const ofMajors = 3 * lead(position.rooks, own, 1) + lead(position.queens, own, 1);
  return note(note(start, side, OFFICERS + minors + 9 * majors), side, IMBALANCE + 9 * ofMinors + ofMajors);
}

/** Fills `TRAITS`, and returns how many there are. */
export function listTraits(position: Position): i32 {
  let end = listOfficers(position, BLACK, listOfficers(position, WHITE, TRAITS));
  end = listAttacked(position, BLACK, listAttacked(position, WHITE, end));
  end = listThreats(position, BLACK, listThreats(position, WHITE, end));
  end = listDangers(position, BLACK, listDangers(position, WHITE, end));
  end = listPawns(position, BLACK, listPawns(position, WHITE, end));
  end = listKing(position, BLACK, listKing(position, WHITE, end));
  end = listMaterial(position, BLACK, listMaterial(position, WHITE, end));

  const bishops = position.bishops;
  if (count(bishops) === 2 && count(bishops & position.white) === 1 && count(bishops & DARK_SQUARES) === 1) {
    const trait = OPPOSITE_BISHOPS + i32(!(position.knights | position.straightSliders));
    end = note(note(end, 0, trait), 1, trait);
  }
  return i32(end - TRAITS) >> 1;
}
