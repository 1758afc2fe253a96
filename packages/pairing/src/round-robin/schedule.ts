import { at, range } from "../lists.js";

/** Each vertex's opponent in one round, or `FREE`. */
type Mates = number[];
type Game = readonly [number, number];

const FREE = -1;
/** A search that succeeds takes a few steps per game. */
const MOST_STEPS_PER_GAME = 200;

/** Scattered whole numbers below a bound, the same on every run (Park and Miller). */
function sequence(): (bound: number) => number {
  let state = 1;
  return (bound) => {
    state = (state * 48_271) % 0x7fff_ffff;
    return state % bound;
  };
}

/** The path from a vertex that is free in `second`, along the games of two rounds in turn: a Kempe chain. */
function chainFrom(start: number, first: Mates, second: Mates): number[] {
  const chain = [start];
  for (let next = at(first, start); next !== FREE; next = at(chain.length % 2 === 1 ? first : second, next)) {
    chain.push(next);
  }
  return chain;
}

function exchange(chain: readonly number[], first: Mates, second: Mates): void {
  for (const vertex of chain) [first[vertex], second[vertex]] = [at(second, vertex), at(first, vertex)];
}

/**
 * Splits games into so many rounds, with nobody twice in one. No vertex may have more games than that. The problem is
 * NP-hard, so this is a bounded local search: null means only that it found no way.
 */
export function splitIntoRounds(size: number, games: readonly Game[], count: number): Mates[] | null {
  const rounds = range(count).map(() => new Array<number>(size).fill(FREE));
  const draw = sequence();
  const anyOf = (choices: readonly Mates[]): Mates => at(choices, draw(choices.length));
  const freeRound = (vertex: number): Mates => anyOf(rounds.filter((round) => round[vertex] === FREE));
  const waiting = [...games];
  for (const [u, v] of waiting) {
    if (waiting.length > MOST_STEPS_PER_GAME * games.length) return null;
    const [ours, theirs] = [freeRound(u), freeRound(v)];
    const chain = chainFrom(v, ours, theirs);
    if (chain.at(-1) !== u) {
      exchange(chain, ours, theirs);
      [ours[u], ours[v]] = [v, u];
      continue;
    }
    // The game would close an odd cycle. It takes the place of one on that cycle, which tries its luck with a third round.
    const ousted = at(ours, v);
    [ours[u], ours[v], ours[ousted]] = [v, u, FREE];
    const third = anyOf(rounds);
    exchange(chainFrom(ousted, third, ours), third, ours);
    waiting.push(draw(2) === 0 ? [v, ousted] : [ousted, v]);
  }
  return rounds;
}
