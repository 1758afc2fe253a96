import { competitionChanged } from "../../competitions/changed.js";
import { ClubError } from "../../errors.js";
import { currentRatings } from "../../ratings/current.js";
import type { Actor, Services } from "../../services.js";
import type { Change } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import type { EventNews } from "../contract.js";
import { fixSeeding } from "../entry/admit.js";
import { scheduleCheckin } from "../entry/checkin.js";
import { eventFormat } from "../formats/index.js";
import { resumeDeadline } from "../league/deadline.js";
import { moveMatchesOn } from "../matches/advance.js";
import { requireNoneLevel } from "../matches/rulings.js";
import { type ClubEvent, LIVE, playEndedAt } from "../model/event.js";
import { RESULT_BY_CODE } from "../model/results.js";
import type { Ratings } from "../model/seeding.js";
import { isNonPlayingCaptain } from "../model/team-rules.js";
import { rateAllBoards, recordResult, stopBoard } from "../results/record.js";
import { restartBoard } from "../rounds/start-boards.js";
import { discardDraft } from "../rounds/unpair.js";
import { openBoards, saveBoards } from "../store/boards.js";
import { entriesOf } from "../store/entries.js";
import { announce, refreshCard } from "../store/notices.js";
import { fixBestOf } from "../teams/best-of.js";
import { fixPrizeLabels } from "./prizes.js";

export async function finish(tx: Change, event: ClubEvent, ratings: Ratings): Promise<void> {
  await discardDraft(tx, event);
  await fixSeeding(tx, event, ratings);
  await fixPrizeLabels(tx, event);
  await fixBestOf(tx, event, playEndedAt(event) === undefined ? "all" : "missing");
  await tx.cancel(event.id);
  Object.assign(event, { state: "finished", finishedAt: tx.now, paused: false });
  await tx.log("event-finished", event.id, { round: event.round });
  await commitEvent(tx, event);
}

export interface Finishing {
  readonly eventId: string;
  /** The round that a button was made for. */
  readonly round?: number;
  /** What the boards without a result become, and the event's version when the director was asked. */
  readonly open?: { readonly score: "==" | "--"; readonly version: number };
}

/** Ends the event after the rounds that have been paired, even if more were planned. */
export async function finishEvent(
  services: Services,
  actor: Actor,
  { eventId, round, open }: Finishing,
): Promise<ClubEvent> {
  const ratings = await currentRatings(services, actor);
  return asDirector(services, actor, eventId, ["running"], async (tx, event) => {
    if (event.round !== (round ?? event.round)) throw new ClubError("pairing-gone", {});
    await moveMatchesOn(tx, event);
    await requireNoneLevel(tx, event);
    const boards = await openBoards(tx, event);
    if (boards.length > 0 && open?.version !== event.version) {
      const first = boards.slice(0, 5).map(({ number }) => number);
      const isCup = eventFormat(event.settings).bracket !== undefined;
      throw new ClubError("boards-open", { eventId, version: event.version, boards: boards.length, first, isCup });
    }
    for (const board of boards)
      await recordResult(tx, event, board, RESULT_BY_CODE[open?.score ?? "=="], { by: "director" });
    await finish(tx, event, ratings);
    return event;
  });
}

/** Whoever is in the event is told, in the words of `news`. */
export async function callOff(tx: Change, event: ClubEvent, news: EventNews = { kind: "canceled" }): Promise<void> {
  const eventId = event.id;
  const isAnybodyIn = (await entriesOf(tx, eventId)).some(({ status }) => status !== "withdrawn");
  await discardDraft(tx, event);
  const boards = await openBoards(tx, event);
  for (const board of boards) {
    await stopBoard(tx, board);
    await refreshCard(tx, event, board);
  }
  await saveBoards(tx, boards);
  await tx.cancel(eventId);
  event.state = "canceled";
  await rateAllBoards(tx, event);
  await tx.log("event-canceled", eventId);
  if (isAnybodyIn) await announce(tx, event, news);
  await commitEvent(tx, event);
}

/** Voids the event: its games leave the ratings. Its records stay, so that it can be reopened. */
export function cancelEvent(services: Services, actor: Actor, eventId: string, confirmed: boolean): Promise<ClubEvent> {
  return asDirector(services, actor, eventId, LIVE, async (tx, event) => {
    const entered = (await entriesOf(tx, eventId)).filter(({ status }) => status !== "withdrawn");
    if (!confirmed && entered.length + event.round > 0) {
      const players = entered.filter((entry) => !isNonPlayingCaptain(event, entry)).length;
      throw new ClubError("confirm-cancel", { eventId, name: event.name, players, rounds: event.round });
    }
    await callOff(tx, event);
    return event;
  });
}

/** Automatic rounds come back paused, or the event would finish again by itself. */
export function reopenEvent(services: Services, actor: Actor, eventId: string): Promise<ClubEvent> {
  return asDirector(services, actor, eventId, ["finished", "canceled"], async (tx, event) => {
    const wasCanceled = event.state === "canceled";
    event.state = event.round > 0 ? "running" : "open";
    event.paused = event.settings.countdownMinutes !== null;
    if (event.finishedAt !== null)
      event.firstFinish = { at: playEndedAt(event) ?? event.finishedAt, round: event.round };
    event.finishedAt = null;
    if (wasCanceled) await rateAllBoards(tx, event);
    else await tx.refresh(eventId, "event-final", { eventId });
    for (const board of await openBoards(tx, event)) {
      if (wasCanceled) await restartBoard(tx, event, board);
      await refreshCard(tx, event, board);
    }
    await tx.log("event-reopened", eventId);
    await announce(tx, event, { kind: "reopened" });
    await competitionChanged(tx, event.section?.parentId ?? event.id);
    if (!event.paused) await resumeDeadline(tx, event);
    await commitEvent(tx, event);
    await scheduleCheckin(tx, event);
    return event;
  });
}
