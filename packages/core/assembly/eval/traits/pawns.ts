import { rookAttacks } from "../../board/attacks";
import {
  ahead,
  Bitboard,
  beside,
  bit,
  count,
  distance,
  fileOf,
  first,
  forward,
  forwardStep,
  has,
  rankOf,
  relativeRank,
  relativeSquare,
  withoutFirst,
} from "../../board/bitboard";
import { Color, opposite } from "../../board/pieces";
import { Position } from "../../board/position";
import {
  ADVANCED_CONNECTED_PAWN,
  CONNECTED_PASSERS,
  CONNECTED_PAWNS,
  DOUBLED_PAWNS,
  ISOLATED_PAWNS,
  note,
  OUTPOST,
  PASSED_PAWN,
  PASSER_ENEMY_KING,
  PASSER_OWN_KING,
  PASSER_SUPPORT,
  RUNAWAY_PAWN,
} from "./numbers";
import { reachOf } from "./reach";

function listPassers(position: Position, us: Color, start: usize, passers: Bitboard): usize {
  const side = us ^ i32(position.turn);
  const them = opposite(us);
  const ours = reachOf(us);
  const guarded = reachOf(them).all;
  const hindered = ahead(them, guarded | position.occupied);
  const stoppers = count(position.officers(them));
  let end = note(start, side, CONNECTED_PASSERS, (passers & beside(passers | forward(us, passers))) !== 0);
  for (let rest = passers; rest; rest = withoutFirst(rest)) {
    const square = first(rest);
    const rank = rankOf(relativeSquare(us, square));
    const next = square + forwardStep(us);
    const freedom = has(position.occupied, next) ? 0 : 1 + i32(!has(guarded, next)) + i32(!has(hindered, square));
    end = note(end, side, PASSED_PAWN + (rank - 1) * 4 + freedom);

    const stepsOfKing = distance(position.king(them), relativeSquare(us, 56 + fileOf(square))) - side;
    end = note(end, side, RUNAWAY_PAWN + 6 * stoppers + rank - 1, stoppers <= 1 && min(7 - rank, 5) < stepsOfKing);
    if (rank <= 2) continue;

    const stage = 8 * i32(rank > 4);
    end = note(end, side, PASSER_OWN_KING + stage + distance(position.king(us), next));
    end = note(end, side, PASSER_ENEMY_KING + stage + distance(position.king(them), next));
    const behind = rookAttacks(square, position.occupied) & ahead(them, bit(square)) & position.straightSliders;
    const follower = i32(behind !== 0) + i32((behind & position.ofColor(them)) !== 0);
    const defense = i32(has(ours.all, square)) + i32(has(ours.byPawns, square));
    end = note(end, side, PASSER_SUPPORT + ((rank - 3) * 3 + defense) * 3 + follower);
  }
  return end;
}

export function listPawns(position: Position, us: Color, start: usize): usize {
  const side = us ^ i32(position.turn);
  const them = opposite(us);
  const own = position.ofColor(us);
  const pawns = position.pawns & own;
  const defended = reachOf(us).byPawns;
  const before = ahead(us, pawns);
  const behind = ahead(them, pawns);
  const isolated = count(pawns & ~beside(pawns | before | behind));
  const doubled = count(pawns & before);
  const connected = pawns & (beside(pawns) | defended);
  let end = note(start, side, ISOLATED_PAWNS + min(isolated, 4) - 1, isolated > 0);
  end = note(end, side, DOUBLED_PAWNS + min(doubled, 3) - 1, doubled > 0);
  end = note(end, side, CONNECTED_PAWNS + min(count(connected), 8));

  const theirHalf = ahead(us, relativeRank(us, 3));
  for (let rest = connected & theirHalf; rest; rest = withoutFirst(rest))
    end = note(end, side, ADVANCED_CONNECTED_PAWN + rankOf(relativeSquare(us, first(rest))) - 4);
  const theirWay = ahead(them, position.pawns & ~own);
  const outposts = (position.knights | position.bishops) & own & theirHalf & defended & ~beside(theirWay);
  end = note(end, side, OUTPOST, outposts !== 0);

  const passers = pawns & ~(theirWay | beside(theirWay) | behind);
  return passers ? listPassers(position, us, end, passers) : end;
}
