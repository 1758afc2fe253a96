import { check } from "../error.js";
import type { Instance } from "../wasm/instance.js";
import { badFen, formatFen, parseFen, type Setup, START_FEN } from "./fen.js";
import { parseMove } from "./moves.js";
import { type SavedPosition, Snapshot } from "./snapshot.js";
import { NO_PIECE } from "./squares.js";
import type { Game } from "./types.js";

export function loadSetup(instance: Instance, setup: Setup): void {
  const { wasm } = instance;
  wasm.clearBoard();
  setup.pieces.forEach((piece, square) => {
    if (piece !== NO_PIECE) wasm.putPiece(piece, square);
  });
  const rooks = setup.castlingRooks.reduce((squares, rook) => squares | (1n << BigInt(rook)), 0n);
  if (!wasm.finishSetup(setup.turn, rooks, setup.enPassant, setup.halfmoveClock)) {
    throw badFen(formatFen(setup), { reason: "opponent-in-check" }, "the side that is not to move is in check");
  }
  if (currentSnapshot(instance).checkerCount > 2) {
    throw badFen(formatFen(setup), { reason: "impossible-check" }, "more than two pieces give check");
  }
}

const START: Setup = parseFen(START_FEN, false);

/** The standard start, without reading its FEN again. */
export function startGame(instance: Instance): void {
  loadSetup(instance, START);
}

/** Makes the game's last position the instance's current one, and returns its move number. */
export function loadGame(instance: Instance, { fen = START_FEN, moves = [], chess960 = false }: Game): number {
  const setup = parseFen(fen, chess960);
  check.that(Array.isArray(moves), "moves", moves, "an array of UCI moves");
  loadSetup(instance, setup);
  for (const move of moves) instance.wasm.playMove(parseMove(move, instance.legalMoves()));
  return setup.moveNumber + ((setup.turn + moves.length) >> 1);
}

export function currentSnapshot(instance: Instance): Snapshot {
  return new Snapshot(instance.view, instance.wasm.currentPosition());
}

/** Makes a saved position the current one, without the moves that led to it. */
export function restorePosition({ wasm, view }: Instance, saved: SavedPosition): void {
  const address = wasm.restartGame();
  for (let word = 0; word < saved.length; word++) view.setInt32(address + word * 4, saved[word] ?? 0, true);
}
