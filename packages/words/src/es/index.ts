// Spanish, in the terms of Spain's federation (FEDA), worded to read naturally in Latin America too: «tú», and never
// «vosotros». A player's gender is unknown, so no adjective describes one, and directors are «la dirección».
//
// event: torneo · league: liga · round robin: todos contra todos · series: circuito · section: sección
// pairing: emparejamiento · to unpair: anular la ronda · draft: borrador · rematch in a pairing: repetir rival
// board of a round: mesa · board of a team, or to play on: tablero · house player: comodín
// bye: descanso (in a cup, pase directo) · forfeit: incomparecencia · check-in: control de asistencia
// to report a result: comunicar · to enter one: anotar · to dispute one: impugnar
// standings: clasificación · crosstable: tabla cruzada · tie-break: desempate · direct encounter: resultado particular
// a cup's tie: eliminatoria · bracket: cuadro · team match: encuentro · line-up: alineación
// match points: puntos de encuentro (PE) · game points: puntos de partida (PP)
// rating: Elo · rated: válida para Elo · casual: amistosa · leaderboard: ranking · a player's record: ficha
// time control: ritmo de juego · venue: modalidad · post: anuncio · desk: panel · to tap: pulsar
// move: jugada · draw: tablas · to resign: abandonar · to withdraw: retirarse · challenge: reto · puzzle: problema
// blunder: error grave · fork: ataque doble · pin: clavada · skewer: enfilada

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
