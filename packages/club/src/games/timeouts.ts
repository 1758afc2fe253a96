import { canMate, opposite } from "@rookery/notation";
import { ClubError } from "../errors.js";
import type { Delivery } from "../outbox/kinds.js";
import { downtimeSince } from "../outbox/uptime.js";
import type { Services } from "../services.js";
import { type Change, change } from "../transaction.js";
import type { GameJobs, GameSummary } from "./contract.js";
import { type GameChoice, type Requester, requireOwnGame } from "./find.js";
import { COLORS, claimableFrom, fenOf, isEngineTurn, type LiveGame, sideToMove, winFor } from "./game.js";
import { type Finish, fairClock, finishGame, nudge, showBoard, startTurn } from "./lifecycle.js";
import { CLAIM } from "./limits.js";
import { isDeserted, skipDowntime } from "./real-time/clocks.js";
import { lagAllowance } from "./real-time/lag.js";
import { scheduleRealTimeTurn } from "./real-time/timers.js";
import { findGame, updateGame } from "./store.js";
import { summarize } from "./view.js";

/** Stores the downtime of a game whose clock runs, and gives the time of its flag after that. */
async function creditDowntime(tx: Change, gameId: string): Promise<{ game: LiveGame; flagAt: number } | undefined> {
  const game = await findGame(tx, gameId);
  if (game?.phase !== "live" || isEngineTurn(game)) return undefined;
  const clock = await fairClock(tx, game);
  const flagAt = clock.flagAt();
  if (flagAt === null) return undefined;
  if (flagAt !== game.clock.flagAt()) await showBoard(tx, game);
  return { game: await updateGame(tx, game, { ...game, clock }), flagAt };
}

export function remind(services: Services, delivery: Delivery, { version }: GameJobs["game-reminder"]): Promise<void> {
  return change(services, delivery, async (tx) => {
    const timed = await creditDowntime(tx, delivery.subjectId);
    // Removing the timer with its effect keeps a repeated delivery from reminding twice.
    const timer = await tx.db.deleteFrom("outbox").where("id", "=", delivery.id).executeTakeFirst();
    if (timed?.game.version !== version || timer.numDeletedRows === 0n || timed.flagAt <= tx.now) return;
    // Talk in the thread may have buried it since the last move.
    await showBoard(tx, timed.game);
    await nudge(tx, timed.game, "reminder", [sideToMove(timed.game)]);
  });
}

function lossOnTime(game: LiveGame): Omit<Finish, "notify"> {
  const winner = opposite(sideToMove(game));
  if (game.history.length < 2)
    return { result: game.kind === "event" && !isDeserted(game) ? winFor(winner) : null, ending: "no-show" };
  if (canMate(fenOf(game), winner)) return { result: winFor(winner), ending: "time" };
  return { result: "1/2-1/2", ending: "time-without-mate" };
}

export function enforceClock(services: Services, delivery: Delivery): Promise<void> {
  return change(services, delivery, async (tx) => {
    const timed = await creditDowntime(tx, delivery.subjectId);
    if (!timed) return;
    const { game, flagAt } = timed;
    if (flagAt > tx.now) await tx.schedule(game.id, "game-deadline", {}, { name: "deadline", at: flagAt });
    else await finishGame(tx, game, { ...lossOnTime(game), notify: COLORS });
  });
}

/** Ends a real-time game whose time is up. If it is not, the timer is set anew. */
export async function enforceFlag(services: Services, delivery: Delivery): Promise<void> {
  // The move that began this turn may still be waiting for the disk, and its player will then report an outage.
  await services.store.flush();
  await change(services, delivery, async (tx) => {
    const game = await findGame(tx, delivery.subjectId);
    if (game?.phase !== "live" || isEngineTurn(game)) return;
    const isUp = game.clock.hasFlagged(tx.now - lagAllowance(game.clock)) && services.timekeeper?.isCurrent() !== false;
    const { firstMoves, since } = game.clock.state;
    if (!isUp) await scheduleRealTimeTurn(tx, game);
    else if (firstMoves && (await downtimeSince(tx, since)) > 0) await skipDowntime(tx, game.id, since, tx.now);
    else await finishGame(tx, game, { ...lossOnTime(game), notify: COLORS });
  });
}

/** Puts an opponent who has long stopped moving in an untimed game on a clock, for that one move. */
export function claimGame(services: Services, by: Requester, choice: GameChoice): Promise<GameSummary> {
  return change(services, by, async (tx) => {
    const { game, side } = await requireOwnGame(tx, by, choice);
    if (game.kind !== "challenge") throw new ClubError("no-claim", { because: game.kind });
    if (side === sideToMove(game)) throw new ClubError("no-claim", { because: "own-turn" });
    const from = claimableFrom(game);
    if (from === null) throw new ClubError("no-claim", { because: "clock" });
    if (from > tx.now) throw new ClubError("claim-too-soon", { from });
    const timed = await updateGame(tx, game, { ...game, clock: game.clock.limitTurn(CLAIM.time, tx.now) });
    await tx.log("game-claimed", game.id, { side });
    return summarize(tx, await startTurn(tx, timed, "claim", [opposite(side)]));
  });
}
