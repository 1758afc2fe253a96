import { defaultTiebreaks } from "@rookery/tiebreak";
import {
  type EventInfo,
  type Player,
  parseTimeControl,
  type ReportGaps,
  reportGaps,
  type Tournament,
  withSchedule,
} from "@rookery/tournament";
import { requireDirector } from "../../clubs/authority.js";
import { checkDirector } from "../../clubs/configure.js";
import { type FederationIds, federationIds, type UnfitId, unfitIds } from "../../members/federation-ids.js";
import { listDetailsOf } from "../../members/players.js";
import { currentRatings } from "../../ratings/current.js";
import type { Actor, Services } from "../../services.js";
import { read, type View } from "../../transaction.js";
import { type ClubEvent, NO_CHANNEL } from "../model/event.js";
import { isNationalEvent, officialRating, reportedRatingOf } from "../model/ratings.js";
import { dayOf, type ReportDetails } from "../model/report.js";
import { loadEvent, toEvent } from "../store/events.js";
import { publishedRounds } from "../store/rounds.js";
import { getWholeEvent, type WholeEvent } from "./snapshot.js";

export interface EventDays {
  readonly start: string | null;
  readonly end: string | null;
  readonly rounds: readonly (string | null)[];
}

/** What nobody has given is taken from the days on which the rounds were paired. */
export async function daysOf(view: View, event: ClubEvent): Promise<EventDays> {
  const { report: { start, end, roundDays = [] } = {}, settings, finishedAt } = event;
  const dayAt = (time: number | null): string | null => (time === null ? null : dayOf(time, settings.zone));
  const rounds = (await publishedRounds(view, event)).map(({ number, publishedAt }) =>
    number <= roundDays.length ? (roundDays[number - 1] ?? null) : dayAt(publishedAt),
  );
  // A league's last round lasts for days. Any other event may be closed long after its last game.
  const lastDay = settings.days === null ? rounds.at(-1) : dayAt(finishedAt);
  const isAllPaired = event.state === "finished" || event.round >= settings.rounds;
  return {
    start: start ?? (rounds.length > 0 ? (rounds[0] ?? null) : dayAt(settings.start)),
    end: end ?? (isAllPaired ? (lastDay ?? null) : null),
    rounds,
  };
}

/**
 * What anybody may have in a TRF: the ratings that are reported, the dates and the clock. Beside a FIDE id, a national
 * rating would pass for FIDE's.
 */
export async function openReport(
  view: View,
  { event, tournament, entries }: WholeEvent,
  hasFideIds: boolean = false,
): Promise<Tournament> {
  const isNational = !hasFideIds && isNationalEvent(event, entries);
  const reported = new Map(entries.map((each) => [each.id, isNational ? each.nationalRating : reportedRatingOf(each)]));
  const players = tournament.players.map((player) => ({ ...player, rating: reported.get(player.id) ?? null }));
  const written = event.settings.clock ? undefined : event.report?.timeControl;
  const info = { ...tournament.info, ...(written && { timeControl: written }) };
  const schedule = { ...(await daysOf(view, event)), timeControl: parseTimeControl(written ?? "") };
  return { ...tournament, players, info: withSchedule(info, schedule) };
}

function placeAndArbiters({ city, federation, arbiters = [] }: ReportDetails = {}): EventInfo {
  const [chiefArbiter, deputyArbiters] = [arbiters[0], arbiters.slice(1).filter(Boolean)];
  return {
    ...(city && { city }),
    ...(federation && { federation }),
    ...(chiefArbiter && { chiefArbiter }),
    ...(deputyArbiters.length > 0 && { deputyArbiters }),
  };
}

/** A national rating and id have a line of their own, under the code of the event's federation, in the columns of FIDE's. */
function nationalRecords({ event, entries }: WholeEvent, players: readonly (Player & FederationIds)[]): string[] {
  const federation = event.report?.federation ?? "";
  if (!/^[A-Z]{3}$/.test(federation)) return [];
  const ratings = new Map(entries.map(({ id, nationalRating }) => [id, nationalRating]));
  const records = players.flatMap(({ id, startNumber, nationalId = "" }) => {
    const fields = `${String(ratings.get(id) ?? "").padStart(44)}${nationalId.padStart(16)}`.trimEnd();
    return fields ? `${federation} ${String(startNumber).padStart(4)}${fields}` : [];
  });
  return records.length > 0 ? [`172 ${federation} OTHER`, ...records] : [];
}

