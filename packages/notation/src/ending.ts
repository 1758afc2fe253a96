import type { Ending } from "@rookery/core/board";
import { isWalledOff } from "./blockade.js";
import { positionOf } from "./fen.js";
import type { Occupant, Position } from "./position.js";
import { type Color, opposite } from "./types.js";

export type EndingReason = Ending["reason"];

function shade({ square }: Occupant): number {
  return (square.charCodeAt(0) + square.charCodeAt(1)) % 2;
}

function hasMatingMaterial(occupants: readonly Occupant[], color: Color): boolean {
  const men = occupants.filter(({ piece }) => piece !== "king");
  const own = men.filter((man) => man.color === color);
  const [first] = own;
  if (!first) return false;
  // A lone knight needs an enemy to hem the king in, and a queen that close could always take the knight.
  if (own.length === 1 && first.piece === "knight") return men.some((man) => man !== first && man.piece !== "queen");
  if (own.some(({ piece }) => piece !== "bishop")) return true;
  // Bishops of one shade need a blocker on the other shade that can neither take nor step between.
  return men.some(
    (man) => man.piece === "pawn" || man.piece === "knight" || (man.piece === "bishop" && shade(man) !== shade(first)),
  );
}

/** In plies. Past this, a line that has not ended counts as one that may end in mate. */
const LONGEST_FORCED_LINE = 12;

function mayMate(position: Position, color: Color, pliesLeft: number): boolean {
  if (!hasMatingMaterial(position.occupants(), color) || isWalledOff(position, color)) return false;
  const moves = position.legal();
  if (moves.length === 0) return position.inCheck && position.turn !== color;
  return pliesLeft === 0 || moves.some((move) => mayMate(position.play(move), color, pliesLeft - 1));
}

/**
 * Whether `color` can mate by any series of moves. If not, the opponent's loss on time is a draw (FIDE Laws 6.9). It
 * cannot if every line soon ends in too little material, a wall of locked pawns, stalemate, or its being mated.
 */
export function canMate(fen: string, color: Color): boolean {
  return mayMate(positionOf(fen), color, LONGEST_FORCED_LINE);
}

function draw(reason: EndingReason): Ending {
  return { reason, winner: null, result: "1/2-1/2" };
}

/** `fens` holds every position of the game, the present one last. */
export function findEnding(position: Position, hasMoves: boolean, fens: readonly string[]): Ending | null {
  if (!hasMoves) {
    if (!position.inCheck) return draw("stalemate");
    const winner = opposite(position.turn);
    return { reason: "checkmate", winner, result: winner === "white" ? "1-0" : "0-1" };
  }
  const occupants = position.occupants();
  if (!hasMatingMaterial(occupants, "white") && !hasMatingMaterial(occupants, "black")) {
    return draw("insufficient-material");
  }
  const fields = position.fen.split(" ");
  const repeated = `${fields.slice(0, 4).join(" ")} `;
  if (fens.filter((fen) => fen.startsWith(repeated)).length >= 3) return draw("threefold-repetition");
  return Number(fields[4]) >= 100 ? draw("fifty-moves") : null;
}
