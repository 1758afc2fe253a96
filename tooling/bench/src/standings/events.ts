import {
  type Board,
  type Bye,
  createTournament,
  type PlayerId,
  pointsFor,
  type Result,
  type Round,
  type Tournament,
  type TournamentOptions,
} from "@rookery/tournament";
import { between, pick, type Random } from "../shared/random.js";

// Events with the history that tie-breaks and files have to cope with. Their pairings only look like a Swiss.

/** A scrambled linear congruential stream. The documented counts of agreement are those of its events. */
export function seededForEvents(seed: number): Random {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

const PLAYED: readonly [Result, Result][] = [
  ["win", "loss"],
  ["loss", "win"],
  ["draw", "draw"],
];
const IRREGULAR: readonly [Result, Result][] = [
  ["forfeit-win", "forfeit-loss"],
  ["forfeit-loss", "forfeit-win"],
  ["forfeit-win", "forfeit-loss"],
  ["forfeit-loss", "forfeit-loss"],
  ["unrated-win", "unrated-loss"],
  ["unrated-draw", "unrated-draw"],
];

export interface EventPlan extends Omit<TournamentOptions, "players"> {
  readonly players: number;
  readonly rounds: number;
  /** The chance of a forfeit or an unrated game on a board, and of a bye or an absence for a player. */
  readonly mishaps: number;
}

function play(random: Random, white: PlayerId, black: PlayerId, mishaps: number): Board {
  const [whiteResult, blackResult] = pick(random, random() < mishaps ? IRREGULAR : PLAYED);
  return { white, black, whiteResult, blackResult };
}

function swissRounds(random: Random, { players, pointSystem }: Tournament, plan: EventPlan): Round[] {
  const entrants = players.map(({ id }, index) => ({
    id,
    score: 0,
    extraWhites: 0,
    met: new Set<PlayerId>(),
    // The first four always play, so that no round is empty.
    isSteady: index < 4,
    first: random() < plan.mishaps ? between(random, 0, 2) : 0,
    last: random() < plan.mishaps ? between(random, 0, plan.rounds) : plan.rounds,
  }));
  return Array.from({ length: plan.rounds }, (_, round) => {
    const byes: Bye[] = [];
    const boards: Board[] = [];
    const waiting = entrants.filter(({ id, isSteady, first, last }) => {
      if (isSteady) return true;
      if (round < first || round > last) return false;
      if (random() >= plan.mishaps) return true;
      byes.push({ player: id, kind: pick(random, ["half-bye", "half-bye", "zero-bye", "full-bye"] as const) });
      return false;
    });
    waiting.sort((a, b) => b.score - a.score);
    for (let top = waiting.shift(); top; top = waiting.shift()) {
      const { met } = top;
      const place = waiting.findIndex(({ id }) => !met.has(id));
      const [other] = place < 0 ? [] : waiting.splice(place, 1);
      if (!other) {
        byes.push({
          player: top.id,
          kind: byes.some(({ kind }) => kind === "pairing-bye") ? "zero-bye" : "pairing-bye",
        });
        continue;
      }
      const [white, black] = top.extraWhites - other.extraWhites < random() - 0.5 ? [top, other] : [other, top];
      const board = play(random, white.id, black.id, plan.mishaps);
      boards.push(board);
      white.score += pointsFor(board.whiteResult, pointSystem);
      black.score += pointsFor(board.blackResult, pointSystem);
      if (board.whiteResult.startsWith("forfeit")) continue;
      white.extraWhites++;
      black.extraWhites--;
      white.met.add(black.id);
      black.met.add(white.id);
    }
    return { boards, byes };
  });
}

function circleRounds(random: Random, plan: EventPlan): Round[] {
  const cycle = plan.players - 1 + (plan.players % 2);
  return Array.from({ length: plan.rounds }, (_, round) => {
    const seat = (offset: number): string => String(((round + offset + cycle) % cycle) + 1);
    const pairs = Array.from({ length: (cycle - 1) / 2 }, (_, index) =>
      index % 2 ? [seat(-index - 1), seat(index + 1)] : [seat(index + 1), seat(-index - 1)],
    );
    if (plan.players > cycle)
      pairs.push((round % cycle) % 2 ? [`${plan.players}`, seat(0)] : [seat(0), `${plan.players}`]);
    return {
      boards: pairs.map(([a = "", b = ""]) =>
        round < cycle ? play(random, a, b, plan.mishaps) : play(random, b, a, plan.mishaps),
      ),
      byes: plan.players > cycle ? [] : [{ player: seat(0), kind: "zero-bye" as const }],
    };
  });
}

/** An event whose ids are its start numbers. */
export function inventEvent(random: Random, plan: EventPlan): Tournament {
  const players = Array.from({ length: plan.players }, (_, index) => ({
    id: String(index + 1),
    name: `Player ${index + 1}`,
    rating: between(random, 1000, 2700),
  }));
  const { rounds, mishaps: _, ...options } = plan;
  const empty = createTournament({ plannedRounds: rounds, ...options, players, seeding: "given" });
  return {
    ...empty,
    rounds: plan.system?.endsWith("robin") ? circleRounds(random, plan) : swissRounds(random, empty, plan),
  };
}
