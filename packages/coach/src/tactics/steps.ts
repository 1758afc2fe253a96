import { type Occupant, opposite, type PlayedMove, replay } from "@rookery/notation";
import { Diagram, WORTH } from "./diagram.js";

/** One move of a line, with the board on either side of it. */
export interface Step extends PlayedMove {
  /** Its place in the line, from 0. The even ones are the attacker's. */
  readonly index: number;
  readonly from: string;
  /** The piece where it lands, after any promotion. */
  readonly mover: Occupant;
  readonly captured: Occupant | undefined;
  readonly promotes: boolean;
  readonly before: Diagram;
  readonly after: Diagram;
}

export function stepsOf(fen: string, line: readonly string[]): Step[] {
  let after = new Diagram(fen);
  return replay(line, fen).history.map((move, index) => {
    const before = after;
    after = new Diagram(move.fen);
    const [from, to] = [move.uci.slice(0, 2), move.uci.slice(2, 4)];
    const mover = after.at(to) as Occupant;
    // Looking for the piece that is gone also finds a pawn taken en passant.
    const captured = before.army(opposite(move.color)).find((each) => after.at(each.square)?.color !== each.color);
    return { ...move, index, from, mover, captured, promotes: move.uci.length > 4, before, after };
  });
}

/** The moves of the side that begins the line. */
export function ownSteps(steps: readonly Step[]): Step[] {
  return steps.filter(({ index }) => index % 2 === 0);
}

export function isMate({ san }: Step): boolean {
  return san.endsWith("#");
}

export function isCastling({ san }: Step): boolean {
  return san.startsWith("O-O");
}

/** What a move adds to its side's lead, in pawns. */
export function profitOf({ captured, promotes, mover }: Step): number {
  return (captured ? WORTH[captured.piece] : 0) + (promotes ? WORTH[mover.piece] - WORTH.pawn : 0);
}
