import { openingOf } from "@rookery/coach/openings";
import { NotationError, type PgnRecord, readPgn, replay, START_FEN, writePgn } from "@rookery/notation";
import {
  type Explanation,
  type Impasse,
  type Pairing,
  PairingError,
  type PairingOptions,
  pairRound,
  pairTeamRound,
  type RoundLimits,
  safeRounds,
  type TeamPairing,
} from "@rookery/pairing";
import {
  awardPrizes,
  type BoardPrize,
  boardPrizes,
  type PrizeOptions,
  type Prizes,
  type Standings,
  type StandingsRow,
  standings,
  type TeamStandings,
  teamStandings,
} from "@rookery/tiebreak";
import { type TeamTournament, type Tournament, writeTeamTrf, writeTrf } from "@rookery/tournament";
import type { PairingRecord } from "./store/reasons.js";

export function pairEventRound(input: {
  tournament: Tournament;
  options: PairingOptions;
}): Pairing | { impasse: Impasse } {
  try {
    return pairRound(input.tournament, input.options);
  } catch (error) {
    if (error instanceof PairingError && error.code === "no-legal-pairing")
      return { impasse: error.details as Impasse };
    throw error;
  }
}

/** Null if the teams cannot be paired without a rematch. */
export function pairTeamEventRound(tournament: TeamTournament): TeamPairing | null {
  try {
    return pairTeamRound(tournament, { explain: true });
  } catch (error) {
    if (error instanceof PairingError && error.code === "no-legal-pairing") return null;
    throw error;
  }
}

/** Pairs a recorded round again, to say why. Should another version of Rookery pair it otherwise, there are no reasons. */
export function explainEventRound(input: { record: string; players: readonly string[] }): readonly Explanation[] {
  const { tournament, options, boards }: PairingRecord = JSON.parse(input.record);
  const again = pairRound(tournament, { ...options, explain: input.players });
  return JSON.stringify(again.boards) === JSON.stringify(boards) ? again.explanations : [];
}

/** For the warning of rematches. The worst case for Dutch colors is so remote that most events would be warned of it. */
export function eventRoundLimits(tournament: Tournament): RoundLimits {
  return safeRounds(tournament.system === "dutch" ? { ...tournament, system: "uscf" } : tournament);
}

export function rankEvent(tournament: Tournament): Standings {
  return standings(tournament);
}

export function writeEventTrf(tournament: Tournament): string {
  return writeTrf(tournament, { ranking: standings(tournament).rows });
}

export function rankTeams({
  tournament,
  prizesBy,
}: {
  tournament: TeamTournament;
  prizesBy: "score" | "performance";
}): {
  standings: TeamStandings;
  boardPrizes: BoardPrize[];
} {
  return { standings: teamStandings(tournament), boardPrizes: boardPrizes(tournament, { by: prizesBy }) };
}

/** It names its tie-breaks, without which a checker could not confirm the places. */
export function writeTeamEventTrf(tournament: TeamTournament): string {
  const { tiebreaks, rows } = teamStandings(tournament);
  return writeTeamTrf({ ...tournament, tiebreaks }, { ranking: rows });
}

/** No named opening is longer. */
const OPENING_PLIES = 40;

/** A game that is still on gets no name, which could be a hint. */
function withOpening(game: PgnRecord): PgnRecord {
  const opening = game.result === "*" ? null : openingOf(replay(game.moves.slice(0, OPENING_PLIES), game.startFen));
  return { ...game, tags: { ...game.tags, ECO: opening?.eco, Opening: opening?.name } };
}

export function awardEventPrizes(input: {
  rows: readonly StandingsRow[];
  list: string;
  options: PrizeOptions;
}): Prizes {
  return awardPrizes(input.rows, input.list, input.options);
}

export function writeEventPgn(games: readonly PgnRecord[]): string {
  return games.map(withOpening).map(writePgn).join("");
}

/** UCI with spaces between; none for a game that is not standard chess from the start, whose result may still count. */
export function readLichessMoves(pgn: string): string {
  try {
    const [game] = readPgn(pgn).games;
    return game && (game.startFen ?? START_FEN) === START_FEN ? game.moves.join(" ") : "";
  } catch (error) {
    if (error instanceof NotationError) return "";
    throw error;
  }
}
