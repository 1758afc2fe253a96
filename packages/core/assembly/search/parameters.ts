// The search's tunables. Margins are in centipawns and depths in plies; reductions are in 1024ths of a ply.
// The lab fits each one that ends in a range and a step, and rewrites its value here. The others are limits or units.

export const PLY: i32 = 1024;

// Pruning a whole node
/** From this halfmove clock on, a stored score may have missed the fifty-move rule. */
export const TABLE_CUTOFF_MAX_CLOCK: i32 = 90;
export const REVERSE_FUTILITY_MAX_DEPTH: i32 = 9; // 4 to 14 by 1
export const REVERSE_FUTILITY_MARGIN: i32 = 70; // 25 to 150 by 10
export const REVERSE_FUTILITY_MIN_MARGIN: i32 = 31; // 0 to 80 by 8
export const RAZORING_MAX_DEPTH: i32 = 4; // 1 to 8 by 1
export const RAZORING_MARGIN: i32 = 268; // 100 to 500 by 40
export const NULL_MOVE_MIN_DEPTH: i32 = 3; // 2 to 6 by 1
export const NULL_MOVE_MARGIN: i32 = 77; // 0 to 300 by 30
export const NULL_MOVE_RELIEF_PER_PLY: i32 = 19; // 0 to 50 by 5
export const NULL_MOVE_REDUCTION: i32 = 4; // 2 to 7 by 1
export const NULL_MOVE_DEPTH_DIVISOR: i32 = 3; // 2 to 7 by 1
export const NULL_MOVE_SURPLUS_DIVISOR: i32 = 198; // 60 to 400 by 35
export const NULL_MOVE_MAX_SURPLUS: i32 = 3; // 1 to 7 by 1
export const NULL_MOVE_VERIFICATION_DEPTH: i32 = 14;
export const PROBCUT_MIN_DEPTH: i32 = 5;
export const PROBCUT_REDUCTION: i32 = 4;
export const PROBCUT_MARGIN: i32 = 194; // 80 to 350 by 25
export const PROBCUT_RELIEF_IF_IMPROVING: i32 = 49; // 0 to 80 by 15
export const UNKNOWN_NODE_MIN_DEPTH: i32 = 4; // 2 to 9 by 1

// Pruning single moves
export const LATE_MOVE_BASE: i32 = 4; // 1 to 9 by 1
/** The history that makes a quiet move count as one ply deeper. */
export const HISTORY_PER_PLY: i32 = 8761; // 2500 to 16000 by 1300
export const FUTILITY_MAX_DEPTH: i32 = 8; // 4 to 14 by 1
export const FUTILITY_BASE: i32 = 99; // 20 to 300 by 25
export const FUTILITY_MARGIN: i32 = 92; // 40 to 200 by 16
export const HISTORY_PRUNING_MAX_DEPTH: i32 = 4; // 1 to 8 by 1
export const HISTORY_PRUNING_MARGIN: i32 = 4431; // 800 to 8000 by 650
export const QUIET_EXCHANGE_MARGIN: i32 = 22; // 5 to 60 by 5
export const NOISY_EXCHANGE_MARGIN: i32 = 98; // 30 to 200 by 16
/** The history that excuses a capture one centipawn of its loss. */
export const HISTORY_PER_CENTIPAWN: i32 = 60; // 16 to 160 by 13
export const QUIESCENCE_MAX_MOVES: i32 = 3; // 1 to 5 by 1
export const QUIESCENCE_FUTILITY_MARGIN: i32 = 119; // 30 to 350 by 30
export const QUIESCENCE_EXCHANGE_MARGIN: i32 = 34; // 0 to 150 by 18

