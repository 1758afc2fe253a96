export { type GameFacts, type GameProgress, getProgress } from "../games/progress.js";
export { findPage, type PageKey, pageAddress, setPage } from "./addresses.js";
export { expiryOfLink, issueBoardLink, linkToRematch, seatOfLink } from "./board-links.js";
export {
  type ClubPage,
  type ClubPageChange,
  type ClubPageKey,
  findClubPage,
  getClubPage,
  setClubPage,
} from "./club-page.js";
export { holderOfLink, issueDirectorLink, type LinkHolder } from "./director-links.js";
export {
  getHall,
  type Hall,
  type HallPart,
  hallSubjects,
  setHallAttendance,
  setHallResult,
} from "./hall.js";
export { actInLobby, getLobby, guestOfLink, issuePlayerLink, type LobbyGuest, type LobbyKey } from "./lobby/links.js";
export { LOBBY_ACTIONS, type Lobby, type LobbyPlace, type LobbyTable } from "./lobby/lobby.js";
export {
  getPublicEvents,
  getPublicLeaderboard,
  getPublicPlayer,
  listedEventAddress,
  type PublicEvents,
  type PublicLeaderboard,
  type PublicListing,
  type PublicPlayer,
  type PublicRatingHistory,
} from "./public-club.js";
export {
  getPublicCalendar,
  getPublicMoves,
  getPublicPgn,
  getPublicReasons,
  type PublicEvent,
  type PublicReason,
} from "./public-event.js";
export { getPublicPages } from "./public-sections.js";
