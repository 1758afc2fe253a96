export const trf = {
  notTrf: "Esto no es un TRF con jugadores: ninguna línea empieza por «001».",
  notUtf8: "El archivo no está en UTF-8, así que se leyó como Windows-1252. Revisa las tildes de los nombres.",
  furtherWarnings: "Se omiten los demás avisos.",
  badStartNumber: "Se esperaba un número inicial de {least} a {most} en el registro {record}, no «{text}».",
  badRound: "Se esperaba una ronda de {least} a {most} en el registro {record}, no «{text}».",
  badRoundCount: "Se esperaba un número de rondas de {least} a {most} en el registro {record}, no «{text}».",
  badFirstPlayer: "Se esperaba un primer jugador de {least} a {most} en el registro {record}, no «{text}».",
  badLastPlayer: "Se esperaba un último jugador de {least} a {most} en el registro {record}, no «{text}».",
  badPoints: "Se esperaban puntos en pasos de 0.1 en el registro {record}, no «{text}».",
  tabs: "Un TRF tiene columnas fijas. Cambia las tabulaciones por espacios.",
  longLine: "La línea es demasiado larga.",
  misplacedStartNumber: "El número inicial va en las columnas 5 a 8, pero la línea empieza por «{text}».",
  startNumberTaken: "El número inicial {player} ya se usa en la línea {otherLine}.",
  otherPlayerCount: "El archivo anuncia {announced} jugadores e incluye {listed}.",
  noName: "El jugador {player} no tiene nombre.",
  byeAsPlayer: "«{text}» podría representar el descanso, pero se mantiene como jugador.",
  badRating: "Se esperaba un Elo o espacios en las columnas 49 a 52, y hay «{text}».",
  misplacedRating:
    "El {rating} que sigue al nombre del jugador {player} se lee como Elo. Debe ir en las columnas 49 a 52.",
  unreadablePoints: "La columna de puntos dice «{text}», y se ignora.",
  otherPoints: "La columna de puntos dice {written}, pero los resultados dan {earned}, que es lo que se usa.",
  tooManyRounds: "Un torneo puede tener como máximo {most} rondas.",
  badCell:
    "La ronda {round}, en las columnas {first} a {last}, dice «{text}». Se esperaban rival, color y resultado, como «  12 w 1».",
  badGameResult: "La ronda {round} tiene rival, así que su resultado no puede ser «{result}».",
  badByeResult: "La ronda {round} no tiene rival, así que su resultado no puede ser «{result}».",
  resultAsBye: "La ronda {round} tiene el resultado «{result}» pero no tiene rival, y se lee como descanso.",
  blankAsHalfBye:
    "Un descanso no tiene resultado. Para cuadrar con la columna de puntos, se lee como descanso de medio punto en la ronda {round}.",
  blankAsFullBye:
    "Un descanso no tiene resultado. Para cuadrar con la columna de puntos, se lee como descanso de un punto en la ronda {round}.",
  resultsDisagree:
    "La ronda {round} tiene aquí el resultado «{here}», y «{there}» en la línea {otherLine}. Corrige uno.",
  readAsForfeit:
    "La ronda {round} tiene aquí el resultado «{here}», y «{there}» en la línea {otherLine}; se lee como incomparecencia.",
  unevenResults:
    "La ronda {round} tiene aquí el resultado «{here}», y «{there}» en la línea {otherLine}. No suman una partida, y se mantienen los dos.",
  sameColor:
    "La ronda {round} indica {color, select, white {blancas} other {negras}} tanto aquí como en la línea {otherLine}. Una debe ser w, y la otra, b.",
  noColor: "La ronda {round} no indica color ni aquí ni en la línea {otherLine}. Una debe ser w, y la otra, b.",
  sameColorUnplayed:
    "La ronda {round} indica {color, select, white {blancas} other {negras}} tanto aquí como en la línea {otherLine}. La partida no se jugó, así que no cambia nada.",
  unknownOpponent: "En la ronda {round}, el jugador {player} se enfrenta al {opponent}, que no está en el archivo.",
  ownOpponent: "En la ronda {round}, el jugador {player} se enfrenta a su mismo número, el {opponent}.",
  otherOpponent:
    "En la ronda {round}, el jugador {player} se enfrenta al {opponent}, pero en la línea {otherLine} el {opponent} juega con el {answer}.",
  noOpponent:
    "En la ronda {round}, el jugador {player} se enfrenta al {opponent}, pero en la línea {otherLine} el {opponent} no juega con nadie.",
  unknownPlayer: "El registro {record} menciona al jugador {player}, que no está en el archivo.",
  listsTooLong: "Los registros {record} abarcan demasiados jugadores y rondas.",
  backwardRounds: "Las rondas {first} a {last} van al revés.",
  tooFewKeptApart: "El registro {record} necesita dos o más jugadores que no puedan enfrentarse.",
  badAcceleration: "El registro 250 necesita puntos, una primera y una última ronda, y un primer y un último jugador.",
  badBaku: "La aceleración Bakú necesita el número de rondas (142), y que una victoria valga como dos tablas.",
  otherBye:
    "El registro 240 da al jugador {player} un {kind} en la ronda {round}, pero la línea {otherLine} dice otra cosa.",
  badByeLetter: "Se esperaba F, H o Z en el registro 240, no «{text}».",
  badAdjustment: "El registro 299 necesita los puntos en las columnas 14 a 17, y la ronda en las 20 a 22.",
  badAdjustmentLetter: "Se esperaba W, D, L, F, H, Z, + o - en la columna 5 del registro 299, no «{text}».",
  badScoringLetter: "Se esperaba W, D, L, A, P o X en el registro 162, no «{text}».",
  badScoringName: "«{text}» no es un valor de XXS.",
  pointsForUnknown: "Se ignoran los puntos por resultado desconocido: esa partida no puntúa y se empareja como tablas.",
  pointsByColor: "{one} y {other} no coinciden. No se admiten puntos que dependan del color.",
  teams: "Los registros de equipos se conservan pero no se usan: el torneo se lee como individual.",
  unknownRecord: "«{text}» no es un registro conocido, y no tiene efecto.",
  recordsDisagree: "Aquí dice {here}, pero la línea {otherLine} dice {there}.",
  moreRounds: "Rondas previstas: {planned}; registradas: {recorded}. Se toma este último número.",
  badColor: "Se esperaba W o B, no «{text}».",
  badColorWord: "Se esperaba white1, black1 o rank, no «{text}».",
  unknownEventType: "«{text}» no es un tipo de torneo. Usa uno como FIDE_DUTCH o CUSTOM_SWISS.",
  foreignSystem: "«{text}» no es un sistema de Rookery. El torneo se lee como {system}.",
  pointsNotFirst: "El orden no empieza por PTS, pero los puntos van primero.",
  damagedNote: "Esta nota de Rookery está dañada o es de una versión posterior, y se ignora.",
  repeatedId: "Las notas de Rookery dan el mismo ID a dos jugadores, así que se usan los números iniciales como ID.",
  outdatedNote: "Esta nota de Rookery ya no coincide con los registros, que se usan en su lugar.",

  noTeams: "El archivo no incluye equipos: ninguna línea empieza por «310» ni «013».",
  badTeamNumber: "Se esperaba un número de equipo de {least} a {most} en el registro {record}, no «{text}».",
  badSquadColumns: "Los miembros de un equipo empiezan en la columna {first} del registro {record}.",
  teamNumberTaken: "El número de equipo {team} ya se usa en la línea {otherLine}.",
  unknownTeam: "El registro {record} menciona al equipo {team}, que no está en el archivo.",
  inTwoTeams: "El jugador {player} ya está en un equipo, en la línea {otherLine}.",
  inNoTeam: "El jugador {player} tiene partida en la ronda {round}, pero no está en ningún equipo.",
  teamMatesMeet:
    "En la ronda {round} se enfrentan los jugadores {player} y {opponent}, pero ambos son del equipo {team}.",
  twoOpponents: "En la ronda {round}, el equipo {team} se enfrenta tanto al equipo {opponent} como al {other}.",
  ownTeamOpponent: "En la ronda {round}, el equipo {team} se enfrenta a sí mismo.",
  byeAndMatch: "El equipo {team} descansa en la ronda {round}, y tiene además un encuentro u otro descanso.",
  pairingByeHolds:
    "Los registros 240 y 320 dan descanso al equipo {team} en la ronda {round}. Se usa el del registro 320.",
  notInSquad: "El jugador {player} no está en la plantilla del equipo {team}.",
  onTwoBoards: "El jugador {player} está en dos tableros en la ronda {round}.",
  notInLineup: "El jugador {player} tiene resultado en la ronda {round}, pero no está en esta alineación.",
  tooManyBoards:
    "El equipo {team} tiene {players} jugadores en la ronda {round}, pero el número de tableros por encuentro es {boards}.",
  boardsDisagree:
    "En la ronda {round} se enfrentan los jugadores {player} y {opponent}, pero sus equipos los ponen en tableros distintos. Indica las alineaciones en el registro 300.",
  boardsGuessed:
    "El archivo no tiene alineaciones: si el orden de dos plantillas no concuerda, los tableros los da el equipo que figura antes.",
  forfeitDisagrees:
    "El registro 330 da este encuentro de la ronda {round} por incomparecencia, pero el resultado del jugador {player} dice otra cosa.",
  badForfeit: "Se esperaba +-, -+ o -- en el registro 330, no «{text}».",
  badBoardColors: "Se esperaba W o B por cada tablero, hasta {most}, en el registro 352, no «{text}».",
  badMatchPoints: "Se esperaban puntos como «TW 2.0   TD 1.0   TL 0.0» en el registro 362, no «{text}».",
  tooFewTeamsApart: "El registro 260 necesita dos o más equipos que no puedan enfrentarse.",
  otherTeamPoints:
    "El equipo {team} tiene aquí {written} puntos de encuentro y de partida, pero sus resultados dan {earned}. Corrige los resultados o los totales, o deja los totales en blanco.",
} as const;
