/** A game to step through, for its players and for those who watch. */
export const gameViewer = {
  board: "Chessboard",
  needsScript: "The board needs JavaScript.",
  first: "First position",
  back: "Previous move",
  forward: "Next move",
  last: "Last position",
  flip: "Flip",
  credit: "Pieces by Cburnett and Rfc1394, {license}, via cm-chessboard.",
} as const;

/** The page on which a member plays. */
export const webBoard = {
  engineName: "Rookery, level {level}",
  eventGame: "{event} · {round, plural, =0 {game {board}} other {round #, board {board}}}",
  cupGame: "{event} · {tie}, board {board}",
  engineGame: "Against the engine",
  /** `change` has its sign. */
  ownRating:
    "Your {list, select, blitz {blitz} other {club}} rating is now {rating}{provisional, select, true {?} other {}} ({change}).",
  ratedGame: "Rated game",
  casualGame: "Casual game",

  openSeat: "Anybody",
  ruled: "{score} by the event's ruling.",
  engineDeclinesDraw: "Rookery declines the draw.",

  sound: "Sound",
  rematch: "Rematch",
  withdraw: "Withdraw",
  answer: "Answer",
  takeBack: "Take back",
  offerDraw: "Offer a draw",
  resign: "Resign",

  askResign: "Resign this game?",
  confirmResign: "Yes, resign",
  askOfferDraw: "Offer a draw?",
  confirmOfferDraw: "Yes, offer it",
  keepPlaying: "Keep playing",
  askAcceptDraw: "End the game in a draw?",
  askAcceptTakeback: "Let your opponent take a move back?",
  notNow: "Not now",
  decline: "Decline",
  accept: "Accept",
  askPromotion: "Promote to",
  promotion: "{piece, select, q {Queen} r {Rook} b {Bishop} other {Knight}}",
  cancel: "Cancel",
} as const;

/** By the club's codes. Unlike the bot's, they point to no command or button. */
export const webBoardRefusal = {
  "game-over": "The game is over.",
  "not-your-turn": "It is not your turn.",
  "not-your-game": "You are not playing in this game.",
  "clock-stopped": "Nobody can move while the clocks are stopped.",
  "out-of-time": "That move came after your time ran out.",
  "already-challenged": "A challenge between you two is waiting in Discord.",
  "too-many-engine-games": "You have too many games going against Rookery. Finish one first.",
  "stale-position": "The position had changed, so nothing was done.",
  "bad-move": "That move is not legal.",
  "which-move": "That could mean more than one move.",
  "no-offer": "That offer is no longer open.",
  "own-offer": "Only your opponent can answer your offer.",
  "already-asked": "You have asked already. Wait for an answer, or for the next move.",
  "offer-waiting": "An offer is waiting, and has to be answered first.",
  "just-taken-back": "One move was taken back. To take back another, tap again.",
  "nothing-to-take-back": "You have not moved yet, so there is nothing to take back.",
  "serious-game": "There are no take-backs in a rated or event game.",
} as const;
