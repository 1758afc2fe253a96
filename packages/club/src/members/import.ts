import type { Roster, RosterColumn, RosterOptions, RosterWarning } from "@rookery/roster";
import type { Tournament } from "@rookery/tournament";
import type { z } from "zod";
import { DAY } from "../clock.js";
import { requireDirector } from "../clubs/authority.js";
import { checkDirector } from "../clubs/configure.js";
import { ClubError } from "../errors.js";
import { newId } from "../ids.js";
import { cleanLabel, importLabels } from "../labels/store.js";
import { currentRatings } from "../ratings/current.js";
import type { Actor, Services } from "../services.js";
import { readJson, writeJson } from "../storage/json.js";
import { type Change, change } from "../transaction.js";
import { compute } from "../work/compute.js";
import { areGuests } from "./guests.js";
import { type Clues, type PlannedEntry, planImport } from "./import-plan.js";
import { stagedListSchema } from "./model.js";
import { createPlayers, playersById, storedOfficial, updatePlayer } from "./players.js";

/** As many as a TRF can number. */
const MOST_LISTED = 9999;

export const IMPORT_LIFE: number = DAY;

export interface ImportPreview {
  /** What Save hands back. */
  readonly id: string;
  readonly entries: readonly PlannedEntry[];
  readonly columns: readonly RosterColumn[];
  readonly ignoredColumns: readonly string[];
  /** Every label that the list gives, once for each player who gets it. */
  readonly labels: readonly string[];
  /** Only in the first preview. They may quote any cell, and so are not stored. */
  readonly warnings: readonly RosterWarning[];
  /** A TRF's event, its players in the order of `entries`. */
  readonly tournament: Tournament | null;
  readonly split?: boolean;
}

/** A director's answers to the questions of a preview, by their keys. Each list replaces the earlier one. */
export interface ImportChoices {
  /** The candidates that are the row's player. */
  readonly same?: readonly string[];
  /** The differences in which a TRF is to overrule its event. */
  readonly overwrite?: readonly string[];
  /** False keeps the whole list in the one event or section that it was given to. */
  readonly split?: boolean;
  /** Whether those who are new on an event's list are the club's guests. */
  readonly guests?: boolean;
}

/** What is kept between the preview and Save. */
export interface StagedList extends z.infer<typeof stagedListSchema> {
  readonly id: string;
}

export interface Imported {
  /** In the list's order, with the list's ratings. */
  readonly players: readonly (PlannedEntry & { readonly playerId: string })[];
}

/** A preview has room for only a few warnings: first those about every name or a whole sheet, then about a lost row. */
const GRAVITY: Partial<Record<RosterWarning["code"], number>> = {
  "guessed-encoding": 2,
  "other-sheets": 2,
  "repeated-entry": 1,
  "skipped-row": 1,
};

function gravestFirst(warnings: readonly RosterWarning[]): RosterWarning[] {
  return warnings.toSorted((one, other) => (GRAVITY[other.code] ?? 0) - (GRAVITY[one.code] ?? 0));
}

/** Keeps a list for Save, and clears out those that were never saved. */
export async function stageList(tx: Change, id: string, list: Omit<Roster, "warnings">): Promise<void> {
  const earlier = tx.db.deleteFrom("imports").where("club_id", "=", tx.clubId);
  await earlier.where("created_at", "<", tx.now - IMPORT_LIFE).execute();
  const roster = writeJson(stagedListSchema, { ...list, same: [], overwrite: [] });
  await tx.db.insertInto("imports").values({ id, club_id: tx.clubId, roster, created_at: tx.now }).execute();
}

/** Reads a list and keeps it for a day, so that Save works after a restart too. No record changes yet. */
export async function previewImport(
  services: Services,
  actor: Actor,
  bytes: Uint8Array,
  { forTeams = false, ...options }: RosterOptions & { readonly forTeams?: boolean } = {},
): Promise<ImportPreview> {
  await checkDirector(services, actor);
  const file = { bytes, forTeams, options: { ...options, year: new Date(services.clock.now()).getUTCFullYear() } };
  const { warnings, ...list } = await compute(services.pool, actor, "readEntryList", file);
  if (list.players.length > MOST_LISTED) throw new ClubError("list-too-long", { most: MOST_LISTED });
  const ratings = await currentRatings(services, actor);
  return change(services, actor, async (tx) => {
    const id = newId();
    await stageList(tx, id, list);
    const preview = await previewOf(tx, await stagedList(tx, id), { ratings });
    return { ...preview, warnings: gravestFirst(warnings) };
  });
}

