export { type ArenaBoard, pairArena, type WaitingPlayer } from "./arena.js";
export { PairingError, type PairingErrorCode } from "./error.js";
export type {
  BracketReason,
  ColorExplanation,
  ColorRule,
  ColorStrength,
  CostParts,
  CostReason,
  Criterion,
  Explanation,
  PairingFacts,
  PlayerFacts,
  Reason,
} from "./explanation.js";
export { advanceKnockout } from "./knockout/advance.js";
export { type BracketTie, type KnockoutPlace, knockoutBracket, knockoutPlaces } from "./knockout/bracket.js";
export { createKnockout, type KnockoutOptions, topCut } from "./knockout/create.js";
export { knockoutRounds } from "./knockout/layout.js";
export { pickTieWinner, recordTieGame, type TieChangeOptions, takeBackWalkovers } from "./knockout/results.js";
export {
  type Knockout,
  type KnockoutRules,
  PLAY_OFFS,
  type PlayOff,
  type Tie,
  type TieDecider,
  type TieGame,
  type TiePlace,
  type TieStage,
} from "./knockout/types.js";
export { DEFAULT_WEIGHTS } from "./min-cost/costs.js";
export { checkPairing, pairRound } from "./pair.js";
export type { Pairing } from "./publish.js";
export { safeRounds } from "./safe-rounds.js";
export { pairTeamRound, scheduleTeamRounds, teamRoundCount } from "./teams/pair.js";
export type {
  SwissMatchReason,
  TeamColorRule,
  TeamExplanation,
  TeamPairing,
  TeamPairingOptions,
  UpfloatReason,
} from "./teams/types.js";
export type {
  Flag,
  Impasse,
  PairedBoard,
  PairingOptions,
  Relaxation,
  RoundLimits,
  Rule,
  Weights,
} from "./types.js";
