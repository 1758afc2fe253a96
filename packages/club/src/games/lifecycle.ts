import { randomInt } from "node:crypto";
import { type Color, opposite, refereeMove } from "@rookery/notation";
import { enterArenaResult } from "../arenas/game-ended.js";
import { ClubError } from "../errors.js";
import { newId } from "../ids.js";
import { downtimeSince, lastReachableAt } from "../outbox/uptime.js";
import { LEAST_MINED_PLIES, scheduleMining } from "../puzzles/mining-timer.js";
import { recordRatedGame } from "../ratings/facts.js";
import type { Change, View } from "../transaction.js";
import type { NudgeReason } from "./contract.js";
import {
  COLORS,
  type FinalResult,
  type FinishedGame,
  type Game,
  type GameBase,
  type GameEnd,
  isEngineTurn,
  isOpen,
  isRealTime,
  type LiveGame,
  type OpenGame,
  playerIdsOf,
  sideAfter,
  type TimedMove,
} from "./game.js";
import { GameClock, type TimeControl } from "./game-clock.js";
import { ratingListOfControl } from "./rating.js";
import { spendLag } from "./real-time/lag.js";
import { scheduleRealTimeTurn } from "./real-time/timers.js";
import { findGame, insertGame, openGames, updateGame } from "./store.js";

const WHITE_SCORES = { "1-0": 1, "1/2-1/2": 0.5, "0-1": 0 } as const;

export type ColorWish = Color | "random";

export function drawColor(wish: ColorWish = "random"): Color {
  if (wish !== "random") return wish;
  return randomInt(2) === 0 ? "white" : "black";
}

/** What is settled before a game begins. */
export interface GameTerms
  extends Pick<GameBase, "kind" | "players" | "channelId">,
    Partial<Pick<GameBase, "level" | "rated" | "board" | "rematchOf">> {
  readonly control: TimeControl;
}

export function newGame(tx: Change, { control, ...terms }: GameTerms): GameBase {
  return {
    id: newId(),
    clubId: tx.clubId,
    level: null,
    rated: false,
    board: null,
    rematchOf: null,
    history: [],
    clock: GameClock.start(control, "white", tx.now),
    version: 0,
    lastAsked: { white: -1, black: -1 },
    roomId: null,
    nudges: 0,
    startedAt: tx.now,
    sequence: tx.nextSequence(),
    ...terms,
  };
}

/** `repost`: the board is known to be buried or lost, so an edit would not be seen. Real time has no board in Discord. */
export async function showBoard(tx: Change, game: Game, repost: boolean = false): Promise<void> {
  if (!isRealTime(game)) await tx.refresh(game.id, "game-board", { repost });
}

/** Follows each change of phase. The web board of the game before shows how its rematch stands. */
export async function showHeading(tx: Change, game: Game): Promise<void> {
  if (game.rematchOf) tx.touch(game.rematchOf);
  if (isRealTime(game) && game.board) tx.touch(game.id);
  else await tx.refresh(game.id, "game-heading", {});
}

export async function refreshPosts(tx: Change, gameId: string): Promise<void> {
  const game = await findGame(tx, gameId);
  if (!game) return;
  await showBoard(tx, game);
  await showHeading(tx, game);
}

/** Calls members to their game. One who plays the engine, or in real time, is there already. */
export async function nudge<Same extends Game>(
  tx: Change,
  game: Same,
  reason: NudgeReason,
  to: readonly Color[],
): Promise<Same> {
  if (game.kind === "engine" || isRealTime(game)) return game;
  const number = game.nudges + 1;
  await tx.notify(game.id, "game-nudge", { number, reason, to });
  return updateGame(tx, game, { ...game, nudges: number });
}

/** Sets the engine thinking, or the timers of a member's turn. */
export async function scheduleTurn(tx: Change, game: LiveGame): Promise<void> {
  if (isRealTime(game)) return scheduleRealTimeTurn(tx, game);
  const { id, version, clock } = game;
  if (isEngineTurn(game)) return tx.enqueue(id, "engine-move", { version });
  const [remindAt, flagAt] = [clock.remindAt(), clock.flagAt()];
  if (remindAt !== null) await tx.schedule(id, "game-reminder", { version }, { name: "reminder", at: remindAt });
  if (flagAt !== null) await tx.schedule(id, "game-deadline", {}, { name: "deadline", at: flagAt });
}

/** Follows whatever starts a side's clock: shows the board, schedules the turn, and calls the players in `to`. */
export async function startTurn(
  tx: Change,
  game: LiveGame,
  reason: NudgeReason,
  to: readonly Color[],
  repost?: boolean,
): Promise<LiveGame> {
  await showBoard(tx, game, repost);
  await scheduleTurn(tx, game);
  return nudge(tx, game, reason, to);
}

/** Starts a game that nobody has to accept. */
export async function beginGame(tx: Change, terms: GameTerms): Promise<LiveGame> {
  return announceStart(tx, await insertGame(tx, { ...newGame(tx, terms), phase: "live", offer: null }));
}

export async function announceStart(tx: Change, game: LiveGame): Promise<LiveGame> {
  await tx.log("game-started", game.id, { kind: game.kind, ...game.players });
  await showHeading(tx, game);
  return startTurn(tx, game, "start", COLORS);
}

/**
 * The game live after these of its moves, with no offer and a fresh clock, as a take-back or a resumption leaves it.
 * In real time the sides keep the times that they have, which go on after `wait`.
 */
export function restartedAt(
  game: Game,
  history: readonly TimedMove[],
  control: TimeControl,
  now: number,
  wait: number = 0,
): LiveGame {
  const turn = sideAfter(history.length);
  const clock = isRealTime(game) ? game.clock.stop(now).restart(now + wait, turn) : GameClock.start(control, turn, now);
  return { ...game, phase: "live", offer: null, history, clock, version: game.version + 1 };
}

