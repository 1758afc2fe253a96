export const table = {
  rank: "#",
  number: "N.º",
  name: "Nombre",
  rating: "Elo",
  points: "Pts",
  ratingChange: "Var.",
  keizerValue: "Valor",
  keizerGames: "Partidas",
  round: "R{round}",
  board: "Mesa",
  white: "Blancas",
  black: "Negras",
  bye: "Descansa",

  beforeStart: "Antes de la ronda 1",
  duringRound:
    "Durante la ronda {round}{planned, plural, =0 {} other { de #}}, con {games, plural, one {# partida} other {# partidas}} sin terminar",
  afterRound: "Tras la ronda {round}{planned, plural, =0 {} other { de #}}",
  final: "Clasificación final tras {rounds, plural, one {# ronda} other {# rondas}}",
  pairedBy: "Ronda {round}, emparejada con {system}",

  tiebreakLegend: "{code}: {name}",
  encounterLegend: "{code}: {name} (puesto entre los empatados)",
  keizerLegend:
    "Pts son puntos Keizer: la victoria da el Valor del rival, y las tablas, la mitad. El Valor depende del puesto.",
  lots: "Los empates restantes se resolvieron por sorteo.",
  firstRows: "Los primeros {shown} de {players} jugadores.",
  goldValues: "En dorado: el desempate que decidió el puesto.",
  crosstableLegend: "En cada ronda: el {column} del rival, {white} o {black} según el color, y el resultado: {signs}.",
  whiteLetter: "b",
  blackLetter: "n",
} as const;

export const crosstableSign = {
  "1": "1 victoria",
  "=": "= tablas",
  "0": "0 derrota",
  W: "W victoria no válida para Elo",
  D: "D tablas no válidas para Elo",
  L: "L derrota no válida para Elo",
  "+": "+ victoria por incomparecencia",
  "-": "- derrota por incomparecencia",
  "?": "? aún sin resultado",
  U: "U descanso por número impar",
  F: "F descanso de un punto",
  H: "H medio punto sin jugar",
  Z: "Z descanso de cero puntos",
} as const;
