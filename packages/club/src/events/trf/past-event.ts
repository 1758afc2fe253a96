import type { Tournament } from "@rookery/tournament";
import { DAY } from "../../clock.js";
import type { ClubPlayer } from "../../members/model.js";
import { searchName } from "../../members/names.js";
import type { Change, View } from "../../transaction.js";
import { type ClubEvent, dateOf, NO_CHANNEL, STARTED } from "../model/event.js";
import { noonOf } from "../model/report.js";
import { DEFAULT_EVENT_SETTINGS } from "../model/settings.js";
import { takeSnapshot } from "../queries/snapshot.js";
import { adoptRules, appendRound, seedFromFile } from "../rounds/carry-over.js";
import { blankEvent } from "../setup/create.js";
import { newEntry } from "../store/entries.js";
import { saveEvent, toEvent } from "../store/events.js";
import { toEventFile } from "./file.js";
import { adoptReport } from "./report-details.js";

export async function allEvents({ db, clubId }: View): Promise<ClubEvent[]> {
  const events = db.selectFrom("events").selectAll().where("club_id", "=", clubId).orderBy("sequence");
  return (await events.execute()).map(toEvent);
}

/** Whether an event of about that day has the file's games. Its name may differ, and a result may have been corrected. */
export async function isHeldAlready(
  view: View,
  events: readonly ClubEvent[],
  { players, rounds }: Tournament,
  date: number,
): Promise<boolean> {
  function gamesOf(
    people: readonly { id: string; name: string }[],
    boards: readonly { round: number; white: string; black: string; whiteResult: string }[],
  ): string[] {
    const names = new Map(people.map(({ id, name }) => [id, searchName(name)]));
    return boards.map((board) =>
      [board.round, names.get(board.white), names.get(board.black), board.whiteResult].join(),
    );
  }
  const played = rounds.flatMap(({ boards }, index) => boards.map((board) => ({ ...board, round: index + 1 })));
  const inFile = gamesOf(players, played);
  const fileIds = new Set(players.map(({ id }) => id));
  for (const event of events) {
    const day = event.report?.start ? noonOf(event.report.start, event.settings.zone) : dateOf(event);
    if (!STARTED.includes(event.state) || Math.abs(day - date) > DAY) continue;
    const { entries, boards } = await takeSnapshot(view, event);
    const held = new Set(gamesOf(entries, boards));
    const shared = inFile.filter((game) => held.has(game)).length;
    if (entries.some(({ id }) => fileIds.has(id)) || shared > 0.8 * inFile.length) return true;
  }
  return false;
}

/** `players` are in the file's order. Each round, and each rated game, is stored as of its own day. */
export async function savePastEvent(
  tx: Change,
  given: Tournament,
  players: readonly ClubPlayer[],
  { date, rated }: { readonly date: number; readonly rated: boolean },
): Promise<ClubEvent> {
  const zone = tx.settings.timeZone;
  const settings = { ...DEFAULT_EVENT_SETTINGS, zone, rated, start: date };
  const event = blankEvent(tx, { channelId: NO_CHANNEL, name: given.name, settings });
  const entries = players.map((player) => newEntry(tx, player));
  const file = toEventFile(given, entries);
  const { rounds, adjustments } = file.tournament;
  adoptReport(event, given, false);
  adoptRules(event, file);
  await saveEvent(tx, event);
  await seedFromFile(tx, event, file);
  let playedAt = date;
  for (const [index, round] of rounds.entries()) {
    const day = event.report?.roundDays?.[index];
    playedAt = Math.min(tx.now, Math.max(playedAt, day ? noonOf(day, zone) : date));
    await appendRound({ ...tx, now: playedAt }, event, round);
  }
  // Without the file's reasons: they are free text, which may name people.
  event.adjustments = adjustments.map(({ player, round, points }) => ({ player, round, points }));
  event.settings = { ...event.settings, rounds: rounds.length };
  Object.assign(event, { state: "finished", startedAt: date, finishedAt: playedAt });
  await saveEvent(tx, event);
  await tx.log("event-created", event.id);
  await tx.log("entries-imported", event.id, { players: entries.length, round: rounds.length });
  return event;
}

/** Lists go by `sequence`. Each past event takes its place among the others by date, and they keep their own order. */
export async function putInOrderOfDate(tx: Change): Promise<void> {
  const events = await allEvents(tx);
  const ordered = events.filter(({ channelId }) => channelId !== NO_CHANNEL);
  for (const past of events.filter(({ channelId }) => channelId === NO_CHANNEL)) {
    ordered.splice(ordered.findLastIndex((other) => dateOf(other) <= dateOf(past)) + 1, 0, past);
  }
  for (const [index, { id, sequence: before }] of ordered.entries()) {
    const sequence = events[index]?.sequence ?? before;
    if (sequence !== before) await tx.db.updateTable("events").set({ sequence }).where("id", "=", id).execute();
  }
}
