import { tournamentPerformance } from "@rookery/rating";
import {
  gameScore,
  matchSheet,
  type Player,
  type PlayerId,
  parseTeamTournament,
  type TeamId,
  type TeamTournament,
} from "@rookery/tournament";
import { check } from "../error.js";
import { groupsByKey, rankedBy } from "../groups.js";

/** How board prizes are given. */
export interface BoardPrizeOptions {
  /** `score` (the default): most points, then fewest games, then performance. `performance`: that, then most games. */
  readonly by?: "score" | "performance" | undefined;
  /** The games that a player needs. By default 1 for `score`, and for `performance` half of the most that anyone has. */
  readonly leastGames?: number | undefined;
}

/** One player's games for their team. Forfeits and byes do not count. */
export interface BoardPrizeRow {
  readonly player: Player;
  readonly team: TeamId;
  /** Players still level share the best place. */
  readonly rank: number;
  readonly games: number;
  /** Games score 1, ½ and 0, whatever the event's points. */
  readonly points: number;
  /** FIDE's performance rating against the rated opponents; null if there were none. */
  readonly performance: number | null;
}

/** The players of one board, best first. */
export interface BoardPrize {
  readonly board: number;
  readonly rows: readonly BoardPrizeRow[];
}

interface BoardGame {
  readonly board: number;
  readonly opponent: number | null;
  readonly score: number;
}

function gamesByPlayer(event: TeamTournament): Map<PlayerId | null, BoardGame[]> {
  const ratings = new Map<PlayerId | null, number | null>(event.players.map(({ id, rating }) => [id, rating]));
  const games = new Map<PlayerId | null, BoardGame[]>();
  const boards = event.rounds.flatMap(({ matches }, past) =>
    matches.flatMap((_, index) => matchSheet(event, past + 1, index + 1).boards),
  );
  for (const { board, white, black, whiteResult, blackResult } of boards) {
    for (const [player, other, result] of [
      [white, black, whiteResult],
      [black, white, blackResult],
    ] as const) {
      const score = gameScore(result);
      if (score === null) continue;
      games.set(player, [...(games.get(player) ?? []), { board, opponent: ratings.get(other) ?? null, score }]);
    }
  }
  return games;
}

/** The board played most, and the higher one among equals. */
function usualBoard(games: readonly BoardGame[]): number | undefined {
  const byBoard = groupsByKey(games, ({ board }) => -board);
  return groupsByKey(byBoard, (same) => same.length)[0]?.[0]?.[0]?.board;
}

/**
 * Ranks the players of each board. A player competes on the board that they played most, with all their games.
 * @throws TiebreakError `bad-option`
 * @throws TournamentError if the event contradicts itself.
 */
export function boardPrizes(event: TeamTournament, options: BoardPrizeOptions = {}): BoardPrize[] {
  parseTeamTournament(event);
  check.keys("options", options, ["by", "leastGames"]);
  const { by = "score" } = options;
  check.choice("by", by, ["score", "performance"]);
  const games = gamesByPlayer(event);
  const most = Math.max(1, ...[...games.values()].map((own) => own.length));
  const { leastGames = by === "score" ? 1 : Math.ceil(most / 2) } = options;
  check.integer("leastGames", leastGames, 1, Number.MAX_SAFE_INTEGER);

  const teams = new Map(event.teams.flatMap(({ id, players }) => players.map((player) => [player, id])));
  const entries = event.players.flatMap((player) => {
    const own = games.get(player.id) ?? [];
    const rated = own.flatMap(({ opponent, score }) => (opponent === null ? [] : { opponent, score }));
    const points = own.reduce((sum, { score }) => sum + score, 0);
    const performance = tournamentPerformance(rated);
    if (own.length < leastGames || (by === "performance" && performance === null)) return [];
    const row = { player, team: teams.get(player.id) ?? "", games: own.length, points, performance };
    const order = by === "score" ? [points, -own.length, performance ?? 0] : [performance ?? 0, own.length];
    return { board: usualBoard(own), row, order };
  });
  return event.boardColors.map((_, index) => ({
    board: index + 1,
    rows: rankedBy(
      entries.filter(({ board }) => board === index + 1),
      ({ order }) => order,
    ).map(({ item, rank }) => ({ ...item.row, rank })),
  }));
}
