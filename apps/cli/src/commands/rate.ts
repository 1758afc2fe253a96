import {
  eloChange,
  fideChange,
  fideFirstRating,
  fideK,
  fideRatingFloor,
  GLICKO2_START,
  glicko2Update,
  type RatedGame,
  type TimeControl,
} from "@rookery/rating";
import type { Table } from "@rookery/render/table";
import { gameScore, isRated, type Player, playerHistories, startDay, type Tournament } from "@rookery/tournament";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type FileReport, runFileTool } from "../file-tool.js";
import { encodingOption, openTrf } from "../trf-input.js";

interface Flags {
  readonly system: keyof typeof SYSTEMS;
  readonly k?: number;
  readonly timeControl: TimeControl;
  readonly deviation: number;
  readonly encoding?: string;
  readonly json?: boolean;
}

interface Game {
  readonly opponent: Player;
  readonly score: number;
}

/** `change` is null for a player who had no rating, and `after` for one who still has none. */
interface Rated {
  readonly games: number;
  readonly change: number | null;
  readonly after: number | null;
  /** The rating has fallen below the lowest on FIDE's list, so the player is unrated again. */
  readonly unlisted?: true;
}

type Rate = (player: Player, games: readonly Game[], k: number, flags: Flags, date: string | undefined) => Rated;

function againstRated(games: readonly Game[]): RatedGame[] {
  return games.flatMap(({ opponent, score }) => (opponent.rating === null ? [] : { opponent: opponent.rating, score }));
}

const rateByFide: Rate = ({ rating }, games, k, { timeControl }, date) => {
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

const rateByElo: Rate = ({ rating }, games, k) => {
  if (rating === null) return { games: 0, change: null, after: null };
  const rated = againstRated(games);
  const change = eloChange(rating, rated, k);
  return { games: rated.length, change, after: Math.round(rating + change) };
};

const rateByGlicko2: Rate = (player, games, _k, { deviation }) => {
  const start = ({ rating }: Player): typeof GLICKO2_START =>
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

const SYSTEMS = {
  fide: { name: "FIDE", rate: rateByFide, options: ["k", "timeControl"] },
  elo: { name: "Elo", rate: rateByElo, options: ["k"] },
  glicko2: { name: "Glicko-2", rate: rateByGlicko2, options: ["deviation"] },
};

function yearOf(date = ""): number {
  return Number(/\b(19|20)\d\d\b/.exec(date)?.[0]);
}

function eventYear(info: Tournament["info"]): number {
  return yearOf(startDay(info) ?? info.startDate);
}

/** A file shows a player's rating and perhaps their age, but not their peak or how many games they have had. */
function likelyK({ rating, birthDate }: Player, { info }: Tournament): number {
  const age = eventYear(info) - yearOf(birthDate);
  return fideK({ rating: rating ?? 0, ...(age >= 0 && { age }) });
}

function hasUnknownAges({ players, info }: Tournament): boolean {
  return Number.isNaN(eventYear(info)) && players.some(({ birthDate }) => !Number.isNaN(yearOf(birthDate)));
}

async function rateFile(bytes: Uint8Array, warn: (message: string) => void, flags: Flags): Promise<FileReport> {
  const { tournament, fileNumbers, unfinishedGames } = openTrf(bytes, warn, flags.encoding);
  if (unfinishedGames > 0) warn(`Games with no result yet are not rated: ${unfinishedGames}.`);
  const judgesK = flags.k === undefined && flags.system !== "glicko2";
  if (judgesK && hasUnknownAges(tournament)) {
    warn("Record 042 gives no year for the event, so juniors get an adult's K. Add a date such as 042 2026/05/01.");
  }
  const byId = new Map(tournament.players.map((player) => [player.id, player]));
  const { name, rate } = SYSTEMS[flags.system];
  const date = startDay(tournament.info) ?? undefined;
  const players = playerHistories(tournament).map(({ player, rounds }) => {
    const games = rounds.flatMap((record) => {
      const opponent = isRated(record.outcome) && byId.get(record.opponent ?? "");
      return opponent ? { opponent, score: gameScore(record.outcome) ?? 0 } : [];
    });
    const rated = rate(player, games, flags.k ?? likelyK(player, tournament), flags, date);
    return { player: fileNumbers.get(player.id) ?? 0, name: player.name, before: player.rating, ...rated };
  });
  const table: Table = {
    title: tournament.name,
    subtitle: `${name} ratings, with the event as one period`,
    columns: [
      { header: "No.", kind: "number" },
      { header: "Name", kind: "name" },
      { header: "Games", kind: "number" },
      { header: "Before", kind: "number" },
      { header: "Change", kind: "change" },
      { header: "After", kind: "number" },
    ],
    rows: players.map(({ player, name, games, before, change, after }) => ({
      cells: [player, name, games, before, change && Math.round(change * 100) / 100, after],
    })),
    notes: [
      ...(judgesK ? ["K is judged from each rating and year of birth. Set it with --k."] : []),
      ...players.flatMap(({ player, unlisted }) =>
        unlisted ? `No. ${player} falls off FIDE's list, and is unrated again.` : [],
      ),
    ],
  };
  const text = flags.json ? "" : (await import("@rookery/render/table-text")).tableText(table);
  return { json: { players }, text: () => text };
}

function positiveUpTo(most: number): (text: string) => number {
  return (text) => {
    if (Number(text) > 0 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number above 0, up to ${most}.`);
  };
}

function warnOfIdleOptions(command: Command, system: Flags["system"]): void {
  const used = ["system", "json", "encoding", ...SYSTEMS[system].options];
  for (const option of command.options) {
    const name = option.attributeName();
    if (used.includes(name) || command.getOptionValueSource(name) !== "cli") continue;
    console.error(`warning: ${option.long} has no effect on ${system}.`);
  }
}

export function register(program: Command): void {
  program
    .command("rate")
    .description("work out the rating changes of a TRF file")
    .argument("<files...>", "TRF files")
    .addOption(new Option("--system <system>", "rating system").choices(Object.keys(SYSTEMS)).default("fide"))
    .option("--k <k>", "fide and elo: everyone's K factor; by default by rating and age", positiveUpTo(1000))
    .addOption(
      new Option("--time-control <kind>", "fide: whose rules apply")
        .choices(["standard", "rapid", "blitz"])
        .default("standard"),
    )
    .option("--deviation <rd>", "glicko2: the deviation of rated players", positiveUpTo(1000), 80)
    .addOption(encodingOption())
    .option("--json", "print one line of JSON per file")
    .action((files: string[], flags: Flags, command: Command) => {
      warnOfIdleOptions(command, flags.system);
      return runFileTool(files, flags.json === true, (bytes, warn) => rateFile(bytes, warn, flags));
    });
}
