import { type Edition, isUnfinished, type KeizerScore, type Player, type Tournament } from "@rookery/tournament";
import type { Contestant } from "./field.js";
import { type DroppedTiebreak, type Group, LOTS, planRanking, type StandingsOptions } from "./steps.js";

/** One player's line in the table. */
export interface StandingsRow {
  readonly player: Player;
  /** Players still level share the best place: 1, 2, 2, 4. */
  readonly rank: number;
  /** In a Keizer, its score. */
  readonly points: number;
  /** Only in a Keizer: how `points` comes about, and the ordinary points of the player's games and byes. */
  readonly keizer?: Pick<KeizerScore, "value" | "rounds"> & { readonly gamePoints: number };
  /** By code. Null is undefined or dropped. Direct encounter is no number, so it is not here. */
  readonly tiebreaks: Readonly<Record<string, number | null>>;
  /** The player's place within the tied group, where direct encounter split it. */
  readonly directEncounter: number | null;
  /** The tie-break, or `LOTS`, that left this player alone on this rank. Null if points did, or the rank is shared. */
  readonly decidedBy: string | null;
  /** Set for a player who left a round robin before half of their games, which then count for nobody. Such rows are last. */
  readonly leftEarly?: true;
}

/** The table, and the rules that it was ranked by. */
export interface Standings {
  /** The list in its standard codes, dropped ones included. */
  readonly tiebreaks: readonly string[];
  readonly dropped: readonly DroppedTiebreak[];
  readonly edition: Edition;
  /** Games without a result, which count for nothing yet. */
  readonly unfinishedGames: number;
  /** Best first; by start number within a shared rank. */
  readonly rows: readonly StandingsRow[];
}

/**
 * Ranks the players by points and then by the tie-breaks, at any stage of the event.
 * @throws TiebreakError `unknown-tiebreak`, `bad-modifier`, `bad-option`
 * @throws TournamentError if the event cannot be scored. `parseTournament` checks more.
 */
export function standings(tournament: Tournament, options: StandingsOptions = {}): Standings {
  const { field, tiebreaks, dropped, steps, keizer } = planRanking(tournament, options);
  const decidedBy = new Map<Contestant, string>();
  const encounterPlaces = new Map<Contestant, number>();
  const everyone = [...field.contestants.values()];
  // Every value is shown anyway, and start order is how the histories lie in memory.
  for (const { valueFor } of steps) if (valueFor) everyone.forEach(valueFor);
  let groups: Group[] = [everyone];

  for (const step of steps) {
    const isEncounter = !step.calculate && step.code !== LOTS;
    groups = groups.flatMap((group) => {
      const parts = group.length > 1 ? step.split(group) : [group];
      if (parts.length === 1 || step === steps[0]) return parts;
      let place = 1;
      for (const part of parts) {
        for (const contestant of part) {
          if (part.length === 1) decidedBy.set(contestant, step.code);
          if (isEncounter) encounterPlaces.set(contestant, place);
        }
        place += part.length;
      }
      return parts;
    });
  }

  const columns = tiebreaks
    .filter((tiebreak) => tiebreak.definition.calculator)
    .map(({ code }) => ({ code, valueFor: steps.findLast((step) => step.code === code)?.valueFor }));
  const rows: StandingsRow[] = [];
  for (const group of groups) {
    const rank = rows.length + 1;
    for (const contestant of group.toSorted((a, b) => a.player.startNumber - b.player.startNumber)) {
      const values: Record<string, number | null> = {};
      for (const { code, valueFor } of columns) values[code] = valueFor?.(contestant) ?? null;
      const own = keizer?.get(contestant.player.id);
      rows.push({
        player: contestant.player,
        rank,
        points: own?.score ?? contestant.points,
        ...(own && { keizer: { value: own.value, rounds: own.rounds, gamePoints: contestant.points } }),
        tiebreaks: values,
        directEncounter: encounterPlaces.get(contestant) ?? null,
        decidedBy: decidedBy.get(contestant) ?? null,
      });
    }
  }
  const rank = rows.length + 1;
  for (const player of tournament.players.filter(({ id }) => field.leavers.has(id))) {
    const none = Object.fromEntries(columns.map(({ code }) => [code, null]));
    rows.push({ player, rank, points: 0, tiebreaks: none, directEncounter: null, decidedBy: null, leftEarly: true });
  }
  const unfinishedGames = tournament.rounds.flatMap(({ boards }) =>
    boards.filter((board) => isUnfinished(board.whiteResult)),
  ).length;
  return { tiebreaks: tiebreaks.map(({ code }) => code), dropped, edition: field.edition, unfinishedGames, rows };
}
