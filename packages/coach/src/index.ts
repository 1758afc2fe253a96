export { type Advice, adviseMove, assessMove } from "./advice.js";
export type { Evaluation, GameMoves } from "./evaluation.js";
export { type Attempt, tryMove } from "./puzzles/attempt.js";
export { gradePuzzle } from "./puzzles/grade.js";
export {
  advanceProof,
  distinctPuzzles,
  minePuzzles,
  type Proof,
  type Puzzle,
  puzzleCandidates,
  verifyPuzzle,
} from "./puzzles/mine.js";
export { explainPuzzle, type PosedPuzzle, posePuzzle } from "./puzzles/posed.js";
export { type GradedPuzzle, STARTER_FILE, starterLine, starterPuzzles } from "./puzzles/starter.js";
export type { Reason } from "./reasons/reason.js";
export { type Judgment, judge, type TurningPoint } from "./review/judge.js";
export { advanceSurvey, NEW_SURVEY, type Survey, surveyGame } from "./review/survey.js";
export type { Fault } from "./review/verdict.js";
export { THEMES, type Theme } from "./tactics/tactic.js";
