import { linearPerformance, type RatedGame } from "@rookery/rating";
import { check } from "./error.js";

/** One finished game of an arena. */
export interface ArenaResult {
  readonly white: string;
  readonly black: string;
  /** `+-` and `-+` are forfeits, in which the side with `-` never moved. */
  readonly result: "1-0" | "1/2" | "0-1" | "+-" | "-+";
  /** Both sides' moves together. Left out, no draw is too short to score. */
  readonly plies?: number | undefined;
}

/** What `arenaStandings` ranks. */
export interface ArenaRecord {
  /** For performance, a player without a rating counts as 1500. */
  readonly players: readonly { readonly id: string; readonly rating?: number | null | undefined }[];
  /** In the order in which they were played. */
  readonly games: readonly ArenaResult[];
  /** Whether two wins in a row double the points. The default is true. */
  readonly streaks?: boolean | undefined;
}

/** What one game earned one player. */
export interface ArenaScore {
  /** Its index in `games`. */
  readonly game: number;
  readonly outcome: "win" | "draw" | "loss" | "forfeit-win" | "forfeit-loss";
  readonly points: number;
  /** It was played on a streak, and earned twice the usual points. */
  readonly doubled: boolean;
}

/** One player's line in an arena's table. */
export interface ArenaRow {
  readonly player: string;
  /** Players who are level on points and performance have the same. */
  readonly rank: number;
  readonly points: number;
  /** The mean opponent, plus 400 for each win and minus 400 for each loss per game. Null before a game is played. */
  readonly performance: number | null;
  /** The next game counts double. */
  readonly onStreak: boolean;
  readonly scores: readonly ArenaScore[];
}

type Outcome = ArenaScore["outcome"];

/** White's and Black's. */
const OUTCOMES: Readonly<Record<ArenaResult["result"], readonly [Outcome, Outcome]>> = {
  "1-0": ["win", "loss"],
  "1/2": ["draw", "draw"],
  "0-1": ["loss", "win"],
  "+-": ["forfeit-win", "forfeit-loss"],
  "-+": ["forfeit-loss", "forfeit-win"],
};
const POINTS: Readonly<Record<Outcome, number>> = { win: 2, draw: 1, loss: 0, "forfeit-win": 2, "forfeit-loss": 0 };
const WINS_FOR_A_STREAK = 2;
/** Two players who agreed to draws at once would otherwise outscore those who play. */
const PLIES_FOR_A_DRAW = 20;
const UNRATED = 1500;

interface OwnGame {
  readonly game: number;
  readonly outcome: Outcome;
  readonly plies: number;
  /** The opponent's rating. */
  readonly opponent: number;
}

function isPlayed({ outcome }: OwnGame): boolean {
  return outcome !== "forfeit-win" && outcome !== "forfeit-loss";
}

function rowOf(player: string, games: readonly OwnGame[], streaks: boolean): Omit<ArenaRow, "rank"> {
  const played = games.filter(isPlayed);
  let wins = 0;
  const isOnStreak = (): boolean => streaks && wins >= WINS_FOR_A_STREAK;
  const scores = games.map((own): ArenaScore => {
    const { game, outcome, plies } = own;
    // Black is not asked to move when White is absent, so only a played game shows that they were there.
    const earnsNothing = played.length === 0 || (outcome === "draw" && plies < PLIES_FOR_A_DRAW);
    const usual = earnsNothing ? 0 : POINTS[outcome];
    const doubled = usual > 0 && isPlayed(own) && isOnStreak();
    if (outcome !== "forfeit-win") wins = outcome === "win" ? wins + 1 : 0;
    return { game, outcome, points: doubled ? 2 * usual : usual, doubled };
  });
  const rated = played.map(({ opponent, outcome }): RatedGame => ({ opponent, score: POINTS[outcome] / POINTS.win }));
  const performance = linearPerformance(rated);
  return {
    player,
    points: scores.reduce((sum, { points }) => sum + points, 0),
    performance: performance === null ? null : Math.round(performance),
    onStreak: isOnStreak(),
    scores,
  };
}

function ratingsOf({ players }: ArenaRecord): Map<string, number> {
  check.list("players", players);
  const ratings = new Map<string, number>();
  for (const player of players) {
    check.object("players", player);
    const { id, rating } = player;
    check.that(typeof id === "string" && !ratings.has(id), "id", id, "a string that no other player has");
    check.number("rating", rating ?? UNRATED, 0, 10_000);
    ratings.set(id, rating ?? UNRATED);
  }
  return ratings;
}

function gamesByPlayer({ games }: ArenaRecord, ratings: ReadonlyMap<string, number>): Map<string, OwnGame[]> {
  check.list("games", games);
  const own = new Map([...ratings.keys()].map((id): [string, OwnGame[]] => [id, []]));
  for (const [game, given] of games.entries()) {
    check.object("games", given);
    const { white, black, result, plies = PLIES_FOR_A_DRAW } = given;
    check.that(own.has(white), "white", white, "the id of one of the players");
    check.that(own.has(black) && black !== white, "black", black, "the id of another of the players");
    check.choice("result", result, Object.keys(OUTCOMES));
    check.integer("plies", plies, 0, Number.MAX_SAFE_INTEGER);
    const [forWhite, forBlack] = OUTCOMES[result];
    own.get(white)?.push({ game, plies, outcome: forWhite, opponent: ratings.get(black) ?? UNRATED });
    own.get(black)?.push({ game, plies, outcome: forBlack, opponent: ratings.get(white) ?? UNRATED });
  }
  return own;
}

function byMerit(one: Omit<ArenaRow, "rank">, other: Omit<ArenaRow, "rank">): number {
  const performanceOf = ({ performance }: typeof one): number => performance ?? -UNRATED;
  return other.points - one.points || performanceOf(other) - performanceOf(one);
}

/**
 * The table of an arena: 2 points for a win and 1 for a draw, and after two wins in a row twice that, up to and
 * including the first game that is not won. A draw in under ten moves earns nothing. A forfeit earns a plain 2 for a
 * player who has played at all, and leaves their streak as it is. Performance breaks ties; players who are still level
 * are listed by rating.
 * @throws TiebreakError `bad-option`
 */
export function arenaStandings(arena: ArenaRecord): ArenaRow[] {
  check.keys("arena", arena, ["players", "games", "streaks"]);
  check.choice("streaks", arena.streaks, [undefined, true, false]);
  const ratings = ratingsOf(arena);
  const rows = [...gamesByPlayer(arena, ratings)]
    .map(([player, games]) => rowOf(player, games, arena.streaks ?? true))
    .sort((one, other) => byMerit(one, other) || (ratings.get(other.player) ?? 0) - (ratings.get(one.player) ?? 0));
  let rank = 1;
  return rows.map((row, index) => {
    if (byMerit(rows[index - 1] ?? row, row) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}
