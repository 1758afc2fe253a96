import { ClubError } from "../errors.js";
import type { Actor } from "../services.js";
import type { View } from "../transaction.js";
import type { GameSummary } from "./contract.js";
import { playerIdsOfActor } from "./find.js";
import { guardedPlacement, isOnHold, placementOf } from "./game.js";
import { gamesGuarding, gamesOnHold, openGames } from "./store.js";

/** The first plies of a game are not guarded: so many games share them that most reviews and hints would be refused. */
export const OPENING_PLIES = 10;

/** Two moves by each side change eight squares. */
const MOST_SQUARES_APART = 8;
/** Unrelated games look alike at first, so one more differing square counts as "close" for each three plies played. */
const PLIES_PER_SQUARE = 3;

function squaresOf(placement: string): string[] {
  return [...placement.replace(/\d/g, (empty) => ".".repeat(Number(empty))).replaceAll("/", "")];
}

function withColorsSwapped(placement: string): string {
  const flipped = placement.split("/").reverse().join("/");
  return flipped.replace(/[a-z]/gi, (piece) => (piece < "a" ? piece.toLowerCase() : piece.toUpperCase()));
}

/** Whether one of the boards is a few moves before or after a game's position, with either color at the bottom. */
function resembles(guarded: string, plies: number, boards: readonly string[][]): boolean {
  const pieces = guarded.replace(/[\d/]/g, "").length;
  const apart = Math.min(MOST_SQUARES_APART, pieces, Math.floor(plies / PLIES_PER_SQUARE));
  return [guarded, withColorsSwapped(guarded)]
    .map(squaresOf)
    .some((own) => boards.some((board) => board.filter((piece, square) => piece !== own[square]).length <= apart));
}

/** Refuses a rated or event game that is on, or that a director may still let go on. */
export function refuseWhileSerious(
  { serious, state, heldUntil }: GameSummary,
  now: number,
  help: "hint" | "review",
): void {
  if (serious && state === "live") throw new ClubError("serious-game", { help });
  if (heldUntil !== null && heldUntil > now) throw new ClubError("game-on-hold", { until: heldUntil });
}

/** Refuses the current position of any rated or event game in the club that has `fromPly` plies, whoever asks. */
export async function refusePositionInPlay(view: View, fen: string, fromPly: number): Promise<void> {
  const alike = await gamesGuarding(view, placementOf(fen));
  const inPlay = alike.filter((game) => game.phase === "live" || isOnHold(game, view.now));
  if (inPlay.some((game) => game.history.length >= fromPly)) throw new ClubError("position-in-play", { own: false });
}

/** Refuses positions of which one is close to that of the actor's own rated or event game, once that has `fromPly` plies. */
export async function refuseOwnPositions(
  view: View,
  actor: Actor,
  fens: readonly string[],
  fromPly: number,
): Promise<void> {
  const boards = fens.map((fen) => squaresOf(placementOf(fen)));
  const playerIds = await playerIdsOfActor(view, actor);
  for (const game of [...(await openGames(view, playerIds)), ...(await gamesOnHold(view, playerIds))]) {
    const [guarded, plies] = [guardedPlacement(game), game.history.length];
    if (guarded !== null && plies >= fromPly && resembles(guarded, plies, boards)) {
      throw new ClubError("position-in-play", { own: true });
    }
  }
}
