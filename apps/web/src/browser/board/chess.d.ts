// The server hands out the library's own file under this name.
export { Chess } from "chess.js";
