import { DAY } from "../../clock.js";
import { ClubError } from "../../errors.js";
import type { ClubPlayer } from "../../members/model.js";
import type { Change, View } from "../../transaction.js";
import { eventFormat } from "../formats/index.js";
import type { Bye, ClubEvent, Entry } from "../model/event.js";
import { inStartOrder, type Ratings, seed, seedForGood } from "../model/seeding.js";
import { MOST_ENTRIES } from "../model/settings.js";
import { anyAwaiting } from "../store/boards.js";
import { byesOf, saveByes } from "../store/byes.js";
import { countEntries, entriesOf, entryOfPlayer, findEntry, newEntry, saveEntries } from "../store/entries.js";
import { findRound } from "../store/rounds.js";
import { gracePeriod } from "../venues/index.js";
import { markPresent } from "./register.js";

export interface Admission {
  readonly entry: Entry;
  /** `unchanged`: the player was in already. */
  readonly outcome: "entered" | "late" | "returned" | "unchanged";
  readonly latePoints: number;
}

export async function entryFor(tx: Change, event: ClubEvent, player: ClubPlayer): Promise<Entry> {
  const known = await entryOfPlayer(tx, event.id, player.id);
  if (known) return known;
  if ((await countEntries(tx, event.id)) >= MOST_ENTRIES) throw new ClubError("entry-closed", { reason: "full" });
  return { ...newEntry(tx, player), status: "waiting" };
}

function lateByes({ round, settings }: ClubEvent, entry: Entry): Bye[] {
  const rounds = entry.house ? 0 : { none: 0, "half-once": 1, "half-each": round }[settings.latePoints];
  return Array.from({ length: rounds }, (_, index) => ({
    entryId: entry.id,
    round: index + 1,
    kind: "half-bye",
    source: "late",
  }));
}

/** Puts a player among those to be paired, and saves the entry. Every way into an event leads through here. */
export async function admit(tx: Change, event: ClubEvent, entry: Entry, by: "member" | "director"): Promise<Admission> {
  const { settings } = event;
  const isLate = event.round > 0 && entry.startNumber === null;
  const { refusesLateEntry, refusesByes } = eventFormat(settings);
  if (isLate && refusesLateEntry) throw new ClubError("entry-closed", { reason: refusesLateEntry });
  if (isLate && by === "member" && event.round >= Math.min(settings.rounds, settings.lateUntil ?? settings.rounds)) {
    throw new ClubError("entry-closed", { reason: "too-late" });
  }
  if (by === "member" && entry.status === "waiting" && event.qualifiers?.includes(entry.id) === false)
    throw new ClubError("entry-closed", { reason: "not-qualified" });
  const wasActive = entry.status === "active";
  entry.status = "active";
  if (!wasActive) entry.activeFrom = event.round + 1;
  // Last for now: the next pairing slots the player in by rating.
  if (isLate) entry.startNumber = MOST_ENTRIES + entry.sequence;
  await saveEntries(tx, event.id, [entry]);
  const wasAbsent = await markPresent(tx, event, entry, ["register"]);
  if (wasActive && !isLate && !wasAbsent) return { entry, outcome: "unchanged", latePoints: 0 };
  const byes = isLate && !refusesByes ? lateByes(event, entry) : [];
  await saveByes(tx, event.id, byes);
  const outcome = isLate ? "late" : event.round > 0 ? "returned" : "entered";
  const latePoints = Math.round(byes.length * settings.points.halfBye * 10) / 10;
  if (outcome === "late") await tx.log("entry-late", event.id, { entryId: entry.id, points: latePoints });
  else await tx.log(`entry-${outcome}`, event.id, { entryId: entry.id });
  return { entry, outcome, latePoints };
}

/** Who has the pairing bye of the round in play. */
export async function byeHolder(view: View, event: ClubEvent): Promise<Entry | undefined> {
  const byes = await byesOf(view, { event_id: event.id, round: event.round });
  const bye = byes.find(({ kind }) => kind === "pairing-bye");
  const holder = bye && (await findEntry(view, event.id, bye.entryId));
  return holder?.status === "active" && !event.draft ? holder : undefined;
}

/** Whether a game that starts now would not hold up the round. */
export async function isRoundYoung(view: View, event: ClubEvent): Promise<boolean> {
  const round = await findRound(view, event.id, { number: event.round });
  if (!round?.publishedAt) return false;
  if (round.deadline !== null) return view.now < round.deadline - DAY;
  return view.now <= round.publishedAt + gracePeriod(event.settings) && anyAwaiting(view, event, "pending");
}

/** Makes the seeding final for latecomers who get a board in a published round, before its game moves their rating. */
export async function seedSeated(
  tx: Change,
  event: ClubEvent,
  entries: readonly Entry[],
  seatedIds: readonly string[],
  ratings: Ratings,
): Promise<void> {
  const latecomers = entries.filter(({ id, seeded }) => !seeded && seatedIds.includes(id));
  if (latecomers.length === 0) return;
  seed(event, entries, ratings);
  for (const entry of latecomers) entry.seeded = true;
  await saveEntries(tx, event.id, entries);
}

/** Makes the seeding final, and returns all entries. */
export async function fixSeeding(tx: Change, event: ClubEvent, ratings: Ratings): Promise<Entry[]> {
  const entries = await entriesOf(tx, event.id);
  if (event.round > 0 && inStartOrder(entries).every(({ seeded }) => seeded)) return entries;
  seedForGood(event, entries, ratings);
  await saveEntries(tx, event.id, entries);
  return entries;
}
