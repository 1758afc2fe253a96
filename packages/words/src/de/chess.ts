export const color = {
  white: "Weiß",
  black: "Schwarz",
} as const;

export const piece = {
  pawn: "Bauer",
  knight: "Springer",
  bishop: "Läufer",
  rook: "Turm",
  queen: "Dame",
  king: "König",
} as const;
