import { chunks } from "../storage/chunks.js";
import { prepared } from "../storage/prepared.js";
import type { Change, View } from "../transaction.js";
import type { RatingList } from "./model.js";
import type { RatingTables } from "./tables.js";

export interface RatedGame {
  /** Names the board or game. Recording the same source again corrects it, and keeps its list and its place. */
  readonly source: string;
  readonly list: RatingList;
  readonly whiteId: string;
  readonly blackId: string;
  /** White's score, or null for a result that is not rated, such as a forfeit or an annulled game. */
  readonly score: 0 | 0.5 | 1 | null;
}

const upsertFact = prepared((db, fact: RatingTables["rating_facts"]) => {
  const { revision, player_id, opponent_id, value } = fact;
  return db
    .insertInto("rating_facts")
    .values(fact)
    .onConflict((conflict) =>
      conflict.columns(["club_id", "source"]).doUpdateSet({ revision, player_id, opponent_id, value }),
    );
});

export async function recordRatedGame(tx: Change, game: RatedGame): Promise<void> {
  const { source, list, whiteId, blackId, score } = game;
  const revision = tx.nextSequence();
  const fact = { revision, player_id: whiteId, opponent_id: blackId, value: score };
  await upsertFact(tx.db, { club_id: tx.clubId, source, list, sequence: revision, at: tx.now, ...fact });
}

/** Puts the games with these sources on a list, as when an event's clock was given wrongly. */
export async function moveRatedGames(tx: Change, sources: readonly string[], list: RatingList): Promise<void> {
  for (const part of chunks(sources)) {
    const facts = tx.db.updateTable("rating_facts").where("club_id", "=", tx.clubId).where("source", "in", part);
    await facts.where("list", "!=", list).set({ list, revision: tx.nextSequence() }).execute();
  }
}

/** Sets a player's rating from now on, and leaves their earlier games as they were rated. */
export async function recordAdjustment(tx: Change, playerId: string, list: RatingList, rating: number): Promise<void> {
  const sequence = tx.nextSequence();
  const fact = { source: `adjustment:${sequence}`, sequence, revision: sequence, at: tx.now, value: rating };
  await tx.db
    .insertInto("rating_facts")
    .values({ club_id: tx.clubId, player_id: playerId, opponent_id: null, list, ...fact })
    .execute();
  await tx.log("rating-adjusted", playerId, { rating });
}

export async function factsFrom(
  { db, clubId }: View,
  sources: readonly string[],
): Promise<RatingTables["rating_facts"][]> {
  const facts = db.selectFrom("rating_facts").selectAll().where("club_id", "=", clubId);
  const found: RatingTables["rating_facts"][] = [];
  for (const part of chunks(sources)) found.push(...(await facts.where("source", "in", part).execute()));
  return found;
}

/** Runs `record`, which records games of the past, and has those rated before everything that happened after them. */
export async function recordingPast<Result>(tx: Change, record: () => Promise<Result>): Promise<Result> {
  const mark = tx.nextSequence();
  const result = await record();
  const facts = tx.db.selectFrom("rating_facts").where("club_id", "=", tx.clubId);
  const last = facts.select(["at", "sequence"]).where("revision", ">", mark).orderBy("sequence", "desc");
  const latest = await last.limit(1).executeTakeFirst();
  if (!latest) return result;
  const later = facts.select("sequence").where("at", ">", latest.at).where("sequence", "<", mark);
  const next = await later.orderBy("sequence").limit(1).executeTakeFirst();
  if (!next) return result;
  // The two runs of numbers change places, so no number is used twice and none is above its revision.
  const [back, forward] = [mark + 1 - next.sequence, latest.sequence - mark];
  await tx.db
    .updateTable("rating_facts")
    .where("club_id", "=", tx.clubId)
    .where("sequence", ">=", next.sequence)
    .set((row) => ({
      revision: tx.nextSequence(),
      sequence: row
        .case()
        .when("sequence", ">", mark)
        .then(row("sequence", "-", back))
        .else(row("sequence", "+", forward))
        .end(),
    }))
    .execute();
  return result;
}

export async function hasRatingFacts({ db }: View, playerId: string): Promise<boolean> {
  const fact = await db
    .selectFrom("rating_facts")
    .select("source")
    .where((row) => row.or([row("player_id", "=", playerId), row("opponent_id", "=", playerId)]))
    .where("value", "is not", null)
    .limit(1)
    .executeTakeFirst();
  return fact !== undefined;
}

/** Marks a player's facts as changed, so that ratings computed from them are computed again. */
export async function touchRatingFacts(tx: Change, playerId: string): Promise<void> {
  await tx.db
    .updateTable("rating_facts")
    .set({ revision: tx.nextSequence() })
    .where((row) => row.or([row("player_id", "=", playerId), row("opponent_id", "=", playerId)]))
    .execute();
}

/** Gives one record's games to another. Returns false, having changed nothing, if the two have a rated game together. */
export async function reassignRatingFacts(tx: Change, fromId: string, toId: string): Promise<boolean> {
  const pair = [fromId, toId];
  const together = tx.db.selectFrom("rating_facts").where("player_id", "in", pair).where("opponent_id", "in", pair);
  if (await together.select("source").where("value", "is not", null).executeTakeFirst()) return false;
  await touchRatingFacts(tx, fromId);
  for (const side of ["player_id", "opponent_id"] as const) {
    await tx.db.updateTable("rating_facts").set(side, toId).where(side, "=", fromId).execute();
  }
  return true;
}
