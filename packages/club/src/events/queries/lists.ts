import { pointsFor, toTenths } from "@rookery/tournament";
import { findOwnPlayer, resolvePlayer } from "../../members/players.js";
import type { Scope, Services } from "../../services.js";
import { read, type View } from "../../transaction.js";
import { resultFor } from "../model/board.js";
import type { ClubEvent } from "../model/event.js";
import { asWhole } from "../model/sections.js";
import { boardsOfEntry } from "../store/boards.js";
import { byesOf } from "../store/byes.js";
import { sectionsOf, toEvent } from "../store/events.js";

const EVENTS_PER_PAGE = 10;

export interface Listed {
  readonly event: ClubEvent;
  /** The player's score, in a list of one player's events. */
  readonly points?: number;
}

export interface EventPage {
  readonly events: readonly Listed[];
  readonly hasMore: boolean;
}

function pageOf(events: readonly Listed[]): EventPage {
  return { events: events.slice(0, EVENTS_PER_PAGE), hasMore: events.length > EVENTS_PER_PAGE };
}

/** Newest first, with an event in sections once. Pages count from 0. */
export function listEvents(services: Services, scope: Scope, page: number): Promise<EventPage> {
  return read(services, scope, async (view) => {
    const rows = await view.db
      .selectFrom("events")
      .selectAll()
      .where("club_id", "=", view.clubId)
      .where((row) => row.or([row("parent_id", "is", null), row("parent_id", "=", row.ref("id"))]))
      .orderBy("sequence", "desc")
      .limit(EVENTS_PER_PAGE + 1)
      .offset(page * EVENTS_PER_PAGE)
      .execute();
    const events: Listed[] = [];
    for (const row of rows) events.push({ event: asWhole(await sectionsOf(view, toEvent(row))) });
    return pageOf(events);
  });
}

async function pointsOf(view: View, event: ClubEvent, entryId: string): Promise<number> {
  const isPublished = ({ round }: { round: number }): boolean => round <= event.round;
  const boards = (await boardsOfEntry(view, entryId)).filter(isPublished);
  const byes = (await byesOf(view, { entry_id: entryId })).filter(isPublished);
  const outcomes = [...boards.map((board) => resultFor(board, entryId)), ...byes.map(({ kind }) => kind)];
  const adjustments = event.adjustments.filter((each) => each.player === entryId && isPublished(each));
  const parts = [
    ...outcomes.map((outcome) => pointsFor(outcome, event.settings.points)),
    ...adjustments.map(({ points }) => points),
  ];
  return parts.reduce((sum, points) => sum + toTenths(points), 0) / 10;
}

/** The events that a player took part in or is signed up for, newest first; by default the member's own. */
export function listPlayerEvents(
  services: Services,
  actor: Scope & { readonly accountId?: string },
  { player: typed, page }: { readonly player?: string | undefined; readonly page: number },
): Promise<EventPage & { readonly player: { readonly id: string; readonly name: string } | undefined }> {
  return read(services, actor, async (view) => {
    const player = await (typed ? resolvePlayer(view, typed) : findOwnPlayer(view, actor.accountId ?? ""));
    const rows = await view.db
      .selectFrom("event_entries")
      .innerJoin("events", "events.id", "event_entries.event_id")
      .selectAll("events")
      .select("event_entries.id as entryId")
      .where("player_id", "=", player?.id ?? "")
      .where("events.state", "!=", "canceled")
      .where((row) =>
        row.or([
          row("status", "=", "active"),
          row.exists(
            row
              .selectFrom("event_boards")
              .select("event_boards.id")
              .where((board) =>
                board.or([
                  board("white_id", "=", board.ref("event_entries.id")),
                  board("black_id", "=", board.ref("event_entries.id")),
                ]),
              ),
          ),
        ]),
      )
      .orderBy("events.sequence", "desc")
      .limit(EVENTS_PER_PAGE + 1)
      .offset(page * EVENTS_PER_PAGE)
      .execute();
    const events: Listed[] = [];
    for (const row of rows) {
      const event = toEvent(row);
      events.push({ event, points: await pointsOf(view, event, row.entryId) });
    }
    return { ...pageOf(events), player };
  });
}
