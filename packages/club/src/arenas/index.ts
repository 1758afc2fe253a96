export { controlOf } from "./clock.js";
export { correctArenaGame } from "./corrections.js";
export { cancelArena, finishArena, startArena } from "./course.js";
export { joinArena, pauseInArena, removeFromArena } from "./entry.js";
export { countdownOf } from "./lobby.js";
export { ARENA_LIMITS, type Arena, type ArenaGame, dateOf, endOf, isLive, resultOf } from "./model.js";
export { findArenaPage, getArenaTable, getPublicArena, listArenas, searchArenas } from "./queries.js";
export { configureArena, createArena } from "./setup.js";
export {
  type ArenaFacts,
  type ArenaLine,
  type ArenaTable,
  gamesOn,
  hasPlayed,
  nameIn,
  tableFrom,
} from "./standings.js";