// Extensions
export const SINGULAR_MIN_DEPTH: i32 = 5; // 4 to 9 by 1
export const SINGULAR_TABLE_DEPTH_SLACK: i32 = 3; // 2 to 5 by 1
/** In sixteenths of a centipawn per ply. */
export const SINGULAR_MARGIN: i32 = 17; // 6 to 48 by 4
export const DOUBLE_EXTENSION_MARGIN: i32 = 19; // 0 to 50 by 5
export const TRIPLE_EXTENSION_MARGIN: i32 = 82; // 30 to 200 by 18
export const MAX_DOUBLE_EXTENSIONS: i32 = 8;

// Late-move reductions
export const REDUCTION_BASE: i32 = 1000; // 0 to 1800 by 180
/** Times the logarithms of the depth and of the move's number. */
export const REDUCTION_SLOPE: i32 = 469; // 200 to 700 by 50
export const REDUCTION_AT_CUT_NODE: i32 = 1718; // 400 to 3000 by 280
export const REDUCTION_IF_WORSENING: i32 = 973; // 0 to 1800 by 200
export const REDUCTION_IF_BEST_IS_NOISY: i32 = 663; // 0 to 2000 by 220
export const REDUCTION_AFTER_CUTOFFS: i32 = 1140; // 0 to 2000 by 220
/** On a former PV node whose stored score no longer beats alpha. */
export const REDUCTION_IF_FAILED_LOW: i32 = 900; // 0 to 2000 by 220
/** For each centipawn by which the evaluation falls short of alpha, or the reverse, within the two limits. */
export const REDUCTION_PER_CENTIPAWN: i32 = 5; // 0 to 14 by 2
export const MOST_SHORTFALL: i32 = 150;
export const MOST_SURPLUS: i32 = 100;
export const RELIEF_ON_PV: i32 = 799; // 0 to 1800 by 180
export const RELIEF_FOR_CHECK: i32 = 956; // 0 to 2000 by 220
export const RELIEF_FOR_NOISY: i32 = 1037; // 0 to 2400 by 250
export const RELIEF_FOR_KILLER: i32 = 772; // 0 to 2000 by 220
export const HISTORY_PER_REDUCTION: i32 = 12; // 4 to 24 by 2
export const DEEPER_RESEARCH_MARGIN: i32 = 45; // 10 to 120 by 10
export const SHALLOWER_RESEARCH_MARGIN: i32 = 10; // 0 to 30 by 3
export const HINDSIGHT_MARGIN: i32 = 102; // 10 to 250 by 24

// Ordering quiet moves: these are added to half of the history score
export const KILLER_PRIORITY: i32 = 32000;
export const CHECK_PRIORITY: i32 = 6750; // 0 to 14000 by 1500
export const ESCAPE_PRIORITY: i32 = 4960; // 0 to 14000 by 1500

// Histories
export const HISTORY_LIMIT: i32 = 16384;
export const HISTORY_BONUS_PER_PLY: i32 = 391; // 150 to 700 by 45
export const HISTORY_BONUS_OFFSET: i32 = 142; // 0 to 150 by 30
export const HISTORY_MAX_BONUS: i32 = 2289; // 900 to 4000 by 330
/** A quiet move among the first this many is penalized when the table refutes it. */
export const EARLY_MOVES: i32 = 3; // 1 to 6 by 1
/** A cutoff by more than this is rewarded as if it were a ply deeper. */
export const CLEAR_CUTOFF_MARGIN: i32 = 30; // 10 to 200 by 18
/** A quiet move earns this for each centipawn that it gains in evaluation, within the limit, plus the offset. */
export const EVALUATION_BONUS_SLOPE: i32 = 16; // 0 to 25 by 3
export const EVALUATION_BONUS_LIMIT: i32 = 918; // 300 to 2500 by 240
export const EVALUATION_BONUS_OFFSET: i32 = 100; // 0 to 1000 by 120
export const CORRECTION_LIMIT: i32 = 1024;
/** A search's disagreement with the evaluation counts in full at this depth. */
export const CORRECTION_FULL_DEPTH: i32 = 6; // 2 to 12 by 1
/** The sum of the correction entries, over this, is added to the evaluation. */
export const CORRECTION_DIVISOR: i32 = 27; // 8 to 45 by 4
