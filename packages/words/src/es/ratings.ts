export const ratings = {
  elo: "Elo",
  glicko2: "Glicko-2",

  command: "Un Elo del club y su evolución",
  memberOption: "De quién; por defecto, el tuyo",
  playerOption: "Un jugador por su nombre, por ejemplo uno sin Discord",
  listOption: "Qué lista; por defecto, la que más juega",
  title: "{list, select, blitz {Elo blitz del club} other {Elo del club}} (sistema {system})",
  none: "{name} aún no tiene Elo {list, select, blitz {blitz} other {del club}}. Se consigue con una partida válida para Elo contra un miembro.",
  provisional: "{name}: **{rating}**? (provisional, hasta que juegue más partidas)",
  established: "{name}: **{rating}**",
  gamesHeading: "{count, plural, one {# partida válida} other {# partidas válidas}}",
  games: "Victorias: {won}, tablas: {drawn}, derrotas: {lost}",
  rank: "{rank} de {ranked}",
  rankHeading: "Puesto",
  changesHeading: "Últimas variaciones",
  officialHeading: "Elo oficial",
  official: "{kind} {rating}",
  guestNote: "Es visitante, así que no sale en el ranking",

  moves: "{list, select, blitz {Elo blitz} other {Elo}}: {moves}",
  move: "{name} **{rating}**{provisional, select, true {?} other {}} ({change})",

  setCommand: "Fija el Elo del club de un jugador",
  setPlayerOption: "De quién",
  setRatingOption: "El Elo",
  setStartingOption: "Corrige el Elo inicial y recalcula desde él todas sus partidas",
  setListOption: "En qué lista; por defecto, la estándar, salvo que solo haya jugado blitz",
  setAsStart: "{name} tiene ahora un Elo inicial de **{rating}**.",
  setFromNow:
    "{name} tiene desde ahora **{rating}** de Elo{list, select, blitz { blitz} other {}}. Las partidas anteriores quedan como se calcularon.",

  officialCommand: "Fija el Elo FIDE o nacional de un jugador, para el orden inicial y los informes",
  officialRatingOption: "El publicado; 0 lo quita",
  officialKindOption: "De qué lista; por defecto, la estándar de la FIDE",
  officialSet: "El Elo oficial de {name} queda así: {ratings}. Las partidas del club nunca lo cambian.",
  noOfficial: "{name} ya no tiene Elo oficial.",

  guestCommand: "Deja a un visitante fuera del ranking, o incluye en él a un jugador",
  guestPlayerOption: "Quién",
  guestOption: "Con False pasa a ser del club",
  newGuests:
    "{count, plural, one {La persona nueva entra como visitante} other {Las # personas nuevas entran como visitantes}}, fuera del ranking.",
  guestsButton: "{guests, select, true {Los nuevos son del club} other {Los nuevos son visitantes}}",
  nowGuest: "{name} es visitante y queda fuera del ranking. Sus partidas siguen valiendo para el Elo.",
  nowMember: "{name} es del club, y sale en el ranking en cuanto tenga Elo.",

  leaderboardCommand: "Los jugadores del club por Elo",
  leaderboardListOption: "Qué lista; por defecto, la que más se juega en el club",
  leaderboardTitle: "{list, select, blitz {Ranking de blitz} standard {Ranking estándar} other {Ranking}}",
  leaderboardEmpty:
    "Aún nadie tiene Elo {list, select, blitz {blitz} other {del club}}. Se consigue en los torneos y en las partidas válidas para Elo entre miembros.",
  onlyGuests:
    "Por ahora solo {count, plural, one {tiene Elo # visitante} other {tienen Elo # visitantes}}. La dirección puede hacerlos del club pasando una lista a `/club import`, o uno a uno con `/club guest`.",
  provisionalLegend: "? significa provisional",
  ownLine: "**{line}** (tú)",
  ratedPlayers:
    "{count, plural, one {{count} jugador con Elo} other {{count} jugadores con Elo}}{guests, plural, =0 {} one {, y # visitante que no se muestra} other {, y # visitantes que no se muestran}}",
} as const;

export const ratingLists = {
  standard: "Estándar",
  blitz: "Blitz",
} as const;

export const officialKinds = {
  fide: "FIDE",
  fideRapid: "FIDE rápido",
  fideBlitz: "FIDE blitz",
  national: "Nacional",
} as const;

export const singleGame = {
  command: "Computa para el Elo una partida presencial jugada fuera de torneo",
  whiteOption: "Quién llevó blancas",
  blackOption: "Quién llevó negras",
  resultOption: "Cómo terminó",
  whiteWon: "1-0: ganaron las blancas",
  drawn: "½-½: tablas",
  blackWon: "0-1: ganaron las negras",
  undoChoice: "Deshacer la última partida anotada entre ambos",
  clockOption: "Como 5+3 o G/60;d5. Hasta 10 minutos es blitz; sin ritmo, la partida es estándar",
  newOption: "Crea una ficha para un nombre que el club no tiene",
  recorded: "Anotado: {white} {score} {black}.",
  undoButton: "Deshacer",
  undone: "Deshecho: {white} {score} {black} ya no cuenta.",
  nothingToUndo: "No queda ninguna partida así que deshacer.",
  unknown:
    "Ningún jugador se llama «{typed}». Elige una sugerencia, o añade `new:True` si es alguien nuevo en el club.",
  samePlayer: "Las blancas y las negras deben ser dos jugadores distintos.",
} as const;
