import { isDeepStrictEqual } from "node:util";
import { keepFirstZone } from "../../clubs/configure.js";
import { parseTimeZone, zoneLabel } from "../../clubs/time-zones.js";
import { usualZone } from "../../clubs/usual-zone.js";
import { ClubError } from "../../errors.js";
import { refreshPosts } from "../../games/lifecycle.js";
import { cleanName } from "../../members/names.js";
import { moveRatedGames } from "../../ratings/facts.js";
import type { Actor, Scope, Services } from "../../services.js";
import { type Change, change } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import { scheduleCheckin } from "../entry/checkin.js";
import { eventFormat } from "../formats/index.js";
import { moveDeadline } from "../league/deadline.js";
import { type Board, gameIdOf } from "../model/board.js";
import { type ClubEvent, isLive, LIVE } from "../model/event.js";
import { ratingListOf } from "../model/ratings.js";
import { fullName } from "../model/sections.js";
import { type EventSettings, MOST_ROUNDS, type SettingKey, type TypedSettings } from "../model/settings.js";
import { activeTeams, isForTwoTeams, isTeamEvent } from "../model/team-rules.js";
import { needsNoZone, parseTime } from "../model/times.js";
import { rateAllBoards } from "../results/record.js";
import { discardDraft } from "../rounds/unpair.js";
import { openBoards, publishedBoards, saveBoards } from "../store/boards.js";
import { deleteByes } from "../store/byes.js";
import { entriesOf } from "../store/entries.js";
import { liveEvents, sectionsOf } from "../store/events.js";
import { refreshCard, refreshClaim } from "../store/notices.js";
import { ALL_VENUES, boardVenue, requireReachable } from "../venues/index.js";
import { applySettings } from "./parse.js";
import { withZone } from "./zone.js";

function rename(event: ClubEvent, typed: string): void {
  const eventName = cleanName(typed);
  event.section &&= { ...event.section, eventName };
  event.name = event.section ? fullName(event.section) : eventName;
}

/** Whether the board's clock was run by its venue, and so is known. A time for each move can change during a game. */
function hasKnownClock(board: Board, { venue }: EventSettings): boolean {
  const isAdjustable = board.play.venue === "discord" && venue === "discord";
  return !isAdjustable && boardVenue(board).stage(board) === "begun";
}

/**
 * A new clock corrects the games so far, which move to its rating list. But a game keeps the clock that it is known to
 * have had, or its lack of one, and all do if the new clock comes with a new venue.
 */
async function changeClock(tx: Change, event: ClubEvent, before: EventSettings): Promise<void> {
  const after = event.settings;
  const boards = (await publishedBoards(tx, event)).filter(({ clock }) => clock === undefined);
  const kept = boards.filter((board) => before.venue !== after.venue || hasKnownClock(board, after));
  for (const board of kept) board.clock = before.clock;
  await saveBoards(tx, kept);
  const corrected = boards.flatMap(({ id, clock }) => (clock === undefined ? id : []));
  if (ratingListOf(before) !== ratingListOf(after)) await moveRatedGames(tx, corrected, ratingListOf(after));
}

/** Applies what was typed. The event's zone is known, or `typed` has been through `withZone`. */
async function applyTyped(tx: Change, event: ClubEvent, typed: TypedSettings, logged: TypedSettings): Promise<void> {
  const eventId = event.id;
  const before = event.settings;
  const after = applySettings(before, typed, tx.now);
  const differs = (key: keyof EventSettings): boolean => before[key] !== after[key];
  for (const setting of ["system", "accelerated", "start"] as const) {
    if (event.round > 0 && differs(setting)) throw new ClubError("setting-locked", { setting });
  }
  for (const [setting, key] of [
    ["games", "tieGames"],
    ["draw", "drawn"],
    ["boards", "boards"],
  ] as const) {
    if (event.round > 0 && differs(key)) throw new ClubError("setting-locked", { setting });
  }
  if (event.round > 0 && differs("rounds") && eventFormat(after).bracket)
    throw new ClubError("setting-locked", { setting: "rounds" });
  if (differs("venue")) requireReachable(tx, after);
  if (event.section && isTeamEvent(after)) throw new ClubError("teams-in-sections", {});
  const teams = activeTeams(event).length;
  if (differs("system") && isForTwoTeams(after) && teams > 2) throw new ClubError("not-two-teams", { count: teams });
  if (differs("rounds")) {
    const field = (await entriesOf(tx, eventId)).filter(({ startNumber }) => startNumber !== null);
    const most = (event.round > 0 && eventFormat(after).roundsFor?.(field.length, event)) || MOST_ROUNDS;
    if (after.rounds < event.round || after.rounds > most) {
      throw new ClubError("bad-round-count", { least: event.round, most });
    }
  }
  event.settings = after;
  if (typed.name !== undefined) rename(event, typed.name);
  for (const board of typed.name === undefined ? [] : await openBoards(tx, event)) {
    const gameId = gameIdOf(board);
    if (gameId) await refreshPosts(tx, gameId);
  }
  if (differs("system") || after.rounds <= event.round) await discardDraft(tx, event);
  if (differs("rounds")) await deleteByes(tx, eventId, (row) => row("round", ">", after.rounds));
  if (differs("system") && eventFormat(after).refusesByes) await deleteByes(tx, eventId, (row) => row("round", ">", 0));
  if (differs("rated")) await rateAllBoards(tx, event);
  if (!isDeepStrictEqual(before.clock, after.clock)) await changeClock(tx, event, before);
  if (differs("start") || differs("countdownMinutes")) event.nextAt = null;
  if (typed.checkin !== undefined && after.checkinMinutes === null) event.checkinOpen = false;
  if (typed.deadline !== undefined) await moveDeadline(tx, event, parseTime(typed.deadline, after.zone, tx.now));
  await tx.log("event-configured", eventId, { settings: logged });
  await commitEvent(tx, event);
  await scheduleCheckin(tx, event);
}

