import { ClubError } from "../../errors.js";
import { newId } from "../../ids.js";
import { areGuests } from "../../members/guests.js";
import {
  applyImport,
  type ImportChoices,
  type ImportPreview,
  previewOf,
  type StagedList,
  stagedList,
} from "../../members/import.js";
import type { Clues, PlannedEntry } from "../../members/import-plan.js";
import type { ClubPlayer } from "../../members/model.js";
import { playersById } from "../../members/players.js";
import { currentRatings } from "../../ratings/current.js";
import type { Actor, Services } from "../../services.js";
import type { Change } from "../../transaction.js";
import { asDirector, commitEvent } from "../commit.js";
import { eventFormat } from "../formats/index.js";
import { type ClubEvent, type Entry, LIVE } from "../model/event.js";
import { listedRating } from "../model/ratings.js";
import { MOST_ENTRIES } from "../model/settings.js";
import { isTeamEvent } from "../model/team-rules.js";
import { carryOver, seedFromFile } from "../rounds/carry-over.js";
import { importSplit, planSplit, type Split } from "../sections/import.js";
import { bringHere } from "../sections/place.js";
import { entriesOf, newEntry, saveEntries } from "../store/entries.js";
import { importSquads, type ListedSquad, listedSquads, requireRoomFor } from "../teams/import.js";
import { applyDifferences } from "../trf/apply.js";
import { type Difference, differencesOf } from "../trf/differences.js";
import { type EventFile, hasTeamRounds, matchEntries, toEventFile } from "../trf/file.js";
import { adoptReport } from "../trf/report-details.js";
import { admit } from "./admit.js";

export interface EntriesPreview {
  readonly event: ClubEvent;
  readonly list: ImportPreview;
  /** The event's entries and those that the list would add, to which the differences refer. */
  readonly entries: readonly Entry[];
  /** Set if the list can be spread over sections. It is, unless the director has chosen otherwise. */
  readonly split: Split | undefined;
  /** Set for a team event. */
  readonly squads: readonly ListedSquad[] | undefined;
  /** Whether those who are new to the club come in as its guests. */
  readonly guests: boolean;
  /** Between a TRF and the event. */
  readonly differences: readonly Difference[];
}

export interface ImportedEntries {
  readonly event: ClubEvent;
  readonly added: number;
  readonly known: number;
  /** How many rounds a TRF brought with it. */
  readonly rounds: number;
  readonly differences: readonly Difference[];
}

interface EntriesPlan {
  /** In the list's order. */
  readonly listed: readonly Entry[];
  readonly added: readonly Entry[];
  readonly file: EventFile | undefined;
  readonly differences: readonly Difference[];
}

function cluesFor(
  { tournament }: StagedList,
  entries: readonly Entry[],
  ratings: Clues["ratings"],
): Omit<Clues, "same"> {
  const known = tournament ? [...matchEntries(tournament, entries)] : [];
  return { ratings, sure: new Map(known.map(([index, { playerId, name }]) => [index, { id: playerId, name }])) };
}

/** In a preview, a new player has no record yet. */
function unsavedPlayer({ name, rating }: PlannedEntry): ClubPlayer {
  const links = { accountId: null, own: false, lichessName: null, timeZone: null };
  return {
    ...links,
    id: newId(),
    name,
    startRating: rating,
    estimated: false,
    official: {},
    guest: true,
    erased: false,
  };
}

/** Works out the entries that a list would add, and how a TRF differs from the event. It saves nothing. */
async function planEntries(
  tx: Change,
  event: ClubEvent,
  before: readonly Entry[],
  { tournament, overwrite }: StagedList,
  rows: readonly PlannedEntry[],
): Promise<EntriesPlan> {
  if (tournament && hasTeamRounds(tournament)) throw new ClubError("team-rounds-in-trf", {});
  if (tournament && tournament.rounds.length + event.round > 0 && eventFormat(event.settings).matches)
    throw new ClubError("trf-into-matches", {});
  const byPlayer = new Map(before.map((entry) => [entry.playerId, entry]));
  if (before.length + rows.filter(({ playerId }) => !byPlayer.has(playerId ?? "")).length > MOST_ENTRIES)
    throw new ClubError("entry-closed", { reason: "full" });
  const knownIds = rows.flatMap(({ playerId }) => playerId ?? []);
  const players = await playersById(tx, knownIds);
  const listed = rows.map(
    (row) => byPlayer.get(row.playerId ?? "") ?? newEntry(tx, players.get(row.playerId ?? "") ?? unsavedPlayer(row)),
  );
  const added = listed.filter(({ playerId }) => !byPlayer.has(playerId));
  // A team event takes only its players and squads from a TRF.
  const file = tournament && !isTeamEvent(event.settings) ? toEventFile(tournament, listed) : undefined;
  const found = file ? await differencesOf(tx, event, file, overwrite) : [];
  const erased = new Set(listed.filter(({ playerId }) => players.get(playerId)?.erased).map(({ id }) => id));
  const differences = found.filter((each) => each.kind !== "withdrawal" || !erased.has(each.entryId));
  return { listed, added, file, differences };
}

