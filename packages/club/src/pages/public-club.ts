import { type ClubEvent, dateOf, type EventState, LIVE } from "../events/model/event.js";
import type { EventSettings } from "../events/model/settings.js";
import { listPlayerEvents } from "../events/queries/lists.js";
import { findEventById, toEvent } from "../events/store/events.js";
import { playersById } from "../members/players.js";
import { leaderboards, rate } from "../ratings/current.js";
import { stepsOf } from "../ratings/history.js";
import { ratingAccounts } from "../ratings/ledger.js";
import { RATING_LISTS, type RatingList } from "../ratings/model.js";
import type { Scope, Services } from "../services.js";
import { read, type View } from "../transaction.js";
import { pageAddress } from "./addresses.js";
import { publicNaming } from "./short-names.js";

// All that anybody with the address of a club's page may see. Of a person that is the name, the ratings and the results.

const EVENTS_PER_PAGE = 20;

export interface PublicListing extends Pick<EventSettings, "system" | "rounds" | "clock" | "zone" | "start"> {
  readonly id: string;
  readonly name: string;
  readonly state: EventState;
  readonly round: number;
  readonly date: number;
}

function listingOf(event: ClubEvent): PublicListing {
  const { id, name, state, round } = event;
  const { system, rounds, clock, zone, start } = event.settings;
  return { id, name, state, round, date: dateOf(event), system, rounds, clock, zone, start };
}

function wholeListingOf(event: ClubEvent): PublicListing {
  return { ...listingOf(event), name: event.section?.eventName ?? event.name };
}

/** An event whose own page is turned off is on no other page either. */
async function hiddenEvents({ db, clubId }: View): Promise<Set<string>> {
  const pages = db.selectFrom("event_pages").select("event_id").where("club_id", "=", clubId);
  return new Set((await pages.where("address", "is", null).execute()).map(({ event_id }) => event_id));
}

export interface PublicEvents {
  /** Running or open for sign-up, the soonest first. Only on the first page. */
  readonly coming: readonly PublicListing[];
  /** The latest first. */
  readonly past: readonly PublicListing[];
  readonly hasMore: boolean;
}

/** Pages count from 0. */
export function getPublicEvents(services: Services, scope: Scope, page: number): Promise<PublicEvents> {
  return read(services, scope, async ({ db, clubId }) => {
    const events = db
      .selectFrom("events")
      .leftJoin("event_pages", (join) =>
        join.on((row) => row("event_pages.event_id", "=", row.fn.coalesce("events.parent_id", "events.id"))),
      )
      .selectAll("events")
      .where("events.club_id", "=", clubId)
      .where((row) => row.or([row("event_pages.event_id", "is", null), row("address", "is not", null)]))
      .orderBy("sequence", "desc");
    const live = page === 0 ? await events.where("state", "in", LIVE).execute() : [];
    // An event in sections is listed once, and as past only when none of them goes on.
    const finished = events.where("state", "=", "finished").where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("events as other")
            .select("other.id")
            .whereRef("other.parent_id", "=", "events.parent_id")
            .where((row) =>
              row.or([
                row("other.state", "in", LIVE),
                row.and([row("other.state", "=", "finished"), row("other.sequence", "<", row.ref("events.sequence"))]),
              ]),
            ),
        ),
      ),
    );
    const past = await finished
      .limit(EVENTS_PER_PAGE + 1)
      .offset(page * EVENTS_PER_PAGE)
      .execute();
    const wholes = new Map(live.map((row) => [row.parent_id ?? row.id, row]));
    return {
      coming: [...wholes.values()]
        .map(toEvent)
        .map(wholeListingOf)
        .sort((one, other) => one.date - other.date),
      past: past.slice(0, EVENTS_PER_PAGE).map(toEvent).map(wholeListingOf),
      hasMore: past.length > EVENTS_PER_PAGE,
    };
  });
}

/** Null unless the club's page lists the event. */
export async function listedEventAddress(services: Services, scope: Scope, eventId: string): Promise<string | null> {
  const event = await read(services, scope, (view) => findEventById(view, eventId));
  return event && event.state !== "canceled" ? pageAddress(services, scope, eventId) : null;
}

export interface PublicRating {
  readonly rating: number;
  readonly provisional: boolean;
}

export interface PublicLeaderboard {
  readonly list: RatingList;
  readonly rows: readonly (PublicRating & {
    readonly playerId: string;
    readonly name: string;
    readonly rank: number;
  })[];
}

/** By default the list that the club plays most. */
export async function getPublicLeaderboard(
  services: Services,
  scope: Scope,
  wanted: RatingList | undefined,
): Promise<PublicLeaderboard> {
  const { rankings, usual } = await leaderboards(services, scope);
  const shown = await read(services, scope, publicNaming);
  const list = wanted ?? usual;
  const rows = rankings[list].map(({ player, rank, rating, provisional }) => ({
    playerId: player.id,
    name: shown(player.name),
    rank,
    rating,
    provisional,
  }));
  return { list, rows };
}

export interface PublicRatingHistory extends PublicRating {
  readonly list: RatingList;
  /** Before the first game, and after each. */
  readonly course: readonly number[];
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export interface PublicPlayer {
  readonly name: string;
  readonly ratings: readonly PublicRatingHistory[];
  /** The latest first, without those that have not begun: where somebody is going to be is not part of a history. */
  readonly events: readonly (PublicListing & { readonly points: number })[];
  readonly hasMore: boolean;
}

/** Undefined for somebody who is not in the club's records, or was erased from them. */
export async function getPublicPlayer(
  services: Services,
  scope: Scope,
  playerId: string,
  page: number,
): Promise<PublicPlayer | undefined> {
  const { player, shown, hidden } = await read(services, scope, async (view) => ({
    player: (await playersById(view, [playerId])).get(playerId),
    shown: await publicNaming(view),
    hidden: await hiddenEvents(view),
  }));
  if (!player || player.erased) return undefined;
  const accounts = await ratingAccounts(services, scope);
  const ratings = RATING_LISTS.flatMap((list) => {
    const account = accounts[list].get(playerId);
    const { rating, provisional } = rate(player, account);
    if (rating === null || (list === "blitz" && !account)) return [];
    const steps = stepsOf(account?.history);
    const course = [steps[0]?.before ?? rating, ...steps.map(({ after }) => after)].map(Math.round);
    const count = (wanted: number): number => steps.filter(({ score }) => score === wanted).length;
    return { list, rating, provisional, course, won: count(1), drawn: count(0.5), lost: count(0) };
  });
  const listed = await listPlayerEvents(services, scope, { player: playerId, page });
  const events = listed.events
    .filter(({ event }) => event.round > 0 && !hidden.has(event.section?.parentId ?? event.id))
    .map(({ event, points = 0 }) => ({ ...listingOf(event), points }));
  return { name: shown(player.name), ratings, events, hasMore: listed.hasMore };
}