/** `usual` is the zone for an event that has none yet, unless one is typed. */
export async function reconfigure(tx: Change, event: ClubEvent, given: TypedSettings, usual?: string): Promise<void> {
  if (!event.zoneUnknown) return applyTyped(tx, event, given, given);
  const zone = given.zone ? parseTimeZone(given.zone) : usual;
  if (!zone && given.deadline && !needsNoZone(given.deadline))
    throw new ClubError("event-zone-needed", { eventId: event.id });
  if (event.round > 0 && given.start) throw new ClubError("setting-locked", { setting: "start" });
  const { typed, zoneUnknown } = withZone(given, event.round > 0 ? {} : event.zoneUnknown, zone, tx.now);
  event.zoneUnknown = zoneUnknown;
  await applyTyped(tx, event, typed, { ...given, zone: zone && zoneLabel(zone) });
}

/** What all the sections of an event have in common: its name, its place and its timetable. */
const SHARED: readonly string[] = [
  "name",
  "description",
  "venue",
  "zone",
  "start",
  "days",
  "deadline",
  "checkin",
  "automatic",
  "minimum",
] satisfies SettingKey[];

/** Which sections take the settings that are not shared. */
type Reach = "own" | "all";

async function reconfigureSections(
  tx: Change,
  event: ClubEvent,
  typed: TypedSettings,
  reach: Reach,
  usual?: string,
): Promise<void> {
  const shared = Object.entries(typed).filter(([key, value]) => value !== undefined && SHARED.includes(key));
  for (const section of await sectionsOf(tx, event)) {
    if (isLive(section) && (section === event || reach === "all")) await reconfigure(tx, section, typed, usual);
    else if (isLive(section) && shared.length > 0) await reconfigure(tx, section, Object.fromEntries(shared), usual);
    else if (typed.name !== undefined) {
      rename(section, typed.name);
      await commitEvent(tx, section);
    }
  }
}

export function configureEvent(
  services: Services,
  actor: Actor,
  eventId: string,
  typed: TypedSettings,
  reach: Reach = "own",
): Promise<ClubEvent> {
  return asDirector(services, actor, eventId, LIVE, async (tx, event) => {
    await reconfigureSections(tx, event, typed, reach, event.zoneUnknown && (await usualZone(tx, actor)));
    return event;
  });
}

/** Answers the question of an event's zone, for the club as well if it has none. */
export function settleEventZone(
  services: Services,
  actor: Actor,
  eventId: string,
  typed: { readonly zone: string; readonly start?: string | undefined },
): Promise<ClubEvent> {
  return asDirector(services, actor, eventId, LIVE, async (tx, event) => {
    await keepFirstZone(tx, typed.zone);
    await reconfigureSections(tx, event, typed, "own");
    return event;
  });
}

/** The club has chosen its zone: the events that had none take it, and the starts that were waiting are set. */
export function takeClubZone(services: Services, scope: Scope): Promise<void> {
  return change(services, scope, async (tx) => {
    for (const event of await liveEvents(tx)) {
      if (event.zoneUnknown) await reconfigure(tx, event, {}, tx.settings.timeZone);
    }
  });
}

/** Has the event's current posts shown in another channel. Threads that still work stay where they are. */
export function moveEvent(services: Services, actor: Actor, eventId: string, channelId: string): Promise<ClubEvent> {
  return asDirector(services, actor, eventId, [...LIVE, "finished"], async (tx, given) => {
    for (const event of await sectionsOf(tx, given)) {
      event.channelId = channelId;
      await tx.log("event-moved", event.id, { channelId });
      await commitEvent(tx, event);
      for (const venue of ALL_VENUES) await venue.eventMoved(tx, event);
      for (const board of await openBoards(tx, event)) {
        if (!boardVenue(board).hostsGames) await refreshCard(tx, event, board);
        await refreshClaim(tx, board);
      }
    }
    return given;
  });
}
