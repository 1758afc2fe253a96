const SIDE = "{side, select, white {White} other {Black}}";

/** Shown in Discord and in the browser alike, so none of these has markdown. */
export const puzzle = {
  title: "{kind, select, mistake {Your missed chance} daily {Daily puzzle} other {Puzzle}}",
  toMove: `${SIDE} to move`,
  /** `move` is the opponent's. */
  findBest: "After {move}, find the best move.",
  right: "{move} is right",
  goOn: "The reply is {move}. Go on.",
  wrong: "{move} is not it",
  tryAgain: "Try again, or see the solution.",
  hint: "Hint: move the {piece, select, pawn {pawn} knight {knight} bishop {bishop} rook {rook} queen {queen} other {king}} on {from}.",
  shown: "The solution",
  found: "{result, select, solved {Solved!} helped {Solved with a hint} other {Solved after a slip}}",
  rated: "Difficulty {rating, number, ::group-off}",
  themes: "Difficulty {rating, number, ::group-off}: {themes}",

  engine: "Rookery, level {level}",
  fromGame: "From {white} – {black}, move {move}.",
  fromEvent: "From {white} – {black} in {event}, move {move}.",
  ownMiss: "You missed it then.",

  rating: "Puzzle rating {rating, number, ::group-off}",
  ratingChanged: "Puzzle rating {rating, number, ::group-off} ({change, number, ::sign-always})",
  streak: "Streak {streak}",
  streakAndBest: "Streak {streak}, best {best}",

  typeButton: "Type move",
  hintButton: "Hint",
  solutionButton: "Solution",
  webButton: "Web board",
  nextButton: "Next puzzle",
  anotherButton: "Another puzzle",
  mistakesButton: "My mistakes ({count})",
  notSent: "That was not sent. Check your connection, and try again.",

  command: "Solve a puzzle near your puzzle rating",
  kindOption: "Another kind of puzzle",
  mistakeChoice: "My mistakes",
  dailyChoice: "The daily puzzle",

  unknown: "That puzzle is not yours, or is gone. `/puzzle` gives you one.",
  none: "I have no puzzle that I can give you just now. Try again later.",
  inPlay: "This position is on the board of a rated or event game just now, so the puzzle has to wait.",
  noMistakes:
    "{hadAny, select, true {You have solved all your missed chances.} other {I have found no missed chances of yours yet.}} I look for them in the games that you finish here, which takes a few minutes.",
  noDaily: "This club has no daily puzzle yet. A director can start one with `/club puzzle`.",
  whichMove: "Which move do you mean?",
} as const;

export const dailyPuzzle = {
  title: "Daily puzzle, {day}",
  task: `**${SIDE} to move.** Only you see your answer.`,
  solveButton: "Solve it",
  solvers: "{count, plural, =0 {Nobody solved yesterday's puzzle.} other {Yesterday's puzzle was solved by {names}.}}",
  others: "{count, plural, one {# other} other {# others}}",

  command: "Post a puzzle in a channel every day",
  channelOption: "Where to post it",
  hourOption: "At which hour, from 0 to 23, in the club's time zone; 9 by default",
  isOn: "A puzzle is posted in {channel} every day at {hour}:00, {zone}.",
  isOff: "There is no daily puzzle.",
  lacking: "I cannot post in {channel}. Give me these permissions there first: {permissions}.",
  startButton: "Post it in this channel",
  stopButton: "Turn it off",
} as const;
