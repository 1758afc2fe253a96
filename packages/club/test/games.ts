import { replay } from "@rookery/notation";
import { challenge } from "../src/games/challenges.js";
import { getGame } from "../src/games/find.js";
import { sideAfter } from "../src/games/game.js";
import { GameClock, perMove, type TimeControl } from "../src/games/game-clock.js";
import { playMove } from "../src/games/moves.js";
import { answerOffer } from "../src/games/offers.js";
import { playEngine } from "../src/games/start.js";
import { requireGame, updateGame } from "../src/games/store.js";
import { change } from "../src/transaction.js";
import { actor, CLUB_ID, testClub } from "./harness.js";

export const [ada, ben, cy] = [actor("Ada"), actor("Ben"), actor("Cy")];
export const channelId = "channel";

export function refusal(code: string, details: object = {}) {
  return { code, details };
}

export async function gamesClub(options: Parameters<typeof testClub>[0] = {}) {
  const club = await testClub(options);
  const { services } = club;
  const get = async (gameId: string) => (await getGame(services, { clubId: CLUB_ID }, gameId))!;

  /** Plays moves for Ada, who is White, and Ben in turn. */
  async function play(gameId: string, moves: string) {
    for (const move of moves.split(" ")) {
      await playMove(services, (await get(gameId)).turn === "white" ? ada : ben, { gameId, move });
    }
    return get(gameId);
  }

  /** Ada has White against Ben. */
  async function memberGame({ moveTime, ...more }: { rated?: boolean; moveTime?: number; control?: TimeControl } = {}) {
    const terms = { control: perMove(moveTime ?? null), ...more };
    const { id } = await challenge(services, ada, { opponent: ben, channelId, color: "white", ...terms });
    await answerOffer(services, ben, { gameId: id, accept: true });
    return id;
  }

  async function engineGame(level = 1, color: "white" | "black" = "white") {
    return (await playEngine(services, ada, { channelId, level, color })).id;
  }

  /** Puts a game where these UCI moves lead, without playing each. */
  async function jumpTo(gameId: string, moves: readonly string[]) {
    await change(services, ada, async (tx) => {
      const game = await requireGame(tx, gameId);
      const history = replay(moves).history.map((move) => ({ ...move, playedAt: tx.now }));
      const clock = new GameClock({ ...game.clock.state, running: sideAfter(moves.length) });
      await updateGame(tx, game, { ...game, history, clock });
    });
  }

  const ratingFacts = () => services.store.db.selectFrom("rating_facts").select("value").execute();
  const nudges = (reason: string) =>
    club.notices.filter(
      ({ kind, payload }) => kind === "game-nudge" && (payload as { reason: string }).reason === reason,
    );

  return { ...club, get, play, memberGame, engineGame, jumpTo, ratingFacts, nudges };
}
