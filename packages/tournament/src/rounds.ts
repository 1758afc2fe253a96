import { shown } from "@rookery/arguments";
import { bakuGroup } from "./acceleration.js";
import { sidesAgree } from "./check.js";
import { TournamentError } from "./error.js";
import { type Board, type Bye, isRoundRobin, type PlayerId, RESULTS, type Result, type Tournament } from "./model.js";
import { checkIsEvent, parseTournament } from "./schema.js";

/** Both sides of a board's result. */
export type BoardResult = Pick<Board, "whiteResult" | "blackResult">;

const SHORT_RESULTS = {
  "1-0": ["win", "loss"],
  "0-1": ["loss", "win"],
  "1/2": ["draw", "draw"],
  "1/2-1/2": ["draw", "draw"],
  "½": ["draw", "draw"],
  "½-½": ["draw", "draw"],
  "0.5-0.5": ["draw", "draw"],
  "0-0": ["loss", "loss"],
  "+-": ["forfeit-win", "forfeit-loss"],
  "-+": ["forfeit-loss", "forfeit-win"],
  "--": ["forfeit-loss", "forfeit-loss"],
  "==": ["unplayed-draw", "unplayed-draw"],
  postponed: ["postponed", "postponed"],
  "*": ["pending", "pending"],
} as const satisfies Record<string, readonly [Result, Result]>;

/** Short ways to give a result, PGN's among them. `+-`, `-+` and `--` are forfeits, `==` an unplayed draw, `*` no result yet. */
export type ShortResult = keyof typeof SHORT_RESULTS;

/** A round as it is paired, before any result. */
export interface RoundPairing {
  /** If given, it must be the event's next round, so that a pairing cannot be added twice. */
  readonly round?: number;
  readonly boards: readonly { readonly white: PlayerId; readonly black: PlayerId }[];
  /** The player left over. */
  readonly bye?: PlayerId | null;
}

export function boardResult(result: ShortResult | BoardResult): BoardResult {
  // As it is copied from a page of results, with spaces or a longer dash.
  const plain = typeof result === "string" ? result.replace(/\s/g, "").replace(/[–—−]/g, "-") : result;
  const shorthand = Object.entries(SHORT_RESULTS).find(([score]) => score === plain)?.[1];
  if (shorthand) return { whiteResult: shorthand[0], blackResult: shorthand[1] };
  if (typeof result === "object" && RESULTS.includes(result?.whiteResult) && RESULTS.includes(result.blackResult)) {
    if (sidesAgree(result)) return { whiteResult: result.whiteResult, blackResult: result.blackResult };
  }
  const message = `${JSON.stringify(result)} is not a result. Use one of ${Object.keys(SHORT_RESULTS).join(", ")}.`;
  throw new TournamentError("bad-result", message, { result });
}

function checkPairing(pairing: RoundPairing, next: number): void {
  if (!Array.isArray(pairing?.boards)) {
    const message = "Give a round as an object such as { boards: [{ white, black }], bye }.";
    throw new TournamentError("bad-tournament", message, { path: "boards" });
  }
  const { round = next } = pairing;
  if (round === next) return;
  if (Number.isInteger(round) && round >= 1 && round < next) {
    throw new TournamentError("round-already-paired", `Round ${round} is already paired.`, { round });
  }
  const message = `This pairing is for round ${shown(round)}, but the next round is ${next}.`;
  throw new TournamentError("unknown-round", message, { round });
}

function checkNotExcused({ players }: Tournament, byes: readonly Bye[], pairing: RoundPairing, round: number): void {
  const placed = new Set([pairing.bye, ...pairing.boards.flatMap((board) => [board?.white, board?.black])]);
  const player = byes.find((bye) => placed.has(bye.player))?.player;
  if (player === undefined) return;
  const name = players.find(({ id }) => id === player)?.name;
  const message = `${name} has asked for a bye in round ${round}, and cannot be paired in it.`;
  throw new TournamentError("bad-tournament", message, { player, round });
}

/**
 * Adds the next round with its games pending. Byes requested for it move into it, except those of withdrawn players.
 * @throws TournamentError `no-rounds-left`, `round-already-paired`, `unknown-round`, `unknown-player`, `bad-tournament`
 */
export function addRound(tournament: Tournament, pairing: RoundPairing): Tournament {
  checkIsEvent(tournament);
  const round = tournament.rounds.length + 1;
  checkPairing(pairing, round);
  if (round > (tournament.plannedRounds ?? Infinity)) {
    const message = `All ${tournament.plannedRounds} planned rounds are paired. Raise plannedRounds to add another.`;
    throw new TournamentError("no-rounds-left", message, { round });
  }
  const withdrawn = new Set(tournament.players.filter((player) => player.withdrawn).map((player) => player.id));
  const byes: Bye[] = tournament.requestedByes
    .filter((bye) => bye.round === round && !withdrawn.has(bye.player))
    .map(({ player, kind }) => ({ player, kind }));
  checkNotExcused(tournament, byes, pairing, round);
  if (pairing.bye !== undefined && pairing.bye !== null)
    byes.push({ player: pairing.bye, kind: isRoundRobin(tournament.system) ? "zero-bye" : "pairing-bye" });
  const boards = pairing.boards.map((board) => ({ white: board?.white, black: board?.black, ...boardResult("*") }));

  let { acceleration } = tournament;
  if (acceleration?.kind === "baku") {
    const last = bakuGroup(tournament.players, acceleration.lastPlayer).at(-1);
    if (last) acceleration = { kind: "baku", lastPlayer: last.id };
  }
  return parseTournament({
    ...tournament,
    acceleration,
    rounds: [...tournament.rounds, { boards, byes }],
    requestedByes: tournament.requestedByes.filter((bye) => bye.round !== round),
  });
}

/**
 * Sets or corrects the result of a board. Rounds and boards count from 1.
 * @throws TournamentError `unknown-round`, `unknown-board`, `bad-result`
 */
export function recordResult(
  tournament: Tournament,
  round: number,
  board: number,
  result: ShortResult | BoardResult,
): Tournament {
  checkIsEvent(tournament);
  const oldRound = tournament.rounds[round - 1];
  if (!oldRound) throw new TournamentError("unknown-round", `Round ${round} is not paired.`, { round });
  const oldBoard = oldRound.boards[board - 1];
  if (!oldBoard) throw new TournamentError("unknown-board", `Round ${round} has no board ${board}.`, { round, board });
  const boards = [...oldRound.boards];
  boards[board - 1] = { ...oldBoard, ...boardResult(result) };
  const rounds = [...tournament.rounds];
  rounds[round - 1] = { ...oldRound, boards };
  return { ...tournament, rounds };
}
