export const players = {
  namesakeByRating: "{name} ({rating})",
  namesakeUnrated: "{name} (sans Elo)",
  namesakeByNumber: "{name} (n° {number})",
  listCutShort: "{items} et {count} autres",
} as const;
