import { TournamentError, unknownPlayer } from "./error.js";
import {
  type Board,
  MAX_PLAYER_ROUNDS,
  MAX_PLAYERS,
  type Player,
  type PlayerId,
  type Round,
  type Tournament,
} from "./model.js";
import { gameScore, isUnfinished, toTenths } from "./scoring.js";

export function invalid(message: string, details: Record<string, unknown> = {}): TournamentError {
  return new TournamentError("bad-tournament", message, details);
}

export function checkSize(players: number, rounds: number): void {
  if (players <= MAX_PLAYERS && players * rounds <= MAX_PLAYER_ROUNDS) return;
  const most = Math.min(MAX_PLAYERS, Math.floor(MAX_PLAYER_ROUNDS / rounds));
  const message = `This event has ${players} players, and can have at most ${most}.`;
  throw new TournamentError("too-many-players", message, { players });
}

function checkPlayers(players: readonly Player[]): Map<PlayerId, Player> {
  const byId = new Map<PlayerId, Player>();
  let previous = 0;
  for (const player of players) {
    const details = { player: player.id };
    if (byId.has(player.id)) {
      throw new TournamentError("duplicate-player", `Two players have the id "${player.id}".`, details);
    }
    if (player.startNumber <= previous || player.startNumber > MAX_PLAYERS) {
      throw invalid(
        `Start numbers must rise from 1 to 9999, but ${player.name} has ${player.startNumber} after ${previous}.`,
        details,
      );
    }
    byId.set(player.id, player);
    previous = player.startNumber;
  }
  return byId;
}

/** The sides need not add up to one point, but must agree on whether there was a game. */
export function sidesAgree({ whiteResult, blackResult }: Pick<Board, "whiteResult" | "blackResult">): boolean {
  const isShared = [whiteResult, blackResult].some((result) => isUnfinished(result) || result === "unplayed-draw");
  if (isShared) return whiteResult === blackResult;
  return (gameScore(whiteResult) === null) === (gameScore(blackResult) === null);
}

function checkRound({ boards, byes }: Round, round: number, find: (id: PlayerId) => Player): void {
  const seated = new Set<PlayerId>();
  function seat(player: PlayerId): void {
    const { name } = find(player);
    if (seated.has(player)) throw invalid(`${name} appears twice in round ${round}.`, { player, round });
    seated.add(player);
  }
  boards.forEach((board, index) => {
    seat(board.white);
    seat(board.black);
    if (sidesAgree(board)) return;
    const results = `${board.whiteResult} for White and ${board.blackResult} for Black`;
    const message = `Board ${index + 1} of round ${round} cannot have ${results}.`;
    throw new TournamentError("bad-result", message, { round, board: index + 1 });
  });
  for (const bye of byes) seat(bye.player);
}

function checkAcceleration(tournament: Tournament, find: (id: PlayerId) => Player): void {
  const { acceleration, plannedRounds, pointSystem } = tournament;
  if (acceleration?.kind === "explicit") for (const entry of acceleration.points) find(entry.player);
  if (acceleration?.kind !== "baku") return;
  if (acceleration.lastPlayer !== undefined) find(acceleration.lastPlayer);
  if (plannedRounds === null) throw invalid("Baku acceleration needs the planned number of rounds.");
  if (toTenths(pointSystem.win) !== 2 * toTenths(pointSystem.draw) || pointSystem.loss !== 0) {
    throw invalid("Baku acceleration needs a win to be worth two draws, and a loss nothing.");
  }
}

/** Throws when a well-shaped event contradicts itself. */
export function checkConsistency(tournament: Tournament): void {
  checkSize(tournament.players.length, tournament.rounds.length);
  const players = checkPlayers(tournament.players);
  function find(player: PlayerId): Player {
    const found = players.get(player);
    if (found) return found;
    throw unknownPlayer(player);
  }
  for (const [index, round] of tournament.rounds.entries()) checkRound(round, index + 1, find);

  const requested = new Set<string>();
  for (const { player, round } of tournament.requestedByes) {
    const { name } = find(player);
    if (round <= tournament.rounds.length) {
      const message = `${name} cannot ask for a bye in round ${round}, which is already paired.`;
      throw new TournamentError("round-already-paired", message, { player, round });
    }
    const key = `${round} ${player}`;
    if (requested.has(key)) throw invalid(`${name} has two byes in round ${round}.`, { player, round });
    requested.add(key);
  }
  for (const { player } of tournament.adjustments) find(player);
  for (const group of tournament.keepApart) for (const player of group.players) find(player);
  for (const player of tournament.lots ?? []) find(player);
  checkAcceleration(tournament, find);
}
