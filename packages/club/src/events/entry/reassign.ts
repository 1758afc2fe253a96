import { isUnfinished } from "@rookery/tournament";
import { ClubError } from "../../errors.js";
import { createPlaceholder } from "../../members/players.js";
import type { Change } from "../../transaction.js";
import { commitEvent } from "../commit.js";
import { type Board, resultFor } from "../model/board.js";
import { type ClubEvent, type Entry, isLive } from "../model/event.js";
import { inStartOrder } from "../model/seeding.js";
import { discardDraft } from "../rounds/unpair.js";
import { findPlaced, moveEntry } from "../sections/place.js";
import { boardsOfEntry } from "../store/boards.js";
import { byesOf, saveByes } from "../store/byes.js";
import { entriesOf, entriesOfPlayer, entryOfPlayer, saveEntries } from "../store/entries.js";
import { sectionsOf } from "../store/events.js";
import { passOnTeamPlace } from "../teams/merge.js";
import { ALL_VENUES } from "../venues/index.js";
import { admit } from "./admit.js";

/** How far an entry has taken part in the published rounds. Of one person's two, the one that is further stays. */
const PART = { notStarted: 0, neverPaired: 1, neverCame: 2, scoredUnplayed: 3, hasOpenBoard: 4, played: 5 } as const;

interface Candidate {
  readonly entry: Entry;
  readonly part: number;
  readonly open: readonly Board[];
}

async function partOf(tx: Change, event: ClubEvent, entry: Entry): Promise<Candidate> {
  const boards = (await boardsOfEntry(tx, entry.id)).filter(({ round }) => round <= event.round);
  const byes = (await byesOf(tx, { entry_id: entry.id })).filter(
    ({ source, round }) => source === "pairing" && round <= event.round,
  );
  const parts = boards.map((board) => {
    const result = resultFor(board, entry.id);
    if (isUnfinished(result)) return PART.hasOpenBoard;
    if (result === "forfeit-loss") return PART.neverCame;
    return result === "forfeit-win" || result === "unplayed-draw" ? PART.scoredUnplayed : PART.played;
  });
  const withoutBoards = byes.length > 0 ? PART.scoredUnplayed : entry.seeded ? PART.neverPaired : PART.notStarted;
  const part = Math.max(withoutBoards, ...parts);
  return { entry, part, open: boards.filter(({ whiteResult }) => isUnfinished(whiteResult)) };
}

/** A duplicate that was paired stays in the table under a placeholder, so that its opponents keep their points. */
async function retireDuplicate(tx: Change, event: ClubEvent, spare: Entry, name: string): Promise<void> {
  await saveEntries(tx, event.id, [{ ...spare, status: "withdrawn", checkedIn: false, table: null }]);
  // An erasure could no longer find this entry.
  for (const venue of ALL_VENUES) await venue.forgetEntry(tx, event, spare.id);
  const player_id = await createPlaceholder(tx, name);
  await tx.db.updateTable("event_entries").set({ player_id }).where("id", "=", spare.id).execute();
}

/** Deletes an entry that was never paired. The accelerated group stays as it was, without it. */
async function deleteEntry(tx: Change, event: ClubEvent, { id }: Entry): Promise<void> {
  const { acceleration } = event;
  if (acceleration?.kind === "explicit") {
    event.acceleration = { ...acceleration, points: acceleration.points.filter(({ player }) => player !== id) };
  } else if (acceleration?.lastPlayer === id) {
    const field = inStartOrder(await entriesOf(tx, event.id)).map((entry) => entry.id);
    const lastPlayer = field[field.indexOf(id) - 1];
    event.acceleration = lastPlayer ? { kind: "baku", lastPlayer } : { kind: "explicit", points: [] };
  }
  await tx.db.deleteFrom("event_entries").where("id", "=", id).execute();
}

