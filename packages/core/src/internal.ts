// The engine in its own numbers, for the lab. Nothing here is promised to stay.

export { currentSnapshot, loadGame, startGame } from "./board/game.js";
export { formatMove, parseMove } from "./board/moves.js";
export { type Entry, encodeBook, keyOf } from "./book/polyglot.js";
export { centipawns } from "./knowledge/root.js";
export { STYLES, type Style } from "./levels/styles.js";
export { encodePolicy, POLICY, readPolicy } from "./mcts/policy-file.js";
export { TreeSearcher } from "./mcts/searcher.js";
export { deepen, type RawLine } from "./search/deepening.js";
export { endingsBehind } from "./tablebase/generate.js";
export { TableFile } from "./tablebase/table-file.js";
export { valueAt, withTables } from "./tablebase/values.js";
export { boot, type Instance } from "./wasm/instance.js";
export { bootPrivate } from "./wasm/load.js";
export { blankNetwork, checkNetwork, type NetworkSize } from "./wasm/network-file.js";
export * as NETWORK_SHAPE from "./wasm/network-shape.js";
export { TERMS } from "./wasm/terms.js";
