import { createHash } from "node:crypto";
import { SECOND } from "../../clock.js";
import { type LiveGame, sideToMove } from "../game.js";

/** The engine budgets as if this many moves were always left. */
const MOVES_AHEAD = 40;
/** The first plies and recaptures are played at this share of the usual time. */
const QUICK = { plies: 10, share: 0.3 } as const;
/** Quicker looks like a fault, and nobody likes to wait longer for a program. */
const PAUSE = { shortest: 0.4 * SECOND, longest: 8 * SECOND } as const;
/** No move takes more than this share of what is left, so the time can never run out. */
const LARGEST_SHARE = 0.05;

function isRecapture({ history }: LiveGame, move: string): boolean {
  const last = history.at(-1);
  return last?.san.includes("x") === true && last.uci.slice(2, 4) === move.slice(2, 4);
}

/**
 * How long the engine seems to think about its move in a real-time game, in milliseconds. It is charged this and no more,
 * however long its search had to wait for a thread.
 */
export function thinkingTime(game: LiveGame, move: string): number {
  const { control, left } = game.clock.state;
  const time = left[sideToMove(game)] ?? 0;
  const usual = time / MOVES_AHEAD + (control.kind === "real-time" ? control.increment / 2 : 0);
  const chance = createHash("sha256").update(`${game.id} ${game.version}`).digest().readUInt8() / 255;
  const isQuick = game.history.length < QUICK.plies || isRecapture(game, move);
  const wanted = Math.min(usual, PAUSE.longest) * (isQuick ? QUICK.share : 1) * (0.25 + 0.75 * chance);
  return Math.floor(Math.min(Math.max(wanted, PAUSE.shortest), time * LARGEST_SHARE));
}
