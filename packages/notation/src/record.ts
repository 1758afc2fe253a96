import type { Ending } from "@rookery/core/board";
import { findEnding } from "./ending.js";
import { NotationError } from "./error.js";
import { positionOf } from "./fen.js";
import { type Color, type Move, START_FEN } from "./types.js";

export interface PlayedMove extends Pick<Move, "uci" | "san"> {
  readonly color: Color;
  readonly moveNumber: number;
  /** The position after the move. */
  readonly fen: string;
}

/** A game's moves and the position that they lead to. Plain data, so it can go to a worker. */
export interface GameRecord {
  readonly startFen: string;
  readonly fen: string;
  readonly turn: Color;
  readonly moveNumber: number;
  readonly check: boolean;
  /** How the rules end the game here. Repetition and fifty moves count without a claim, as they do online. */
  readonly ending: Ending | null;
  readonly history: readonly PlayedMove[];
  readonly legalMoves: readonly Move[];
}

/** The record of moves whose positions are known already, so that none is played again. */
export function recordOf(history: readonly PlayedMove[], startFen: string = START_FEN): GameRecord {
  const fens = [startFen, ...history.map(({ fen }) => fen)];
  const position = positionOf(fens.at(-1) ?? startFen);
  const { fen, turn, moveNumber, inCheck: check } = position;
  const legalMoves = position.legalMoves();
  const ending = findEnding(position, legalMoves.length > 0, fens);
  return { startFen, fen, turn, moveNumber, check, ending, history, legalMoves };
}

/** The record of some UCI moves. It plays on through a draw by rule, which games over the board may do. */
export function replay(moves: readonly string[], startFen: string = START_FEN): GameRecord {
  const start = positionOf(startFen);
  let [position, moveNumber] = [start, start.moveNumber];
  const history = moves.map((uci): PlayedMove => {
    const before = position;
    const move = before.legal({ from: uci.slice(0, 2), to: uci.slice(2, 4) }).find((legal) => legal.uci === uci);
    if (!move) throw new NotationError({ code: "illegal-move", reason: "not-in-position", text: uci, moveNumber });
    position = before.play(move);
    const played = { uci, san: before.describe(move).san, color: before.turn, moveNumber, fen: position.fen };
    if (before.turn === "black") moveNumber++;
    return played;
  });
  return recordOf(history, start.fen);
}

/** Each move with the number that goes before it, if any: `12... Nf6`, `13. e4`, `e5`. */
export function numbered(history: readonly PlayedMove[]): string[] {
  return history.map(({ color, moveNumber, san }, index) => {
    if (color === "white") return `${moveNumber}. ${san}`;
    return index === 0 ? `${moveNumber}... ${san}` : san;
  });
}

/** UCI moves from a position as numbered SAN: `12... Nf6 13. e4 e5`. */
export function sanLine(moves: readonly string[], fen: string = START_FEN): string {
  return numbered(replay(moves, fen).history).join(" ");
}
