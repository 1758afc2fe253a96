import { pairArena } from "@rookery/pairing";
import { MINUTE } from "../clock.js";
import { startBoardGame } from "../games/event-games.js";
import { isRealTime, playerIdsOf } from "../games/game.js";
import { openGames } from "../games/store.js";
import type { Change, View } from "../transaction.js";
import { controlOf } from "./clock.js";
import { waveAt } from "./commit.js";
import { type Arena, type ArenaSettings, boardIdOf } from "./model.js";
import { type ArenaLine, gamesOn, tableOf } from "./standings.js";
import { saveGame } from "./store.js";

/** A wave takes those who have waited longest, and leaves a larger crowd to the next, so that moves are not held up. */
const MOST_IN_A_WAVE = 40;
/** How soon the next wave then follows. */
const CROWD_PAUSE_MILLISECONDS = 250;

/**
 * How long a player waits for a new opponent before the last one will do. It is about half a game: with less, two pairs
 * whose games end at different times would never change partners.
 */
function patienceOf({ base }: ArenaSettings): number {
  return Math.min(base, 5 * MINUTE);
}

/** Nobody can sit at two running clocks. */
async function withoutBusy(view: View, lines: readonly ArenaLine[]): Promise<ArenaLine[]> {
  const open = await openGames(
    view,
    lines.map(({ playerId }) => playerId),
  );
  const busy = new Set(open.filter((game) => game.phase === "live" && isRealTime(game)).flatMap(playerIdsOf));
  return lines.filter(({ playerId }) => !busy.has(playerId));
}

async function startGame(tx: Change, arena: Arena, number: number, white: string, black: string): Promise<void> {
  const gameId = await startBoardGame(tx, {
    host: "arena",
    eventId: arena.id,
    boardId: boardIdOf(arena, number),
    round: 0,
    board: number,
    whiteId: white,
    blackId: black,
    channelId: arena.channelId,
    moveTime: null,
    realTime: controlOf(arena.settings),
  });
  await saveGame(tx, arena.id, {
    number,
    gameId,
    white,
    black,
    result: null,
    plies: null,
    endedAt: null,
    ruling: null,
  });
}

/** Starts games for those who are waiting. Gives the time at which it is worth trying again, if nothing else happens. */
export async function pairWave(tx: Change, arena: Arena): Promise<number> {
  const table = await tableOf(tx, arena);
  const { rows, games } = table;
  const playing = new Set(gamesOn(table).flatMap(({ white, black }) => [white, black]));
  const active = rows.filter(({ status }) => status === "active");
  const idle = active.filter(({ playerId }) => !playing.has(playerId));
  const ready = idle.filter(({ readyAt }) => readyAt <= tx.now);
  const queue = (await withoutBusy(tx, ready)).sort((one, other) => one.readyAt - other.readyAt);

  const patience = patienceOf(arena.settings);
  const nobodyElseComes = ready.length === active.length;
  const waiting = queue.slice(0, MOST_IN_A_WAVE).map((line) => {
    const waited = tx.now - line.readyAt;
    const overdue = nobodyElseComes || waited >= patience;
    return { id: line.playerId, place: rows.indexOf(line) + 1, rating: line.rating, waited, overdue };
  });
  const boards = pairArena(waiting, games);
  for (const [index, { white, black }] of boards.entries())
    await startGame(tx, arena, games.length + index + 1, white, black);

  if (queue.length > waiting.length && boards.length > 0) return tx.now + CROWD_PAUSE_MILLISECONDS;
  const paired = new Set(boards.flatMap(({ white, black }) => [white, black]));
  const left = idle.filter(({ playerId }) => !paired.has(playerId));
  const moments = left.length < 2 ? [] : left.flatMap(({ readyAt }) => [readyAt, readyAt + patience]);
  return waveAt(Math.min(...moments.filter((moment) => moment > tx.now)));
}
