import { type RatingMove, ratingMoves } from "../ratings/current.js";
import type { Scope, Services } from "../services.js";
import type { GameSummary } from "./contract.js";

/** What a finished game did to White's and Black's ratings. Empty for one that does not count, or does not yet. */
export async function gameRatingMoves(
  services: Services,
  scope: Scope,
  { id, state, rated, board, result, white, black }: GameSummary,
): Promise<(RatingMove | undefined)[]> {
  if (state !== "over" || result === null || !white || !black || !(rated || board)) return [];
  return ratingMoves(services, scope, board?.boardId ?? `game:${id}`, [white.id, black.id]);
}
