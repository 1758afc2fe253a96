import { COLORS, type FinishedGame, winFor } from "../games/game.js";
import { recordRatedGame } from "../ratings/facts.js";
import type { Change } from "../transaction.js";
import { ratingListOf } from "./clock.js";
import { stepAt, waveAt } from "./commit.js";
import { type Arena, type ArenaGame, type ArenaGameResult, boardIdOf, PACE, resultOf } from "./model.js";
import { findEntry, findGames, loadArena, saveEntry, saveGame } from "./store.js";

const WHITE_SCORES: Readonly<Partial<Record<ArenaGameResult, 0 | 0.5 | 1>>> = { "1-0": 1, "1/2": 0.5, "0-1": 0 };

/** Stores a game's result, and rates it or corrects its rating. */
export async function recordGame(tx: Change, arena: Arena, game: ArenaGame): Promise<void> {
  await saveGame(tx, arena.id, game);
  tx.touch(arena.id);
  if (!arena.settings.rated || game.white === game.black) return;
  await recordRatedGame(tx, {
    source: boardIdOf(arena, game.number),
    list: ratingListOf(arena.settings),
    whiteId: game.white,
    blackId: game.black,
    score: WHITE_SCORES[resultOf(game) ?? "void"] ?? null,
  });
}

function resultOnBoard({ result, ending }: FinishedGame): ArenaGameResult {
  if (result === null) return "void";
  if (ending === "no-show") return result === "1-0" ? "+-" : "-+";
  return result === "1/2-1/2" ? "1/2" : result;
}

/** Runs in the transaction that ends the game, so that no result is lost or comes after the table has frozen. */
export async function enterArenaResult(tx: Change, arenaId: string, finished: FinishedGame): Promise<void> {
  const [arena, [game]] = [await loadArena(tx, arenaId), await findGames(tx, [finished.id])];
  if (!game) return;
  const result = resultOnBoard(finished);
  // Once the table has frozen, a game is too late for it, even by a clock that is a little behind.
  const endedAt = Math.max(tx.now, (arena.endedAt ?? 0) + 1);
  await recordGame(tx, arena, { ...game, result, plies: finished.history.length, endedAt });
  if (arena.state !== "running") return;
  for (const side of COLORS) {
    const entry = await findEntry(tx, arenaId, game[side]);
    if (!entry) continue;
    const isAbsent = finished.ending === "no-show" && finished.result !== winFor(side);
    const status = entry.status === "active" && isAbsent ? "no-show" : entry.status;
    await saveEntry(tx, arenaId, { ...entry, status, readyAt: tx.now + PACE.rest });
  }
  await stepAt(tx, arenaId, waveAt(tx.now + PACE.rest));
}
