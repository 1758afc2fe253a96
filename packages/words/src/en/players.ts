export const players = {
  // A name with what tells its owner from a namesake: the rating, or else the place in the order of signing up.
  namesakeByRating: "{name} ({rating})",
  namesakeUnrated: "{name} (unrated)",
  namesakeByNumber: "{name} (no. {number})",
  // The end of a list that is cut short. `items` is one item, or several with commas between them.
  listCutShort: "{items} and {count} more",
} as const;
