export const moving = {
  command: "Jouer un coup dans ta partie",
  moveOption: "Par exemple e4, Cf3, e2e4 ou O-O",
  played: "Tu as joué **{move}**.",
  playedElsewhere: "Tu as joué **{move}** dans {thread}.",

  formTitle: "Ton coup",
  formLabel: "Coup",
  formExample: "e4, Cf3, e2e4 ou O-O",
  formFirstMove: "C’est toi qui commences.",
  formLastMove: "Ton adversaire a joué {move}.",

  whichSquare: "**{piece}** : vers quelle case ?",
  otherPiece: "Ou une autre pièce",
  pickPiece: "Trait aux {side, select, white {Blancs} other {Noirs}} : choisis une pièce",
  destinations: "vers {squares}",
  pickSquare: "Choisis une case, de {first} à {last}",
  castleShort: "Petit roque",
  castleLong: "Grand roque",
} as const;
