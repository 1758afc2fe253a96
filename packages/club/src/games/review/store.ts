import { createHash } from "node:crypto";
import type { Evaluation, GameMoves } from "@rookery/coach";
import { z } from "zod";
import { readJson, writeJson } from "../../storage/json.js";
import type { Change, View } from "../../transaction.js";

/** How many reviews a club keeps of games that are not its own finished ones. */
const MOST_OTHER_REVIEWS = 200;

export const evaluationsSchema: z.ZodType<readonly Evaluation[]> = z.array(
  z.object({ score: z.object({ type: z.enum(["cp", "mate"]), value: z.number() }), line: z.array(z.string()) }),
);

/** A review is found by its moves alone, so it holds nothing of who played or who asked. */
function digestOf({ startFen, moves }: GameMoves): string {
  return createHash("sha256")
    .update([startFen, ...moves].join(" "))
    .digest("base64url");
}

export async function storedEvaluations(view: View, game: GameMoves): Promise<readonly Evaluation[] | undefined> {
  const reviews = view.db.selectFrom("reviews").select("evaluations").where("club_id", "=", view.clubId);
  const row = await reviews.where("digest", "=", digestOf(game)).executeTakeFirst();
  return row && readJson(evaluationsSchema, row.evaluations);
}

export async function isLasting({ db, clubId }: View, game: GameMoves): Promise<boolean> {
  const reviews = db.selectFrom("reviews").select("lasting").where("club_id", "=", clubId);
  return (await reviews.where("digest", "=", digestOf(game)).executeTakeFirst())?.lasting === 1;
}

/** A `lasting` review stays as long as the club. Any other makes room for newer ones. */
export async function storeEvaluations(
  tx: Change,
  game: GameMoves,
  evaluations: readonly Evaluation[],
  lasting: boolean,
): Promise<void> {
  const { db, clubId } = tx;
  const key = { club_id: clubId, digest: digestOf(game) };
  const row = { evaluations: writeJson(evaluationsSchema, evaluations), sequence: tx.nextSequence() };
  await db
    .insertInto("reviews")
    .values({ ...key, ...row, lasting: lasting ? 1 : 0 })
    .onConflict((conflict) => conflict.columns(["club_id", "digest"]).doUpdateSet(lasting ? { lasting: 1 } : row))
    .execute();
  const others = db.selectFrom("reviews").select("sequence").where("club_id", "=", clubId).where("lasting", "=", 0);
  const surplus = await others.orderBy("sequence", "desc").limit(1).offset(MOST_OTHER_REVIEWS).executeTakeFirst();
  if (!surplus) return;
  const oldest = db.deleteFrom("reviews").where("club_id", "=", clubId).where("lasting", "=", 0);
  await oldest.where("sequence", "<=", surplus.sequence).execute();
}
