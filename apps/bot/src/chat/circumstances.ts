import { type BoardCard, getOpenBoards } from "@rookery/club/events";
import { type GameSummary, listGames } from "@rookery/club/games";
import { opposite } from "@rookery/notation";
import type { Context } from "../discord/context.js";
import type { Situation } from "./decide.js";

/** What a member has going, which their words may refer to without naming it. */
export interface Circumstances {
  readonly situation: Situation;
  /** Their challenges and games that are on, and their latest finished ones. */
  readonly games: readonly GameSummary[];
  /** Their boards in events that have no result yet. */
  readonly boards: readonly BoardCard[];
}

export function isOfferTo({ actor }: Context, game: GameSummary): boolean {
  return game.offer !== null && game[opposite(game.offer.by)]?.accountId === actor.accountId;
}

export async function circumstancesOf(context: Context, isAtBoard: boolean, isReply: boolean): Promise<Circumstances> {
  const { services, actor, place } = context;
  const games = await listGames(services, actor);
  const boards = await getOpenBoards(services, actor);
  const meant = isAtBoard ? games.filter(({ roomId }) => roomId === place.threadId) : games;
  const live = meant.filter(({ state }) => state === "live");
  const offers = meant.filter((game) => isOfferTo(context, game)).map(({ offer }) => offer?.kind);
  // Where several could be meant, the one that calls for the most care counts.
  const game = live.some(({ serious }) => serious) ? "serious" : live[0] && "casual";
  const offer = offers.includes("draw") ? "draw" : offers[0];
  const owesResult = boards.some((card) => !card.game);
  return { situation: { isAtBoard, game, offer, owesResult, isReply }, games, boards };
}
