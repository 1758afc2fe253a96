// What all of the web app's pages share. Messages are plain text: the page escapes them.
export const web = {
  welcome: "This is a chess club's Rookery. The links to its events and games are given out in Discord.",
  online: "Live",
  offline: "Reconnecting…",
  // A side's disc: its name for a screen reader, and the letter inside it.
  white: "white",
  black: "black",
  whiteLetter: "W",
  blackLetter: "B",
  versus: "{white} vs {black}",
} as const;

export const webErrorTitle = {
  "bad-request": "Bad request",
  "bad-link": "This link no longer works",
  "bad-director-link": "This link no longer works",
  "bad-puzzle-link": "This link no longer works",
  "no-discord": "Discord does not answer",
  "not-found": "Page not found",
  "too-many": "One moment",
  refused: "Not possible",
  internal: "Something went wrong",
} as const;

export const webError = {
  "bad-request": "That is nothing that this page can do. Reload the page.",
  "bad-link":
    "It has expired, or is not complete. For a new one, tap “Play” or “Web board” under your game or event in Discord, or use /game web.",
  "bad-director-link":
    "It has expired, or its holder is no longer a director. For a new one, use /director page in Discord.",
  "bad-puzzle-link": "It has expired, or is not complete. For a new one, use /puzzle in Discord.",
  "no-discord": "Only Discord can say that you are still a director, and it does not answer. Try again shortly.",
  "not-found":
    "There is no page here. The director may have turned it off, or given it a new address. Ask in Discord with /event page.",
  "too-many": "That was too many requests at once. Wait a moment, and try again.",
  refused: "That is not possible just now. Reload the page to see how things stand.",
  internal: "That failed on our side. Try again in a moment.",
} as const;

/** The browser fills these in itself, and knows no ICU: use nothing but plain `{value}`s, and choices of piece and side. */
export const webScript = {
  square:
    "{square}, {side, select, white {white} other {black}} {piece, select, k {king} q {queen} r {rook} b {bishop} n {knight} other {pawn}}",
  // Never fewer than two days.
  daysLeft: "{days} days",
  hoursLeft: "{hours} h {minutes} min",
  pageNumber: "Page {page} of {pages}",

  // The board on which a member plays.
  yourMove: "Your move",
  yourMoveInCheck: "Your move: you are in check",
  engineThinking: "Rookery is thinking…",
  waiting: "Waiting for your opponent",
  toMove: "{name} to move",
  awaitingAnswer: "The game begins once it is accepted",
  clocksStopped: "The clocks are stopped",
  firstMoveWithin: "Time for the first move: {time}",
  clocksGoOn: "The clocks go on in {time}",

  ownDraw: "You have offered a draw.",
  theirDraw: "Your opponent has offered a draw.",
  drawDeclined: "Your opponent has declined the draw.",
  ownTakeback: "You have asked to take a move back.",
  theirTakeback: "Your opponent has asked to take a move back.",
  takebackDeclined: "Your opponent has declined the take-back.",
  rematchSent: "You have offered a rematch.",
  rematchReceived: "Your opponent offers a rematch.",
  cutOff: "No connection",
  moveUnsent: "Your move is sent as soon as it is back.",
  notSent: "There is no connection. Try again in a moment.",

  // For screen readers.
  played: "{name} played {move}.",
  premoveSet: "{move} will be played when it is your turn.",
  materialLead: "Ahead in material by {points}",
  here: "at the board",
  away: "not at the board",
} as const;
