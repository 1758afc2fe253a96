import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { Change, View } from "../transaction.js";

/** A club gets its secret with its first link. */
export async function ensureSecret(tx: Change): Promise<void> {
  await tx.db
    .insertInto("link_secrets")
    .values({ club_id: tx.clubId, secret: randomBytes(32).toString("hex") })
    .onConflict((conflict) => conflict.column("club_id").doNothing())
    .execute();
}

/** 132 bits in 22 characters. Undefined for a club that has given out no link. */
export async function signatureOf({ db, clubId }: View, claims: string): Promise<string | undefined> {
  const row = await db.selectFrom("link_secrets").select("secret").where("club_id", "=", clubId).executeTakeFirst();
  return row && createHmac("sha256", row.secret).update(claims).digest("base64url").slice(0, 22);
}

/** `given` has the 22 characters of a signature. */
export function isSameSignature(expected: string | undefined, given: string): boolean {
  return expected !== undefined && timingSafeEqual(Buffer.from(expected), Buffer.from(given));
}
