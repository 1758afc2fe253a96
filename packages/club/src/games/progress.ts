import type { Color } from "@rookery/notation";
import { publicNaming } from "../pages/short-names.js";
import type { RatingMove } from "../ratings/current.js";
import type { Scope, Services } from "../services.js";
import { read, type View } from "../transaction.js";
import type { GameSummary } from "./contract.js";
import {
  type Game,
  type GameBase,
  type GameState,
  type LiveGame,
  type OpenGame,
  outcomeOf,
  playerIdsOf,
  stateOf,
} from "./game.js";
import { findGame, openGames } from "./store.js";
import { summarize } from "./view.js";

/** What changes from move to move, for those who follow a game. It costs one query, where a `GameView` takes several. */
export interface GameProgress
  extends Pick<GameBase, "id" | "players" | "board" | "version" | "history" | "clock" | "lastAsked">,
    Pick<LiveGame, "offer">,
    Pick<GameSummary, "result"> {
  readonly state: GameState;
}

/** What seldom changes. */
export interface GameFacts {
  readonly summary: GameSummary;
  /** The players as the club's public pages name them. */
  readonly publicNames: Readonly<Record<Color, string>>;
  /** The rematch that has been asked for, or is under way. */
  readonly rematch: GameSummary | undefined;
  /** White's and Black's, once a follower has asked `gameRatingMoves`, which may wait for the pool. */
  readonly ratingMoves: readonly (RatingMove | undefined)[];
}

export function progressOf(game: Game): GameProgress {
  const { id, players, board, version, history, clock, lastAsked } = game;
  const offer = game.phase === "live" ? game.offer : null;
  return {
    id,
    players,
    board,
    version,
    history,
    clock,
    lastAsked,
    offer,
    state: stateOf(game),
    result: outcomeOf(game).result,
  };
}

export async function rematchOf(view: View, game: Game): Promise<OpenGame | undefined> {
  if (game.phase !== "over" || game.kind === "event") return undefined;
  return (await openGames(view, playerIdsOf(game).slice(0, 1))).find((next) => next.rematchOf === game.id);
}

/**
 * A game as it stands on the disk, so that nobody is shown a move that a power cut could undo. The facts are left out
 * if they are `known` and the game is under way. Undefined if there is no such game.
 */
export async function getProgress(
  services: Services,
  scope: Scope,
  gameId: string,
  known: boolean,
): Promise<{ readonly progress: GameProgress; readonly facts?: GameFacts } | undefined> {
  const found = await read(services, scope, async (view) => {
    const game = await findGame(view, gameId);
    if (!game) return undefined;
    if (known && game.phase === "live") return { progress: progressOf(game) };
    const next = await rematchOf(view, game);
    const [summary, shown] = [await summarize(view, game), await publicNaming(view)];
    const facts = {
      summary,
      publicNames: { white: shown(summary.white?.name ?? ""), black: shown(summary.black?.name ?? "") },
      rematch: next && (await summarize(view, next)),
      ratingMoves: [],
    };
    return { progress: progressOf(game), facts };
  });
  await services.store.flush();
  return found;
}
