export const players = {
  namesakeByRating: "{name} ({rating})",
  namesakeUnrated: "{name} (sin Elo)",
  namesakeByNumber: "{name} (n.º {number})",
  listCutShort: "{items} y {count} más",
} as const;
