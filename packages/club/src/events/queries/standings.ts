import type { RoundLimits } from "@rookery/pairing";
import type { Standings, StandingsRow } from "@rookery/tiebreak";
import { ratingChanges } from "../../ratings/current.js";
import type { Scope, Services } from "../../services.js";
import { compute } from "../../work/compute.js";
import { eventFormat } from "../formats/index.js";
import { isLive } from "../model/event.js";
import { getWholeEvent, type Viewing, type WholeEvent } from "./snapshot.js";

export interface RankedEvent extends WholeEvent {
  /** Without the house players, who take no place. */
  readonly standings: Standings;
  /** Numbered on from the last of the others, for tables that must refer to them. */
  readonly house: readonly StandingsRow[];
}

export async function getStandings(
  services: Services,
  scope: Scope,
  eventId: string,
  viewing?: Viewing,
): Promise<RankedEvent> {
  const whole = await getWholeEvent(services, scope, eventId, viewing);
  const all = await eventFormat(whole.event.settings).rank(services, scope, whole.tournament, whole);
  const houseIds = new Set(whole.entries.filter(({ house }) => house).map(({ id }) => id));
  const house = all.rows.filter(({ player }) => houseIds.has(player.id));
  const rows = all.rows
    .filter(({ player }) => !houseIds.has(player.id))
    .map((row) => ({ ...row, rank: row.rank - house.filter(({ rank }) => rank < row.rank).length }));
  const last = house.map((row, index) => ({ ...row, rank: rows.length + index + 1, decidedBy: null }));
  return { ...whole, standings: { ...all, rows }, house: last };
}

/** What the event's games did to each entry's club rating. */
export async function getRatingChanges(
  services: Services,
  scope: Scope,
  whole: WholeEvent,
): Promise<Map<string, number>> {
  const sources = whole.boards.filter(({ ratedScore }) => ratedScore !== null).map(({ id }) => id);
  const changes = await ratingChanges(services, scope, sources);
  return new Map(
    whole.entries.flatMap(({ id, playerId }) => {
      const change = changes.get(playerId);
      return change === undefined ? [] : [[id, change] as const];
    }),
  );
}

export interface FieldWarning extends RoundLimits {
  readonly players: number;
  readonly rounds: number;
}

/** Set when the present field may not last the planned rounds of a Swiss. */
export async function getFieldWarning(
  services: Services,
  scope: Scope,
  eventId: string,
): Promise<FieldWarning | undefined> {
  const { event, tournament } = await getWholeEvent(services, scope, eventId);
  const { rounds } = event.settings;
  if (!eventFormat(event.settings).pairsByResults) return undefined;
  const players = tournament.players.filter(({ withdrawn }) => !withdrawn).length;
  const isPlenty = players >= 2 * rounds && event.groups.length === 0;
  if (!isLive(event) || players < 2 || isPlenty || event.round >= rounds) return undefined;
  const limits = await compute(services.pool, scope, "eventRoundLimits", tournament);
  return limits.safe < rounds ? { ...limits, players, rounds } : undefined;
}
