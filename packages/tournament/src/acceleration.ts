import type { Player, PlayerId, Tournament } from "./model.js";
import { checkIsEvent } from "./schema.js";
import { toTenths } from "./scoring.js";

/** Group A of C.04.7: the top 2·⌈N/4⌉, or everyone down to the player who closed it in round 1. */
export function bakuGroup(players: readonly Player[], lastPlayer: PlayerId | undefined): Player[] {
  const size = players.findIndex((player) => player.id === lastPlayer) + 1;
  return players.slice(0, size || 2 * Math.ceil(players.length / 4));
}

/** The virtual points that count when pairing a round. Players with none are left out. */
export function virtualPoints(tournament: Tournament, round: number): Map<PlayerId, number> {
  checkIsEvent(tournament);
  const { acceleration, plannedRounds, pointSystem } = tournament;
  if (acceleration === null) return new Map();
  if (acceleration.kind === "explicit") {
    const given = acceleration.points.filter((entry) => entry.round === round && entry.points !== 0);
    return new Map(given.map((entry) => [entry.player, entry.points]));
  }
  const acceleratedRounds = Math.ceil((plannedRounds ?? 0) / 2);
  if (round > acceleratedRounds) return new Map();
  const points = round <= Math.ceil(acceleratedRounds / 2) ? pointSystem.win : toTenths(pointSystem.win / 2) / 10;
  return new Map(bakuGroup(tournament.players, acceleration.lastPlayer).map((player) => [player.id, points]));
}
