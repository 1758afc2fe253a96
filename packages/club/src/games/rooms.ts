import { setTimeout as sleep } from "node:timers/promises";
import { ClubError } from "../errors.js";
import type { Actor, Scope, Services } from "../services.js";
import { change, read } from "../transaction.js";
import { requireSide } from "./find.js";
import { hasBegun, isEngineTurn, isRealTime } from "./game.js";
import { showBoard } from "./lifecycle.js";
import { requireGame, updateGame } from "./store.js";

const POLL_MILLISECONDS = 100;

/** Records the channel that a game is posted in, where that is not the one in which it was started. */
export function setHome(services: Services, scope: Scope, gameId: string, channelId: string): Promise<void> {
  return change(services, scope, async (tx) => {
    const game = await requireGame(tx, gameId);
    await updateGame(tx, game, { ...game, channelId });
  });
}

/** Records where a game's board is, or with null that the place is gone. */
export function setRoom(services: Services, scope: Scope, gameId: string, roomId: string | null): Promise<void> {
  return change(services, scope, async (tx) => {
    const game = await requireGame(tx, gameId);
    await updateGame(tx, game, { ...game, roomId });
    await tx.log("game-placed", gameId, { roomId });
  });
}

/** Where a game's board is, once its notices are posted, since those may make its thread. The wait is in real time. */
export async function awaitRoom(
  services: Services,
  scope: Scope,
  gameId: string,
  milliseconds: number,
): Promise<string | null> {
  const giveUpAt = performance.now() + milliseconds;
  for (;;) {
    const { roomId, posting } = await read(services, scope, async (view) => {
      const rows = view.db.selectFrom("outbox").select("id").where("subject_id", "=", gameId);
      const first = await rows.where("lane", "=", "notice").where("run_at", "<=", view.now).limit(1).executeTakeFirst();
      return { roomId: (await requireGame(view, gameId)).roomId, posting: first !== undefined };
    });
    if (!posting || performance.now() > giveUpAt) return roomId;
    await sleep(POLL_MILLISECONDS);
  }
}

export interface ReopenInput {
  readonly gameId: string;
  /** A new home for a game whose channel is gone. */
  readonly channelId?: string | undefined;
}

/** Has a player's board posted anew, which reopens its thread, and hurries an engine whose move keeps failing. */
export function reopenGame(services: Services, actor: Actor, { gameId, channelId }: ReopenInput): Promise<void> {
  return change(services, actor, async (tx) => {
    const game = await requireGame(tx, gameId);
    await requireSide(tx, actor, game);
    if (!hasBegun(game)) throw new ClubError("game-not-begun", {});
    if (channelId !== undefined) await updateGame(tx, game, { ...game, channelId, roomId: null });
    if (isRealTime(game)) return;
    if (isEngineTurn(game)) await tx.enqueue(game.id, "engine-move", { version: game.version });
    await showBoard(tx, game, true);
  });
}
