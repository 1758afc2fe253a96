// The standings of teams, and why one is above another. `primary` and `score` are `matchPoints` or `gamePoints`.
export const teamOrder = {
  place:
    "{name} is in {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place of {teams, number}, with {matchPoints, plural, one {# match point} other {# match points}} and {gamePoints, plural, one {# game point} other {# game points}}.",
  mayChange: "With {matches, plural, one {# match} other {# matches}} unfinished, this can still change.",
  "dropped-no-divisor": "{code} is not used, because its divisor comes out as 0. Name one, as in SSSC/K1.",
  matchPoints: "match points",
  gamePoints: "game points",
  inPoints: "{name}, in {score, select, matchPoints {match} other {game}} points",
  aboveOn: "{higher} is above {lower} on {tiebreak}.",
  levelOn: "{tiebreak} (which does not part them)",

  allHaveMet:
    "By {score, select, matchPoints {match} other {game}} points among the {teams} tied teams, who have all met:",
  notAllHaveMet:
    "By {score, select, matchPoints {match} other {game}} points among the {teams} tied teams, who have not all met, so that one goes first only if nobody could catch up:",
  // `values` lists each team's name with its figure.
  onBoards: "Points on {same, select, true {board {first}} other {boards {first} to {last}}}: {values}.",
  boardCount: "Board count, where lower is better: {values}.",
  value: "{name} {value}",
} as const;

/** The tie-breaks that only teams have. The others are named in `tiebreakName`. */
export const teamTiebreakName = {
  BC: "Board count",
  TBR: "Top board results",
  BBE: "Bottom board elimination",
  MPvGP: "Secondary score",
  EMMSB: "Sonneborn-Berger (their match points × match points won)",
  EMGSB: "Sonneborn-Berger (their match points × game points won)",
  EGMSB: "Sonneborn-Berger (their game points × match points won)",
  EGGSB: "Sonneborn-Berger (their game points × game points won)",
  EDE: "Extended direct encounter",
  EDEBT: "Extended direct encounter, then board count and top boards",
  EDEBB: "Extended direct encounter, then board count and bottom boards",
  EDET: "Extended direct encounter, then top boards",
  EDEB: "Extended direct encounter, then bottom boards",
  SSSC: "Scores and schedule strength",
} as const;

/** For those whose name and arithmetic do not speak for themselves. */
export const teamTiebreakMeaning = {
  BC: "It adds up each board's number times the points won there. Lower is better, so points on top boards count most.",
  TBR: "It compares the points on board 1 over the whole event, then on board 2, and so on.",
  BBE: "It compares the points without the last board, then without the last two, and so on.",
  SSSC: "It adds a share of the opponents' scores to the team's secondary score.",
} as const;

export const teamTable = {
  team: "Team",
  match: "Match",
  won: "W",
  drawn: "D",
  lost: "L",
  matchPoints: "MP",
  gamePoints: "GP",
  games: "Games",
  performance: "Perf",
  counted: "Players who count",
  places: "Places",
  free: "Free",
  round: "Round {round}",
  duringRound:
    "During round {round}{planned, plural, =0 {} other { of #}}, with {matches, plural, one {# match} other {# matches}} unfinished",
  legend: "MP: match points; GP: game points.",
  crosstableLegend:
    "Each round: the opponent's number, w or b for the color, and the game points. + and - are forfeits, ? is unfinished, and U, F, H and Z are byes.",
  adjusted: "{team}: {matchPoints} MP and {gamePoints} GP{hasReason, select, true {, for {reason}} other {}}.",
  boardPrizes: "Best on each board, by {by, select, score {points} other {performance}}",
  bestOf: "Teams by their best {best, plural, one {player} other {# players}}",
  placesLegend: "Places: those of the players who count, added up. The lower sum breaks a tie.",
} as const;
