/** A strength to play at. */
export interface Level {
  /** From 1 to 13. */
  readonly level: number;
  readonly name: string;
  /** Approximate, on the scale of Stockfish's `UCI_Elo`. */
  readonly rating: number;
  /** Whether the rating comes only from matches against other levels, and none against that scale. */
  readonly extrapolated: boolean;
}

/** Weakest first. */
export const LEVELS: readonly Level[] = [
  { level: 1, name: "Hatchling", rating: 450, extrapolated: true },
  { level: 2, name: "Sparrow", rating: 700, extrapolated: true },
  { level: 3, name: "Robin", rating: 900, extrapolated: true },
  { level: 4, name: "Starling", rating: 1100, extrapolated: false },
  { level: 5, name: "Jay", rating: 1350, extrapolated: false },
  { level: 6, name: "Magpie", rating: 1600, extrapolated: false },
  { level: 7, name: "Jackdaw", rating: 1800, extrapolated: false },
  { level: 8, name: "Crow", rating: 2100, extrapolated: false },
  { level: 9, name: "Raven", rating: 2400, extrapolated: true },
  { level: 10, name: "Falcon", rating: 2700, extrapolated: true },
  { level: 11, name: "Eagle", rating: 2950, extrapolated: true },
  { level: 12, name: "Rook", rating: 3200, extrapolated: true },
  { level: 13, name: "Phoenix", rating: 3500, extrapolated: true },
];
