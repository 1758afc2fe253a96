export const boardPicture = {
  turn: "Schachbrett. {side, select, white {Weiß} other {Schwarz}} am Zug{check, select, true {, im Schach} other {}}.",
  lastMove: "Letzter Zug von {from} nach {to}.",
  army: "{side, select, white {Weiß} other {Schwarz}}: {pieces}.",
  k: "{count, plural, one {König} other {Könige}} {squares}",
  q: "{count, plural, one {Dame} other {Damen}} {squares}",
  r: "{count, plural, one {Turm} other {Türme}} {squares}",
  b: "{count, plural, one {Läufer} other {Läufer}} {squares}",
  n: "{count, plural, one {Springer} other {Springer}} {squares}",
  p: "{count, plural, one {Bauer} other {Bauern}} {squares}",
  arrow: "{kind, select, good {Grüner} bad {Roter} other {Blauer}} Pfeil von {from} nach {to}.",
} as const;

export const evalChart = {
  title: "Bewertung",
  inaccuracy: "Ungenauigkeit",
  mistake: "Fehler",
  blunder: "Patzer",
  white: "Weiß",
  black: "Schw.",
  move: "Zug",
  endsLevel: "Bewertungsverlauf, am Ende ausgeglichen.",
  endsBetter: "Bewertungsverlauf, am Ende steht {side, select, white {Weiß} other {Schwarz}} besser.",
  endsWinning: "Bewertungsverlauf, am Ende steht {side, select, white {Weiß} other {Schwarz}} auf Gewinn.",
  turningPoint:
    "{kind, select, inaccuracy {Ungenauigkeit} mistake {Fehler} other {Patzer}} von {side, select, white {Weiß} other {Schwarz}} im {move}. Zug.",
} as const;

export const ratingChart = {
  title: "Wertung {rating}{provisional, select, true {?} other {}}",
  emptyTitle: "Noch keine gewerteten Partien",
  provisional: "vorläufig",
  description:
    "Wertungsverlauf: von {first} am {firstDate} auf {last}{provisional, select, true { (vorläufig)} other {}} am {lastDate}. Tiefstwert {low}, Höchstwert {high}.",
  emptyDescription: "Wertungsverlauf, noch ohne gewertete Partien.",
} as const;
