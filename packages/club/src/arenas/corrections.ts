import { ClubError } from "../errors.js";
import { showRuling } from "../games/event-games.js";
import type { Actor, Services } from "../services.js";
import type { Change } from "../transaction.js";
import { asArenaDirector, commitArena } from "./commit.js";
import { recordGame } from "./game-ended.js";
import { type Arena, type ArenaGameResult, resultOf } from "./model.js";
import { type NamedArenaGame, tableOf } from "./standings.js";

export interface Correction {
  /** Its number in the arena, as typed. */
  readonly game: string;
  readonly result: ArenaGameResult;
}

/** Sets the result of a game that has ended, even after the arena has. Points, streaks and ratings all follow. */
export function correctArenaGame(
  services: Services,
  actor: Actor,
  which: string | undefined,
  { game: typed, result }: Correction,
): Promise<NamedArenaGame> {
  async function correct(tx: Change, arena: Arena): Promise<NamedArenaGame> {
    const game = (await tableOf(tx, arena)).games.find(({ number }) => String(number) === typed.replace("#", ""));
    if (!game) throw new ClubError("unknown-arena-game", { typed });
    if (game.result === null) throw new ClubError("arena-game-on", { number: game.number });
    if (resultOf(game) === result) return game;
    const corrected = { ...game, ruling: result === game.result ? null : result };
    await recordGame(tx, arena, corrected);
    await showRuling(tx, game.gameId);
    await tx.log("arena-result-set", arena.id, { number: game.number, result });
    await commitArena(tx, arena);
    return corrected;
  }
  return asArenaDirector(services, actor, which, correct, "results");
}
