import { isRefusal, type Services } from "@rookery/club";
import {
  answerPuzzle,
  getPuzzle,
  givePuzzleUp,
  hintPuzzle,
  type PuzzleView,
  type Solver,
  solverOfToken,
  startPuzzle,
} from "@rookery/club/puzzles";
import type { Say } from "@rookery/words";
import { Hono } from "hono";
import { z } from "zod";
import { clubSpeaker, type Env, RequestError, type Visit, type Web } from "../context.js";
import { limitBody, type Rate, RateLimiter } from "../limits.js";
import { send } from "../resource.js";
import { puzzlePage, puzzleState } from "./view.js";

/** Each tap is a write, so one link must not tap without end. */
const SOLVER_RATE: Rate = { burst: 60, perSecond: 2 };
const MOST_BODY_BYTES = 256;
const PATH = "/:token/:attempt{[0-9a-z]{1,32}}";

const TAP = z.object({
  action: z.enum(["move", "hint", "solution", "regular", "mistake"]),
  plies: z.number().int(),
  move: z.string().max(5),
});

function perform(services: Services, solver: Solver, attemptId: string, tap: z.infer<typeof TAP>): Promise<PuzzleView> {
  const { action, plies, move } = tap;
  if (action === "move") return answerPuzzle(services, solver, { attemptId, plies, move });
  if (action === "hint") return hintPuzzle(services, solver, { attemptId, plies });
  if (action === "solution") return givePuzzleUp(services, solver, { attemptId, plies });
  return startPuzzle(services, solver, { kind: action });
}

/** The page of a puzzle link, and its taps. */
export function puzzleRoutes(web: Web): Hono<Env> {
  const { services } = web;
  const limiter = new RateLimiter(services.clock, SOLVER_RATE);

  async function solverOf(visit: Visit): Promise<{ solver: Solver; say: Say }> {
    const solver = await solverOfToken(services, visit.req.param("token") ?? "");
    if (!solver) throw new RequestError("bad-puzzle-link");
    const say = await clubSpeaker(web, solver, visit);
    if (!limiter.take(solver.playerId)) throw new RequestError("too-many");
    return { solver, say };
  }

  return new Hono<Env>()
    .get(PATH, async (visit) => {
      const { solver, say } = await solverOf(visit);
      const puzzle = await getPuzzle(services, solver, visit.req.param("attempt")).catch((error) => {
        throw isRefusal(error, "unknown-puzzle") ? new RequestError("bad-puzzle-link") : error;
      });
      return send(visit, puzzlePage(say, visit.req.path, puzzle));
    })
    .post(PATH, limitBody(MOST_BODY_BYTES), async (visit) => {
      const { solver, say } = await solverOf(visit);
      const tap = TAP.safeParse(await visit.req.json().catch(() => undefined));
      if (!tap.success) throw new RequestError("bad-request");
      const puzzle = await perform(services, solver, visit.req.param("attempt"), tap.data);
      return visit.json(puzzleState(say, puzzle));
    });
}
