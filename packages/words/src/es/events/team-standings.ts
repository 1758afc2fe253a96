export const teamOrder = {
  place:
    "{name} ocupa el puesto {place} de {teams, number}, con {matchPoints, plural, one {# punto de encuentro} other {# puntos de encuentro}} y {gamePoints, plural, one {# punto de partida} other {# puntos de partida}}.",
  mayChange: "Con {matches, plural, one {# encuentro} other {# encuentros}} sin terminar, esto aún puede cambiar.",
  "dropped-no-divisor": "No se usa {code}, porque su divisor da 0. Indica uno, como en SSSC/K1.",
  matchPoints: "puntos de encuentro",
  gamePoints: "puntos de partida",
  inPoints: "{name}, en puntos de {score, select, matchPoints {encuentro} other {partida}}",
  aboveOn: "{higher} va por delante de {lower} por {tiebreak}.",
  levelOn: "{tiebreak} (que no decide)",

  allHaveMet:
    "Por puntos de {score, select, matchPoints {encuentro} other {partida}} entre los {teams} equipos empatados, que han jugado todos entre sí:",
  notAllHaveMet:
    "Por puntos de {score, select, matchPoints {encuentro} other {partida}} entre los {teams} equipos empatados, que no han jugado todos entre sí, de modo que solo pasa delante aquel al que nadie podría alcanzar:",
  onBoards: "Puntos en {same, select, true {el tablero {first}} other {los tableros {first} a {last}}}: {values}.",
  boardCount: "Recuento por tableros, donde menos es mejor: {values}.",
  value: "{name} {value}",
} as const;

export const teamTiebreakName = {
  BC: "Recuento por tableros",
  TBR: "Resultados de los primeros tableros",
  BBE: "Eliminación del último tablero",
  MPvGP: "Puntuación secundaria",
  EMMSB: "Sonneborn-Berger (PE del rival × PE logrados)",
  EMGSB: "Sonneborn-Berger (PE del rival × PP logrados)",
  EGMSB: "Sonneborn-Berger (PP del rival × PE logrados)",
  EGGSB: "Sonneborn-Berger (PP del rival × PP logrados)",
  EDE: "Resultado particular ampliado",
  EDEBT: "Resultado particular ampliado, después recuento por tableros y primeros tableros",
  EDEBB: "Resultado particular ampliado, después recuento por tableros y últimos tableros",
  EDET: "Resultado particular ampliado, después primeros tableros",
  EDEB: "Resultado particular ampliado, después últimos tableros",
  SSSC: "Puntuación y fuerza de los rivales",
} as const;

export const teamTiebreakMeaning = {
  BC: "Suma el número de cada tablero multiplicado por los puntos logrados en él. Menos es mejor, así que pesan más los primeros tableros.",
  TBR: "Compara los puntos del tablero 1 en todo el torneo, después los del 2, y así sucesivamente.",
  BBE: "Compara los puntos sin el último tablero, después sin los dos últimos, y así sucesivamente.",
  SSSC: "Añade una parte de los puntos de los rivales a la puntuación secundaria del equipo.",
} as const;

export const teamTable = {
  team: "Equipo",
  match: "Encuentro",
  won: "G",
  drawn: "E",
  lost: "P",
  matchPoints: "PE",
  gamePoints: "PP",
  games: "Partidas",
  performance: "Perf.",
  counted: "Jugadores que puntúan",
  places: "Puestos",
  free: "Libre",
  round: "Ronda {round}",
  duringRound:
    "Durante la ronda {round}{planned, plural, =0 {} other { de #}}, con {matches, plural, one {# encuentro} other {# encuentros}} sin terminar",
  legend: "PE: puntos de encuentro; PP: puntos de partida.",
  crosstableLegend:
    "En cada ronda: el número del rival, b o n según el color, y los puntos de partida. + y - son incomparecencias, ? está sin terminar, y U, F, H y Z son descansos.",
  adjusted: "{team}: {matchPoints} PE y {gamePoints} PP{hasReason, select, true {, por {reason}} other {}}.",
  boardPrizes: "Los mejores de cada tablero, por {by, select, score {puntos} other {performance}}",
  bestOf: "Equipos según {best, plural, one {su mejor jugador} other {sus # mejores jugadores}}",
  placesLegend: "Puestos: la suma de los de quienes puntúan. En caso de empate gana la suma más baja.",
} as const;
