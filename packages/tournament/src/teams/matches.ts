import { shown } from "@rookery/arguments";
import { checkOption, TournamentError } from "../error.js";
import type { Color, Result } from "../model.js";
import { type BoardResult, boardResult, type ShortResult } from "../rounds.js";
import { gameScore, isUnfinished } from "../scoring.js";
import { findTeam } from "./entries.js";
import type { Lineup, Match, MatchSide, TeamBye, TeamId, TeamRound, TeamTournament } from "./model.js";
import { checkIsTeamEvent, parseTeamTournament } from "./schema.js";
import { colorOnBoard, type MatchSheet, sheetReader } from "./sheet.js";

/** Two teams that are to meet. */
export interface PairedMatch {
  readonly white: TeamId;
  readonly black: TeamId;
  /** Where the system also says who meets whom, as a Scheveningen does. */
  readonly lineups?: Readonly<Record<Color, Lineup>>;
}

/** A round of matches as it is paired, before any result. */
export interface TeamRoundPairing {
  /** If given, it must be the event's next round, so that a pairing cannot be added twice. */
  readonly round?: number;
  readonly matches: readonly PairedMatch[];
  /** The team left over. */
  readonly bye?: TeamId | null;
}

function checkIsNextRound(event: TeamTournament, pairing: TeamRoundPairing): void {
  if (!Array.isArray(pairing?.matches)) {
    const message = "Give a round as an object such as { matches: [{ white, black }], bye }.";
    throw new TournamentError("bad-tournament", message, { path: "matches" });
  }
  const next = event.rounds.length + 1;
  const { round = next } = pairing;
  if (round !== next) {
    const message = `This pairing is for round ${shown(round)}, but the next round is ${next}.`;
    throw new TournamentError(event.rounds[round - 1] ? "round-already-paired" : "unknown-round", message, { round });
  }
  if (round > (event.plannedRounds ?? Infinity)) {
    const message = `All ${event.plannedRounds} planned rounds are paired. Raise plannedRounds to add another.`;
    throw new TournamentError("no-rounds-left", message, { round });
  }
}

/**
 * Adds the next round with its matches pending. Earlier matches need not be over, so a league can add all its rounds at
 * once. Byes requested for the round move into it, except those of withdrawn teams.
 * @throws TournamentError `no-rounds-left`, `round-already-paired`, `unknown-round`, `unknown-team`, `bad-tournament`
 */
export function addTeamRound(event: TeamTournament, pairing: TeamRoundPairing): TeamTournament {
  checkIsTeamEvent(event);
  checkIsNextRound(event, pairing);
  const round = event.rounds.length + 1;
  const byes: TeamBye[] = event.requestedByes
    .filter((bye) => bye.round === round && !findTeam(event, bye.team).withdrawn)
    .map(({ team, kind }) => ({ team, kind }));
  if (pairing.bye !== undefined && pairing.bye !== null) {
    byes.push({ team: pairing.bye, kind: event.system === "swiss" ? "pairing-bye" : "zero-bye" });
  }
  const sideOf = (match: PairedMatch, color: Color): MatchSide => ({
    team: match?.[color],
    lineup: match?.lineups?.[color] ?? null,
    results: event.boardColors.map(() => "pending"),
  });
  const matches = pairing.matches.map((match) => ({ white: sideOf(match, "white"), black: sideOf(match, "black") }));
  return parseTeamTournament({
    ...event,
    rounds: [...event.rounds, { matches, byes }],
    requestedByes: event.requestedByes.filter((bye) => bye.round !== round),
  });
}

function findRound(event: TeamTournament, round: number): TeamRound {
  checkIsTeamEvent(event);
  const found = event.rounds[round - 1];
  if (found) return found;
  throw new TournamentError("unknown-round", `Round ${round} is not paired.`, { round });
}

function findMatch(event: TeamTournament, round: number, match: number): Match {
  const found = findRound(event, round).matches[match - 1];
  if (found) return found;
  throw new TournamentError("unknown-match", `Round ${round} has no match ${match}.`, { round, match });
}

function withMatch(event: TeamTournament, old: Match, match: Match): TeamTournament {
  const rounds = event.rounds.map((round) =>
    round.matches.includes(old)
      ? { ...round, matches: round.matches.map((each) => (each === old ? match : each)) }
      : round,
  );
  return { ...event, rounds };
}

/**
 * A match as it stands: who plays whom with which color, and the running score. Rounds and matches count from 1.
 * @throws TournamentError `unknown-round`, `unknown-match`
 */
export function matchSheet(event: TeamTournament, round: number, match: number): MatchSheet {
  const found = findMatch(event, round, match);
  return sheetReader(event)(found);
}

