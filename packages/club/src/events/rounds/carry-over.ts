import type { Round as PlayedRound, Tournament } from "@rookery/tournament";
import type { Change } from "../../transaction.js";
import { admit } from "../entry/admit.js";
import { eventFormat } from "../formats/index.js";
import { nextDeadline, scheduleDeadline } from "../league/deadline.js";
import type { Board } from "../model/board.js";
import { type Bye, type ClubEvent, type Entry, isAvailable, type Round } from "../model/event.js";
import { ratedScoreOf, resultOf } from "../model/results.js";
import { MOST_ROUNDS } from "../model/settings.js";
import { rateAllBoards } from "../results/record.js";
import { newBoard, saveBoards } from "../store/boards.js";
import { byesOf, deleteByes, saveByes } from "../store/byes.js";
import { entriesOf, saveEntries } from "../store/entries.js";
import { refreshRound } from "../store/notices.js";
import { newRound, saveRound } from "../store/rounds.js";
import { type EventFile, knownTiebreaks } from "../trf/file.js";
import { startBoards } from "./start-boards.js";
import { discardDraft } from "./unpair.js";

/** Takes the file's pairing rules. Scoring and tie-breaks come too, unless the file was exported from this event. */
export function adoptRules(event: ClubEvent, { tournament, isOwn }: EventFile): void {
  const { system, acceleration, pointSystem: points, edition, initialColor, plannedRounds, players } = tournament;
  const scoring = isOwn ? {} : { points, edition, tiebreaks: knownTiebreaks(tournament) };
  const settings = { ...event.settings, ...scoring, system, accelerated: false };
  const planned = eventFormat(settings).roundsFor?.(players.length, event) ?? settings.rounds;
  event.settings = { ...settings, rounds: Math.min(isOwn ? planned : (plannedRounds ?? planned), MOST_ROUNDS) };
  event.initialColor = initialColor;
  event.acceleration = acceleration;
}

export async function appendRound(tx: Change, event: ClubEvent, played: PlayedRound): Promise<[Round, Board[]]> {
  const number = ++event.round;
  const round: Round = { ...newRound(number), publishedAt: tx.now };
  const boards = played.boards.map((given, index) => ({
    ...newBoard({ eventId: event.id, round: number, number: index + 1, white: given.white, black: given.black }),
    ...resultOf(given),
    ratedScore: ratedScoreOf(given),
  }));
  const byes = played.byes.map(({ player, kind }): Bye => {
    const isLeftOver = kind === "pairing-bye" || eventFormat(event.settings).refusesByes;
    return { entryId: player, round: number, kind, source: isLeftOver ? "pairing" : "director" };
  });
  await saveRound(tx, event.id, round);
  await saveBoards(tx, boards);
  // A bye that the event had for this round was weighed against the file's already.
  const settled = new Set((await byesOf(tx, { event_id: event.id, round: number })).map(({ entryId }) => entryId));
  const newByes = byes.filter(({ entryId }) => !settled.has(entryId));
  await saveByes(tx, event.id, newByes);
  await rateAllBoards(tx, event, boards);
  return [round, boards];
}

/** The file's players take its start numbers, and those not seeded yet its ratings. */
export async function seedFromFile(tx: Change, event: ClubEvent, { tournament, entries }: EventFile): Promise<void> {
  for (const [index, entry] of entries.entries()) {
    const rating = entry.seeded ? entry.rating : (entry.givenRating ?? tournament.players[index]?.rating ?? null);
    Object.assign(entry, { startNumber: index + 1, seeded: true, rating });
  }
  await saveEntries(tx, event.id, entries);
}

/** Sets those who had signed up but are not in the file to `waiting`. Returns those of them who were ready to play. */
async function leftOut(tx: Change, event: ClubEvent): Promise<Entry[]> {
  const others = (await entriesOf(tx, event.id)).filter(
    ({ status, startNumber }) => status === "active" && startNumber === null,
  );
  const available = others.filter((entry) => isAvailable(event, entry));
  for (const entry of others) entry.status = "waiting";
  await saveEntries(tx, event.id, others);
  return available;
}

/** Brings in the rounds of an event that began elsewhere, or those that this one played offline. */
export async function carryOver(
  tx: Change,
  event: ClubEvent,
  file: EventFile,
  rounds: Tournament["rounds"],
): Promise<void> {
  const had = event.round;
  await discardDraft(tx, event);
  const latecomers = await leftOut(tx, event);
  if (had === 0) adoptRules(event, file);
  event.settings = { ...event.settings, rounds: Math.max(event.settings.rounds, had + rounds.length) };
  event.state = "running";
  let latest: [Round, Board[]] | undefined;
  for (const played of rounds) latest = await appendRound(tx, event, played);
  await deleteByes(tx, event.id, (row) => row("round", ">", event.settings.rounds));
  if (!eventFormat(event.settings).refusesLateEntry)
    for (const entry of latecomers) await admit(tx, event, entry, "director");
  if (!latest) return;
  const [round, boards] = latest;
  event.nextAt = null;
  round.deadline = boards.some(({ whiteResult }) => whiteResult === "pending") ? await nextDeadline(tx, event) : null;
  await saveRound(tx, event.id, round);
  await scheduleDeadline(tx, event, round);
  await refreshRound(tx, event, had);
  await tx.notify(event.id, "event-pairings", { eventId: event.id, roundId: round.id });
  await startBoards(tx, event, boards, await entriesOf(tx, event.id));
}