/** The game's clock, with the time for which the bot could not be reached given back. */
export async function fairClock(view: View, { clock }: LiveGame): Promise<GameClock> {
  return clock.withDowntime(await downtimeSince(view, clock.state.since));
}

/** An outage that has yet to end is not counted as downtime, so time is up only if it ran out before that began. */
async function isOutOfTime(view: View, game: LiveGame): Promise<boolean> {
  const { running } = game.clock.state;
  if (game.clock.remaining(running, view.now) !== 0) return false;
  return (await fairClock(view, game)).remaining(running, await lastReachableAt(view)) === 0;
}

async function requireTimeLeft(view: View, game: LiveGame, movedAt: number): Promise<void> {
  if (game.clock.state.stopped) throw new ClubError("clock-stopped", {});
  if (isEngineTurn(game)) return;
  // The wait for a first move is ended by its timer alone, which knows whether Discord was in reach.
  if (game.clock.state.firstMoves) return;
  if (isRealTime(game) && game.clock.hasFlagged(movedAt)) throw new ClubError("out-of-time", {});
  if (!isRealTime(game) && (await isOutOfTime(view, game))) throw new ClubError("game-over", {});
}

/** A draw offer outlives its maker's move. The opponent's move declines any offer (FIDE Laws 9.1.2). */
function offerAfterMove({ offer }: LiveGame, mover: Color): LiveGame["offer"] {
  if (offer?.by === mover) return offer.kind === "draw" && !offer.declined ? offer : null;
  return offer && { ...offer, declined: true };
}

export interface MoveOptions {
  /** Until when the mover is charged in real time, which is now by default. */
  readonly movedAt?: number;
  /** How much of the allowance for lag has been used to put it that early. */
  readonly lag?: number;
  readonly repost?: boolean | undefined;
}

/** Plays a legal move, given in UCI. One that comes after the flag is refused, and the timer that is due ends the game. */
export async function applyMove(
  tx: Change,
  before: LiveGame,
  uci: string,
  { movedAt = tx.now, lag = 0, repost = false }: MoveOptions = {},
): Promise<Game> {
  await requireTimeLeft(tx, before, movedAt);
  const { move, ending } = refereeMove(before.history, uci);
  const clock = spendLag(before.clock, lag).press(tx.now, movedAt);
  const time = isRealTime(before) && { timeLeft: clock.state.left[move.color] ?? 0 };
  const game = await updateGame(tx, before, {
    ...before,
    history: [...before.history, { ...move, playedAt: tx.now, ...time }],
    clock,
    version: before.version + 1,
    offer: offerAfterMove(before, move.color),
  });
  await tx.log("game-move", game.id, { move: uci, ply: game.history.length });
  const notify = [opposite(move.color)];
  if (ending) return finishGame(tx, game, { result: ending.result, ending: ending.reason, notify, repost });
  return startTurn(tx, game, "move", notify, repost);
}

export interface Finish {
  readonly result: FinalResult | null;
  readonly ending: GameEnd;
  /** The sides that do not know of it yet. */
  readonly notify: readonly Color[];
  readonly repost?: boolean;
}

/** Ends a game, or a challenge that never began. */
export async function finishGame(
  tx: Change,
  open: OpenGame,
  { result, ending, notify, repost }: Finish,
): Promise<FinishedGame> {
  const began = open.phase === "live";
  const sequence = tx.nextSequence();
  const clock = isRealTime(open) ? open.clock.stop(tx.now) : open.clock;
  const game = await updateGame(tx, open, { ...open, clock, phase: "over", began, result, ending, sequence });
  await tx.cancel(game.id);
  await tx.log("game-ended", game.id, { result, ending });
  if (game.board?.host === "arena") await enterArenaResult(tx, game.board.eventId, game);
  else if (result !== null || ending === "no-show") await enterResult(tx, game, result);
  if (result !== null && game.history.length >= LEAST_MINED_PLIES) await scheduleMining(tx);
  if (began) await showBoard(tx, game, repost);
  const notified = began ? await nudge(tx, game, "end", notify) : game;
  await showHeading(tx, game);
  return notified;
}

async function enterResult(tx: Change, game: FinishedGame, result: FinalResult | null): Promise<void> {
  const { id, board, players } = game;
  if (board) {
    const played = game.ending !== "no-show";
    await tx.enqueue(board.eventId, "event-game-ended", { gameId: id, boardId: board.boardId, result, played });
  } else if (result !== null && game.rated && players.white && players.black) {
    const [score, list] = [WHITE_SCORES[result], ratingListOfControl(game.clock.state.control)];
    await recordRatedGame(tx, { source: `game:${id}`, list, whiteId: players.white, blackId: players.black, score });
  }
}

/** Ends a game that is still open, with no result and no word to its event. Undefined if it was not open. */
export async function callOffGame(tx: Change, gameId: string): Promise<FinishedGame | undefined> {
  const game = await findGame(tx, gameId);
  return game && isOpen(game)
    ? finishGame(tx, game, { result: null, ending: "called-off", notify: COLORS })
    : undefined;
}

/** Gives one record's games to another, when the two are merged. An open game between them is called off. */
export async function reassignGames(tx: Change, fromPlayerId: string, toPlayerId: string): Promise<void> {
  for (const game of await openGames(tx, [fromPlayerId])) {
    if (playerIdsOf(game).includes(toPlayerId)) await callOffGame(tx, game.id);
    else await showHeading(tx, game);
  }
  for (const side of COLORS) {
    await tx.db.updateTable("games").set(`${side}_id`, toPlayerId).where(`${side}_id`, "=", fromPlayerId).execute();
  }
}
