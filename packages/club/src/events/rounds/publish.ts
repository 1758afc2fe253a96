import { ClubError } from "../../errors.js";
import { currentRatings } from "../../ratings/current.js";
import type { Actor, Services } from "../../services.js";
import type { Change, View } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import { fixSeeding } from "../entry/admit.js";
import { eventFormat } from "../formats/index.js";
import { nextDeadline, scheduleDeadline } from "../league/deadline.js";
import { assignTables, sidesOf } from "../model/board.js";
import { type ClubEvent, isAvailable, LIVE, type Round } from "../model/event.js";
import { RESULT_BY_CODE } from "../model/results.js";
import { inStartOrder, type Ratings } from "../model/seeding.js";
import { boardsAwaiting, boardsOfRound } from "../store/boards.js";
import { byesOf, deleteByes } from "../store/byes.js";
import { entriesOf } from "../store/entries.js";
import { refreshRound } from "../store/notices.js";
import { loadRound, saveRound } from "../store/rounds.js";
import { hallOf } from "../store/sections.js";
import { setPaused, startBoards } from "./start-boards.js";

export async function requireResults(view: View, event: ClubEvent): Promise<void> {
  const boards = (await boardsAwaiting(view, event, "pending")).map(({ round, number }) => ({ round, number }));
  if (boards.length > 0) throw new ClubError("results-missing", { eventId: event.id, boards });
}

/** Makes the stored draft the current round. */
export async function publish(tx: Change, event: ClubEvent, round: Round, ratings: Ratings): Promise<void> {
  const entries = await fixSeeding(tx, event, ratings);
  const away = new Set(entries.filter(({ status }) => status !== "active").map(({ id }) => id));
  const field = inStartOrder(entries);
  const format = eventFormat(event.settings);
  const rounds = round.number === 1 && format.roundsFor?.(field.length, event);
  if (rounds) event.settings = { ...event.settings, rounds };
  // C.04.7: the accelerated group is fixed in round 1.
  const lastPlayer = field[Math.min(field.length, 2 * Math.ceil(field.length / 4)) - 1]?.id;
  if (round.number === 1 && event.settings.accelerated && lastPlayer) {
    event.acceleration = { kind: "baku", lastPlayer };
  }
  for (const { entryId, source } of await byesOf(tx, { event_id: event.id, round: round.number })) {
    if (!away.has(entryId) || (source === "pairing" && format.pairsAbsentees)) continue;
    await deleteByes(tx, event.id, (row) => row.and({ entry_id: entryId, round: round.number }));
  }
  const boards = await boardsOfRound(tx, event.id, round.number);
  // Only a format that pairs absentees has such boards.
  for (const board of boards.filter((each) => sidesOf(each).some((id) => away.has(id)))) {
    Object.assign(board, RESULT_BY_CODE[!away.has(board.white) ? "+-" : away.has(board.black) ? "--" : "-+"]);
  }
  assignTables(await hallOf(tx, event, round.number), boards, entries);

  await setPaused(tx, event, false);
  await refreshRound(tx, event, event.round);
  round.deadline = await nextDeadline(tx, event);
  round.publishedAt = tx.now;
  if (round.number === 1) event.startedAt = tx.now;
  Object.assign(event, { state: "running", round: round.number, draft: null, nextAt: null });
  await saveRound(tx, event.id, round);
  await tx.log("round-published", event.id, { round: round.number });
  await tx.notify(event.id, "event-pairings", { eventId: event.id, roundId: round.id });
  await startBoards(tx, event, boards, entries);
  await scheduleDeadline(tx, event, round);
  await commitEvent(tx, event);
}

async function checkDraft(tx: Change, event: ClubEvent, round: Round, asItIs: boolean): Promise<void> {
  const seated = new Set((await boardsOfRound(tx, event.id, round.number)).flatMap(sidesOf));
  const byes = new Set((await byesOf(tx, { event_id: event.id, round: round.number })).map(({ entryId }) => entryId));
  const entries = await entriesOf(tx, event.id);
  const forfeits = eventFormat(event.settings).pairsAbsentees && event.round > 0;
  const gone = entries.filter(
    (entry) => seated.has(entry.id) && !forfeits && (!isAvailable(event, entry) || byes.has(entry.id)),
  );
  const leftOut = entries.filter(
    (entry) => isAvailable(event, entry) && !entry.house && !seated.has(entry.id) && !byes.has(entry.id),
  );
  if (gone.length === 0 && (asItIs || (leftOut.length === 0 && event.draft === "current"))) return;
  throw new ClubError("draft-outdated", {
    eventId: event.id,
    roundId: round.id,
    round: round.number,
    gone: gone.map(({ name }) => name),
    leftOut: leftOut.map(({ name }) => name),
  });
}

export interface Publication {
  readonly eventId: string;
  /** The draft that the director was looking at. */
  readonly roundId?: string;
  /** Although results or the field have changed since. */
  readonly asItIs?: boolean;
}

/** Returns the round's number. */
export async function publishDraft(
  services: Services,
  actor: Actor,
  { eventId, roundId, asItIs }: Publication,
): Promise<number> {
  const ratings = await currentRatings(services, actor);
  return asDirector(services, actor, eventId, LIVE, async (tx, event) => {
    const round = event.draft && (await loadRound(tx, event, undefined, true));
    if (!round || round.id !== (roundId ?? round.id)) throw new ClubError("no-draft", {});
    await requireResults(tx, event);
    await checkDraft(tx, event, round, asItIs === true);
    await publish(tx, event, round, ratings);
    return round.number;
  });
}
