export const game = {
  title: "{white} vs {black}",
  engineAtLevel: "{name} (level {level})",
  /** In the place of an opponent who has yet to be found. */
  anybody: "anybody",
  threadName: "{roundName}: {title}",
  /** `rough`: the rating is an estimate beyond those that were measured. */
  level: "Level {level}: {name} ({rough, select, true {roughly} other {about}} {rating})",
  unnamedLevel: "Level {level}",
  rated: "Rated",
  casual: "Casual",
  eventBoard: "{event}, {round, plural, =0 {game {board}} other {round #, board {board}}}",
  cupBoard: "{event}, {tie}, board {board}",
  untimed: "untimed",
  /** `time` is such as "3 days". */
  timePerMove: "{time} per move",
  /** Minutes, and the seconds that each move adds. */
  clock: "{minutes}+{increment}",
  unevenClock: "{white}+{increment} for White, {black}+{increment} for Black",
  /** Discord shows `when` as "in 2 hours". */
  timeRunsOut: "Time runs out {when}.",

  noResult: "No result",
  ruledAnnulled: "The event's ruling: the game is annulled.",
  ruledDraw: "The event's ruling: a draw.",
  ruledBothLose: "The event's ruling: {forfeit, select, true {both lose by forfeit} other {both lose}}.",
  ruledHalfPoint: "The event's ruling: half a point for {name}.",
  ruledWin: "The event's ruling: {forfeit, select, true {{name} wins by forfeit} other {{name} wins}}.",

  thinking: "Rookery is thinking…",
  toMove: "**{name}** to move{check, select, true {, in check} other {}}.",

  // Buttons under a board. Four share a row on a phone, so they must be short.
  playButton: "Play",
  typeMoveButton: "Type move",
  hintButton: "Hint",
  takeBackButton: "Take back",
  flipButton: "Flip",
  drawButton: "Draw",
  resignButton: "Resign",
  rematchButton: "Rematch",
  easierButton: "Easier",
  harderButton: "Harder",
  reviewButton: "Review",
  pgnButton: "PGN",
  acceptButton: "Accept",
  declineButton: "Decline",

  playHere: "Play here until your game's thread is ready.",
  refreshButton: "Refresh",
  threadReady: "Your game has its place now: {thread}",

  option: "Which game, if you have several and are not in its thread",
  statusOffered: "Challenge, not yet answered",
  statusLive: "Move {move}, {name} to play",
  listCommand: "Find and reopen your games",
  listEmpty: "You have no games yet. Start one with `/play` or `/challenge`.",
  listHeading: "Your games:",
  listDue: "It is your move in {count, plural, one {# game} other {# games}}.",
  listMore: "And {count, plural, one {# other} other {# others}}.",
  listMenu: "Open a game",
  boardCommand: "Show the board again",
  boardShown: "Here is your board.",
  boardElsewhere: "Your game: {thread}",
  pgnCommand: "Download a game as a PGN file",
} as const;

/** The engine's levels, from the weakest. */
export const levelName = {
  "1": "Hatchling",
  "2": "Sparrow",
  "3": "Robin",
  "4": "Starling",
  "5": "Jay",
  "6": "Magpie",
  "7": "Jackdaw",
  "8": "Crow",
  "9": "Raven",
  "10": "Falcon",
  "11": "Eagle",
  "12": "Rook",
  "13": "Phoenix",
} as const;
