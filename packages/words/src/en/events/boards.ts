/** How a board, its result and a bye are shown in a list. */
export const boardWords = {
  // The round that a player sits out in a round robin with an odd field.
  freeRound: "free round",
  lateEntry: "late entry, {count, plural, one {{score} point} other {{score} points}}",
  keizerBye: "bye",
  bye: "bye, {count, plural, one {{score} point} other {{score} points}}",
  // A game, by the kind of its result. `score` is such as "1–0".
  played: "{white} **{score}** {black}",
  unrated: "{white} **{score}** {black} (not rated)",
  forfeit: "{white} **{score}** {black} (forfeit)",
  unplayed: "{white} **{score}** {black} (not played)",
  pending: "{white} – {black}",
  postponed: "{white} – {black} (postponed)",
  // Notes that follow a game in a list.
  rematch: "rematch",
  colors: "color rule waived",
  "keep-apart": "were to be kept apart",
  "second-bye": "second bye",
  absent: "absent",
  disputed: "disputed",
  heading: "{roundName}, board {board}",
  // Wherever there is a `game`, it is one of the games below, such as "Ada 1–0 Ben".
  summary: "{roundName}, board {board}: {game}",
} as const;
