import { LEVELS } from "@rookery/core/levels";
import { type Color, opposite } from "@rookery/notation";
import { ClubError } from "../errors.js";
import { ensureOwnPlayer } from "../members/players.js";
import type { Actor, Services } from "../services.js";
import { type Change, change, type View } from "../transaction.js";
import { acceptChallenge, offerGame, withdrawRealTimeChallenges } from "./challenges.js";
import type { GameSummary } from "./contract.js";
import { type Requester, requireSide } from "./find.js";
import { type Game, outcomeOf, stateOf, winFor } from "./game.js";
import { perMove, type TimeControl } from "./game-clock.js";
import { beginGame, type ColorWish, drawColor } from "./lifecycle.js";
import { LIMITS } from "./limits.js";
import { finishedGames, openGames, requireGame } from "./store.js";
import { requirePlayable } from "./time-control.js";
import { summarize, summarizeAll } from "./view.js";

export interface PlayInput {
  readonly channelId: string;
  readonly level?: number | undefined;
  readonly color?: ColorWish | undefined;
  /** Untimed by default. */
  readonly control?: TimeControl | undefined;
}

const NEWCOMER_LEVEL = 2;
const GAMES_LOOKED_BACK = 10;

/** One level up after a win, and one down after a loss. A game given up before both had moved says nothing. */
async function suitableLevel(view: View, playerId: string): Promise<number> {
  const recent = await finishedGames(view, [playerId], GAMES_LOOKED_BACK, ["engine"]);
  const last = recent.find((game) => game.history.length >= 2);
  if (!last?.level) return NEWCOMER_LEVEL;
  const side = last.players.white === playerId ? "white" : "black";
  const { result } = outcomeOf(last);
  const step = Number(result === winFor(side)) - Number(result === winFor(opposite(side)));
  return Math.min(LEVELS.length, Math.max(1, last.level + step));
}

async function beginEngineGame(
  tx: Change,
  playerId: string,
  side: Color,
  terms: Pick<Game, "level" | "channelId" | "rematchOf"> & { readonly control: TimeControl },
): Promise<Game> {
  if (!LEVELS.some(({ level }) => level === terms.level))
    throw new ClubError("unknown-level", { highest: LEVELS.length });
  const live = (await openGames(tx, [playerId])).filter(({ kind }) => kind === "engine");
  if (live.length >= LIMITS.engineGames) {
    throw new ClubError("too-many-engine-games", { games: await summarizeAll(tx, live) });
  }
  const players = { white: side === "white" ? playerId : null, black: side === "black" ? playerId : null };
  const game = await beginGame(tx, { kind: "engine", players, ...terms });
  await withdrawRealTimeChallenges(tx, game);
  return game;
}

export function playEngine(services: Services, actor: Actor, input: PlayInput): Promise<GameSummary> {
  return change(services, actor, async (tx) => {
    const { id } = await ensureOwnPlayer(tx, actor);
    const control = requirePlayable(input.control ?? perMove(null));
    const level = input.level ?? (await suitableLevel(tx, id));
    const terms = { level, control, channelId: input.channelId, rematchOf: null };
    return summarize(tx, await beginEngineGame(tx, id, drawColor(input.color), terms));
  });
}

export interface RematchInput {
  readonly gameId: string;
  /** Against the engine: another level than before. */
  readonly level?: number | undefined;
}

/**
 * Plays again with the colors changed. Between members that is a challenge, which the opponent's own wish for a rematch
 * accepts. Asking twice gives the same game.
 */
export function rematch(services: Services, by: Requester, { gameId, level }: RematchInput): Promise<GameSummary> {
  return change(services, by, async (tx) => {
    const last = await requireGame(tx, gameId);
    const side = opposite(await requireSide(tx, by, last));
    if (stateOf(last) !== "over") throw new ClubError("game-not-over", {});
    if (last.kind === "event") throw new ClubError("no-rematch", {});
    const playerId = last.players[opposite(side)] ?? "";
    const place = { channelId: last.channelId, rematchOf: last.id, control: last.clock.state.control };
    const following = (await openGames(tx, [playerId])).filter((game) => game.rematchOf === last.id);
    if (last.kind === "engine") {
      const terms = { ...place, level: level ?? last.level };
      const begun = following.find((game) => game.level === terms.level);
      return summarize(tx, begun ?? (await beginEngineGame(tx, playerId, side, terms)));
    }
    if ((await summarize(tx, last))[side]?.erased) throw new ClubError("opponent-erased", {});
    const [next] = following;
    if (next?.phase === "offered" && next.challenger !== side) return summarize(tx, await acceptChallenge(tx, next));
    const players = { white: last.players.black, black: last.players.white };
    const terms = { players, rated: last.rated };
    return summarize(tx, next ?? (await offerGame(tx, side, { ...place, ...terms })));
  });
}
