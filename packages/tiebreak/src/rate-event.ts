import {
  eloChange,
  fideChange,
  fideFirstRating,
  fideK,
  fideRatingFloor,
  GLICKO2_START,
  type Glicko2Rating,
  glicko2Update,
  type RatedGame,
  type TimeControl,
} from "@rookery/rating";
import { gameScore, isRated, type Player, playerHistories, startDay, type Tournament } from "@rookery/tournament";
import { check } from "./error.js";

// Here and not in `@rookery/rating`, which installs with no dependencies and so knows no `Tournament`.

/** How to rate an event. */
export interface EventRatingOptions {
  /** `fide` by default, under the regulations of the day on which the event began. */
  readonly system?: "fide" | "elo" | "glicko2" | undefined;
  /** For `fide` and `elo`. By default FIDE's K for the player's rating and age, since an event shows no more of them. */
  readonly k?: number | ((player: Player) => number) | undefined;
  /** For `fide`. `standard` by default. */
  readonly timeControl?: TimeControl | undefined;
  /** For `glicko2`: the deviation of rated players, 80 by default. */
  readonly deviation?: number | undefined;
}

/** What an event does to one player's rating. */
export interface EventRating {
  /** With the rating before. */
  readonly player: Player;
  /** How many games were rated. */
  readonly games: number;
  /** Not rounded. Null for a player who had no rating. */
  readonly change: number | null;
  /** Rounded. Null for a player who still has no rating. */
  readonly after: number | null;
  /** The rating has fallen below the lowest on FIDE's list, so the player is unrated again. */
  readonly unlisted?: true;
}

interface Game {
  readonly opponent: Player;
  readonly score: number;
}

interface Terms {
  readonly k: number;
  readonly timeControl: TimeControl | undefined;
  readonly deviation: number;
  readonly date: string | undefined;
}

type Rate = (player: Player, games: readonly Game[], terms: Terms) => Omit<EventRating, "player">;

function againstRated(games: readonly Game[]): RatedGame[] {
  return games.flatMap(({ opponent, score }) => (opponent.rating === null ? [] : { opponent: opponent.rating, score }));
}

const rateByFide: Rate = ({ rating }, games, { k, timeControl, date }) => {
  const rated = againstRated(games);
  if (rating === null) return { games: rated.length, change: null, after: fideFirstRating(rated, { date }) };
  const result = fideChange(rating, rated, k, { timeControl, date });
  const after = rating + result.roundedChange;
  const lowest = fideRatingFloor({ date });
  return {
    games: result.games,
    change: result.change,
    after,
    ...(rating >= lowest && after < lowest && { unlisted: true }),
  };
};

const rateByElo: Rate = ({ rating }, games, { k }) => {
  if (rating === null) return { games: 0, change: null, after: null };
  const rated = againstRated(games);
  const change = eloChange(rating, rated, k);
  return { games: rated.length, change, after: Math.round(rating + change) };
};

const rateByGlicko2: Rate = (player, games, { deviation }) => {
  const start = ({ rating }: Player): Glicko2Rating =>
    rating === null ? GLICKO2_START : { ...GLICKO2_START, rating, deviation };
  const { rating } = glicko2Update(
    start(player),
    games.map(({ opponent, score }) => ({
      opponent: start(opponent).rating,
      opponentDeviation: start(opponent).deviation,
      score,
    })),
  );
  if (player.rating === null)
    return { games: games.length, change: null, after: games.length > 0 ? Math.round(rating) : null };
  return { games: games.length, change: rating - player.rating, after: Math.round(rating) };
};

const SYSTEMS = { fide: rateByFide, elo: rateByElo, glicko2: rateByGlicko2 };

/** NaN if the text has no year. */
function yearOf(date = ""): number {
  return Number(/\b(19|20)\d\d\b/.exec(date)?.[0]);
}

function likelyK({ rating, birthDate }: Player, eventYear: number): number {
  const age = eventYear - yearOf(birthDate);
  return fideK({ rating: rating ?? 0, ...(age >= 0 && { age }) });
}

/**
 * Rates an event as one period, from the ratings on entry, in order of start number. Byes, forfeits, and unrated and
 * unfinished games do not count. For teams, pass `individualEvent(teamEvent)`.
 * @throws TiebreakError `bad-option`
 */
export function rateEvent(tournament: Tournament, options: EventRatingOptions = {}): EventRating[] {
  check.keys("options", options, ["system", "k", "timeControl", "deviation"]);
  const { system = "fide", k, timeControl, deviation = 80 } = options;
  check.choice("system", system, Object.keys(SYSTEMS));
  check.choice("timeControl", timeControl, [undefined, "standard", "rapid", "blitz"]);
  check.number("deviation", deviation, 0, 1000);
  const histories = playerHistories(tournament);
  const byId = new Map(tournament.players.map((player) => [player.id, player]));
  const date = startDay(tournament.info) ?? undefined;
  const year = yearOf(date ?? tournament.info.startDate);
  return histories.map(({ player, rounds }) => {
    const games = rounds.flatMap((record) => {
      const opponent = isRated(record.outcome) && byId.get(record.opponent ?? "");
      return opponent ? { opponent, score: gameScore(record.outcome) ?? 0 } : [];
    });
    const ownK = typeof k === "function" ? k(player) : (k ?? likelyK(player, year));
    check.number("k", ownK, 0, 1000);
    return { player, ...SYSTEMS[system](player, games, { k: ownK, timeControl, deviation, date }) };
  });
}
