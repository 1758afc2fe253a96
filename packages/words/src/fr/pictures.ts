export const boardPicture = {
  turn: "Échiquier. Trait aux {side, select, white {Blancs} other {Noirs}}{check, select, true {, en échec} other {}}.",
  lastMove: "Dernier coup : {from} vers {to}.",
  army: "{side, select, white {Blancs} other {Noirs}} : {pieces}.",
  k: "{count, plural, one {roi} other {rois}} {squares}",
  q: "{count, plural, one {dame} other {dames}} {squares}",
  r: "{count, plural, one {tour} other {tours}} {squares}",
  b: "{count, plural, one {fou} other {fous}} {squares}",
  n: "{count, plural, one {cavalier} other {cavaliers}} {squares}",
  p: "{count, plural, one {pion} other {pions}} {squares}",
  arrow: "Flèche {kind, select, good {verte} bad {rouge} other {bleue}} de {from} à {to}.",
} as const;

export const evalChart = {
  title: "Évaluation",
  inaccuracy: "imprécision",
  mistake: "erreur",
  blunder: "gaffe",
  white: "Blancs",
  black: "Noirs",
  move: "coup",
  endsLevel: "Courbe d’évaluation, qui finit à égalité.",
  endsBetter: "Courbe d’évaluation, qui finit sur un avantage des {side, select, white {Blancs} other {Noirs}}.",
  endsWinning:
    "Courbe d’évaluation, qui finit sur une position gagnante pour les {side, select, white {Blancs} other {Noirs}}.",
  turningPoint:
    "{kind, select, inaccuracy {Imprécision} mistake {Erreur} other {Gaffe}} des {side, select, white {Blancs} other {Noirs}} au coup {move}.",
} as const;

export const ratingChart = {
  title: "Elo {rating}{provisional, select, true {?} other {}}",
  emptyTitle: "Pas encore de partie classée",
  provisional: "provisoire",
  description:
    "Courbe Elo : de {first} le {firstDate} à {last}{provisional, select, true { (provisoire)} other {}} le {lastDate}. Minimum {low}, maximum {high}.",
  emptyDescription: "Courbe Elo, sans partie classée pour l’instant.",
} as const;
