import { type Color, opposite } from "@rookery/notation";
import { ClubError } from "../errors.js";
import { ensureOwnPlayer } from "../members/players.js";
import type { Delivery } from "../outbox/kinds.js";
import type { Actor, Services } from "../services.js";
import { type Change, change } from "../transaction.js";
import type { GameSummary } from "./contract.js";
import { ownSides } from "./find.js";
import { hasBegun, isRealTime, isSeek, type LiveGame, type OfferedGame, type OpenGame, playerIdsOf } from "./game.js";
import { GameClock, perMove, type TimeControl } from "./game-clock.js";
import {
  announceStart,
  type ColorWish,
  drawColor,
  finishGame,
  type GameTerms,
  newGame,
  showHeading,
} from "./lifecycle.js";
import { CHALLENGE_LIFE, LIMITS, REAL_TIME_CHALLENGE_LIFE } from "./limits.js";
import { findGame, insertGame, openGames, requireGame, updateGame } from "./store.js";
import { requirePlayable } from "./time-control.js";
import { summarize } from "./view.js";

export interface ChallengeInput {
  /** Without one it is a seek. */
  readonly opponent?: Pick<Actor, "accountId" | "name"> | undefined;
  readonly channelId: string;
  readonly rated?: boolean | undefined;
  /** Untimed by default. */
  readonly control?: TimeControl | undefined;
  readonly color?: ColorWish | undefined;
}

function isSentBy(game: OpenGame, playerId: string): boolean {
  return game.phase === "offered" && game.players[game.challenger] === playerId;
}

/** A challenge that a player has sent counts, since it may be accepted at any time. One received does not. */
function requireBelowGameLimit(open: readonly OpenGame[], playerId: string): void {
  const taken = open.filter((game) => game.kind === "challenge" && (game.phase === "live" || isSentBy(game, playerId)));
  if (taken.length >= LIMITS.memberGames) throw new ClubError("too-many-games", { most: LIMITS.memberGames });
}

export async function offerGame(tx: Change, side: Color, terms: Omit<GameTerms, "kind">): Promise<OfferedGame> {
  const [playerId, opponentId] = [terms.players[side] ?? "", terms.players[opposite(side)] ?? ""];
  if (playerId === opponentId) throw new ClubError("self-challenge", {});
  const open = await openGames(tx, [playerId]);
  const offered = open.filter(({ phase }) => phase === "offered");
  const twin = offered.find((game) => (opponentId ? playerIdsOf(game).includes(opponentId) : isSeek(game)));
  if (twin) throw new ClubError("already-challenged", { gameId: twin.id, byYou: isSentBy(twin, playerId) });
  if (offered.filter((game) => isSentBy(game, playerId)).length >= LIMITS.challenges) {
    throw new ClubError("too-many-challenges", { most: LIMITS.challenges });
  }
  requireBelowGameLimit(open, playerId);
  const expiresAt = tx.now + (terms.control.kind === "real-time" ? REAL_TIME_CHALLENGE_LIFE : CHALLENGE_LIFE);
  const game = await insertGame(tx, {
    ...newGame(tx, { ...terms, kind: "challenge" }),
    phase: "offered",
    challenger: side,
    expiresAt,
  });
  await tx.log("challenge-sent", game.id, { from: playerId, to: opponentId });
  await tx.schedule(game.id, "challenge-expiry", {}, { name: "expiry", at: expiresAt });
  await showHeading(tx, game);
  return game;
}

export async function challenge(services: Services, actor: Actor, input: ChallengeInput): Promise<GameSummary> {
  const { opponent, channelId, rated, color } = input;
  const control = requirePlayable(input.control ?? perMove(null));
  return change(services, actor, async (tx) => {
    const side = drawColor(color);
    const [own, theirs] = [await ensureOwnPlayer(tx, actor), opponent && (await ensureOwnPlayer(tx, opponent))];
    const [white, black] = side === "white" ? [own, theirs] : [theirs, own];
    const game = await offerGame(tx, side, {
      players: { white: white?.id ?? null, black: black?.id ?? null },
      rated: rated ?? false,
      control,
      channelId,
    });
    return summarize(tx, game);
  });
}

/** A player can sit at only one running clock, so their other requests for such a game lapse when one begins. */
export async function withdrawRealTimeChallenges(tx: Change, begun: LiveGame): Promise<void> {
  if (!isRealTime(begun)) return;
  for (const playerId of playerIdsOf(begun)) {
    for (const game of await openGames(tx, [playerId])) {
      if (isRealTime(game) && isSentBy(game, playerId))
        await finishGame(tx, game, { result: null, ending: "withdrawn", notify: [] });
    }
  }
}

/** `takerId`: the player who takes a seek. */
export async function acceptChallenge(tx: Change, game: OfferedGame, takerId: string = ""): Promise<LiveGame> {
  const side = opposite(game.challenger);
  const playerId = game.players[side] ?? takerId;
  requireBelowGameLimit(await openGames(tx, [playerId]), playerId);
  await tx.cancel(game.id);
  const clock = GameClock.start(game.clock.state.control, "white", tx.now);
  const start = {
    players: { ...game.players, [side]: playerId },
    clock,
    startedAt: tx.now,
    sequence: tx.nextSequence(),
  };
  const begun = await announceStart(tx, await updateGame(tx, game, { ...game, ...start, phase: "live", offer: null }));
  await withdrawRealTimeChallenges(tx, begun);
  return begun;
}

/** Starts the game that a seek asks for. Taking it twice gives the same game. */
export function takeSeek(services: Services, actor: Actor, gameId: string): Promise<GameSummary> {
  return change(services, actor, async (tx) => {
    const game = await requireGame(tx, gameId);
    const isOwn = (await ownSides(tx, actor, game)).length > 0;
    if (game.phase === "live" && isOwn) return summarize(tx, game);
    if (game.phase !== "offered" || !isSeek(game)) throw new ClubError(hasBegun(game) ? "seek-taken" : "no-offer", {});
    if (isOwn) throw new ClubError("own-offer", {});
    return summarize(tx, await acceptChallenge(tx, game, (await ensureOwnPlayer(tx, actor)).id));
  });
}

export function expireChallenge(services: Services, delivery: Delivery): Promise<void> {
  return change(services, delivery, async (tx) => {
    const game = await findGame(tx, delivery.subjectId);
    if (game?.phase === "offered") await finishGame(tx, game, { result: null, ending: "expired", notify: [] });
  });
}
