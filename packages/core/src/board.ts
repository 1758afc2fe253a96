export { Board } from "./board/board.js";
export { type FenFault, START_FEN } from "./board/fen.js";
export type { Color, Role } from "./board/squares.js";
export type { Ending, MoveFault } from "./board/types.js";
export { EngineError, type EngineErrorCode } from "./error.js";
