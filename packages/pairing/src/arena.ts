import { type Edge, maximumWeightMatching } from "@rookery/blossom-matching";
import { at } from "./lists.js";
import { check } from "./options.js";

/** Two players of an arena, by id. */
export interface ArenaBoard {
  readonly white: string;
  readonly black: string;
}

/** A player of an arena who is ready for a game. */
export interface WaitingPlayer {
  readonly id: string;
  /** In the table, from 1. */
  readonly place: number;
  /** Without one, the player counts as 1500. */
  readonly rating?: number | null | undefined;
  /** For how long, in any unit. If not everybody can play, those who have waited longest do. The default is 0. */
  readonly waited?: number | undefined;
  /** They have waited long enough, or nobody else will come. Two such players may meet though they are barred. */
  readonly overdue?: boolean | undefined;
}

/** Nobody is given the same color more often than this in a row, unless two overdue players both would be. */
const LONGEST_COLOR_RUN = 3;
/** Each player is weighed against this many below them in the table, which keeps a crowd quick to pair. */
const NEIGHBORS = 50;
const UNRATED = 1500;

// Costs are in rating points.
/** For each place between the two: the first at the foot of the table, rising to the second at its head. */
const PLACE_COSTS = { least: 100, most: 300 } as const;
const EARLIER_MEETING_COST = 500;
const HIGHEST_COST = 100_000;
/** For each step up the queue. It outweighs any cost. */
const QUEUE_WEIGHT: number = 10 * HIGHEST_COST;

interface Contender extends WaitingPlayer {
  readonly opponents: string[];
  /** Games with White less those with Black. */
  balance: number;
  /** How many of the latest games had one color: above zero for White, below for Black. */
  run: number;
}

function checkWaiting(waiting: readonly WaitingPlayer[]): void {
  check.list("waiting", waiting);
  const ids = new Set<string>();
  for (const player of waiting) {
    check.keys("waiting", player, ["id", "place", "rating", "waited", "overdue"]);
    const { id, place, rating, waited = 0, overdue } = player;
    check.that(typeof id === "string" && !ids.has(id), "waiting.id", id, "a string that no other player has");
    check.integer("waiting.place", place, 1, Number.MAX_SAFE_INTEGER);
    check.number("waiting.rating", rating ?? UNRATED, 0, 10_000);
    check.number("waiting.waited", waited, 0, Number.MAX_SAFE_INTEGER);
    check.choice("waiting.overdue", overdue, [undefined, true, false]);
    ids.add(id);
  }
}

/** In the order of the table. */
function contendersOf(waiting: readonly WaitingPlayer[], games: readonly ArenaBoard[]): Contender[] {
  const byId = new Map<string, Contender>(
    waiting.map((player) => [player.id, { ...player, opponents: [], balance: 0, run: 0 }]),
  );
  function note(id: string, opponent: string, color: 1 | -1): void {
    const player = byId.get(id);
    if (!player) return;
    player.opponents.push(opponent);
    player.balance += color;
    player.run = Math.sign(player.run) === color ? player.run + color : color;
  }
  check.list("games", games);
  for (const game of games) {
    const isBoard = typeof game?.white === "string" && typeof game.black === "string";
    check.that(isBoard, "games", game, "a list of { white, black }");
    note(game.white, game.black, 1);
    note(game.black, game.white, -1);
  }
  return [...byId.values()].sort((one, other) => one.place - other.place);
}

/** 1 for a player who must not have White again, -1 for Black, and otherwise 0. */
function spentColor({ run }: Contender): number {
  return Math.abs(run) >= LONGEST_COLOR_RUN ? Math.sign(run) : 0;
}

function isBarred(one: Contender, other: Contender): boolean {
  const haveJustMet = one.opponents.at(-1) === other.id || other.opponents.at(-1) === one.id;
  return haveJustMet || (spentColor(one) !== 0 && spentColor(one) === spentColor(other));
}

function costOf(higher: Contender, lower: Contender, lastPlace: number): number {
  const { least, most } = PLACE_COSTS;
  const forPlaces = (lower.place - higher.place) * (most - ((most - least) * higher.place) / lastPlace);
  const forRatings = Math.abs((higher.rating ?? UNRATED) - (lower.rating ?? UNRATED));
  const meetings = higher.opponents.filter((id) => id === lower.id).length;
  return Math.min(HIGHEST_COST, Math.round(forPlaces + forRatings + meetings * EARLIER_MEETING_COST));
}

/** White goes to whoever has had it less, then to whoever had Black more lately, and then to the lower placed. */
function boardOf(higher: Contender, lower: Contender): ArenaBoard {
  const lead = spentColor(higher) - spentColor(lower) || higher.balance - lower.balance || higher.run - lower.run;
  return lead < 0 ? { white: higher.id, black: lower.id } : { white: lower.id, black: higher.id };
}

/**
 * Pairs as many of an arena's waiting players as it can, by the matching with the smallest gaps in place and rating and
 * the fewest repeated meetings. Barred are a player's last opponent, and two who both had one color three times running.
 * `games` are the arena's games so far, oldest first. The boards come in the order of the table.
 * @throws PairingError `bad-option`
 */
export function pairArena(waiting: readonly WaitingPlayer[], games: readonly ArenaBoard[]): ArenaBoard[] {
  checkWaiting(waiting);
  const players = contendersOf(waiting, games);
  const waits = [...new Set(players.map(({ waited = 0 }) => waited))].sort((one, other) => one - other);
  const priorities = players.map(({ waited = 0 }) => waits.indexOf(waited) * QUEUE_WEIGHT);
  // More than any two priorities, so that a bar is broken only where that gives another game.
  const unbarred = 2 * waits.length * QUEUE_WEIGHT;
  const lastPlace = players.at(-1)?.place ?? 1;
  const edges: Edge[] = [];
  for (const [u, higher] of players.entries()) {
    for (let v = u + 1; v < Math.min(players.length, u + 1 + NEIGHBORS); v++) {
      const lower = at(players, v);
      const barred = isBarred(higher, lower);
      if (barred && !(higher.overdue && lower.overdue)) continue;
      const priority = at(priorities, u) + at(priorities, v) + (barred ? 0 : unbarred);
      edges.push([u, v, priority + HIGHEST_COST - costOf(higher, lower, lastPlace)]);
    }
  }
  const { pairs } = maximumWeightMatching(edges, { maximumCardinality: true });
  return pairs.map(([u, v]) => boardOf(at(players, u), at(players, v)));
}
