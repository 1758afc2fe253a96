// The pieces by case, as the branches of a `select`. „Dame“ and „Figur“ are feminine, and „Bauer“ takes an -n.
export const NOMINATIVE =
  "pawn {der Bauer} knight {der Springer} bishop {der Läufer} rook {der Turm} queen {die Dame} king {der König} other {die Figur}";
export const ACCUSATIVE =
  "pawn {den Bauern} knight {den Springer} bishop {den Läufer} rook {den Turm} queen {die Dame} king {den König} other {die Figur}";
export const BARE =
  "pawn {Bauer} knight {Springer} bishop {Läufer} rook {Turm} queen {Dame} king {König} other {Figur}";
