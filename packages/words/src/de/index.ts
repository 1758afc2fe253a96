// German, with „du“ and the words of the Deutscher Schachbund.
//
// club Verein · event Turnier · director Turnierleitung · desk Turnierbüro · section Gruppe · series Serie
// recurring event Turnierreihe · game Partie · casual freie Partie · board Brett · table (furniture) Tisch
// pair auslosen · seat by hand ansetzen · pairing Paarung · keep apart Paarungssperre · float absteigen, aufsteigen
// bye Freilos · free round spielfrei · forfeit kampflos · postponed verlegt · house player Aushilfe, außer Konkurrenz
// standings Tabelle · leaderboard Rangliste · tie-break Feinwertung · rating Wertung · performance Leistung
// time control Bedenkzeit · increment Zuschlag · deadline Frist · draw Remis · rematch Revanche, wiederholte Paarung
// cup Pokal · tie Duell · play-off Stichkampf · bracket Turnierbaum · team Mannschaft · match Kampf · squad Kader
// match points Mannschaftspunkte (MP) · game points Brettpunkte (BP) · join anmelden · record Profil · label Merkmal
// puzzle Aufgabe · review Analyse · hint Tipp · blunder Patzer · level Stufe · post Beitrag
//
// A named player gets no pronoun and no article. „Gegner“ and „Spieler“ name a role, as they do in the Laws of Chess.

export { analysis } from "./analysis.js";
export { arena, arenaDesk, arenaPage } from "./arenas.js";
export { chat } from "./chat.js";
export { color, piece } from "./chess.js";
export { clubSettings } from "./club-settings.js";
export { common } from "./common.js";
export { discord } from "./discord.js";
export { ending, ownEnding } from "./endings.js";
export { entryList } from "./entry-list.js";
export * from "./events/index.js";
export { game, levelName } from "./game.js";
export { gameNews } from "./game-news.js";
export { gameRefusals } from "./game-refusals.js";
export { gameStart } from "./game-start.js";
export { help } from "./help.js";
export { importPreview, listColumns } from "./import-preview.js";
export { labels } from "./labels.js";
export { liveEvent, lobby, lobbyAction, lobbyScript, lobbyStatus, wall } from "./live-events.js";
export { memberRefusals } from "./member-refusals.js";
export { moving } from "./moving.js";
export { badFen, illegalMove, notation } from "./notation.js";
export { offers } from "./offers.js";
export { pageLinks } from "./page-links.js";
export { pairingBreach, pairingCause, pairingCost, pairingFigures } from "./pairing-figures.js";
export { impasse, pairingFlag, pairingRemedy } from "./pairing-problems.js";
export { pairingStory } from "./pairing-story.js";
export { boardPicture, evalChart, ratingChart } from "./pictures.js";
export { players } from "./players.js";
export { privacy } from "./privacy.js";
export { prizeProblems, prizes } from "./prizes.js";
export { dailyPuzzle, puzzle } from "./puzzles.js";
export { questions } from "./questions.js";
export { officialKinds, ratingLists, ratings, singleGame } from "./ratings.js";
export { reason, theme } from "./reasons.js";
export { records } from "./records.js";
export { recurring } from "./recurring.js";
export { refusals } from "./refusals.js";
export { pastEvents, report, reportDetail, reportHint, reportLabel } from "./report.js";
export { review } from "./review.js";
export { sections } from "./sections.js";
export { series, seriesRefusals, seriesRules } from "./series.js";
export { siteLink } from "./site-link.js";
export { crosstableSign, table } from "./tables.js";
export { byeKinds, results, systems, venues } from "./terms.js";
export { tiebreakRefusals } from "./tiebreak-refusals.js";
export { roundOutcome, tiebreak, tiebreakMeaning, tiebreakModifier, tiebreakName } from "./tiebreaks.js";
export { trf } from "./trf.js";
export { undeliverable } from "./undeliverable.js";
export { web, webError, webErrorTitle, webScript } from "./web.js";
export { gameViewer, webBoard, webBoardRefusal } from "./web-board.js";
export { clubPage, clubPageLinks } from "./web-club.js";
export { directorPage } from "./web-director.js";
export { downloadsPage, eventPage, ownOutcome, pairingsPage, playerPage, projectorPage } from "./web-events.js";
export { welcome } from "./welcome.js";
