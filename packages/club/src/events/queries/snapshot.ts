import type { Tournament } from "@rookery/tournament";
import { currentRatings } from "../../ratings/current.js";
import type { Scope, Services } from "../../services.js";
import { prepared } from "../../storage/prepared.js";
import { read, type View } from "../../transaction.js";
import { eventFormat } from "../formats/index.js";
import type { ClubEvent } from "../model/event.js";
import { inStartOrder, seed } from "../model/seeding.js";
import { type Snapshot, toTournament } from "../model/tournament.js";
import { publishedBoards } from "../store/boards.js";
import { byesOf } from "../store/byes.js";
import { entriesOf } from "../store/entries.js";
import { loadEvent } from "../store/events.js";
import { matchesOf } from "../store/matches.js";

export async function takeSnapshot(view: View, event: ClubEvent): Promise<Snapshot> {
  const byes = await byesOf(view, { event_id: event.id });
  return {
    event,
    entries: await entriesOf(view, event.id),
    boards: await publishedBoards(view, event),
    matches: eventFormat(event.settings).matches ? await matchesOf(view, event.id) : [],
    byes: byes.filter(({ round, source }) => round <= event.round || source !== "pairing"),
  };
}

const selectLastLine = prepared((db, subject: { club_id: string; subject_id: string }) =>
  db
    .selectFrom("log")
    .select("sequence")
    .where((row) => row.and(subject))
    .orderBy("sequence", "desc")
    .limit(1),
);

async function lastLogged({ db, clubId }: View, eventId: string): Promise<number> {
  return (await selectLastLine(db, { club_id: clubId, subject_id: eventId }))[0]?.sequence ?? 0;
}

export interface WholeEvent extends Snapshot {
  readonly tournament: Tournament;
  /** The number of the last line of its log. */
  readonly logged: number;
}

export interface Viewing {
  /** Gives all that is made from the event other names, as on a public page. */
  readonly shown?: ((name: string) => string) | undefined;
  /** During check-in the field is those who would be paired. This keeps the others too, for a list of who has entered. */
  readonly withUnchecked?: boolean;
}

/** An event without its draft. Whoever is not seeded yet is shown as today's ratings would seed them. */
export async function getWholeEvent(
  services: Services,
  scope: Scope,
  eventId: string,
  { shown, withUnchecked }: Viewing = {},
): Promise<WholeEvent> {
  const snapshot = await read(services, scope, async (view) => ({
    ...(await takeSnapshot(view, await loadEvent(view, eventId))),
    logged: await lastLogged(view, eventId),
  }));
  const { event, entries } = snapshot;
  if (event.round === 0 || inStartOrder(entries).some(({ seeded }) => !seeded)) {
    seed(withUnchecked ? { ...event, checkinOpen: false } : event, entries, await currentRatings(services, scope));
  }
  if (shown) snapshot.entries = entries.map((entry) => ({ ...entry, name: shown(entry.name) }));
  return { ...snapshot, tournament: toTournament(snapshot) };
}
