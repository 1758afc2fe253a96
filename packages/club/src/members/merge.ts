import { reassignArenas } from "../arenas/people.js";
import { requireDirector } from "../clubs/authority.js";
import { ClubError } from "../errors.js";
import { reassignEntries } from "../events/entry/reassign.js";
import { wakePlayersEvents } from "../events/venues/lichess/links.js";
import { reassignGames } from "../games/lifecycle.js";
import { copyLabels } from "../labels/store.js";
import { reassignPuzzles } from "../puzzles/personal.js";
import { reassignRatingFacts } from "../ratings/facts.js";
import { reassignSeriesResults } from "../series/outdating.js";
import type { Actor, Services } from "../services.js";
import { writeJson } from "../storage/json.js";
import { type Change, change, read, type View } from "../transaction.js";
import { type ClubPlayer, listDetailsSchema } from "./model.js";
import { listDetailsOf, resolvePlayer, setStartRating, storedOfficial, updatePlayer } from "./players.js";

export interface Merge {
  readonly kept: ClubPlayer;
  readonly duplicate: ClubPlayer;
}

function checkMerge({ kept, duplicate }: Merge): void {
  if (kept.id === duplicate.id) throw new ClubError("same-player", {});
  if (kept.own && duplicate.own) throw new ClubError("both-linked", {});
}

/** A member's open claim to the record that they now have needs no answer any more. */
async function confirmClaims(tx: Change, playerId: string, accountId: string): Promise<void> {
  const open = { player_id: playerId, account_id: accountId, state: "open" } as const;
  const claims = tx.db.updateTable("record_claims").where((row) => row.and(open));
  for (const { id } of await claims.set({ state: "confirmed" }).returning("id").execute()) {
    await tx.notify(playerId, "record-claim", { claimId: id });
  }
}

/** The kept record takes over the duplicate's events and games, and whatever else only the duplicate has. */
export async function mergeRecords(tx: Change, { kept, duplicate }: Merge, spareName: string): Promise<void> {
  checkMerge({ kept, duplicate });
  if (!(await reassignRatingFacts(tx, duplicate.id, kept.id))) throw new ClubError("played-each-other", {});
  await reassignEntries(tx, duplicate.id, kept.id, spareName);
  await reassignSeriesResults(tx, duplicate.id, kept.id);
  await reassignGames(tx, duplicate.id, kept.id);
  await reassignArenas(tx, duplicate.id, kept.id);
  await reassignPuzzles(tx, duplicate.id, kept.id);
  await copyLabels(tx, duplicate.id, kept.id);
  const listed = await listDetailsOf(tx, [duplicate.id, kept.id]);
  const details = { ...listed.get(duplicate.id), ...listed.get(kept.id) };
  const sites = tx.db.selectFrom("players").select("chesscom_name").where("id", "in", [duplicate.id, kept.id]);
  const chessCom = await sites.where("chesscom_name", "is not", null).executeTakeFirst();
  await tx.db.deleteFrom("players").where("id", "=", duplicate.id).execute();
  const linked = duplicate.own || kept.accountId === null ? duplicate : kept;
  await updatePlayer(tx, kept.id, {
    account_id: linked.accountId,
    own: linked.own ? 1 : 0,
    list_details: listed.size > 0 ? writeJson(listDetailsSchema, details) : null,
    lichess_name: kept.lichessName ?? duplicate.lichessName,
    chesscom_name: chessCom?.chesscom_name ?? null,
    time_zone: kept.timeZone ?? duplicate.timeZone,
    official_ratings: storedOfficial({ ...duplicate.official, ...kept.official }),
    guest: kept.guest && duplicate.guest ? 1 : 0,
    welcomed: 1,
  });
  if (kept.startRating === null && duplicate.startRating !== null)
    await setStartRating(tx, kept.id, duplicate.startRating, duplicate.estimated);
  if (linked.own && linked.accountId) await confirmClaims(tx, kept.id, linked.accountId);
  await wakePlayersEvents(tx, kept.id);
  await tx.log("players-merged", kept.id, { duplicateId: duplicate.id });
}

async function resolveMerge(view: View, actor: Actor, kept: string, duplicate: string): Promise<Merge> {
  requireDirector(view, actor);
  const merge = { kept: await resolvePlayer(view, kept), duplicate: await resolvePlayer(view, duplicate) };
  checkMerge(merge);
  return merge;
}

export function previewMerge(services: Services, actor: Actor, kept: string, duplicate: string): Promise<Merge> {
  return read(services, actor, (view) => resolveMerge(view, actor, kept, duplicate));
}

/** `spareName` is what an entry of the duplicate is called, if it has to stay in an event's table. */
export function mergePlayers(
  services: Services,
  actor: Actor,
  kept: string,
  duplicate: string,
  spareName: string,
): Promise<Merge> {
  return change(services, actor, async (tx) => {
    const merge = await resolveMerge(tx, actor, kept, duplicate);
    await mergeRecords(tx, merge, spareName);
    return merge;
  });
}
