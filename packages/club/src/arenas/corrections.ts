import { ClubError } from "../errors.js";
import { showRuling } from "../games/event-games.js";
import type { Actor, Services } from "../services.js";
import type { Change } from "../transaction.js";
import { asArenaDirector, commitArena } from "./commit.js";
import { recordGame } from "./game-ended.js";
import { type Arena, type ArenaGame, type ArenaGameResult, resultOf } from "./model.js";
import { type ArenaFacts, factsOf } from "./standings.js";

export interface Correction {
  /** Its number in the arena, as typed. */
  readonly game: string;
  readonly result: ArenaGameResult;
}

/** The game as it now stands, and its arena for the players' names. */
interface Corrected {
  readonly facts: ArenaFacts;
  readonly game: ArenaGame;
}

/** Sets the result of a game that has ended, even after the arena has. Points, streaks and ratings all follow. */
export function correctArenaGame(
  services: Services,
  actor: Actor,
  which: string | undefined,
  { game: typed, result }: Correction,
): Promise<Corrected> {
  async function correct(tx: Change, arena: Arena): Promise<Corrected> {
    const facts = await factsOf(tx, arena);
    const game = facts.games.find(({ number }) => String(number) === typed.replace("#", ""));
    if (!game) throw new ClubError("unknown-arena-game", { typed });
    if (game.result === null) throw new ClubError("arena-game-on", { number: game.number });
    if (resultOf(game) === result) return { facts, game };
    const corrected = { ...game, ruling: result === game.result ? null : result };
    await recordGame(tx, arena, corrected);
    await showRuling(tx, game.gameId);
    await tx.log("arena-result-set", arena.id, { number: game.number, result });
    await commitArena(tx, arena);
    return { facts, game: corrected };
  }
  return asArenaDirector(services, actor, which, correct, "results");
}
