export const gameStart = {
  playCommand: "Play a game against me",
  levelOption: "How strong I play; by default it follows your results",
  colorOption: "Your color; random by default",
  randomChoice: "Random",
  challengeCommand: "Challenge a member to a game, or anybody",
  opponentOption: "Your opponent; without one, anybody may take the game",
  ratedOption: "Whether it counts for club ratings; casual by default",
  timeOption: "A clock such as 3+2, or a time for each move; untimed by default",
  untimedChoice: "Untimed",
  /** `clock` is such as "3+2". */
  clockChoice: "{clock} ({minutes, number} min each{increment, plural, =0 {} other {, and # s more a move}})",
  clockNeedsWeb:
    "A running clock needs a board in the browser, and this club has no web pages. Whoever hosts me can turn them on by setting `PUBLIC_URL`: docs/web.md shows how. Until then, pick a time per move, such as `5m`.",

  noBots: "Bots take no challenges. To play me, use `/play`.",
  challengeSent:
    "Challenge sent to **{name}** in {channel}. You play {side, select, white {White} other {Black}}.\n-# `/game decline` withdraws it.",
  seekSent:
    "Anybody in {channel} can now take your game. You play {side, select, white {White} other {Black}}.\n-# `/game decline` withdraws it.",
  waitAtBoard: "You can wait at the board: the game begins there.",
  begunInRealTime:
    "The game is on, and you play **{side, select, white {White} other {Black}}**. Each side has a minute for its first move.",
  begun: "The game is on: {thread}",
  /** `level` is `game.level`. */
  begunAgainstEngine: "You play **{side, select, white {White} other {Black}}** against {level}.\nYour board: {thread}",
  /** `terms` is such as "Rated · untimed". Discord shows `when` as "in 2 hours". */
  challenge:
    "{invited}, **{challenger}** challenges you to a game.\n-# {terms} · you play {side, select, white {White} other {Black}} · expires {when}",
  seek: "**{challenger}** is looking for a game.\n-# {terms} · you would play {side, select, white {White} other {Black}} · expires {when}",
  takeSeekButton: "Take it",
  withdrawSeekButton: "Withdraw",
} as const;
