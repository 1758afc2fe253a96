export const players = {
  namesakeByRating: "{name} ({rating})",
  namesakeUnrated: "{name} (ohne Wertung)",
  namesakeByNumber: "{name} (Nr. {number})",
  listCutShort: "{items} und {count} weitere",
} as const;
