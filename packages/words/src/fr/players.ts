export const players = {
  namesakeByRating: "{name} ({rating})",
  namesakeUnrated: "{name} (sans Elo)",
  namesakeByNumber: "{name} (n° {number})",
  listEnd: "{items} et {last}",
  listCutShort: "{items} et {count} autres",
} as const;
