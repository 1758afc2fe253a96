export const moving = {
  command: "Haz una jugada en tu partida",
  moveOption: "Por ejemplo, e4, Cf3, e2e4 u O-O",
  played: "Jugaste **{move}**.",
  playedElsewhere: "Jugaste **{move}** en {thread}.",

  formTitle: "Tu jugada",
  formLabel: "Jugada",
  formExample: "e4, Cf3, e2e4 u O-O",
  formFirstMove: "Mueves primero.",
  formLastMove: "Tu rival jugó {move}.",

  whichSquare: "**{piece}**, ¿a qué casilla?",
  otherPiece: "O elige otra pieza",
  pickPiece: "Juegan {side, select, white {blancas} other {negras}}: elige una pieza",
  destinations: "a {squares}",
  pickSquare: "Elige una casilla, de {first} a {last}",
  castleShort: "Enroque corto",
  castleLong: "Enroque largo",
} as const;
