export { clockLabel } from "./clocks.js";
export { describeListProblem } from "./entry-list.js";
export type { Key, PlainKey, Values } from "./keys.js";
export { LANGUAGES, speaker } from "./languages.js";
export { markedName, type NameOf, scoreValues, shortList, withHalves } from "./phrases.js";
export { describePuzzle, type PuzzleWords } from "./puzzles.js";
export { describeReasons } from "./reasons.js";
export { type Messages, makeSpeaker, type Say } from "./say.js";
