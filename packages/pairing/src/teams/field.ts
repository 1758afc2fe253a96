import { matchByCost } from "@rookery/blossom-matching";
import {
  type Color,
  type TeamHistory,
  type TeamId,
  type TeamTournament,
  teamHistories,
  teamsToPair,
  toTenths,
} from "@rookery/tournament";
import { at } from "../lists.js";
import { colorWish, type Wish } from "./colors.js";

/** A team that takes part in the round of a Swiss. Scores are in tenths. */
export interface Contender {
  readonly id: TeamId;
  readonly number: number;
  /** The primary score, with virtual points. */
  readonly score: number;
  /** 0 where the event does not use it for colors. */
  readonly secondary: number;
  /** Of the matches played, oldest first. */
  readonly colors: readonly Color[];
  readonly wish: Wish | null;
  /** Played a team on another score in the round before. In the last two rounds nobody counts as one. */
  readonly isFloater: boolean;
  /** Has had the pairing bye, or a win without playing. */
  readonly isBarredFromBye: boolean;
  readonly met: ReadonlySet<TeamId>;
  /** Those it has met, and those it is kept apart from. */
  readonly forbidden: ReadonlySet<TeamId>;
}

const BARS_THE_BYE: readonly string[] = ["pairing-bye", "full-bye", "forfeit-win"];

/** The teams of the next round, by number. */
export function readContenders(event: TeamTournament): Contender[] {
  const { primary, plannedRounds } = event;
  const round = event.rounds.length + 1;
  const roundsLeft = (plannedRounds ?? Infinity) - round;
  const histories = new Map(teamHistories(event).map((history) => [history.team.id, history]));
  const virtual = new Map(event.virtualPoints.map((entry) => [`${entry.round} ${entry.team}`, entry.points]));
  const apart = event.keepApart.filter(
    ({ firstRound = 1, lastRound = round }) => firstRound <= round && round <= lastRound,
  );
  function scoreIn(pairedRound: number, id: TeamId): number {
    const { rounds, pairingScore } = histories.get(id) as TeamHistory;
    const score = rounds[pairedRound - 1]?.pairingScoreBefore ?? pairingScore;
    return toTenths(score[primary] + (virtual.get(`${pairedRound} ${id}`) ?? 0));
  }
  return teamsToPair(event).map(({ id, number }) => {
    const { rounds, pairingScore } = histories.get(id) as TeamHistory;
    const played = rounds.filter((record) => record.met);
    const colors = played.flatMap((record) => record.color ?? []);
    const met = new Set(played.flatMap((record) => record.opponent ?? []));
    const lastOpponent = rounds.at(-1)?.met ? rounds.at(-1)?.opponent : null;
    return {
      id,
      number,
      score: scoreIn(round, id),
      secondary: event.secondaryForColors
        ? toTenths(pairingScore[primary === "matchPoints" ? "gamePoints" : "matchPoints"])
        : 0,
      colors,
      wish: colorWish(colors, event.colorType, roundsLeft === 0),
      isFloater: roundsLeft >= 2 && !!lastOpponent && scoreIn(round - 1, id) !== scoreIn(round - 1, lastOpponent),
      isBarredFromBye: rounds.some((record) => BARS_THE_BYE.includes(record.outcome)),
      met,
      forbidden: new Set([...met, ...apart.flatMap(({ teams }) => (teams.includes(id) ? teams : []))]),
    };
  });
}

export function mayMeet(a: Contender, b: Contender): boolean {
  return !a.forbidden.has(b.id);
}

/** Whether these teams split into pairs that may meet. */
export function isPairable(teams: readonly Contender[]): boolean {
  if (teams.length % 2 === 1) return false;
  // Where everyone may meet half of the others, a pairing exists (Dirac's theorem).
  if (teams.every((team) => team.forbidden.size < teams.length / 2)) return true;
  return matchByCost(teams.length, (u, v) => (mayMeet(at(teams, u), at(teams, v)) ? 0 : Infinity)).perfect;
}

/** Higher score first, then smaller number. */
export function byRank(a: Contender, b: Contender): number {
  return b.score - a.score || a.number - b.number;
}
