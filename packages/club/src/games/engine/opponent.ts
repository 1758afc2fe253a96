import { createHash } from "node:crypto";
import { type Color, opposite } from "@rookery/notation";
import type { Delivery } from "../../outbox/kinds.js";
import type { Services } from "../../services.js";
import { type Change, change, read, type View } from "../../transaction.js";
import { compute } from "../../work/compute.js";
import type { GameJobs } from "../contract.js";
import { type Game, isEngineTurn, isRealTime, type LiveGame, movesOf, outcomeOf, winFor } from "../game.js";
import { applyMove, finishGame } from "../lifecycle.js";
import { TURN_TIMER } from "../real-time/timers.js";
import { findGame, finishedGames } from "../store.js";
import type { EngineTurn } from "../tasks.js";
import { solveEnding } from "./endings.js";
import { thinkingTime } from "./pace.js";
import { quotaOf } from "./quota.js";

/** What the engine remembers of its games against a member, when it chooses an opening. */
const REMEMBERED = { games: 20, plies: 30 } as const;

function engineSide(game: Game): Color {
  return game.players.white === null ? "white" : "black";
}

function memberOf(game: Game): string {
  return game.players.white ?? game.players.black ?? "";
}

async function pastGames(view: View, game: Game): Promise<EngineTurn["pastGames"]> {
  if (game.history.length >= REMEMBERED.plies) return [];
  return (await finishedGames(view, [memberOf(game)], REMEMBERED.games, ["engine"])).map((past) => {
    const color = engineSide(past);
    const { result } = outcomeOf(past);
    const notWon = result === winFor(opposite(color)) ? "loss" : "draw";
    const moves = movesOf(past).slice(0, REMEMBERED.plies);
    return { moves, color, result: result === winFor(color) ? "win" : notWon };
  });
}

/** The game, if it still waits for the engine's move at that version. */
async function stillDue(view: View, gameId: string, version: number): Promise<LiveGame | undefined> {
  const game = await findGame(view, gameId);
  const isDue = game?.phase === "live" && game.version === version && isEngineTurn(game);
  return isDue && !game.clock.state.stopped ? game : undefined;
}

async function playOrResign(tx: Change, game: LiveGame, { move, resign }: GameJobs["engine-reply"]): Promise<void> {
  if (resign)
    await finishGame(tx, game, { result: winFor(opposite(engineSide(game))), ending: "resignation", notify: [] });
  else await applyMove(tx, game, move, { movedAt: game.clock.state.since + thinkingTime(game, move) });
}

/** Plays the move that the engine has found, once it has seemed to think for long enough. */
export function makeEngineReply(
  services: Services,
  delivery: Delivery,
  reply: GameJobs["engine-reply"],
): Promise<void> {
  return change(services, delivery, async (tx) => {
    const game = await stillDue(tx, delivery.subjectId, reply.version);
    if (game) await playOrResign(tx, game, reply);
  });
}

/** Searches outside any transaction, and plays only if the game has not changed, so a repeated job moves once. */
export async function makeEngineMove(
  services: Services,
  delivery: Delivery,
  { version }: GameJobs["engine-move"],
): Promise<void> {
  const due = await read(services, delivery, async (view) => {
    const game = await stillDue(view, delivery.subjectId, version);
    return game && { game, pastGames: await pastGames(view, game) };
  });
  if (!due) return;
  const turn: EngineTurn = {
    level: due.game.level ?? 1,
    moves: movesOf(due.game),
    seed: createHash("sha256").update(due.game.id).digest().readUInt32LE() >>> 1,
    pastGames: due.pastGames,
  };
  const answer = await quotaOf(services).inTurn(memberOf(due.game), () =>
    compute(services.pool, delivery, "engineMove", turn, "move"),
  );
  if (answer.missingEnding) void solveEnding(services, answer.missingEnding);
  await change(services, delivery, async (tx) => {
    const game = await stillDue(tx, delivery.subjectId, version);
    if (!game) return;
    const reply = { version, move: answer.move, resign: answer.resign };
    if (!isRealTime(game)) return playOrResign(tx, game, reply);
    const at = Math.min(game.clock.state.since, tx.now) + thinkingTime(game, reply.move);
    await tx.schedule(game.id, "engine-reply", reply, { ...TURN_TIMER, at });
  });
}

export function engineAcceptsDraw(services: Services, game: Game): Promise<boolean> {
  const offer = { level: game.level ?? 1, moves: movesOf(game), color: engineSide(game) };
  return quotaOf(services).question(memberOf(game), () =>
    compute(services.pool, { clubId: game.clubId }, "engineDraw", offer, "move"),
  );
}
