export type { PuzzleNotices, PuzzleRefusals } from "./contract.js";
export { type DailyPlan, getDailyPlan, getDailyPost, planDailyPuzzle, stopDailyPuzzle } from "./daily.js";
export { puzzleToken, type Solver, solverOfToken } from "./links.js";
export { PUZZLE_KINDS } from "./model.js";
export { answerPuzzle, getPuzzle, givePuzzleUp, hintPuzzle, type PuzzlePlace } from "./solving.js";
export { type PuzzleWish, startPuzzle } from "./start.js";
export type { PuzzleView } from "./view.js";
