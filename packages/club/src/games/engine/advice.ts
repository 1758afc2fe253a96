import type { Advice } from "@rookery/coach";
import { type Color, type Move, NotationError, opposite, parseMove, replay, START_FEN } from "@rookery/notation";
import { ClubError } from "../../errors.js";
import type { Actor, Services } from "../../services.js";
import { read, type View } from "../../transaction.js";
import { compute } from "../../work/compute.js";
import { OPENING_PLIES, refuseOwnPositions, refusePositionInPlay, refuseWhileSerious } from "../fair-play.js";
import { type GameChoice, playerIdsOfActor, requireOwnGame, requireOwnTurn, watchGame } from "../find.js";
import { isSerious, movesOf } from "../game.js";
import type { TypedMove } from "../moves.js";
import { type GameView, viewOf } from "../view.js";
import { quotaOf } from "./quota.js";

export interface GameAdvice extends Advice {
  readonly game: GameView;
}

/** Without this, a member could copy their rated game into a casual one and get help there. */
async function refuseCopies(view: View, actor: Actor, fens: readonly string[]): Promise<void> {
  await refuseOwnPositions(view, actor, fens, 1);
  for (const fen of fens) await refusePositionInPlay(view, fen, OPENING_PLIES);
}

/** What the engine says after `plies` of a game: of the move `uci`, or else of its own choice. */
async function ask(services: Services, actor: Actor, game: GameView, plies: number, uci?: string): Promise<GameAdvice> {
  const moves = movesOf(game.position).slice(0, plies);
  const fen = game.position.history[plies - 1]?.fen ?? START_FEN;
  const [playerId = actor.accountId] = await read(services, actor, async (view) => {
    await refuseCopies(view, actor, uci ? [fen, replay([uci], fen).fen] : [fen]);
    return playerIdsOfActor(view, actor);
  });
  const question = { game: { startFen: START_FEN, moves }, uci: uci ?? null };
  const advice = await quotaOf(services).question(playerId, () =>
    compute(services.pool, actor, "advise", question, "move"),
  );
  return { ...advice, game };
}

function casualTurn(services: Services, actor: Actor, choice: GameChoice): Promise<GameView> {
  return read(services, actor, async (view) => {
    if (isSerious((await requireOwnGame(view, actor, choice)).game))
      throw new ClubError("serious-game", { help: "hint" });
    return viewOf(view, (await requireOwnTurn(view, actor, choice)).game);
  });
}

/** A good move for the member's turn in a casual game, and why. */
export async function hint(services: Services, actor: Actor, choice: GameChoice): Promise<GameAdvice> {
  const game = await casualTurn(services, actor, choice);
  return ask(services, actor, game, game.plies);
}

/** An ambiguous move gets no buttons here, since those would play it. */
function readCandidate(fen: string, { move, letters }: TypedMove): Move {
  try {
    return parseMove(fen, move, letters);
  } catch (error) {
    throw error instanceof NotationError ? new ClubError("bad-move", { problem: error.details }) : error;
  }
}

/** "What about Nf3?" Weighs a move for the member's turn in a casual game, and does not play it. */
export async function considerMove(
  services: Services,
  actor: Actor,
  input: GameChoice & TypedMove,
): Promise<GameAdvice> {
  const game = await casualTurn(services, actor, input);
  return ask(services, actor, game, game.plies, readCandidate(game.position.fen, input).uci);
}

/** "Why did you play that?" Weighs the last move of the member's opponent; for a spectator, the game's last. */
export async function explainLastMove(services: Services, actor: Actor, choice: GameChoice): Promise<GameAdvice> {
  const { game, side } = await watchGame(services, actor, choice);
  refuseWhileSerious(game, services.clock.now(), "hint");
  const mover: Color = opposite(side ?? game.turn);
  const plies = game.position.history.findLastIndex(({ color }) => color === mover);
  const move = game.position.history[plies];
  if (!move) throw new ClubError("no-move-to-explain", {});
  return ask(services, actor, game, plies, move.uci);
}

/** "Who is winning?" The score of a casual game, from White's side; null once the game is over. */
export async function assessPosition(
  services: Services,
  actor: Actor,
  choice: GameChoice,
): Promise<{ readonly game: GameView; readonly score: Advice["score"] | null }> {
  const { game } = await watchGame(services, actor, choice);
  refuseWhileSerious(game, services.clock.now(), "hint");
  return { game, score: game.state === "live" ? (await ask(services, actor, game, game.plies)).score : null };
}
