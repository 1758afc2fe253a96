export const color = {
  white: "Blancas",
  black: "Negras",
} as const;

export const piece = {
  pawn: "Peón",
  knight: "Caballo",
  bishop: "Alfil",
  rook: "Torre",
  queen: "Dama",
  king: "Rey",
} as const;
