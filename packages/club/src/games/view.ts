import { type GameRecord, recordOf } from "@rookery/notation";
import { gameScore, isUnfinished, type Result } from "@rookery/tournament";
import { arenaNamesOf, arenaRulingsOf } from "../arenas/of-games.js";
import { boardDetailsSchema, gameIdOf } from "../events/model/board.js";
import type { ClubPlayer } from "../members/model.js";
import { playersById } from "../members/players.js";
import { readJson } from "../storage/json.js";
import type { View } from "../transaction.js";
import type { GameSummary, Ruling } from "./contract.js";
import {
  claimableFrom,
  type FinalResult,
  type Game,
  isEngineTurn,
  isSerious,
  outcomeOf,
  playerIdsOf,
  sideToMove,
  standingOffer,
  stateOf,
} from "./game.js";
import { moveTimeOf } from "./game-clock.js";

function pointsOf(result: Result): number {
  return gameScore(result) ?? (result === "forfeit-win" ? 1 : result === "unplayed-draw" ? 0.5 : 0);
}

/** Null where the points do not add up to one, as when both players lose. */
function resultOfRuling({ white, black }: Ruling): FinalResult | null {
  if (white + black !== 1) return null;
  return white === black ? "1/2-1/2" : white > black ? "1-0" : "0-1";
}

/** By game: the result that its board has in the event, for each game that is over and did not end so itself. */
async function rulingsOf({ db }: View, games: readonly Game[]): Promise<Map<string, Ruling>> {
  const boardIds = games.flatMap((game) => (stateOf(game) === "over" && game.board?.boardId) || []);
  const rulings = new Map<string, Ruling>();
  if (boardIds.length === 0) return rulings;
  for (const board of await db.selectFrom("event_boards").selectAll().where("id", "in", boardIds).execute()) {
    // A board may have had an earlier game, which its result says nothing about.
    const gameId = gameIdOf(readJson(boardDetailsSchema, board.details));
    const game = games.find(({ id }) => id === gameId);
    if (!game || isUnfinished(board.white_result)) continue;
    const forfeit = [board.white_result, board.black_result].includes("forfeit-loss");
    const ruling = { white: pointsOf(board.white_result), black: pointsOf(board.black_result), forfeit };
    const { result } = outcomeOf(game);
    if (result === null || result !== resultOfRuling(ruling)) rulings.set(game.id, ruling);
  }
  return rulings;
}

export interface GameView extends GameSummary {
  readonly position: GameRecord;
  /** In a real-time game: the mover's clock after each move. */
  readonly timesLeft: readonly number[];
}

/** What games refer to by id, read once for all of them. */
interface Related {
  readonly players: ReadonlyMap<string, ClubPlayer>;
  readonly eventNames: ReadonlyMap<string, string>;
  readonly rulings: ReadonlyMap<string, Ruling>;
}

async function relatedTo(view: View, games: readonly Game[]): Promise<Related> {
  const eventIds = [...new Set(games.flatMap(({ board }) => board?.eventId ?? []))];
  const named = view.db.selectFrom("events").select(["id", "name"]).where("id", "in", eventIds);
  const events = eventIds.length === 0 ? [] : await named.execute();
  return {
    players: await playersById(view, games.flatMap(playerIdsOf)),
    eventNames: new Map([...events, ...(await arenaNamesOf(view, games))].map(({ id, name }) => [id, name])),
    rulings: new Map([...(await rulingsOf(view, games)), ...(await arenaRulingsOf(view, games))]),
  };
}

function toSummary(game: Game, { players, eventNames, rulings }: Related): GameSummary {
  const { result, ending } = outcomeOf(game);
  const ruling = rulings.get(game.id) ?? null;
  const { control } = game.clock.state;
  const lastOffer = game.phase === "live" ? game.offer : null;
  return {
    id: game.id,
    clubId: game.clubId,
    kind: game.kind,
    state: stateOf(game),
    white: players.get(game.players.white ?? "") ?? null,
    black: players.get(game.players.black ?? "") ?? null,
    level: game.level,
    rated: game.rated,
    serious: isSerious(game),
    board: game.board && { ...game.board, eventName: eventNames.get(game.board.eventId) ?? "" },
    version: game.version,
    plies: game.history.length,
    turn: sideToMove(game),
    offer: standingOffer(game),
    declined: lastOffer?.declined ? { kind: lastOffer.kind, by: lastOffer.by } : null,
    moveTime: moveTimeOf(control),
    realTime: control.kind === "real-time" ? control : null,
    deadline: game.phase === "live" && !isEngineTurn(game) ? game.clock.flagAt() : null,
    expiresAt: game.phase === "offered" ? game.expiresAt : null,
    heldUntil: game.phase === "held" ? game.heldUntil : null,
    claimableFrom: claimableFrom(game),
    result: ruling ? resultOfRuling(ruling) : result,
    ruling,
    ending,
    channelId: game.channelId,
    roomId: game.roomId,
    nudges: game.nudges,
    startedAt: game.startedAt,
  };
}

export async function summarizeAll(view: View, games: readonly Game[]): Promise<GameSummary[]> {
  const related = await relatedTo(view, games);
  return games.map((game) => toSummary(game, related));
}

export async function summarize(view: View, game: Game): Promise<GameSummary> {
  return toSummary(game, await relatedTo(view, [game]));
}

export async function viewOf(view: View, game: Game): Promise<GameView> {
  const timesLeft = game.history.flatMap(({ timeLeft }) => timeLeft ?? []);
  return { ...(await summarize(view, game)), position: recordOf(game.history), timesLeft };
}
