import { type Color, type GameRecord, replay } from "@rookery/notation";
import { DateTime } from "luxon";
import { requireDirector } from "../clubs/authority.js";
import { dayAt, dayBefore } from "../recurring/schedule.js";
import type { Actor, Scope, Services } from "../services.js";
import { type Change, change, read, type View } from "../transaction.js";
import { chooseForDay } from "./choosing.js";
import { ensureMining } from "./mining-timer.js";
import type { ClubPuzzle } from "./model.js";
import { keepPuzzle, loadPuzzle } from "./store.js";

const USUAL_HOUR = 9;
/** By weekday from Monday: the puzzles grow harder through the week. */
const RATINGS: readonly number[] = [900, 1100, 1100, 1350, 1350, 1600, 1800];

export interface DailyPlan {
  readonly channelId: string;
  readonly hour: number;
  /** The club's, on whose clocks the hour is. */
  readonly zone: string;
}

/** What the channel is shown. It names no game. */
export interface DailyPost {
  readonly channelId: string;
  readonly side: Color;
  readonly position: GameRecord;
  /** Who solved yesterday's at the first try and without a hint, in the order they began. Null if there was none. */
  readonly solvers: readonly string[] | null;
}

async function findPlan({ db, clubId, settings }: View): Promise<DailyPlan | undefined> {
  const plans = db.selectFrom("daily_plans").select(["channel_id as channelId", "hour"]);
  const plan = await plans.where("club_id", "=", clubId).executeTakeFirst();
  return plan && { ...plan, zone: settings.timeZone };
}

/** That day's, or without a day the latest. */
export async function findDaily(view: View, day?: string): Promise<{ day: string; puzzle: ClubPuzzle } | undefined> {
  const days = view.db.selectFrom("daily_puzzles").selectAll().where("club_id", "=", view.clubId);
  const row = await (day ? days.where("day", "=", day) : days.orderBy("day", "desc").limit(1)).executeTakeFirst();
  return row && { day: row.day, puzzle: await loadPuzzle(view, row.puzzle_id) };
}

/** Does nothing if today has had its puzzle. After a change of zone, a later day may have had one too. */
async function setTodaysPuzzle(tx: Change, { zone }: DailyPlan): Promise<void> {
  const day = dayAt({ zone }, tx.now);
  if (((await findDaily(tx))?.day ?? "") >= day) return;
  const puzzle = await chooseForDay(tx, RATINGS[DateTime.fromISO(day).weekday - 1] ?? 0);
  if (!puzzle) return;
  await keepPuzzle(tx, puzzle);
  await tx.db.insertInto("daily_puzzles").values({ club_id: tx.clubId, day, puzzle_id: puzzle.id }).execute();
  await tx.notify(subjectOf(tx), "daily-puzzle", { day });
}

function subjectOf({ clubId }: Scope): string {
  return `daily-${clubId}`;
}

function hourOfDay({ zone, hour }: DailyPlan, now: number, daysAhead: number): number {
  return DateTime.fromMillis(now, { zone }).plus({ days: daysAhead }).set({ hour }).startOf("hour").toMillis();
}

function scheduleNext(tx: Change, plan: DailyPlan): Promise<void> {
  const today = hourOfDay(plan, tx.now, 0);
  const at = today > tx.now ? today : hourOfDay(plan, tx.now, 1);
  return tx.schedule(subjectOf(tx), "daily-puzzle-due", {}, { name: "daily", at });
}

/** Days on which the bot was down are not made up for. */
export function postWhenDue(services: Services, { clubId }: Scope): Promise<void> {
  return change(services, { clubId }, async (tx) => {
    const plan = await findPlan(tx);
    if (!plan) return;
    if (hourOfDay(plan, tx.now, 0) <= tx.now) await setTodaysPuzzle(tx, plan);
    await scheduleNext(tx, plan);
  });
}

export function getDailyPlan(services: Services, actor: Actor): Promise<DailyPlan | undefined> {
  return read(services, actor, (view) => {
    requireDirector(view, actor);
    return findPlan(view);
  });
}

/** Turns the daily puzzle on, or moves it. The first one comes at once. Without an hour, that stays as it was. */
export function planDailyPuzzle(
  services: Services,
  actor: Actor,
  { channelId, hour }: { readonly channelId: string; readonly hour?: number | undefined },
): Promise<DailyPlan> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const before = await findPlan(tx);
    const plan = { channelId, hour: hour ?? before?.hour ?? USUAL_HOUR, zone: tx.settings.timeZone };
    const columns = { channel_id: channelId, hour: plan.hour };
    await tx.db
      .insertInto("daily_plans")
      .values({ club_id: tx.clubId, ...columns })
      .onConflict((conflict) => conflict.column("club_id").doUpdateSet(columns))
      .execute();
    await tx.log("daily-puzzle-set", tx.clubId, { isOn: true });
    await ensureMining(tx);
    if (!before || hourOfDay(plan, tx.now, 0) <= tx.now) await setTodaysPuzzle(tx, plan);
    // Today's may have found its channel closed. If it was posted, this does nothing.
    const latest = await findDaily(tx, dayAt(plan, tx.now));
    if (latest) await tx.notify(subjectOf(tx), "daily-puzzle", { day: latest.day });
    await scheduleNext(tx, plan);
    return plan;
  });
}

export function stopDailyPuzzle(services: Services, actor: Actor): Promise<void> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    if (!(await findPlan(tx))) return;
    await tx.db.deleteFrom("daily_plans").where("club_id", "=", tx.clubId).execute();
    await tx.cancel(subjectOf(tx));
    await tx.log("daily-puzzle-set", tx.clubId, { isOn: false });
  });
}

async function solversOf(view: View, day: string): Promise<string[] | null> {
  if (!(await findDaily(view, day))) return null;
  const solvers = await view.db
    .selectFrom("puzzle_attempts as attempt")
    .innerJoin("players", "players.id", "attempt.player_id")
    .select("players.name")
    .where((row) => row.and({ "attempt.club_id": view.clubId, "attempt.day": day, "attempt.result": "solved" }))
    .orderBy("attempt.sequence")
    .execute();
  return solvers.map(({ name }) => name);
}

/** Undefined once the daily puzzle is off, or a later day has come. */
export function getDailyPost(services: Services, scope: Scope, day: string): Promise<DailyPost | undefined> {
  return read(services, scope, async (view) => {
    const [plan, latest] = [await findPlan(view), await findDaily(view)];
    if (!plan || latest?.day !== day || day < dayAt(plan, view.now)) return undefined;
    const position = replay([latest.puzzle.error], latest.puzzle.startFen);
    return { channelId: plan.channelId, side: position.turn, position, solvers: await solversOf(view, dayBefore(day)) };
  });
}
