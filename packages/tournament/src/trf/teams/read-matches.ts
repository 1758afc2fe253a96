import type { ByeKind, Color, PlayerId, Result, Round } from "../../model.js";
import { gameScore } from "../../scoring.js";
import type { Match, MatchSide, TeamBye, TeamRound } from "../../teams/model.js";
import { type Line, lineError } from "../lines.js";
import type { PlayerRecord } from "../read-player.js";
import { type Fixtures, meet } from "./read-fixtures.js";
import type { Squad, Squads } from "./read-squads.js";

// A match has no record of its own. It is put together from its players' games, and players go by their numbers here.

/** Who is who in the file. */
export interface Cast {
  readonly squads: Squads;
  readonly squadByPlayer: ReadonlyMap<number, Squad>;
  readonly records: ReadonlyMap<number, PlayerRecord>;
  readonly ids: ReadonlyMap<number, PlayerId>;
  readonly numbers: ReadonlyMap<PlayerId, number>;
}

/** One player's game, or their forfeit against an empty board, whose opponent is 0. */
interface Seat {
  readonly opponent: number;
  readonly color: Color | null;
  readonly result: Result;
}

/** One round, with every team's opponent known. */
export interface Play extends Fixtures {
  readonly cast: Cast;
  readonly round: number;
  readonly seats: ReadonlyMap<number, Seat>;
}

function lineOf({ records }: Cast, player: number): Line {
  return (records.get(player) as PlayerRecord).line;
}

/** The sign of a player who has no opponent in a round; empty for none. */
function signOf({ records }: Cast, player: number, round: number): string {
  const cell = records.get(player)?.cells[round - 1];
  return cell && !cell.opponent ? cell.result : "";
}

export function readPlay(cast: Cast, round: number, games: Round | undefined, fixtures: Fixtures): Play {
  const seats = new Map<number, Seat>();
  function squadOf(player: number): Squad {
    const squad = cast.squadByPlayer.get(player);
    if (squad) return squad;
    throw lineError(lineOf(cast, player), { reason: "inNoTeam", player, round });
  }
  for (const game of games?.boards ?? []) {
    const [white, black] = [cast.numbers.get(game.white) ?? 0, cast.numbers.get(game.black) ?? 0];
    const [line, squad] = [lineOf(cast, white), squadOf(white)];
    if (squad === squadOf(black)) {
      throw lineError(line, { reason: "teamMatesMeet", round, player: white, opponent: black, team: squad.number });
    }
    meet(fixtures, round, line, squad, squadOf(black));
    const cell = cast.records.get(white)?.cells[round - 1];
    const hasColors = !cell?.opponent || cell.color !== null;
    seats.set(white, { opponent: black, color: hasColors ? "white" : null, result: game.whiteResult });
    seats.set(black, { opponent: white, color: hasColors ? "black" : null, result: game.blackResult });
  }
  for (const player of [...fixtures.opponents.keys()].flatMap((squad) => squad.members)) {
    if (seats.has(player) || !/[+1WFU]/.test(signOf(cast, player, round))) continue;
    const color = cast.records.get(player)?.cells[round - 1]?.color ?? null;
    seats.set(player, { opponent: 0, color, result: "forfeit-win" });
  }
  return { ...fixtures, cast, round, seats };
}

/** Record 300, or else the members who have a result, in the order of the squad. */
export function writtenLineup({ lineups, seats }: Play, squad: Squad): readonly number[] {
  return lineups.get(squad)?.players ?? squad.members.filter((player) => seats.has(player));
}

function checkedLineup(play: Play, squad: Squad, boards: number): number[] {
  const { round, seats } = play;
  const line = play.lineups.get(squad)?.line ?? squad.line;
  const written = writtenLineup(play, squad);
  const players = written.findLastIndex(Boolean) + 1;
  // When a whole match is forfeited, some programs give the reserves a win too.
  if (players > boards && !play.forfeits.has(squad)) {
    throw lineError(line, { reason: "tooManyBoards", team: squad.number, round, players, boards });
  }
  const player = squad.members.find((member) => seats.has(member) && !written.includes(member));
  if (player) throw lineError(line, { reason: "notInLineup", player, round });
  return Array.from({ length: boards }, (_, board) => written[board] ?? 0);
}

/** The first player of a line-up whose opponent is on another board. */
function misplaced({ seats }: Play, lineup: readonly number[], other: readonly number[]): number | undefined {
  return lineup.find((player, board) => seats.get(player)?.opponent && seats.get(player)?.opponent !== other[board]);
}

/** Seats a team opposite its opponents. Those who had none take the other boards, in order. */
function facing({ seats }: Play, leading: readonly number[], own: readonly number[]): number[] {
  const alone = own.filter((player) => player && !seats.get(player)?.opponent);
  return leading.map((player) => seats.get(player)?.opponent || (seats.has(player) ? 0 : (alone.shift() ?? 0)));
}

