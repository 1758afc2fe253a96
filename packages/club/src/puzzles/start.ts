import { ClubError } from "../errors.js";
import { newId } from "../ids.js";
import { ensureOwnPlayer } from "../members/players.js";
import { ensureSecret } from "../pages/signing.js";
import type { Actor, Services } from "../services.js";
import { type Change, change } from "../transaction.js";
import { chooseForPlayer, isInPlay } from "./choosing.js";
import { findDaily } from "./daily.js";
import type { Solver } from "./links.js";
import { ensureMining } from "./mining-timer.js";
import { mistakesOf } from "./mistakes.js";
import type { Attempt, ClubPuzzle, PuzzleKind } from "./model.js";
import { standingOf } from "./ratings.js";
import { findAttempt, keepPuzzle, loadPuzzle, saveAttempt } from "./store.js";
import { type PuzzleView, viewOfAttempt } from "./view.js";

export interface PuzzleWish {
  /** `regular` by default. */
  readonly kind?: PuzzleKind | undefined;
  /** Of a daily puzzle; by default the latest. */
  readonly day?: string | undefined;
}

async function begin(
  tx: Change,
  playerId: string,
  puzzle: ClubPuzzle,
  kind: PuzzleKind,
  day?: string,
): Promise<Attempt> {
  await keepPuzzle(tx, puzzle);
  const rated = !(await findAttempt(tx, { player_id: playerId, puzzle_id: puzzle.id }));
  const untouched = { moves: [], wrongMove: null, hintedAt: null, gaveUp: false, result: null, ratingChange: null };
  return saveAttempt(tx, { id: newId(), playerId, puzzle, kind, day: day ?? null, rated, ...untouched });
}

async function beginRegular(tx: Change, playerId: string): Promise<Attempt> {
  const puzzle = await chooseForPlayer(tx, playerId, (await standingOf(tx, playerId)).rating);
  if (!puzzle) throw new ClubError("no-puzzle", {});
  return begin(tx, playerId, puzzle, "regular");
}

async function beginMistake(tx: Change, playerId: string): Promise<Attempt> {
  const mistakes = await mistakesOf(tx, playerId);
  const unmended = mistakes.filter(({ isMended }) => !isMended);
  if (unmended.length === 0) throw new ClubError("no-mistakes", { hadAny: mistakes.length > 0 });
  for (const { puzzleId } of unmended) {
    const puzzle = await loadPuzzle(tx, puzzleId);
    if (!(await isInPlay(tx, puzzle))) return begin(tx, playerId, puzzle, "mistake");
  }
  throw new ClubError("no-puzzle", {});
}

/** A member has one go at each day's puzzle. */
async function dailyAttempt(tx: Change, playerId: string, wanted: string | undefined): Promise<Attempt> {
  const daily = await findDaily(tx, wanted);
  if (!daily) throw new ClubError("no-daily-puzzle", {});
  const { day, puzzle } = daily;
  return (await findAttempt(tx, { player_id: playerId, day })) ?? begin(tx, playerId, puzzle, "daily", day);
}

async function attemptFor(tx: Change, playerId: string, { kind = "regular", day }: PuzzleWish): Promise<Attempt> {
  if (kind === "daily") return dailyAttempt(tx, playerId, day);
  const open = await findAttempt(tx, { player_id: playerId, kind, result: null });
  if (open && !(await isInPlay(tx, open.puzzle))) return open;
  return kind === "mistake" ? beginMistake(tx, playerId) : beginRegular(tx, playerId);
}

/** Gives the member a puzzle. One that they have left without a result comes back, so asking twice skips nothing. */
export function startPuzzle(services: Services, by: Actor | Solver, wish: PuzzleWish = {}): Promise<PuzzleView> {
  return change(services, by, async (tx) => {
    const playerId = "playerId" in by ? by.playerId : (await ensureOwnPlayer(tx, by)).id;
    await ensureSecret(tx);
    await ensureMining(tx);
    return viewOfAttempt(tx, await attemptFor(tx, playerId, wish));
  });
}
