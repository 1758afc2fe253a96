import { type PlayerId, type RoundRecord, toTenths } from "@rookery/tournament";
import { type Contestant, countsAsGame, type Field } from "./field.js";
import { groupsByKey } from "./groups.js";

/** One player's games against the others of a tied group. */
export interface EncounterRow {
  readonly player: PlayerId;
  /** Two games against one opponent count as their average (6.1.2). */
  readonly score: number;
  /** The score with a win against everyone not met (6.3). */
  readonly bestCase: number;
  readonly games: readonly RoundRecord[];
}

/** The games within one tied group. */
export interface EncounterTable {
  /** Whether every two of them have met. */
  readonly complete: boolean;
  /** Highest score first. */
  readonly rows: readonly EncounterRow[];
}

/** Told of each table that is drawn up. */
export type Observer = (table: EncounterTable) => void;

interface Entry extends EncounterRow {
  readonly contestant: Contestant;
  readonly opponents: number;
}

/** Divisible by any likely number of meetings, which keeps averages exact. */
const UNITS_PER_TENTH = 27_720;

function entryOf(field: Field, contestant: Contestant, members: ReadonlySet<unknown>, withForfeits: boolean): Entry {
  const games = contestant.rounds.filter(
    (game) => members.has(game.opponent) && countsAsGame(field, game, withForfeits),
  );
  const meetings = new Map<PlayerId | null, number>();
  for (const { opponent } of games) meetings.set(opponent, (meetings.get(opponent) ?? 0) + 1);
  const units = games.reduce(
    (sum, game) => sum + Math.round((toTenths(game.points) * UNITS_PER_TENTH) / (meetings.get(game.opponent) ?? 1)),
    0,
  );
  const unmet = (members.size - 1 - meetings.size) * toTenths(field.tournament.pointSystem.win) * UNITS_PER_TENTH;
  const [score, bestCase] = [units / (10 * UNITS_PER_TENTH), (units + unmet) / (10 * UNITS_PER_TENTH)];
  return { player: contestant.player.id, score, bestCase, games, contestant, opponents: meetings.size };
}

/** 6.3: leaders are placed one by one while nobody below could catch them. Nobody is placed from the bottom. */
function placeLeaders(entries: readonly Entry[]): Entry[][] {
  const firstUnsure = entries.findIndex((leader, place) =>
    entries.some((other, otherPlace) => otherPlace > place && other.bestCase >= leader.score),
  );
  const placed = firstUnsure < 0 ? entries.length : firstUnsure;
  return [...entries.slice(0, placed).map((entry) => [entry]), entries.slice(placed)].filter((part) => part.length > 0);
}

/** Splits a tied group by one table of its games, best part first. */
export function splitOnce(
  field: Field,
  group: readonly Contestant[],
  withForfeits: boolean,
  observe?: Observer,
): (readonly Contestant[])[] {
  if (group.length < 2) return [group];
  const members = new Set(group.map(({ player }) => player.id));
  const entries = group.map((each) => entryOf(field, each, members, withForfeits)).sort((a, b) => b.score - a.score);
  const complete = entries.every((entry) => entry.opponents === group.length - 1);
  const parts = (complete ? groupsByKey(entries, (entry) => entry.score) : placeLeaders(entries)).map((part) =>
    part.map((entry) => entry.contestant),
  );
  observe?.({
    complete,
    rows: entries.map(({ player, score, bestCase, games }) => ({ player, score, bestCase, games })),
  });
  return parts;
}

/** Article 6: splits a tied group, and again inside each part for as long as that splits anything. */
export function splitByEncounter(
  field: Field,
  group: readonly Contestant[],
  withForfeits: boolean,
  observe?: Observer,
): (readonly Contestant[])[] {
  const parts = splitOnce(field, group, withForfeits, observe);
  return parts.length === 1 ? [group] : parts.flatMap((part) => splitByEncounter(field, part, withForfeits, observe));
}
