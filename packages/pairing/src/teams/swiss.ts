import type { TeamTournament } from "@rookery/tournament";
import { PairingError } from "../error.js";
import { at, without } from "../lists.js";
import { type Bracket, pairBracket, passedOverIn } from "./bracket.js";
import type { Pair } from "./cheapest.js";
import { allocateColors } from "./colors.js";
import { byRank, type Contender, isPairable, readContenders } from "./field.js";
import type { SwissMatchReason, TeamExplanation, TeamPairing } from "./types.js";
import { chooseUpfloaters, explainUpfloater, type Ladder } from "./upfloaters.js";

// FIDE's Team Swiss, C.04.6 of February 2026: the bye, then bracket by bracket from the top, then the colors.

/** A match, and what is needed to explain it. */
interface Table {
  readonly pair: Pair;
  readonly why: () => Pick<SwissMatchReason, "bracketSize" | "upfloat" | "passedOver">;
}

/** Lowest score, most matches played, largest number. */
function byeOrder(teams: readonly Contender[]): Contender[] {
  return teams.toSorted((a, b) => a.score - b.score || b.colors.length - a.colors.length || b.number - a.number);
}

function explainBye(teams: readonly Contender[], bye: Contender): TeamExplanation {
  const order = byeOrder(teams);
  const passedOver = order
    .slice(0, order.indexOf(bye))
    .map(({ id, isBarredFromBye }) => ({ team: id, cause: isBarredFromBye ? "barred" : "needed" }) as const);
  return { kind: "bye", team: bye.id, score: bye.score / 10, passedOver };
}

function pairBrackets(teams: readonly Contender[]): Table[] {
  let unpaired = teams.toSorted(byRank);
  const scores = [...new Set(unpaired.map(({ score }) => score))];
  const tables: Table[] = [];
  while (unpaired.length > 0) {
    const { score } = at(unpaired, 0);
    const residents = unpaired.filter((team) => team.score === score);
    const ladder: Ladder = {
      residents,
      lower: unpaired.slice(residents.length),
      nextScore: scores[scores.indexOf(score) + 1],
    };
    const upfloaters = chooseUpfloaters(ladder);
    const bracket: Bracket = { score, teams: [...residents, ...upfloaters].sort((a, b) => a.number - b.number) };
    const pairs = pairBracket(bracket);
    for (const pair of pairs) {
      const upfloater = pair.find((team) => team.score < score);
      const why: Table["why"] = () => ({
        bracketSize: bracket.teams.length,
        upfloat: upfloater ? explainUpfloater(ladder, upfloaters, upfloater) : null,
        passedOver: passedOverIn(bracket, pairs, pair),
      });
      tables.push({ pair, why });
    }
    unpaired = without(ladder.lower, upfloaters);
  }
  return tables;
}

/** C.04.2, 3.6: the better team's score, the sum of scores, the better team's number. */
function byTable({ pair: one }: Table, { pair: two }: Table): number {
  const ranked = ([a, b]: Pair): Pair => (byRank(a, b) < 0 ? [a, b] : [b, a]);
  const [[a, b], [c, d]] = [ranked(one), ranked(two)];
  return c.score - a.score || d.score - b.score || a.number - c.number;
}

function withColors(
  event: TeamTournament,
  [a, b]: Pair,
): Pick<SwissMatchReason, "white" | "black" | "scores" | "color"> {
  const [first, second] = (a.score - b.score || a.secondary - b.secondary || b.number - a.number) > 0 ? [a, b] : [b, a];
  const [team, color, rule] = allocateColors(first, second, event.initialColor);
  const [white, black] = (team === first) === (color === "white") ? [first, second] : [second, first];
  const scores = { white: white.score / 10, black: black.score / 10 };
  return { white: white.id, black: black.id, scores, color: { rule, team: team.id } };
}

export function pairTeamSwiss(event: TeamTournament, explain: boolean): Omit<TeamPairing, "round" | "system"> {
  const round = event.rounds.length + 1;
  const teams = readContenders(event);
  if (teams.length < 2) {
    const message = `A round needs two teams, and round ${round} has ${teams.length}.`;
    throw new PairingError("too-few-players", message, { round, teams: teams.length });
  }
  const isOdd = teams.length % 2 === 1;
  const bye = isOdd ? byeOrder(teams).find((one) => !one.isBarredFromBye && isPairable(without(teams, [one]))) : null;
  if (bye === undefined || (!isOdd && !isPairable(teams))) {
    const breach = isOdd ? "a rematch, or a bye for a team that may not have one" : "a rematch";
    const apart = event.keepApart.length > 0 ? ", or teams that are kept apart" : "";
    const message = `Every pairing of round ${round} has ${breach}${apart}. End the event, or pair the round by hand.`;
    throw new PairingError("no-legal-pairing", message, { round, teams: teams.length });
  }
  const tables = pairBrackets(without(teams, [bye])).sort(byTable);
  const colored = tables.map(({ pair }) => withColors(event, pair));
  const reasons = (): TeamExplanation[] => [
    ...tables.map(({ why }, index) => ({ kind: "swiss", ...at(colored, index), ...why() }) as const),
    ...(bye ? [explainBye(teams, bye)] : []),
  ];
  return {
    matches: colored.map(({ white, black }) => ({ white, black })),
    bye: bye?.id ?? null,
    explanations: explain ? reasons() : [],
  };
}
