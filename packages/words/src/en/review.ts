export const review = {
  command: "Review a game played here, on lichess, or from a PGN file",
  movesOption: "Pasted moves, such as e4 e5 Nf3, or a link to a game on lichess",
  oneSource: "Give me one game to review: a `file`, `moves` or a `game`.",
  fileOption: "A PGN file, such as an export from lichess",
  numberOption: "Which game of the file; the first by default",
  progress: "Reviewing… {bar} {percent}%\n-# If this stops moving, ask me again.",
  cutShort: "The review was cut short, perhaps by a restart. Please ask for it again in a minute.",

  title: "Game review",
  stillLive: "The game so far.",
  doubleForfeit: "0–0, a double forfeit",
  kingSignal: "A last king move is left out: it is how an electronic board signals the result.",
  oneOfSeveral:
    "Game {number} of {more, select, true {over {count}} other {{count}}} in the file. The number option picks another.",

  noMoves: "{name} made no move",
  accuracy: "{name}: **{percent}%** accuracy",
  noFaults: "No mistakes found",
  blunderCount: "{count, plural, one {# blunder} other {# blunders}}",
  mistakeCount: "{count, plural, one {# mistake} other {# mistakes}}",
  inaccuracyCount: "{count, plural, one {# inaccuracy} other {# inaccuracies}}",

  fault: "{kind, select, blunder {Blunder} mistake {Mistake} other {Inaccuracy}}: {move}",
  better: "Better was **{move}**.",
  scores: "Before: {before} · after: {after}",
  othersTitle: "Also worth a look",
  otherFault: "{move} Better: **{better}**",
} as const;
