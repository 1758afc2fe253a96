// The one definition of a net's shape, which docs/engine.md describes. Both compilers read this file: the engine's
// AssemblyScript imports it, and so does the TypeScript that checks a net's file and that trains one.

/** A piece on a square. */
export const PIECE_INPUTS = 768;
/** Four for each of 1,472 things that can be said of a side, as assembly/eval/traits/numbers.ts lists them. */
export const TRAIT_INPUTS = 5888;
/** No position has more traits than this. */
export const MOST_TRAITS = 256;
/** The output is chosen by the number of pieces. */
export const OUTPUT_BUCKETS = 8;

export const WIDTH_STEP = 64;
export const MOST_WIDTH = 1024;
/** Traits feed only the first neurons, in groups of this many. */
export const TRAIT_WIDTH_STEP = 32;

/** What 1.0 is in a hidden sum, and in an output weight. */
export const HIDDEN_UNIT = 255;
export const OUTPUT_UNIT = 64;
export const CENTIPAWNS_PER_UNIT = 200;

/** The rows of `width` weights, in the file's order. The traits' shorter rows follow them. */
const FIRST_PIECE_ROW = 0;
export const HIDDEN_BIAS_ROW = FIRST_PIECE_ROW + PIECE_INPUTS;
export const FIRST_OUTPUT_ROW = HIDDEN_BIAS_ROW + 1;
export const FULL_ROWS = FIRST_OUTPUT_ROW + 2 * OUTPUT_BUCKETS;

/** In bytes from the start of the file. */
export const VERSION_OFFSET = 4;
export const WIDTH_OFFSET = 8;
export const TRAIT_WIDTH_OFFSET = 12;
export const OUTPUT_BIASES_OFFSET = 32;
export const HEADER_BYTES = 64;
