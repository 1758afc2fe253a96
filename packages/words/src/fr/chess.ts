export const color = {
  white: "Blancs",
  black: "Noirs",
} as const;

export const piece = {
  pawn: "Pion",
  knight: "Cavalier",
  bishop: "Fou",
  rook: "Tour",
  queen: "Dame",
  king: "Roi",
} as const;
