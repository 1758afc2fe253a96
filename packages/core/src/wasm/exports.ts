import type { KnowledgeExports } from "../knowledge/exports.js";

/** WebAssembly has no booleans: it takes them, and returns 0 or 1. */
type Flag = number;

/** What assembly/index.ts exports, and documents. Moves, squares and pieces are numbered as in assembly/board. */
export interface Exports extends KnowledgeExports {
  initialize(): void;

  restartGame(): number;
  clearBoard(): void;
  putPiece(piece: number, square: number): void;
  finishSetup(turn: number, castlingRooks: bigint, enPassant: number, halfmoveClock: number): Flag;
  playMove(move: number): void;
  takeBack(plies: number): void;
  currentPosition(): number;
  dropIllegalEnPassant(): void;
  listMoves(): number;
  listMovesLike(role: number, file: number, rank: number, target: number, promotion: number): number;
  repliesTo(move: number): number;
  moveList(ply: number): number;
  isInCheck(): Flag;
  isNoisy(move: number): Flag;
  givesCheck(move: number): Flag;
  isMaterialInsufficient(): Flag;
  isGameDrawn(): Flag;
  perft(depth: number): number;

  evaluation(): number;
  useNetwork(enabled: boolean): void;
  setNoise(amplitude: number, seed: number): void;
  attachNetwork(width: number, traitWidth: number): void;
  listInputs(): number;
  networkOutput(): number;
  classicalTerms(terms: number): number;
  classicalCounts(): number;
  classicalShare(ofEndgame: boolean): number;

  clearTable(): void;
  clearLearning(): void;
  tableFullness(): number;
  setProbedPieces(pieces: number): void;
  beginSearch(generation: number): void;
  limitNodes(limit: number): void;
  allowAllRootMoves(): void;
  banRootMove(move: number): void;
  searchRoot(depth: number, alpha: number, beta: number, favorite: number): number;
  wasStopped(): Flag;
  pvAddress(): number;
  pvLength(): number;
  effortOn(move: number): number;
  nodesSearched(): number;
  deepestPly(): number;
}
