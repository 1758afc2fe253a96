export { type GameFacts, type GameProgress, getProgress } from "../games/progress.js";
export { findPage, type PageKey, pageAddress, setPage } from "./addresses.js";
export { expiryOfLink, issueBoardLink, linkToRematch, seatOfLink } from "./board-links.js";
export {
  getPublicCalendar,
  getPublicMoves,
  getPublicPgn,
  getPublicReasons,
  type PublicEvent,
  type PublicReason,
} from "./public-event.js";
export { getPublicPages } from "./public-sections.js";
