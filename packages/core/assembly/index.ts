import { initializeAttacks } from "./board/attacks";
import { currentPosition } from "./board/game";
import { Move } from "./board/move";
import { initializeKeys } from "./board/zobrist";
import { ALL_TERMS, endgameShare, evaluateTerms, middlegameShare } from "./eval/classical/classical";
import { COUNTS } from "./eval/classical/tally";
import { evaluate } from "./eval/evaluate";
import { evaluateNetwork, inputsOf } from "./eval/network";
import { initializeReductions } from "./search/reductions";

// The module's exports. src/wasm/exports.ts gives their types to JavaScript.

export {
  clearBoard,
  currentPosition,
  dropIllegalEnPassant,
  finishSetup,
  givesCheck,
  isGameDrawn,
  isMaterialInsufficient,
  listMoves,
  listMovesLike,
  moveList,
  perft,
  playMove,
  putPiece,
  repliesTo,
  restartGame,
  takeBack,
} from "./board/game";
export { setNoise, useNetwork } from "./eval/evaluate";
export { attachNetwork } from "./eval/network";
export { glance, glancedMove, glancedNodes, repeats } from "./levels/glance";
export { deepestPlayout, runPlayouts } from "./mcts/playout";
export { listMoveRows, listPositionRows, policyRows, policyWeights } from "./mcts/policy";
export { beginTree } from "./mcts/reuse";
export { treeFullness, treeRoot } from "./mcts/tree";
export {
  beginSearch,
  clearLearning,
  deepestPly,
  nodesSearched,
  pvAddress,
  pvLength,
  searchRoot,
  wasStopped,
} from "./search/control";
export { limitNodes } from "./search/progress";
export { allowAllRootMoves, banRootMove, effortOn } from "./search/root";
export { clearTable, tableFullness } from "./search/table";
export { setProbedPieces } from "./search/tablebase";
export { addEnding, forgetEndings, solverMemory } from "./tablebase/layout";
export { beginSolving, finishSolving, retractFrom, surveyPositions } from "./tablebase/solve";
export { beginWalk, hasGameRepeated, listWalkMoves, walkMoveList, walkOn } from "./tablebase/walk";

/** Fills the tables that all threads share. Once for each memory. */
export function initialize(): void {
  initializeAttacks();
  initializeKeys();
  initializeReductions();
}

export function listInputs(): usize {
  return inputsOf(currentPosition());
}

export function isInCheck(): bool {
  return currentPosition().inCheck;
}

export function isNoisy(move: Move): bool {
  return currentPosition().isNoisy(move);
}

export function evaluation(): i32 {
  return evaluate(currentPosition());
}

export function networkOutput(): i32 {
  return evaluateNetwork(currentPosition());
}

export function classicalTerms(terms: i32): i32 {
  return evaluateTerms(currentPosition(), terms, false);
}

/** For the tuner: the address of each weight's 32-bit count, White's less Black's. */
export function classicalCounts(): usize {
  evaluateTerms(currentPosition(), ALL_TERMS, true);
  return COUNTS;
}

export function classicalShare(ofEndgame: bool): i32 {
  return ofEndgame ? endgameShare(currentPosition()) : middlegameShare(currentPosition());
}