/** Keep-apart groups, penalties and old lichess links concern the person, and so go to the entry that stays. */
function passOnReferences(event: ClubEvent, fromId: string, toId: string): void {
  const moved = (id: string): string => (id === fromId ? toId : id);
  event.groups = event.groups.map((group) => ({ ...group, players: [...new Set(group.players.map(moved))] }));
  event.adjustments = event.adjustments.map((each) => ({ ...each, player: moved(each.player) }));
  event.retiredLinks = event.retiredLinks.map((link) => ({
    ...link,
    white: moved(link.white),
    black: moved(link.black),
  }));
}

/** One person has two entries. The one without a game goes, with any late-entry points that it had. */
async function dropDuplicate(tx: Change, event: ClubEvent, from: Entry, to: Entry, spareName: string): Promise<void> {
  const [one, other] = [await partOf(tx, event, from), await partOf(tx, event, to)];
  const [{ entry: kept, part, open }, spare] = one.part > other.part ? [one, other] : [other, one];
  if (spare.part === PART.played) throw new ClubError("both-in-event", { name: event.name });
  const [board] = spare.open;
  if (board) {
    const both = part === PART.played ? [board] : [board, ...open.filter(({ round }) => round === board.round)];
    const boards = [...new Set(both.map(({ number }) => number))].sort((a, b) => a - b);
    throw new ClubError("spare-board", { eventName: event.name, round: board.round, boards });
  }
  const dropped = spare.entry;
  await discardDraft(tx, event);
  const taken = new Set((await byesOf(tx, { entry_id: kept.id })).map(({ round }) => round));
  const coming = (await byesOf(tx, { entry_id: dropped.id }))
    .filter(({ round }) => round > event.round && !taken.has(round))
    .map((bye) => ({ ...bye, entryId: kept.id }));
  await saveByes(tx, event.id, coming);
  passOnReferences(event, dropped.id, kept.id);
  const wasFielded = await passOnTeamPlace(tx, event, dropped, kept);
  if (spare.part <= PART.neverPaired && !wasFielded) await deleteEntry(tx, event, dropped);
  else await retireDuplicate(tx, event, dropped, spareName);

  kept.checkedIn ||= dropped.checkedIn;
  kept.table ??= dropped.table;
  kept.placedBy ??= dropped.placedBy;
  kept.givenRating ??= dropped.givenRating;
  const returns = dropped.status === "active" && kept.status !== "active" && event.state !== "finished";
  await (returns ? admit(tx, event, kept, "director") : saveEntries(tx, event.id, [kept]));
}

/** Where the two records are in different sections of one event, one entry joins the other, to be merged there. */
async function joinSections(tx: Change, fromPlayerId: string, toPlayerId: string): Promise<void> {
  for (const from of await entriesOfPlayer(tx, fromPlayerId)) {
    const others = (await sectionsOf(tx, from.event)).filter((each) => each !== from.event);
    const to = await findPlaced(tx, others, toPlayerId);
    if (!to) continue;
    if (from.entry.seeded && to.entry.seeded) throw new ClubError("both-in-event", { name: from.event.name });
    const isFromSurer = from.entry.seeded || (!to.entry.seeded && from.entry.placedBy && !to.entry.placedBy);
    await (isFromSurer ? moveEntry(tx, to, from.event) : moveEntry(tx, from, to.event));
    for (const { event } of [from, to]) await commitEvent(tx, event);
  }
}

/**
 * Gives one club player's entries to another, when their records are merged. Where both were paired in one event, the
 * spare entry stays in its table under `spareName`.
 */
export async function reassignEntries(
  tx: Change,
  fromPlayerId: string,
  toPlayerId: string,
  spareName: string,
): Promise<void> {
  await joinSections(tx, fromPlayerId, toPlayerId);
  for (const { event, entry: from } of await entriesOfPlayer(tx, fromPlayerId)) {
    const to = await entryOfPlayer(tx, event.id, toPlayerId);
    if (to) await dropDuplicate(tx, event, from, to, spareName);
    if (to || isLive(event)) await commitEvent(tx, event);
  }
  const entries = tx.db.updateTable("event_entries").where("player_id", "=", fromPlayerId);
  await entries.set({ player_id: toPlayerId }).execute();
}
