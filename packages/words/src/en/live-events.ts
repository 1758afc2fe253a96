/** An event whose games are played on the club's own board, in Discord. */
export const liveEvent = {
  playButton: "Play",
  startPlaying: "Tap **Play**, and make your first move within {duration}.",
  link: "Open the board, and leave it open: each of your games starts there by itself.\n-# Keep the link to yourself: whoever has it can move for you.",
  paused: "Paused. All clocks stand still, and nobody can move.",
  resumed: "Resumed. The clocks go on as they stood, once the players have had a moment to return.",

  timeCommand: "Add time to running clocks",
  secondsOption: "How many seconds to add",
  boardOption: "The board’s number; leave out for every board",
  sideOption: "Who gets it; leave out for both players",
  white: "White",
  black: "Black",
  timeAdded:
    "Added {seconds, plural, one {# second} other {# seconds}} for {side, select, white {White} black {Black} other {both players}} {board, plural, =0 {in {games, plural, one {# game} other {# games}}} other {on board #}}.",
} as const;

/** A player's own page of a live competition. */
export const lobby = {
  open: "You are in. Your first game opens here.",
  paused: "Play is paused.",
  finished: "Thanks for playing!",
  canceled: "This event was canceled.",
  gamesLeft: "{count, plural, one {# game is} other {# games are}} still being played.",
  // `score` is written out, as in "1½", and `count` only picks the plural.
  place: "You are no. {rank} of {of}, with {score} {count, plural, one {point} other {points}}.",
  table: "Table",
  players: "Players",
  rank: "Place",
  name: "Name",
  points: "Points",
  gamesOn: "Being played",
  publicPage: "All games and the full table",
} as const;

/** Why a player has no game on their page. */
export const lobbyStatus = {
  waiting: "Your next game opens here.",
  done: "You have no more games to play.",
  bye: "You have a bye in this round.",
  elsewhere: "Your game is not played here. Tap My game in Discord.",
  unchecked: "Check in, to be paired.",
  "no-show": "You missed a game, and are paused.",
  away: "You are not being paired.",
  out: "You are out of the cup.",
} as const;

export const lobbyAction = {
  join: "Join",
  "check-in": "Check in",
  pause: "Pause",
  refused: "That is not possible here. Try it in Discord, which says why.",
} as const;

/** Countdowns. The browser fills these in itself, and knows no ICU. */
export const lobbyScript = {
  start: "It starts in {time}",
  next: "Next round in {time}",
  end: "The event ends in {time}",
  due: "Any moment now",
} as const;

/** All boards at a glance. */
export const wall = {
  title: "Boards",
  hint: "Tap a board to follow its game.",
  paused: "{stage} · paused",
  game: "{white} against {black}",
} as const;