/** What importing a previewed list into this event would do, once these choices are made. */
export async function previewEntries(
  services: Services,
  actor: Actor,
  eventId: string,
  importId: string,
  choices?: ImportChoices,
): Promise<EntriesPreview> {
  const ratings = await currentRatings(services, actor);
  return asDirector(services, actor, eventId, LIVE, async (tx, event) => {
    const [staged, before] = [await stagedList(tx, importId, choices), await entriesOf(tx, eventId)];
    const list = await previewOf(tx, staged, cluesFor(staged, before, ratings));
    const { added, differences } = await planEntries(tx, event, before, staged, list.entries);
    const squads = isTeamEvent(event.settings) ? listedSquads(staged) : undefined;
    if (squads) requireRoomFor(event, squads);
    const split = squads ? undefined : await planSplit(tx, event, staged, list.entries, ratings);
    const guests = await areGuests(tx, staged, list.entries, ratings);
    return { event, list, split, squads, guests, entries: [...before, ...added], differences };
  });
}

/** Enters everyone on a previewed list, seeded by the list's ratings. Whoever has withdrawn stays out. */
export async function importEntries(
  services: Services,
  actor: Actor,
  eventId: string,
  importId: string,
): Promise<ImportedEntries> {
  const ratings = await currentRatings(services, actor);
  return asDirector(services, actor, eventId, LIVE, async (tx, event) => {
    const staged = await stagedList(tx, importId);
    const { players } = await applyImport(tx, staged, cluesFor(staged, await entriesOf(tx, eventId), ratings));
    const hasTeams = isTeamEvent(event.settings);
    const split = !hasTeams && staged.split !== false && (await planSplit(tx, event, staged, players, ratings));
    if (split) {
      const added = await importSplit(tx, event, staged, players, split, ratings);
      return { event, added, known: players.length - added, rounds: 0, differences: [] };
    }
    for (const { playerId } of players) await bringHere(tx, event, playerId);
    const before = await entriesOf(tx, eventId);
    const { listed, added, file, differences } = await planEntries(tx, event, before, staged, players);
    const had = event.round;
    if (file) adoptReport(event, file.tournament, file.isOwn);
    const taken = differences.filter(({ applies }) => applies);
    const rounds = file?.tournament.rounds.slice(had, had + taken.filter(({ kind }) => kind === "round").length) ?? [];
    const isUpToDate = had > 0 ? file && file.tournament.rounds.length >= had : rounds.length > 0;
    if (file && isUpToDate) await seedFromFile(tx, event, file);
    else {
      for (const [index, entry] of listed.entries()) {
        // Where a TRF and a director have each given a rating, that is one of the differences.
        const isOpen = !entry.seeded && !(file && entry.givenRating !== null);
        if (event.section) entry.placedBy = "director";
        if (isOpen) entry.givenRating = listedRating(event, players[index]) ?? entry.givenRating;
      }
      await saveEntries(tx, eventId, listed);
      for (const entry of had > 0 ? added : []) await admit(tx, event, entry, "director");
    }
    if (hasTeams) await importSquads(tx, event, staged, listed);
    await applyDifferences(tx, event, listed, taken);
    if (file && rounds.length > 0) await carryOver(tx, event, file, rounds);
    await tx.log("entries-imported", eventId, { players: listed.length, round: rounds.length });
    await commitEvent(tx, event);
    return { event, added: added.length, known: listed.length - added.length, rounds: rounds.length, differences };
  });
}
