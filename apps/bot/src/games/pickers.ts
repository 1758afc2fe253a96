import type { GameView } from "@rookery/club/games";
import type { Move, Piece } from "@rookery/notation";
import type { Say } from "@rookery/words";
import { button, chunks, MOST_OPTIONS, menu, type Row } from "../discord/message.js";
import { MOVE, PICK_PIECE, PICK_SQUARE } from "./buttons.js";

const PIECE_ORDER: readonly Piece[] = ["pawn", "knight", "bishop", "rook", "queen", "king"];
const PROMOTION_ORDER: readonly (Piece | null)[] = ["queen", "rook", "bishop", "knight"];

/** A button takes one tap and a menu two, but more buttons than this push the board off a phone's screen. */
const MOST_BUTTONS = 16;
/** A fifth would wrap on a phone. */
const BUTTONS_PER_ROW = 4;

function evenChunks<Item>(items: readonly Item[], most: number): Item[][] {
  return chunks(items, Math.ceil(items.length / Math.ceil(items.length / most)));
}

/** A game or a puzzle. */
type WithPosition = Pick<GameView, "position">;

/** The ids of a button for a move in UCI, and of the menus that take the buttons' place. */
interface SquareIds {
  button(move: string): string;
  menu(part: number): string;
}

export function movesFrom({ position }: WithPosition, from: string): Move[] {
  return position.legalMoves
    .filter((move) => move.from === from)
    .sort(
      (a, b) => a.to.localeCompare(b.to) || PROMOTION_ORDER.indexOf(a.promotion) - PROMOTION_ORDER.indexOf(b.promotion),
    );
}

function squareLabel(say: Say, { san, to, captured, promotion }: Move): string {
  if (san.startsWith("O")) return to.startsWith("g") ? say("moving.castleShort") : say("moving.castleLong");
  const square = captured ? `×${to}` : to;
  return promotion ? `${square} ${say(`piece.${promotion}`)}` : square;
}

export function pieceLabel(say: Say, { piece, from }: Move): string {
  return `${say(`piece.${piece}`)} ${from}`;
}

/** The pieces that can move: never more than 16. */
export function menuOfPieces(say: Say, game: WithPosition, id: string, placeholder: string): Row {
  const pieces = [...new Map(game.position.legalMoves.map((move) => [move.from, move])).values()].sort(
    (a, b) => PIECE_ORDER.indexOf(a.piece) - PIECE_ORDER.indexOf(b.piece) || a.from.localeCompare(b.from),
  );
  const options = pieces.map((move) => ({
    label: pieceLabel(say, move),
    value: move.from,
    description: say("moving.destinations", {
      squares: [...new Set(movesFrom(game, move.from).map(({ to }) => to))].join(" "),
    }),
  }));
  return [menu(id, placeholder, options)];
}

export function pieceMenu(
  say: Say,
  game: GameView,
  placeholder: string = say("moving.pickPiece", { side: game.turn }),
): Row {
  return menuOfPieces(say, game, PICK_PIECE({ game: game.id, version: game.version }), placeholder);
}

/** Stands in for the piece menu, so that the buttons below do not jump under a finger. */
export function waitingMenu(game: GameView, placeholder: string): Row {
  const id = PICK_PIECE({ game: game.id, version: game.version });
  return [{ ...menu(id, placeholder, [{ label: placeholder, value: "wait" }]), disabled: true }];
}

/** Where one piece can go, each promotion as a choice of its own. A queen's 27 squares need two menus. */
export function rowsOfSquares(say: Say, moves: readonly Move[], ids: SquareIds): Row[] {
  if (moves.length <= MOST_BUTTONS) {
    return evenChunks(moves, BUTTONS_PER_ROW).map((some) =>
      some.map((move) => button(ids.button(move.uci), squareLabel(say, move), "primary")),
    );
  }
  return evenChunks(moves, MOST_OPTIONS).map((some, part) => {
    const options = some.map((move) => ({ label: squareLabel(say, move), value: move.uci }));
    const placeholder = say("moving.pickSquare", { first: some[0]?.to ?? "", last: some.at(-1)?.to ?? "" });
    return [menu(ids.menu(part), placeholder, options)];
  });
}

export function squareRows(say: Say, { id: game, version }: GameView, moves: readonly Move[]): Row[] {
  return rowsOfSquares(say, moves, {
    button: (move) => MOVE({ game, version, move }),
    menu: (part) => PICK_SQUARE({ game, version, part }),
  });
}
