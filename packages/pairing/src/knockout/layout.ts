import type { PlayerId } from "@rookery/tournament";
import type { Knockout, Tie, TiePlace } from "./types.js";

/** The number of rounds in a knockout of so many players. */
export function knockoutRounds(players: number): number {
  return Math.max(1, Math.ceil(Math.log2(Math.max(1, players))));
}

/** The seeds from the top line of the bracket down. Each doubling gives a seed the weakest opponent: 1-8, 4-5, 2-7, 3-6. */
export function seedLines(rounds: number): number[] {
  if (rounds === 0) return [1];
  return seedLines(rounds - 1).flatMap((seed) => [seed, 2 ** rounds + 1 - seed]);
}

export function keyOf({ round, number }: TiePlace): string {
  return `${round}.${number}`;
}

export function isThirdPlace({ seeds }: Knockout, { round, number }: TiePlace): boolean {
  return round === knockoutRounds(seeds.length) && number === 2;
}

/** Every place of the bracket, each after those that feed it. Of three players, only one loses a semi-final. */
export function placesOf(knockout: Knockout): TiePlace[] {
  const { seeds, rules, ties } = knockout;
  const rounds = knockoutRounds(seeds.length);
  const hasThird = (rules.thirdPlace && seeds.length >= 4) || ties.some((tie) => isThirdPlace(knockout, tie));
  return Array.from({ length: rounds }, (_, index) => index + 1).flatMap((round) => {
    const length = round === rounds && hasThird ? 2 : 2 ** (rounds - round);
    return Array.from({ length }, (_, index) => ({ round, number: index + 1 }));
  });
}

export function loserOf({ sides, winner }: Tie): PlayerId | null {
  return winner === null ? null : sides[0] === winner ? sides[1] : sides[0];
}

/** Who comes to a place after round 1, as far as the ties before it are decided. */
export function arrivalsAt(
  knockout: Knockout,
  place: TiePlace,
  ties: ReadonlyMap<string, Tie>,
): [PlayerId | null, PlayerId | null] {
  const takesLosers = isThirdPlace(knockout, place);
  function from(number: number): PlayerId | null {
    const tie = ties.get(keyOf({ round: place.round - 1, number }));
    return !tie ? null : takesLosers ? loserOf(tie) : tie.winner;
  }
  return takesLosers ? [from(1), from(2)] : [from(2 * place.number - 1), from(2 * place.number)];
}
