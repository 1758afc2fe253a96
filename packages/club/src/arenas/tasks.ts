import { type ArenaBoard, pairArena } from "@rookery/pairing";
import { type ArenaFacts, type ArenaTable, tableFrom } from "./standings.js";

/** Without the facts, which the caller has. */
export function rankArena(facts: ArenaFacts): Pick<ArenaTable, "rows" | "removed"> {
  const { rows, removed } = tableFrom(facts);
  return { rows, removed };
}

export interface Waiting {
  readonly id: string;
  readonly waited: number;
  readonly overdue: boolean;
}

/** Pairs the `most` who have waited longest. Where they have waited alike, as at the start, it goes down the table. */
export function pairArenaWave(wave: { facts: ArenaFacts; waiting: readonly Waiting[]; most: number }): ArenaBoard[] {
  const waiting = new Map(wave.waiting.map((each) => [each.id, each]));
  const placed = tableFrom(wave.facts).rows.flatMap(({ playerId, rating }, index) => {
    const player = waiting.get(playerId);
    return player ? { ...player, rating, place: index + 1 } : [];
  });
  return pairArena(placed.sort((one, other) => other.waited - one.waited).slice(0, wave.most), wave.facts.games);
}
