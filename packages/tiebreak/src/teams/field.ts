import {
  createTournament,
  type Edition,
  type MatchSide,
  pointSystem,
  type ScoreKind,
  type TeamHistory,
  type TeamId,
  type TeamTournament,
  teamHistories,
  toTenths,
} from "@rookery/tournament";
import { adjustedScore, type Contestant, type Field } from "../field.js";

// Article 13 of C.07 carries the individual tie-breaks over to teams. So a team event is shown to them twice, with
// teams as players and matches as games: once scored in match points, and once in game points.

/** A team event, made ready for tie-breaks. */
export interface TeamField extends Readonly<Record<ScoreKind, Field>> {
  readonly event: TeamTournament;
  readonly histories: readonly TeamHistory[];
}

export function otherScore(kind: ScoreKind): ScoreKind {
  return kind === "matchPoints" ? "gamePoints" : "matchPoints";
}

/** What a whole match won, or drawn, is worth. */
export function matchWorth(event: TeamTournament, kind: ScoreKind, result: "win" | "draw"): number {
  if (kind === "matchPoints") return event.matchPoints[result];
  return (toTenths(event.pointSystem[result]) * event.boardColors.length) / 10;
}

export function contestantOf(field: Field, team: TeamId): Contestant {
  return field.contestants.get(team) as Contestant;
}

/** What each board brought over the whole event, whoever sat there (article 12). */
export function boardTotals({ boardColors }: TeamTournament, { rounds }: TeamHistory): number[] {
  return boardColors.map(
    (_, board) => rounds.reduce((sum, { boardPoints }) => sum + toTenths(boardPoints[board] ?? 0), 0) / 10,
  );
}

/** A league lists all its rounds ahead. Those after the latest result have not happened yet. */
export function roundsBegun({ system, rounds }: TeamTournament, histories: readonly TeamHistory[]): number {
  if (system === "swiss") return rounds.length;
  const hasResult = (past: number): boolean =>
    histories.some((history) => {
      const record = history.rounds[past];
      return record?.opponent && (record.outcome !== "pending" || record.gamePoints > 0);
    });
  return rounds.findLastIndex((_, past) => hasResult(past)) + 1;
}

function withLastRoundDrawn(event: TeamTournament): TeamTournament {
  const drawn = (side: MatchSide): MatchSide => ({ ...side, results: side.results.map(() => "draw") });
  const rounds = event.rounds.map((round, past) =>
    past + 1 === Math.max(event.plannedRounds ?? 0, event.rounds.length)
      ? { ...round, matches: round.matches.map(({ white, black }) => ({ white: drawn(white), black: drawn(black) })) }
      : round,
  );
  return { ...event, rounds };
}

function fieldOf(event: TeamTournament, histories: readonly TeamHistory[], kind: ScoreKind, edition: Edition): Field {
  const isSwiss = event.system === "swiss";
  const begun = roundsBegun(event, histories);
  const [win, draw] = [matchWorth(event, kind, "win"), matchWorth(event, kind, "draw")];
  const contestants = histories.map((history, index): Contestant => {
    const { id, number, name } = history.team;
    const asPlayer = {
      player: { id, startNumber: number, name, rating: null },
      points: history[kind],
      pairingScore: history.pairingScore[kind],
      rounds: history.rounds.slice(0, begun).map((record) => {
        const { round, outcome, opponent, color, match: board, met } = record;
        const pairingScoreBefore = record.pairingScoreBefore[kind];
        return { round, outcome, opponent, color, board, met, points: record[kind], pairingScoreBefore };
      }),
    };
    return { ...asPlayer, index, adjustedScore: isSwiss ? adjustedScore(asPlayer, draw) : asPlayer.points };
  });
  let foreseen: Field | undefined;
  return {
    // The tie-breaks read only its size and its points.
    tournament: {
      ...createTournament(),
      pointSystem: pointSystem({ win, draw }),
      players: contestants.map(({ player }) => player),
      rounds: Array.from({ length: begun }, () => ({ boards: [], byes: [] })),
    },
    edition,
    isSwiss,
    contestants: new Map(contestants.map((contestant) => [contestant.player.id, contestant])),
    leavers: new Set(),
    foreseen: () => {
      foreseen ??= prepareTeamField(withLastRoundDrawn(event), edition)[kind];
      return foreseen;
    },
  };
}

export function prepareTeamField(event: TeamTournament, edition: Edition): TeamField {
  const histories = teamHistories(event);
  return {
    event,
    histories,
    matchPoints: fieldOf(event, histories, "matchPoints", edition),
    gamePoints: fieldOf(event, histories, "gamePoints", edition),
  };
}
