export const boardPicture = {
  turn: "Tablero de ajedrez. Juegan {side, select, white {blancas} other {negras}}{check, select, true {, en jaque} other {}}.",
  lastMove: "Última jugada: de {from} a {to}.",
  army: "{side, select, white {Blancas} other {Negras}}: {pieces}.",
  k: "{count, plural, one {rey} other {reyes}} {squares}",
  q: "{count, plural, one {dama} other {damas}} {squares}",
  r: "{count, plural, one {torre} other {torres}} {squares}",
  b: "{count, plural, one {alfil} other {alfiles}} {squares}",
  n: "{count, plural, one {caballo} other {caballos}} {squares}",
  p: "{count, plural, one {peón} other {peones}} {squares}",
  arrow: "Flecha {kind, select, good {verde} bad {roja} other {azul}} de {from} a {to}.",
} as const;

export const evalChart = {
  title: "Evaluación",
  inaccuracy: "imprecisión",
  mistake: "error",
  blunder: "error grave",
  white: "Blancas",
  black: "Negras",
  move: "jugada",
  endsLevel: "Gráfico de la evaluación, que acaba en igualdad.",
  endsBetter: "Gráfico de la evaluación, que acaba con ventaja {side, select, white {blanca} other {negra}}.",
  endsWinning: "Gráfico de la evaluación, que acaba con ventaja decisiva {side, select, white {blanca} other {negra}}.",
  turningPoint:
    "{kind, select, inaccuracy {Imprecisión} mistake {Error} other {Error grave}} de las {side, select, white {blancas} other {negras}} en la jugada {move}.",
} as const;

export const ratingChart = {
  title: "Elo {rating}{provisional, select, true {?} other {}}",
  emptyTitle: "Aún sin partidas válidas para Elo",
  provisional: "provisional",
  description:
    "Gráfico del Elo: de {first} el {firstDate} a {last}{provisional, select, true { (provisional)} other {}} el {lastDate}. Mínimo, {low}; máximo, {high}.",
  emptyDescription: "Gráfico del Elo, aún sin partidas válidas.",
} as const;