/** Called where the order of the boards had to be guessed, which only a file of the older records may need. */
type OnGuess = (line: Line) => void;

/** One line-up that is certain settles the other: it is given in record 300, or is the fuller of the two. */
function alignedLineups(play: Play, teams: readonly [Squad, Squad], boards: number, onGuess: OnGuess): number[][] {
  const [one, two] = [checkedLineup(play, teams[0], boards), checkedLineup(play, teams[1], boards)];
  const player = misplaced(play, one, two);
  if (player === undefined) return [one, two];
  const certainty = (squad: Squad): number => (play.lineups.has(squad) ? Infinity : writtenLineup(play, squad).length);
  const [first, second] = [certainty(teams[0]), certainty(teams[1])];
  if (first === second && teams[0].line.code === "013") onGuess(teams[0].line);
  else if (first === second) {
    const game = { round: play.round, player, opponent: play.seats.get(player)?.opponent ?? 0 };
    throw lineError(play.lineups.get(teams[0])?.line ?? lineOf(play.cast, player), {
      reason: "boardsDisagree",
      ...game,
    });
  }
  return first >= second ? [one, facing(play, one, two)] : [facing(play, two, one), two];
}

/** A board against an empty seat stays pending, as the model has it, unless the lone player did not come either. */
function boardResult({ cast, round, seats }: Play, player: number, opponent: number): Result {
  const seat = seats.get(player);
  if (seat?.opponent) return seat.result;
  const isForfeit = [player, opponent].some((each) => signOf(cast, each, round) === "-");
  if (!isForfeit && !(player && opponent && (seat || seats.has(opponent)))) return "pending";
  return seat ? "forfeit-win" : "forfeit-loss";
}

function readSide(play: Play, squad: Squad, lineup: readonly number[], other: readonly number[]): MatchSide {
  const side = { team: squad.id, lineup: lineup.map((player) => play.cast.ids.get(player) ?? null) };
  const forfeit = play.forfeits.get(squad);
  if (!forfeit)
    return { ...side, results: lineup.map((player, board) => boardResult(play, player, other[board] ?? 0)) };
  const player = squad.members.find((member) => {
    const result = play.seats.get(member)?.result ?? "pending";
    return gameScore(result) !== null || (result === "forfeit-win" && forfeit.result !== result);
  });
  if (player) throw lineError(forfeit.line, { reason: "forfeitDisagrees", round: play.round, player });
  return { ...side, results: lineup.map(() => forfeit.result) };
}

function readMatch(play: Play, teams: readonly [Squad, Squad], colors: readonly Color[], onGuess: OnGuess): Match {
  const [one = [], two = []] = alignedLineups(play, teams, colors.length, onGuess);
  // By board, whether the first team had the White team's color. The top board that shows one decides.
  const signs = colors.map((due, board) => {
    const [own, other] = [one, two].map((lineup) => play.seats.get(lineup[board] ?? 0)?.color);
    return own ? own === due : other ? other !== due : null;
  });
  const isWhite = play.forfeits.get(teams[0])?.isWhite ?? signs.find((sign) => sign !== null) ?? true;
  const reversedBoards = signs.flatMap((sign, board) => (sign === !isWhite ? board + 1 : []));
  const [first, second] = [readSide(play, teams[0], one, two), readSide(play, teams[1], two, one)];
  return {
    white: isWhite ? first : second,
    black: isWhite ? second : first,
    ...(reversedBoards.length > 0 && { reversedBoards }),
  };
}

/** The bye that a team's players show, for a file that has no record 240 or 320 for it. */
export function impliedBye(cast: Cast, { members }: Squad, round: number): ByeKind | undefined {
  const signs = members.map((player) => signOf(cast, player, round));
  if (signs.includes("U")) return "pairing-bye";
  if (signs.includes("+") || signs.includes("F")) return "full-bye";
  if (signs.includes("H")) return "half-bye";
  return signs.length > 0 && signs.every((sign) => sign === "Z") ? "zero-bye" : undefined;
}

/** The matches are in order of their lower team number. */
export function readTeamRound(play: Play, colors: readonly Color[], onGuess: OnGuess): TeamRound {
  const { cast, round } = play;
  const matches: Match[] = [];
  const byes: TeamBye[] = [];
  for (const squad of cast.squads.values()) {
    const [opponent, bye] = [play.opponents.get(squad), play.byes.get(squad)];
    if (opponent && bye) throw lineError(bye.line, { reason: "byeAndMatch", round, team: squad.number });
    if (opponent && squad.number < opponent.number) matches.push(readMatch(play, [squad, opponent], colors, onGuess));
    const kind = opponent ? undefined : (bye?.kind ?? play.summarizedByes.get(squad) ?? impliedBye(cast, squad, round));
    if (kind && (bye || kind !== "zero-bye")) byes.push({ team: squad.id, kind });
  }
  return { matches, byes };
}
