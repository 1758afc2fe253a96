/** A round's pairings, by board and by name. */
export const roundSheet = {
  absentees: "{count, plural, one {# player is} other {# players are}} absent",
  notPaired: "{name}: not paired",
  draftTitle: "Draft of round {round}",
  title: "Round {round} of {rounds}",
  noGames: "No games.",
  withoutGame: "Without a game",
  whiteFirst: "White is named first",
  // These follow a player's name and a colon.
  seatWhite: "board {board}, White against {opponent}",
  seatBlack: "board {board}, Black against {opponent}",
  printedBoard: "board {board}: {white} - {black}",
  // A text file for the wall of the playing hall.
  printedTitle: "{event}, round {round}",
  printedBoards: "BY BOARD (White first)",
  printedNames: "BY NAME",
  command: "Who plays whom, with results",
  roundOption: "Which round; by default the latest",
  orderOption: "By board or by name",
  byBoard: "By board",
  byName: "By name",
  printed: "All of round {round}, by board and by name.",
} as const;
