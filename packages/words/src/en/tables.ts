// Tables, in pictures, files, pages and the terminal.
export const table = {
  rank: "#",
  number: "No.",
  name: "Name",
  rating: "Rating",
  points: "Pts",
  ratingChange: "Change",
  keizerValue: "Value",
  keizerGames: "Games",
  round: "R{round}",
  board: "Board",
  white: "White",
  black: "Black",
  bye: "Bye",

  // `planned` is the event's number of rounds, or 0 if that is open.
  beforeStart: "Before round 1",
  duringRound:
    "During round {round}{planned, plural, =0 {} other { of #}}, with {games, plural, one {# game} other {# games}} unfinished",
  afterRound: "After round {round}{planned, plural, =0 {} other { of #}}",
  final: "Final standings after {rounds, plural, one {# round} other {# rounds}}",
  // `system` is a code, as the command line takes it.
  pairedBy: "Round {round}, paired by {system}",

  tiebreakLegend: "{code}: {name}",
  encounterLegend: "{code}: {name} (place among the tied)",
  keizerLegend:
    "Pts are Keizer points: a win earns the opponent's Value, and a draw half of it. Values follow the places.",
  lots: "Remaining ties were settled by lot.",
  firstRows: "The first {shown} of {players} players.",
  goldValues: "In gold: the tie-break that settled the place.",
  // `column` is the heading of the column that numbers the opponents, and `signs` is a list from `crosstableSign`.
  crosstableLegend: "Each round: the opponent's {column}, {white} or {black} for the color, and {signs}.",
  whiteLetter: "w",
  blackLetter: "b",
} as const;

/** The meanings of a crosstable's signs, which are the same in every language. */
export const crosstableSign = {
  "1": "1 win",
  "=": "= draw",
  "0": "0 loss",
  W: "W unrated win",
  D: "D unrated draw",
  L: "L unrated loss",
  "+": "+ won by forfeit",
  "-": "- lost by forfeit",
  "?": "? no result yet",
  U: "U bye as the odd player",
  F: "F full-point bye",
  H: "H half a point without a game",
  Z: "Z zero-point bye",
} as const;
