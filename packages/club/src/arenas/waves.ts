import type { ArenaBoard } from "@rookery/pairing";
import { MINUTE } from "../clock.js";
import { startBoardGame } from "../games/event-games.js";
import { isRealTime, playerIdsOf } from "../games/game.js";
import { openGames } from "../games/store.js";
import type { Scope, Services } from "../services.js";
import { type Change, change, read, type View } from "../transaction.js";
import { compute } from "../work/compute.js";
import { controlOf } from "./clock.js";
import { commitArena, waveAt } from "./commit.js";
import { type Arena, type ArenaEntry, type ArenaSettings, boardIdOf, endOf } from "./model.js";
import { type ArenaFacts, factsOf } from "./standings.js";
import { findArena, findEntry, lastGameNumber, loadArena, saveGame } from "./store.js";
import type { Waiting } from "./tasks.js";

/** A wave takes those who have waited longest, and leaves a larger crowd to the next, so that moves are not held up. */
const MOST_IN_A_WAVE = 40;
/** How soon the next wave then follows. */
const CROWD_PAUSE_MILLISECONDS = 250;
/** The club's moves wait for a change to end, and can pass between two. */
const GAMES_IN_A_CHANGE = 4;

/**
 * How long a player waits for a new opponent before the last one will do. It is about half a game: with less, two pairs
 * whose games end at different times would never change partners.
 */
function patienceOf({ base }: ArenaSettings): number {
  return Math.min(base, 5 * MINUTE);
}

function sidesOf({ white, black }: ArenaBoard): string[] {
  return [white, black];
}

/** Nobody can sit at two running clocks. */
async function busyAmong(view: View, playerIds: readonly string[]): Promise<Set<string>> {
  const open = await openGames(view, playerIds);
  return new Set(open.filter((game) => game.phase === "live" && isRealTime(game)).flatMap(playerIdsOf));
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

/** Leaves out a pair of whom one has paused, or begun another game, since the wave was worked out. Gives those who play. */
async function startGames(tx: Change, arenaId: string, boards: readonly ArenaBoard[]): Promise<string[]> {
  const arena = await findArena(tx, arenaId);
  if (arena?.state !== "running" || tx.now >= endOf(arena)) return [];
  const busy = await busyAmong(tx, boards.flatMap(sidesOf));
  const isReady = async (id: string): Promise<boolean> =>
    !busy.has(id) && (await findEntry(tx, arenaId, id))?.status === "active";
  let number = await lastGameNumber(tx, arenaId);
  const started: string[] = [];
  for (const { white, black } of boards) {
    if (!(await isReady(white)) || !(await isReady(black))) continue;
    await startGame(tx, arena, ++number, white, black);
    started.push(white, black);
  }
  if (started.length > 0) await commitArena(tx, arena);
  return started;
}

interface Wave {
  readonly facts: ArenaFacts;
  readonly now: number;
  /** Those who are neither paused nor playing in the arena. */
  readonly idle: readonly ArenaEntry[];
  /** Those of them who can begin now. */
  readonly queue: readonly Waiting[];
}

async function readWave(view: View, arenaId: string): Promise<Wave> {
  const [facts, { now }] = [await factsOf(view, await loadArena(view, arenaId)), view];
  const playing = new Set(facts.games.filter(({ result }) => result === null).flatMap(sidesOf));
  const active = [...facts.players.values()].filter(({ status }) => status === "active");
  const idle = active.filter(({ playerId }) => !playing.has(playerId));
  const ready = idle.filter(({ readyAt }) => readyAt <= now);
  const busy = await busyAmong(
    view,
    ready.map(({ playerId }) => playerId),
  );
  const nobodyElseComes = ready.length === active.length;
  const queue = ready
    .filter(({ playerId }) => !busy.has(playerId))
    .map(({ playerId: id, readyAt }) => {
      const waited = now - readyAt;
      return { id, waited, overdue: nobodyElseComes || waited >= patienceOf(facts.arena.settings) };
    });
  return { facts, now, idle, queue };
}

/**
 * Starts games for those who are waiting, who are paired in the pool. Gives the time at which it is worth trying again, if
 * nothing else happens.
 */
export async function pairWave(services: Services, scope: Scope, arenaId: string): Promise<number> {
  const { facts, now, idle, queue } = await read(services, scope, (view) => readWave(view, arenaId));
  const wave = { facts, waiting: queue, most: MOST_IN_A_WAVE };
  const boards = queue.length < 2 ? [] : await compute(services.pool, scope, "pairArenaWave", wave);
  const paired = new Set<string>();
  for (let first = 0; first < boards.length; first += GAMES_IN_A_CHANGE) {
    const part = boards.slice(first, first + GAMES_IN_A_CHANGE);
    for (const id of await change(services, scope, (tx) => startGames(tx, arenaId, part))) paired.add(id);
  }
  const hasLeftSome = queue.length > MOST_IN_A_WAVE || paired.size < 2 * boards.length;
  if (hasLeftSome && boards.length > 0) return services.clock.now() + CROWD_PAUSE_MILLISECONDS;
  const left = idle.filter(({ playerId }) => !paired.has(playerId));
  const patience = patienceOf(facts.arena.settings);
  const moments = left.length < 2 ? [] : left.flatMap(({ readyAt }) => [readyAt, readyAt + patience]);
  return waveAt(Math.min(...moments.filter((moment) => moment > now)));
}