/** A list that awaits Save, with these choices added. */
export async function stagedList(tx: Change, id: string, choices?: ImportChoices): Promise<StagedList> {
  const lists = tx.db.selectFrom("imports").select("roster").where("club_id", "=", tx.clubId).where("id", "=", id);
  const staged = await lists.where("created_at", ">=", tx.now - IMPORT_LIFE).executeTakeFirst();
  if (!staged) throw new ClubError("import-expired", {});
  const list: StagedList = { ...readJson(stagedListSchema, staged.roster), ...choices, id };
  const update = tx.db.updateTable("imports").where("id", "=", id);
  if (choices) await update.set({ roster: writeJson(stagedListSchema, list) }).execute();
  return list;
}

export async function previewOf(tx: Change, list: StagedList, clues: Omit<Clues, "same">): Promise<ImportPreview> {
  const { players, same, overwrite: _overwrite, ...shown } = list;
  const labels = players
    .flatMap((player) => [...new Set(Object.values(player.labels ?? {}).flat())])
    .filter(cleanLabel);
  return { ...shown, labels, warnings: [], entries: await planImport(tx, players, { ...clues, same }) };
}

/** Says which doubtful rows are players whom the club has, and previews the list again. */
export async function chooseRecords(
  services: Services,
  actor: Actor,
  importId: string,
  same: readonly string[],
): Promise<ImportPreview> {
  const ratings = await currentRatings(services, actor);
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    return previewOf(tx, await stagedList(tx, importId, { same }), { ratings });
  });
}

/** Whom a list names. An event's entrants who are new to the club may be its guests. */
type ListOf = "members" | "entrants";

/** Only a player without rated games is `changed`, so no rating has to be computed again. */
async function updateRecords(
  tx: Change,
  { tournament }: StagedList,
  entries: readonly PlannedEntry[],
  listOf: ListOf,
): Promise<void> {
  const records = await playersById(
    tx,
    entries.flatMap(({ playerId }) => playerId ?? []),
  );
  // An event that has been played shows the ratings of its day, which may be older than those that the club has.
  const isPast = (tournament?.rounds.length ?? 0) > 0;
  const changed: { subjectId: string; details: { rating: number | null } }[] = [];
  for (const { playerId: id, rating, official, status, listDetails } of entries) {
    if (id === null || listDetails === null) continue;
    const start = status === "changed" && ({ start_rating: rating, estimated: 0 } as const);
    const had = records.get(id)?.official;
    const official_ratings = storedOfficial(isPast ? { ...official, ...had } : { ...had, ...official });
    const joined = listOf === "members" && ({ guest: 0 } as const);
    await updatePlayer(tx, id, { list_details: listDetails, official_ratings, ...start, ...joined });
    if (start) changed.push({ subjectId: id, details: { rating } });
  }
  await tx.logEach("start-rating-set", changed);
}

/** Saves a previewed list in the club's records, and drops the preview so that it cannot be saved twice. */
export async function applyImport(
  tx: Change,
  list: StagedList,
  clues: Omit<Clues, "same">,
  listOf: ListOf = "entrants",
): Promise<Imported> {
  await tx.db.deleteFrom("imports").where("id", "=", list.id).execute();
  const { entries } = await previewOf(tx, list, clues);
  await updateRecords(tx, list, entries, listOf);
  const guest = listOf === "entrants" && (await areGuests(tx, list, entries, clues.ratings));
  const newcomers = entries.filter(({ playerId }) => playerId === null).map((entry) => ({ ...entry, guest }));
  const newIds = (await createPlayers(tx, newcomers)).map(({ id }) => id).values();
  const players = entries.map((entry) => ({ ...entry, playerId: entry.playerId ?? (newIds.next().value as string) }));
  await importLabels(
    tx,
    players.map(({ playerId }, index) => ({ playerId, labels: list.players[index]?.labels })),
  );
  await tx.log("list-imported", tx.clubId, { entries: players.length });
  return { players };
}

export async function importMembers(services: Services, actor: Actor, importId: string): Promise<Imported> {
  const ratings = await currentRatings(services, actor);
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    return applyImport(tx, await stagedList(tx, importId), { ratings }, "members");
  });
}