/** The same with what only directors see: the players' ids, titles and federations, the place and the arbiters. */
export async function fullReport(view: View, whole: WholeEvent): Promise<Tournament> {
  const { event, entries } = whole;
  const listed = await listDetailsOf(
    view,
    entries.map(({ playerId }) => playerId),
  );
  const ids = new Map(entries.map(({ id, playerId }) => [id, federationIds(listed.get(playerId))]));
  const hasFideIds = [...ids.values()].some(({ fideId }) => fideId !== undefined);
  const open = await openReport(view, whole, hasFideIds);
  const players = open.players.map((player) => ({ ...player, ...ids.get(player.id) }));
  const otherRecords = [...(open.info.otherRecords ?? []), ...nationalRecords(whole, players)].sort();
  return {
    ...open,
    // A checker cannot confirm the places without the list that gave them.
    tiebreaks: open.tiebreaks ?? defaultTiebreaks(open.system),
    players: players.map(({ nationalId: _inItsOwnRecord, ...player }) => player),
    info: { ...open.info, ...placeAndArbiters(event.report), otherRecords },
  };
}

async function unfitIn(view: View, { entries, tournament }: WholeEvent): Promise<EventReport["unfit"]> {
  const reported = new Set(tournament.players.map(({ id }) => id));
  const listed = await listDetailsOf(
    view,
    entries.map(({ playerId }) => playerId),
  );
  return entries
    .filter(({ id }) => reported.has(id))
    .flatMap(({ id, playerId }) => unfitIds(listed.get(playerId)).map((each) => ({ ...each, entryId: id })));
}

export interface EventReport extends WholeEvent {
  readonly info: EventInfo;
  readonly gaps: ReportGaps;
  /** Nobody has an official rating, so the column for those holds the club's own. */
  readonly hasClubRatings: boolean;
  /** The entries that were seeded by a club or national rating, which the report keeps out of FIDE's column. */
  readonly reportedUnrated: readonly string[];
  readonly unfit: readonly (UnfitId & { readonly entryId: string })[];
}

/** What the director's TRF says of the event, and what it lacks. */
export async function getReport(services: Services, actor: Actor, eventId: string): Promise<EventReport> {
  await checkDirector(services, actor);
  const whole = await getWholeEvent(services, actor, eventId);
  const report = await read(services, actor, (view) => fullReport(view, whole));
  const unfit = await read(services, actor, (view) => unfitIn(view, whole));
  const ratings = await currentRatings(services, actor);
  const { entries, event } = whole;
  const hasClubRatings =
    entries.some(({ rating, givenRating }) => rating !== null && givenRating === null) &&
    entries.every(({ playerId }) => officialRating(event.settings, ratings.get(playerId)?.official) === null);
  const unrated = new Set(report.players.filter(({ rating }) => rating === null).map(({ id }) => id));
  const reportedUnrated = entries.filter(({ id, rating }) => rating !== null && unrated.has(id)).map(({ id }) => id);
  return { ...whole, info: report.info, gaps: reportGaps(report), hasClubRatings, reportedUnrated, unfit };
}

export interface ReportForm {
  readonly event: ClubEvent;
  readonly days: EventDays;
  /** The event's own, or else as a suggestion those of the club's latest event that has any. */
  readonly details: ReportDetails;
}

export function getReportForm(services: Services, actor: Actor, eventId: string): Promise<ReportForm> {
  return read(services, actor, async (view) => {
    requireDirector(view, actor);
    const event = await loadEvent(view, eventId);
    const events = view.db.selectFrom("events").selectAll().where("club_id", "=", view.clubId);
    const located = events.where("details", "like", '%"report":{"city":%').where("channel_id", "!=", NO_CHANNEL);
    const latest = event.report ? undefined : await located.orderBy("sequence", "desc").limit(1).executeTakeFirst();
    const { timeControl: _ofThatEvent, ...suggested } = (latest && toEvent(latest).report) ?? {};
    return { event, days: await daysOf(view, event), details: event.report ?? suggested };
  });
}
