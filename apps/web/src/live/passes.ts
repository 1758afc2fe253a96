import type { Scope, Services } from "@rookery/club";
import { expiryOfLink, findPage, type GameProgress, getProgress, seatOfLink } from "@rookery/club/pages";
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

async function eventPass(services: Services, address: string): Promise<Pass | undefined> {
  const page = await findPage(services, address);
  if (!page) return undefined;
  const { clubId, eventId } = page;
  const roleIn = ({ board }: GameProgress): Role | undefined => (board?.eventId === eventId ? "spectator" : undefined);
  return { clubId, expiresAt: Number.POSITIVE_INFINITY, dependsOn: [eventId], roleIn };
}

/** By the first part of a page's path. */
const DOORS: ReadonlyMap<string, Door> = new Map([
  ["b", boardPass],
  ["e", eventPass],
]);

/** A page at `/DOOR/KEY` has its socket at `/DOOR/KEY/socket`. */
export async function passFor(services: Services, path: string): Promise<Pass | undefined> {
  const [, door = "", key = ""] = /^\/(\w+)\/([\w.-]+)\/socket$/.exec(path) ?? [];
  return DOORS.get(door)?.(services, key);
}
