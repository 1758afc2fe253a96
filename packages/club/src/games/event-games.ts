import type { Change } from "../transaction.js";
import { withdrawRealTimeChallenges } from "./challenges.js";
import { type BoardPlace, COLORS, isOnHold, outcomeOf, sideToMove, stateOf } from "./game.js";
import { GameClock, perMove, type RealTimeControl } from "./game-clock.js";
import {
  beginGame,
  callOffGame,
  refreshPosts,
  restartedAt,
  scheduleTurn,
  showBoard,
  showHeading,
  startTurn,
} from "./lifecycle.js";
import { HOLD_TIME, REAL_TIME } from "./limits.js";
import { findGame, updateGame } from "./store.js";

export interface NewBoardGame extends BoardPlace {
  readonly whiteId: string;
  readonly blackId: string;
  readonly channelId: string;
  /** Milliseconds for each move, or null. */
  readonly moveTime: number | null;
  /** A running clock, in place of `moveTime`. Such a game has no thread or post of its own. */
  readonly realTime?: RealTimeControl | undefined;
}

/** Starts a board's game at once, whatever the players' limits. When it ends, the event gets `event-game-ended`. */
export async function startBoardGame(tx: Change, given: NewBoardGame): Promise<string> {
  const { whiteId, blackId, channelId, moveTime, realTime, ...board } = given;
  const players = { white: whiteId, black: blackId };
  const game = await beginGame(tx, {
    kind: "event",
    players,
    board,
    channelId,
    control: realTime ?? perMove(moveTime),
  });
  await withdrawRealTimeChallenges(tx, game);
  return game.id;
}

/**
 * Calls off a board's game, and keeps its position from the engine for as long as it can be taken up again. One with no
 * moves has nothing to keep, and can be taken up at any time.
 */
export async function holdGame(tx: Change, gameId: string): Promise<void> {
  const game = await callOffGame(tx, gameId);
  if (game?.history.length) await updateGame(tx, game, { ...game, phase: "held", heldUntil: tx.now + HOLD_TIME });
}

/** Ends the hold on a game whose board is gone. */
export async function releaseGame(tx: Change, gameId: string): Promise<void> {
  const game = await findGame(tx, gameId);
  if (game?.phase !== "held") return;
  await updateGame(tx, game, { ...game, phase: "over", began: true, result: null, ending: "called-off" });
}

/**
 * Takes up a game that was called off where it stood, with a fresh clock, or in real time with the times that it had.
 * `lapsed`: its hold is over.
 */
export async function resumeGame(
  tx: Change,
  gameId: string,
  moveTime: number | null,
): Promise<"resumed" | "lapsed" | "not-called-off"> {
  const game = await findGame(tx, gameId);
  if (!game || outcomeOf(game).ending !== "called-off") return "not-called-off";
  if (game.history.length > 0 && !isOnHold(game, tx.now)) return "lapsed";
  const live = restartedAt(game, game.history, perMove(moveTime), tx.now, REAL_TIME.timeToReturn);
  const resumed = await updateGame(tx, game, { ...live, sequence: tx.nextSequence() });
  await tx.log("game-resumed", gameId);
  await showHeading(tx, resumed);
  await startTurn(tx, resumed, "resumed", COLORS, true);
  return "resumed";
}

/** Gives a live game another channel, in which it gets a new thread if its own is gone. */
export async function moveGame(tx: Change, gameId: string, channelId: string): Promise<void> {
  const game = await findGame(tx, gameId);
  if (game?.phase === "live") await showBoard(tx, await updateGame(tx, game, { ...game, channelId }));
}

/** Restarts a live game's clock with this time for each move. Null stops it. */
export async function setMoveTime(tx: Change, gameId: string, moveTime: number | null): Promise<void> {
  const game = await findGame(tx, gameId);
  if (game?.phase !== "live" || (moveTime === null && game.clock.flagAt() === null)) return;
  await tx.cancel(gameId);
  const clock = GameClock.start(perMove(moveTime), sideToMove(game), tx.now);
  await scheduleTurn(tx, await updateGame(tx, game, { ...game, clock }));
  await showBoard(tx, game);
}

/** Brings a finished game's posts and web boards up to date, when its event sets, changes or clears its result. */
export async function showRuling(tx: Change, gameId: string): Promise<void> {
  const game = await findGame(tx, gameId);
  if (game && stateOf(game) === "over") await refreshPosts(tx, gameId);
}
