import type { RosterWarning } from "@rookery/roster";
import { startDay, type Tournament } from "@rookery/tournament";
import { requireDirector } from "../../clubs/authority.js";
import { checkDirector } from "../../clubs/configure.js";
import { newId } from "../../ids.js";
import { stagedList, stageList } from "../../members/import.js";
import { currentRatings } from "../../ratings/current.js";
import { recordingPast } from "../../ratings/facts.js";
import type { Ratings } from "../../ratings/model.js";
import type { Actor, Services } from "../../services.js";
import { type Change, change } from "../../transaction.js";
import type { ClubEvent } from "../model/event.js";
import { noonOf } from "../model/report.js";
import { allEvents, isHeldAlready, putInOrderOfDate, savePastEvent } from "./past-event.js";
import { type PastFile, readPastFiles } from "./past-files.js";
import { PastPlayers } from "./past-players.js";

/** Files that were previewed together, and the director's choices about them. */
export interface PastBatch {
  readonly id: string;
  readonly files: number;
  readonly rated: boolean;
  /** A player who could only be one known player is that player, though their ratings or details disagree. */
  readonly sameNames: boolean;
}

export interface PastEvent {
  readonly name: string;
  readonly date: number;
  readonly players: number;
  readonly rounds: number;
  readonly status: "rated" | "unrated" | "held-already";
}

export interface PastEvents {
  readonly batch: PastBatch;
  /** In order of date. */
  readonly events: readonly PastEvent[];
  readonly newPlayers: number;
  /** The names that could be those of known players. */
  readonly doubts: readonly string[];
}

async function saveBatch(tx: Change, batch: PastBatch, ratings: Ratings, isTrial: boolean): Promise<PastEvents> {
  const players = new PastPlayers(tx, ratings, batch.sameNames);
  const held = await allEvents(tx);
  const events: PastEvent[] = [];
  for (let index = 0; index < batch.files; index++) {
    const list = await stagedList(tx, `${batch.id}.${index}`);
    await tx.db.deleteFrom("imports").where("id", "=", list.id).execute();
    const file = list.tournament as Tournament;
    const date = noonOf(startDay(file.info) ?? "", tx.settings.timeZone);
    const about = { name: file.name, date, players: file.players.length, rounds: file.rounds.length };
    if (await isHeldAlready(tx, held, file, date)) {
      events.push({ ...about, status: "held-already" });
      continue;
    }
    const { rated } = batch;
    const records = await players.recordsFor(list.players);
    const save = (): Promise<ClubEvent> => savePastEvent(tx, file, records, { date, rated });
    held.push(await (isTrial ? save() : recordingPast(tx, save)));
    events.push({ ...about, status: rated ? "rated" : "unrated" });
  }
  await putInOrderOfDate(tx);
  return { batch, events, newPlayers: players.created.size, doubts: [...players.doubts] };
}

/** Saves the previewed events as finished ones, under their own dates. Nothing is posted. */
export async function importPastEvents(services: Services, actor: Actor, batch: PastBatch): Promise<PastEvents> {
  const ratings = await currentRatings(services, actor);
  return change(services, actor, (tx) => {
    requireDirector(tx, actor);
    return saveBatch(tx, batch, ratings, false);
  });
}

/** Ends a transaction that was only a trial. */
class Rehearsed extends Error {
  constructor(readonly outcome: PastEvents) {
    super("rehearsed");
  }
}

/** Saves the events and takes it all back, since each file's players are matched with those of the files before it. */
export async function previewPastEvents(services: Services, actor: Actor, batch: PastBatch): Promise<PastEvents> {
  const ratings = await currentRatings(services, actor);
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    throw new Rehearsed(await saveBatch(tx, batch, ratings, true));
  }).catch((error) => {
    if (error instanceof Rehearsed) return error.outcome;
    throw error;
  });
}

export interface StagedBatch {
  readonly batch: PastBatch;
  /** They may quote any line, and so are not stored. */
  readonly warnings: readonly (RosterWarning & { readonly file: string })[];
}

/** Reads the files and keeps them for a day. No record changes yet. */
export async function stagePastEvents(
  services: Services,
  actor: Actor,
  files: readonly PastFile[],
  { rated, language }: { readonly rated: boolean; readonly language: string | undefined },
): Promise<StagedBatch> {
  await checkDirector(services, actor);
  const rosters = await readPastFiles(services, actor, files, language);
  const id = newId();
  await change(services, actor, async (tx) => {
    for (const [index, roster] of rosters.entries()) await stageList(tx, `${id}.${index}`, roster);
  });
  return {
    batch: { id, files: rosters.length, rated, sameNames: false },
    warnings: rosters.flatMap(({ file, warnings }) => warnings.map((warning) => ({ ...warning, file }))),
  };
}
