import type { Scope, Services } from "@rookery/club";
import { findArenaPage } from "@rookery/club/arenas";
import {
  expiryOfLink,
  findPage,
  type GameProgress,
  getProgress,
  guestOfLink,
  hallSubjects,
  seatOfLink,
} from "@rookery/club/pages";
import type { Color } from "@rookery/notation";

export type Role = Color | "spectator";

/** What a page's secret address lets its socket do. */
export interface Pass extends Scope {
  readonly expiresAt: number;
  /** The ids of the players and events whose change may end it. */
  readonly dependsOn: readonly string[];
  /** Undefined for a game that it does not cover. */
  roleIn(game: GameProgress): Role | undefined;
}

/** Gives no pass for a key that is wrong, or no longer works. */
type Door = (services: Services, key: string) => Promise<Pass | undefined>;

async function boardPass(services: Services, token: string): Promise<Pass | undefined> {
  const seat = await seatOfLink(services, token);
  if (!seat) return undefined;
  const { clubId, gameId, side } = seat;
  const playerId = (await getProgress(services, seat, gameId, true))?.progress.players[side];
  const roleIn = ({ id }: GameProgress): Role | undefined => (id === gameId ? side : undefined);
  return playerId ? { clubId, expiresAt: expiryOfLink(token), dependsOn: [playerId], roleIn } : undefined;
}

function isPartOf(eventIds: readonly string[], { board }: GameProgress): boolean {
  return board !== null && eventIds.includes(board.eventId);
}

function spectatorPass({ clubId }: Scope, subjectIds: readonly string[]): Pass {
  const roleIn = (game: GameProgress): Role | undefined => (isPartOf(subjectIds, game) ? "spectator" : undefined);
  return { clubId, expiresAt: Number.POSITIVE_INFINITY, dependsOn: subjectIds, roleIn };
}

async function eventPass(services: Services, address: string): Promise<Pass | undefined> {
  const page = await findPage(services, address);
  return page && spectatorPass(page, await hallSubjects(services, page, page.eventId));
}

async function arenaPass(services: Services, address: string): Promise<Pass | undefined> {
  const page = await findArenaPage(services, address);
  return page && spectatorPass(page, [page.id]);
}

/** A player plays their own games of one competition, and may watch its others. */
async function playerPass(services: Services, token: string): Promise<Pass | undefined> {
  const guest = await guestOfLink(services, token);
  if (!guest) return undefined;
  const { clubId, playerId, subjectIds } = guest;
  function roleIn(game: GameProgress): Role | undefined {
    if (!isPartOf(subjectIds, game)) return undefined;
    return game.players.white === playerId ? "white" : game.players.black === playerId ? "black" : "spectator";
  }
  return { clubId, expiresAt: Number.POSITIVE_INFINITY, dependsOn: [playerId], roleIn };
}

/** By the first part of a page's path. */
const DOORS: ReadonlyMap<string, Door> = new Map([
  ["a", arenaPass],
  ["b", boardPass],
  ["e", eventPass],
  ["p", playerPass],
]);

/** A page at `/DOOR/KEY` has its socket at `/DOOR/KEY/socket`. */
export async function passFor(services: Services, path: string): Promise<Pass | undefined> {
  const [, door = "", key = ""] = /^\/(\w+)\/([\w.-]+)\/socket$/.exec(path) ?? [];
  return DOORS.get(door)?.(services, key);
}