/**
 * Fixes who plays for a team in a round, from board 1 down. Null, and any board past the end of the list, is empty.
 * A board that has a result keeps its player, so clear the result first.
 * @throws TournamentError `not-in-squad`, `bad-lineup`, `board-played`, `unknown-team`, `unknown-round`, `unknown-match`
 */
export function setLineup(event: TeamTournament, round: number, team: TeamId, players: Lineup): TeamTournament {
  const { name } = findTeam(event, team);
  checkOption.list("players", players);
  const match = findRound(event, round).matches.find(({ white, black }) => white.team === team || black.team === team);
  if (!match) throw new TournamentError("unknown-match", `${name} has no match in round ${round}.`, { round, team });
  const color = match.white.team === team ? "white" : "black";
  const before = sheetReader(event)(match)[color].lineup;
  const lineup = [...players, ...before.slice(players.length).map(() => null)];
  const board = match[color].results.findIndex((result, at) => !isUnfinished(result) && lineup[at] !== before[at]) + 1;
  if (board > 0) {
    const message = `Board ${board} of ${name} has a result in round ${round}. Clear it before changing its player.`;
    throw new TournamentError("board-played", message, { round, team, board });
  }
  return parseTeamTournament(withMatch(event, match, { ...match, [color]: { ...match[color], lineup } }));
}

/**
 * Sets or corrects the result of one board, as its players would write it: `1-0` is a win for the white pieces, whichever
 * team has them. `*` clears it. The first result fixes both line-ups.
 * @throws TournamentError `unknown-round`, `unknown-match`, `unknown-board`, `bad-result`
 */
export function recordBoardResult(
  event: TeamTournament,
  round: number,
  match: number,
  board: number,
  result: ShortResult | BoardResult,
): TeamTournament {
  const old = findMatch(event, round, match);
  const sheet = sheetReader(event)(old);
  const game = sheet.boards[board - 1];
  const place = { round, match, board };
  if (!game) throw new TournamentError("unknown-board", `A match has no board ${shown(board)}.`, place);
  const { whiteResult, blackResult } = boardResult(result);
  const scoresUnseated = (player: unknown, own: Result): boolean =>
    player === null && !isUnfinished(own) && own !== "forfeit-loss";
  if (scoresUnseated(game.white, whiteResult) || scoresUnseated(game.black, blackResult)) {
    const message = `Board ${board} of match ${match} in round ${round} has an empty seat, which can only forfeit.`;
    throw new TournamentError("bad-result", message, place);
  }
  const isStraight = colorOnBoard(event, old, board - 1) === "white";
  // Only a forfeit of the whole match gives points to an empty seat, and this one is no longer that.
  const isVoid = sheet.boards.map(
    (each) => scoresUnseated(each.white, each.whiteResult) || scoresUnseated(each.black, each.blackResult),
  );
  const isUntouched = isUnfinished(whiteResult) && old.white.results.every(isUnfinished);
  const sideOf = (color: Color, own: Result): MatchSide => ({
    team: old[color].team,
    lineup: isUntouched ? old[color].lineup : sheet[color].lineup,
    results: old[color].results.map((each, index) => (index === board - 1 ? own : isVoid[index] ? "pending" : each)),
  });
  const white = sideOf("white", isStraight ? whiteResult : blackResult);
  return withMatch(event, old, { ...old, white, black: sideOf("black", isStraight ? blackResult : whiteResult) });
}

/**
 * Settles a whole match without play: `+-` for the White team, `-+` for the Black team, or `--` for neither. The winner
 * takes every board. `*` takes the forfeit back.
 * @throws TournamentError `board-played` if a game of it has been played; `unknown-round`, `unknown-match`, `bad-option`
 */
export function forfeitMatch(
  event: TeamTournament,
  round: number,
  match: number,
  result: "+-" | "-+" | "--" | "*",
): TeamTournament {
  const old = findMatch(event, round, match);
  checkOption.choice("result", result, ["+-", "-+", "--", "*"]);
  const board = old.white.results.findIndex((each) => gameScore(each) !== null) + 1;
  if (board > 0) {
    const message = `Board ${board} of this match has been played. Clear its result, or adjust the teams' points instead.`;
    throw new TournamentError("board-played", message, { round, match, board });
  }
  const { whiteResult, blackResult } = boardResult(result);
  const sideOf = (color: Color, own: Result): MatchSide => ({
    ...old[color],
    results: old[color].results.map(() => own),
  });
  return withMatch(event, old, { ...old, white: sideOf("white", whiteResult), black: sideOf("black", blackResult) });
}
