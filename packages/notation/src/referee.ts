import type { Ending } from "@rookery/core/board";
import { Chess } from "chess.js";
import { findEnding } from "./ending.js";
import { positionOf } from "./fen.js";
import type { PlayedMove } from "./record.js";
import { START_FEN } from "./types.js";

/**
 * Has chess.js play the next move of a member's game, so that the engine's own rules are never the only judge of one.
 * The move has been read as legal already, so a refusal here is a bug, and is thrown as one.
 */
export function refereeMove(history: readonly PlayedMove[], uci: string): { move: PlayedMove; ending: Ending | null } {
  const fens = [START_FEN, ...history.map(({ fen }) => fen)];
  const chess = new Chess(fens.at(-1));
  const moveNumber = chess.moveNumber();
  const { san, color, after } = chess.move({ from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci.slice(4) });
  // The king's moves are far quicker to list than all.
  const hasMoves = chess.moves({ piece: "k" }).length > 0 || !(chess.isCheckmate() || chess.isStalemate());
  return {
    move: { uci, san, color: color === "w" ? "white" : "black", moveNumber, fen: after },
    ending: findEnding(positionOf(after), hasMoves, [...fens, after]),
  };
}
