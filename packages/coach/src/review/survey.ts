import type { Engine } from "@rookery/core/search";
import { replay } from "@rookery/notation";
import { type Evaluation, evaluateAt, type GameMoves } from "../evaluation.js";
import { judge } from "./judge.js";
import { chancesLost, LOSS } from "./verdict.js";

/** The engine's pass over a game, as far as it has come. It is plain data, so any thread can take it further. */
export interface Survey {
  /** Of the start, and of the position after each move. */
  readonly evaluations: readonly Evaluation[];
  /** The faults that still await a deeper look, by ply; null until the first pass is over. */
  readonly doubts: readonly number[] | null;
  /** How much is done, from 0 to 1. At 1 the evaluations are final. */
  readonly share: number;
}

export const NEW_SURVEY: Survey = { evaluations: [], doubts: null, share: 0 };

/** The first pass shares these nodes among a game's positions, within the bounds for each. */
const FIRST_PASS = { nodes: 1_300_000, leastEach: 16_000, mostEach: 200_000, share: 0.6 } as const;
/** The positions on either side of a fault are searched again, so that its name and its reason rest on more. */
const SECOND_LOOK = { nodesEach: 80_000, pliesPerFault: 10, leastFaults: 6 } as const;
/** A slice holds a thread for about a quarter of a second. */
const NODES_PER_SLICE = 200_000;

const DRAWN: Evaluation = { score: { type: "cp", value: 0 }, line: [] };

/**
 * The plies of the costliest faults. The engine's own choice is no fault, so a fall after it counts too: the first look
 * has walked into the same trap as the player.
 */
function doubtsOf(game: GameMoves, evaluations: readonly Evaluation[]): number[] {
  const most = Math.max(SECOND_LOOK.leastFaults, Math.round(game.moves.length / SECOND_LOOK.pliesPerFault));
  const { turningPoints } = judge(game, evaluations);
  const costs = evaluations.slice(1).map((after, index) => {
    const [ply, before] = [index + 1, evaluations[index] as Evaluation];
    return { ply, loss: turningPoints.find((point) => point.ply === ply)?.loss ?? chancesLost(before, after) };
  });
  const gravest = costs.filter(({ loss }) => loss >= LOSS.inaccuracy).sort((a, b) => b.loss - a.loss);
  return gravest.slice(0, most).map(({ ply }) => ply);
}

function firstPass(engine: Engine, game: GameMoves, done: readonly Evaluation[]): Survey {
  const positions = game.moves.length + 1;
  const { leastEach, mostEach } = FIRST_PASS;
  const nodes = Math.max(leastEach, Math.min(mostEach, Math.floor(FIRST_PASS.nodes / positions)));
  const end = Math.min(positions, done.length + Math.floor(NODES_PER_SLICE / nodes));
  const evaluations = [...done];
  // Last first, so that each search learns from the next.
  for (let plies = end - 1; plies >= done.length; plies--) evaluations[plies] = evaluateAt(engine, game, plies, nodes);
  if (end < positions) return { evaluations, doubts: null, share: (FIRST_PASS.share * end) / positions };
  if (replay(game.moves, game.startFen).ending?.winner === null) evaluations[game.moves.length] = DRAWN;
  const doubts = nodes < SECOND_LOOK.nodesEach ? doubtsOf(game, evaluations) : [];
  return { evaluations, doubts, share: doubts.length === 0 ? 1 : FIRST_PASS.share };
}

function secondLook(engine: Engine, game: GameMoves, survey: Survey, [ply = 1, ...doubts]: readonly number[]): Survey {
  const evaluations = [...survey.evaluations];
  for (const plies of [ply, ply - 1].filter((each) => evaluations[each]?.line.length)) {
    evaluations[plies] = evaluateAt(engine, game, plies, SECOND_LOOK.nodesEach);
  }
  return { evaluations, doubts, share: 1 - ((1 - survey.share) * doubts.length) / (doubts.length + 1) };
}

/** Does the next slice of a survey. The same game always gives the same result. */
export function advanceSurvey(engine: Engine, game: GameMoves, survey: Survey): Survey {
  engine.newGame();
  return survey.doubts ? secondLook(engine, game, survey, survey.doubts) : firstPass(engine, game, survey.evaluations);
}

/** A whole survey on the calling thread, for `judge` and `puzzleCandidates`. */
export function surveyGame(
  engine: Engine,
  game: GameMoves,
  onProgress?: (share: number) => void,
): readonly Evaluation[] {
  let survey = NEW_SURVEY;
  while (survey.share < 1) {
    onProgress?.(survey.share);
    survey = advanceSurvey(engine, game, survey);
  }
  return survey.evaluations;
}
