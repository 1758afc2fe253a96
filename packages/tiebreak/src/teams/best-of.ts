import { shown } from "@rookery/arguments";
import { type PlayerId, toTenths } from "@rookery/tournament";
import { check, TiebreakError } from "../error.js";
import { rankedBy } from "../groups.js";
import type { Standings, StandingsRow } from "../standings.js";

/** Players of an individual event who score together, such as a club or a school. */
export interface PlayerGroup {
  readonly name: string;
  readonly players: readonly PlayerId[];
}

/** One group's line in a team table over an individual event. */
export interface BestOfRow<Group extends PlayerGroup = PlayerGroup> {
  readonly group: Group;
  /** Groups still level share the best place. */
  readonly rank: number;
  readonly points: number;
  /** The places of those who count, added up. A player whom the group lacks counts as one below the last. */
  readonly places: number;
  /** The players who count, best first. */
  readonly counted: readonly StandingsRow[];
}

/**
 * A team table over an individual event: each group scores the points of its `best` highest-placed players. Ties go to
 * the lower sum of their places, and then to the best single place. A player may be in several groups.
 * @throws TiebreakError `unknown-player`, `bad-option`
 */
export function bestOfTable<Group extends PlayerGroup>(
  standings: Standings,
  groups: readonly Group[],
  best: number,
): BestOfRow<Group>[] {
  check.that(Array.isArray(standings?.rows), "standings", standings, "what the function standings gives");
  check.list("groups", groups);
  check.integer("best", best, 1, 9999);
  const { rows } = standings;
  const places = new Map(rows.map((row, place) => [row.player.id, place]));
  function placeOf(player: PlayerId): number {
    const place = places.get(player);
    if (place !== undefined) return place;
    throw new TiebreakError("unknown-player", `No player in the event has the id ${shown(player)}.`, { player });
  }
  const totals = groups.map((group) => {
    check.that(Array.isArray(group?.players), "groups", group, "objects such as { name, players }");
    const own = [...new Set(group.players)].map(placeOf).sort((a, b) => a - b);
    const counted = own.slice(0, best).flatMap((place) => rows[place] ?? []);
    return {
      group,
      points: counted.reduce((sum, { points }) => sum + toTenths(points), 0) / 10,
      places: counted.reduce((sum, { rank }) => sum + rank, (best - counted.length) * (rows.length + 1)),
      counted,
    };
  });
  const ranked = rankedBy(totals, (total) => [total.points, -total.places, -(total.counted[0]?.rank ?? 0)]);
  return ranked.map(({ item, rank }) => ({ ...item, rank }));
}
