import { minutesForSixtyMoves, parseTimeControl } from "@rookery/tournament";
import { requireDirector } from "../clubs/authority.js";
import { ClubError, isRefusal } from "../errors.js";
import { newId } from "../ids.js";
import type { ClubPlayer } from "../members/model.js";
import { createPlayer, playersById, resolvePlayer } from "../members/players.js";
import type { Actor, Services } from "../services.js";
import { type Change, change } from "../transaction.js";
import { type RatingMove, ratingMoves } from "./current.js";
import { recordRatedGame } from "./facts.js";
import { type RatingList, ratingListFor } from "./model.js";

// A game that two played at a board, outside any event. Its rating fact is all that is kept of it.

const SOURCE = "single:";

type Score = 0 | 0.5 | 1;

export interface SingleGame {
  readonly id: string;
  readonly white: ClubPlayer;
  readonly black: ClubPlayer;
  /** White's. */
  readonly score: Score;
}

/** Each is a player's id or name. */
interface Sides {
  readonly white: string;
  readonly black: string;
}

export interface PlayedGame extends Sides {
  readonly score: Score;
  /** As clubs write it, such as `5+3`. It chooses the list, which without one is standard. */
  readonly clock?: string | undefined;
  /** Makes a record for a name that the club lacks, which is otherwise taken for a slip. */
  readonly newcomers?: boolean | undefined;
}

function listOf(clock: string | undefined): RatingList {
  if (clock === undefined) return "standard";
  const control = parseTimeControl(clock);
  if (!control) throw new ClubError("bad-setting", { setting: "clock", typed: clock });
  return ratingListFor(minutesForSixtyMoves(control));
}

async function playerOf(tx: Change, typed: string, mayBeNew: boolean): Promise<ClubPlayer> {
  try {
    return await resolvePlayer(tx, typed);
  } catch (error) {
    if (mayBeNew && isRefusal(error, "unknown-player")) return createPlayer(tx, { name: typed });
    throw error;
  }
}

/** Rates the game. `moves` are White's and Black's. */
export async function recordSingleGame(
  services: Services,
  actor: Actor,
  { score, clock, newcomers = false, ...sides }: PlayedGame,
): Promise<SingleGame & { readonly moves: readonly (RatingMove | undefined)[] }> {
  const game = await change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    const [id, list] = [newId(), listOf(clock)];
    const [white, black] = [await playerOf(tx, sides.white, newcomers), await playerOf(tx, sides.black, newcomers)];
    if (white.id === black.id) throw new ClubError("same-player", {});
    await recordRatedGame(tx, { source: SOURCE + id, list, whiteId: white.id, blackId: black.id, score });
    await tx.log("game-recorded", id, { white: white.id, black: black.id, score });
    return { id, white, black, score };
  });
  return { ...game, moves: await ratingMoves(services, actor, SOURCE + game.id, [game.white.id, game.black.id]) };
}

/** Takes a game out of the ratings: the one with this id, or the latest between two players. Undefined if none counts. */
export function undoSingleGame(
  services: Services,
  actor: Actor,
  which: { readonly id: string } | Sides,
): Promise<SingleGame | undefined> {
  return change(services, actor, async (tx) => {
    requireDirector(tx, actor);
    let games = tx.db.selectFrom("rating_facts").where("club_id", "=", tx.clubId).where("value", "is not", null);
    if ("id" in which) games = games.where("source", "=", SOURCE + which.id);
    else {
      const pair = [(await resolvePlayer(tx, which.white)).id, (await resolvePlayer(tx, which.black)).id];
      games = games
        .where("player_id", "in", pair)
        .where("opponent_id", "in", pair)
        .where("source", "like", `${SOURCE}%`);
    }
    const fact = await games.selectAll().orderBy("sequence", "desc").limit(1).executeTakeFirst();
    if (!fact?.opponent_id) return undefined;
    const { source, list, player_id: whiteId, opponent_id: blackId } = fact;
    const id = source.slice(SOURCE.length);
    await recordRatedGame(tx, { source, list, whiteId, blackId, score: null });
    await tx.log("game-recorded", id, { white: whiteId, black: blackId, score: null });
    const players = await playersById(tx, [whiteId, blackId]);
    const [white, black] = [players.get(whiteId), players.get(blackId)] as [ClubPlayer, ClubPlayer];
    return { id, white, black, score: fact.value as Score };
  });
}
