import { type Opening, openingOf } from "@rookery/coach/openings";
import { checkFen, type GameRecord, NotationError, readPgn, replay } from "@rookery/notation";
import { ClubError } from "../../errors.js";
import type { Actor, Services } from "../../services.js";
import { read } from "../../transaction.js";
import { compute } from "../../work/compute.js";
import { refuseOwnPositions, refusePositionInPlay } from "../fair-play.js";
import { asPgn } from "../pasted.js";
import type { BestLine } from "../tasks.js";
import { solveEnding } from "./endings.js";
import { quotaOf } from "./quota.js";

/** A playout takes about as long as seven nodes. */
const ANALYSIS = {
  alphabeta: { nodes: 1_000_000, lines: 3 },
  mcts: { nodes: 150_000, lines: 3, search: "mcts" },
} as const;

/** What perfect play gives the side to move. */
export interface Solution {
  readonly outcome: "win" | "draw" | "loss";
  readonly mateIn: number | null;
  readonly line: readonly string[];
  readonly exceedsFiftyMoves: boolean;
}

export interface Analysis {
  readonly position: GameRecord;
  readonly opening: Opening | null;
  readonly lines: readonly BestLine[];
  readonly solution: Solution | null;
}

/** On a phone, moves are easier to come by than a FEN. */
function positionAfter(typed: string): GameRecord {
  const { games, refused } = readPgn(asPgn(typed), { maxGames: 1 });
  const [[game], [fault]] = [games, refused];
  if (fault) throw new ClubError("bad-position", { problem: fault.problem, move: fault.place.move });
  return replay(game?.moves ?? [], game?.startFen);
}

function readPosition(typed: string): GameRecord {
  const isFen = /\w\/\w+\/\w/.test(typed) && !/[[{]/.test(typed);
  try {
    return isFen ? replay([], checkFen(typed)) : positionAfter(typed);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    throw new ClubError("bad-notation", { problem: error.details });
  }
}

/** `whileSolving` is given the search's lines if the ending's tables have yet to be made. */
export async function analyze(
  services: Services,
  actor: Actor,
  typed: string,
  whileSolving: (analysis: Analysis) => Promise<void>,
  search: keyof typeof ANALYSIS = "alphabeta",
): Promise<Analysis> {
  const position = readPosition(typed);
  const { fen } = position;
  const opening = openingOf(position);
  await read(services, actor, async (view) => {
    await refusePositionInPlay(view, fen, 0);
    await refuseOwnPositions(view, actor, [fen], 1);
  });
  if (position.legalMoves.length === 0) return { position, opening, lines: [], solution: null };
  return quotaOf(services).study(actor, services.clock.now(), async () => {
    const { pool } = services;
    const lines = await compute(pool, actor, "bestLines", { fen, moves: [], ...ANALYSIS[search] }, "background");
    let probe = await compute(pool, actor, "probeEnding", fen, "background");
    if (probe.status === "missing") {
      await whileSolving({ position, opening, lines, solution: null });
      if (await solveEnding(services, probe.ending))
        probe = await compute(pool, actor, "probeEnding", fen, "background");
    }
    return { position, opening, lines, solution: probe.status === "solved" ? probe : null };
  });
}
