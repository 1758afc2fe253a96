/** The results that a director can give a board. */
export const scoreChoices = {
  "1-0": "1-0 White won",
  "0-1": "0-1 Black won",
  "1/2": "½-½ Draw",
  "+-": "+- White wins by forfeit",
  "-+": "-+ Black wins by forfeit",
  "--": "-- Both forfeit",
  "==": "Draw without a game (no time suited)",
  postponed: "Postponed (pairs as a draw for now)",
  "*": "No result yet",
  "1-0u": "1-0, not rated",
  "0-1u": "0-1, not rated",
  "1/2u": "½-½, not rated",
  "0-0": "0-0 Both lose",
  "1/2-0": "½-0",
  "0-1/2": "0-½",
} as const;

/** A director enters and corrects results. */
export const rulings = {
  white: "White",
  black: "Black",
  // It must not wrap on a phone, or the buttons below it would move.
  entered: "Board {board}: **{result}**",
  pickBoard: "Pick a board for a forfeit, a postponement or a correction.",
  allDone: "Every board has a result.",
  // After a board that is left over from an earlier round.
  howTo: "Tap the winner, or ½ for a draw.",
  title: "Results",
  openBoards: "{count, plural, one {# board} other {# boards}} open",
  more: "More",
  correctedForRatings:
    "{roundName}, board {board} is corrected for the ratings only, as this event's settings say for a result so old. The table keeps {game}.",
  upheld: "{roundName}, board {board}: {game} stands, and both players are told.",
  corrected: "{roundName}, board {board}: {game}, corrected from {before}. The table and the ratings follow.",
  pairedSince:
    "{count, plural, =1 {Round {latest} was paired from the old result. Its boards stay unless you change them.} other {⚠️ # later rounds were paired from the old result. Those boards stay, but places and tie-breaks may shift throughout.}}",
  withdraw: "Withdraw {name}",
  pairAgain: "Pair the {count} boards not begun again",
  boardState: "{roundName}, board {board}: ⚪ {white} against ⚫ {black}, {result}.",
  pickResult: "Pick the result",
  command: "Enter or correct the result of any board",
  boardOption: "The board's number",
  resultOption: "White's result first",
  roundOption: "By default the latest",
  reasonOption: "For the log",
} as const;
