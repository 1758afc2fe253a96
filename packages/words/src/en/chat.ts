import { choices } from "./chat-choices.js";
import { instructions, replies } from "./chat-replies.js";

// What the bot says in chat. What it understands is in the folder `chat`.
export const chat = {
  ...choices,
  ...instructions,
  ...replies,

  moveInReply: "To move from here, mention me: {bot} and then the move.",
  looseMove: "If that is a move, write it plainly, such as `Nf3` or `O-O`, or say it in the game's thread.",
  roleMentioned:
    "That was my role, and Discord hides such a message from me. Type @ again, and pick {bot} with the picture, among the members.",

  unsure: "I am not sure what you mean. Is it this?",
  private: "This is for you alone, so tap to see it.",
  puzzleIsPrivate: "A puzzle is solved in private, so use the menu and the buttons under it.",
  meantGameButton: "I meant my game",
  tapToConfirm: "To be safe, I take that only from the button above.",
  noButton: "No",
  leftAlone: "All right, I have changed nothing.",

  askPlay: "Shall I start a game against you?",
  askChallenge: "Shall I challenge **{name}** for you?",
  askSeek: "Shall I post a challenge that anybody can take?",
  askWhom: "Whom do you want to play? Write it again and @mention them, or let anybody take the game.",
  askRematch: "Play **{name}** again?",
  /** These three are a game's terms, under the question. */
  level: "Level {level}",
  ownColor: "You play {color, select, white {White} other {Black}}",
  rated: "Rated",
  challengeButton: "Challenge {name}",
  seekButton: "Challenge anybody",
  noAccount: "**{name}** has no Discord account that I know of, so I cannot send a challenge.",
  boardIsReady: "Your board is ready. Its link is yours alone, so tap for it.",

  noSuchCapture: "No piece of yours can make that capture.",
  noSuchAdvance: "No pawn of yours can make that move.",
  askSeriousMove: "Is that a move in your rated or event game against **{name}**?",
  askResign: "Resign your game against **{name}**?",
  askDraw: "Offer **{name}** a draw?",
  askTakeBack: "Take back your last move?",
  askAnswer: "Tap to make it so.",
  acceptButton:
    "Accept {kind, select, draw {the draw offer} takeback {the take-back request} other {the challenge}} from {name}",
  declineButton:
    "Decline {kind, select, draw {the draw offer} takeback {the take-back request} other {the challenge}} from {name}",
  withdrawChallengeButton:
    "{isOpen, select, true {Withdraw my open challenge} other {Withdraw my challenge to {name}}}",

  lastMove: "**{name}** played **{move}**.",
  /** `score` is such as "+1.4", from White's side. */
  advantage:
    "**{side, select, white {White} other {Black}}** is {size, select, winning {winning} clear {clearly better} other {a little better}} ({score}).",
  levelPosition: "The position is about level ({score}).",
  opening: "This is the **{name}** ({eco}).",
  noOpening: "I know no name for these moves.",
  openingLine: "The **{name}** ({eco}) begins {line}.",
  unknownOpening: "I know no opening by that name.",

  askJoin: "Join {event}?",
  askCheckIn: "Check in for {event}?",
  ownEntryButton: "My entry",
  askLeave: "Withdraw from {event}?",
  leaveButton: "Yes, withdraw",
  askBye: "Take a bye in round {round} of {event}?",
  askCancelBye: "Give up your bye in round {round} of {event}?",
  byeButton: "Sit out round {round}",

  askReport: "Report this for {event}, {roundName}, board {board}?",
  reportButton:
    "{report, select, won {{own, select, true {I} other {{name}}} won against {opponent}} lost {{own, select, true {I} other {{name}}} lost to {opponent}} draw {{own, select, true {I} other {{name}}} drew with {opponent}} other {{opponent} is absent}} (round {round})",
  nothingToReport:
    "I find no such game of yours that waits for a result. A game played through me enters itself, and `/event result` shows where you stand.",
  whichRound: "You have more than one game open. Tell me the round too, as in “I won round 2”.",

  noOpenGame: "You have no game to play in {event} just now.",
  /** Discord shows `time` as a date, and `when` as "in 2 days". */
  comingEvent: "{event} starts {time}, {when}, and has {rounds, plural, one {# round} other {# rounds}}.",
  openEvent:
    "{event} is open for sign-up, and has {rounds, plural, one {# round} other {# rounds}}. No start is set yet.",
  joinButton: "Join {event}",
  noNextEvent: "No new event is announced yet.",
} as const;
