// French, in the words of the Fédération française des échecs and of its clubs. The reader is "tu".
//
// event: tournoi            round: ronde               board: échiquier            game: partie
// pairing: appariement      draft: brouillon           check-in: pointage          director: arbitre
// standings: classement     crosstable: grille         tie-break: départage        time control: cadence
// rating: Elo               rated game: classée        casual game: amicale        a player's record: fiche
// draw: nulle               resign: abandonner         withdraw: se retirer        take-back: reprise de coup
// league: championnat       round robin: toutes rondes series: circuit             quad: poule de 4
// cup's tie: match          play-off: barrage          bracket: tableau            line-up: composition
// puzzle: problème          review: bilan              label: étiquette            house player: joueur d'appoint
// The odd player's bye is an "exemption" ("Exempt" on a sheet), and one that is asked for is a "bye".
//
// A no-break space (U+00A0) stands before : ; ? ! % and inside « », except in what the reader is to type.
// No adjective agrees with a player's name or an event's, since their gender is unknown.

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
