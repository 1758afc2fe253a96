import type { Occupant, Position } from "./position.js";
import type { Color, Piece } from "./types.js";

// Positions in which no pawn can ever move again. Each other man is given every square that it could reach if only
// pawns stood in its way. That is more than it really can, so what is impossible even then is impossible.

type Step = readonly [files: number, ranks: number];

const bothWays = (steps: readonly Step[]): Step[] =>
  steps.flatMap(([files, ranks]): Step[] => [
    [files, ranks],
    [-files, -ranks],
  ]);
const STRAIGHT: readonly Step[] = bothWays([
  [1, 0],
  [0, 1],
]);
const DIAGONAL: readonly Step[] = bothWays([
  [1, 1],
  [1, -1],
]);
const AROUND: readonly Step[] = [...STRAIGHT, ...DIAGONAL];
const JUMPS: readonly Step[] = bothWays([-2, -1, 1, 2].map((files) => [files, 3 - Math.abs(files)]));

/** A piece that slides gets as far by single steps. */
const STEPS: Readonly<Record<Piece, readonly Step[]>> = {
  pawn: [],
  knight: JUMPS,
  bishop: DIAGONAL,
  rook: STRAIGHT,
  queen: AROUND,
  king: AROUND,
};

/** The squares that these steps lead to, without those that are off the board. */
function stepsFrom(square: string, steps: readonly Step[]): string[] {
  return steps
    .map(([files, ranks]) => String.fromCharCode(square.charCodeAt(0) + files, square.charCodeAt(1) + ranks))
    .filter((name) => /^[a-h][1-8]$/.test(name));
}

function ahead({ square, color }: Occupant, ...files: number[]): string[] {
  return stepsFrom(
    square,
    files.map((file) => [file, color === "white" ? 1 : -1]),
  );
}

function guardedByPawns(pawns: readonly Occupant[], against: Color): string[] {
  return pawns.flatMap((pawn) => (pawn.color === against ? [] : ahead(pawn, -1, 1)));
}

interface Roamer extends Occupant {
  readonly reach: ReadonlySet<string>;
}

function roam(man: Occupant, pawns: readonly Occupant[]): Roamer {
  const closed = new Set(pawns.filter(({ color }) => color === man.color).map(({ square }) => square));
  if (man.piece === "king") for (const square of guardedByPawns(pawns, man.color)) closed.add(square);
  const reach = new Set([man.square]);
  for (const square of reach)
    for (const next of stepsFrom(square, STEPS[man.piece])) if (!closed.has(next)) reach.add(next);
  return { ...man, reach };
}

/** The men other than pawns, if every pawn is blocked by a pawn, and none can ever take or be taken. */
function behindTheWall(position: Position): Roamer[] | undefined {
  const men = position.occupants();
  const pawns = men.filter(({ piece }) => piece === "pawn");
  const isBlocked = (pawn: Occupant): boolean => pawns.some(({ square }) => square === ahead(pawn, 0)[0]);
  // A blocked pawn may still take en passant.
  if (!pawns.every(isBlocked) || position.inCheck || position.legal({ piece: "pawn" }).length > 0) return undefined;
  const roamers = men.map((man) => roam(man, pawns));
  const meetsPawn = ({ color, reach }: Roamer): boolean =>
    guardedByPawns(pawns, color).some((square) => reach.has(square)) ||
    pawns.some((pawn) => pawn.color !== color && reach.has(pawn.square));
  return roamers.some(meetsPawn) ? undefined : roamers.filter(({ piece }) => piece !== "pawn");
}

/** Whether locked pawns keep `color` from ever giving mate. */
export function isWalledOff(position: Position, color: Color): boolean {
  const roamers = behindTheWall(position);
  const king = roamers?.find((man) => man.color !== color && man.piece === "king");
  if (!roamers || !king) return false;
  const attackers = roamers.filter((man) => man.color === color);
  const defenders = roamers.filter((man) => man.color !== color && man !== king);
  const attacks = ({ piece, reach }: Roamer, square: string): boolean =>
    stepsFrom(square, STEPS[piece]).some((from) => reach.has(from));

  // Mate needs a check, and each flight that no attacker can cover must be filled by one of the king's own pieces.
  return [...king.reach].every((square) => {
    if (!attackers.some((man) => man.piece !== "king" && attacks(man, square))) return true;
    const flights = stepsFrom(square, AROUND).filter(
      (flight) => king.reach.has(flight) && !attackers.some((man) => attacks(man, flight)),
    );
    const fillers = defenders.filter(({ reach }) => flights.some((flight) => reach.has(flight)));
    return fillers.length < flights.length;
  });
}
