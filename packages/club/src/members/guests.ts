import { labelKey } from "@rookery/tiebreak";
import { mainRating, type Ratings } from "../ratings/model.js";
import type { View } from "../transaction.js";
import type { PlannedEntry } from "./import-plan.js";
import type { ListDetails } from "./model.js";

/**
 * Whether those who are new on an event's list come in as guests. Unless the director says, they do where the list looks
 * like an open's: it names several clubs, or is mostly of strangers to a club that has a leaderboard. A school's first
 * list, and the two new faces on its next, are its own.
 */
export async function areGuests(
  { db, clubId }: View,
  list: { readonly players: readonly ListDetails[]; readonly guests?: boolean },
  rows: readonly PlannedEntry[],
  ratings: Ratings,
): Promise<boolean> {
  if (list.guests !== undefined) return list.guests;
  if (new Set(list.players.flatMap(({ club }) => (club ? labelKey(club) : []))).size > 1) return true;
  if (rows.filter(({ playerId }) => playerId === null).length <= rows.length / 2) return false;
  const own = await db
    .selectFrom("players")
    .select("id")
    .where("club_id", "=", clubId)
    .where("guest", "=", 0)
    .execute();
  return own.filter(({ id }) => mainRating(ratings.get(id)) !== null).length > 1;
}
