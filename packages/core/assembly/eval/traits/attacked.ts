import { count, first, has, withoutFirst } from "../../board/bitboard";
import { Color, KNIGHT, opposite, PAWN, QUEEN, ROOK, roleOf } from "../../board/pieces";
import { Position } from "../../board/position";
import { read } from "../../memory";
import { ATTACKED, ESCAPES, note } from "./numbers";
import { GRIPS, OFFICER_ATTACKS, reachOf } from "./reach";

/** The side's pieces that the opponent attacks, how they are defended, and whether they can get away. */
export function listAttacked(position: Position, us: Color, start: usize): usize {
  const side = us ^ i32(position.turn);
  const own = position.ofColor(us);
  const ours = reachOf(us);
  const theirs = reachOf(opposite(us));
  let end = start;
  for (let rest = own & theirs.all & ~position.kings; rest; rest = withoutFirst(rest)) {
    const square = first(rest);
    const role = roleOf(position.pieceAt(square));
    const attack = role * (GRIPS - 1) + theirs.grip(square) - 1;
    end = note(end, side, ATTACKED + attack * GRIPS + ours.grip(square));
    if (role === PAWN) continue;

    const byMinors = select<u64>(theirs.byKnights | theirs.byBishops, 0, role >= ROOK);
    const byLesser = theirs.byPawns | byMinors | select<u64>(theirs.byRooks, 0, role === QUEEN);
    const safe = ~(own | byLesser) & (~theirs.all | ours.twice);
    const escapes = min(count(read<u64>(OFFICER_ATTACKS, square) & safe), 3);
    const peril = i32(has(byLesser, square)) + 2 * i32(!has(ours.all, square));
    end = note(end, side, ESCAPES + ((role - KNIGHT) * 4 + escapes) * 4 + peril);
  }
  return end;
}
