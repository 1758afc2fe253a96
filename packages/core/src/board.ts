export { Board } from "./board/board.js";
export type { Ending } from "./board/ending.js";
export { type FenFault, START_FEN } from "./board/fen.js";
export type { MoveFault } from "./board/san.js";
export type { Color, Role } from "./board/squares.js";
export { EngineError, type EngineErrorCode } from "./error.js";
