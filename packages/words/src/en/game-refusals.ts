export const gameRefusals = {
  whichGame: "Which game? Do that in its thread, or add the `game` option.",
  candidateButton:
    "{move} ({piece, select, pawn {pawn} knight {knight} bishop {bishop} rook {rook} queen {queen} other {king}} on {from})",
  whichMove: "That could mean more than one move. Which one?",
  confirmMove: "I have not moved. If you mean to play this, tap it.",
  whichPromotion: "What should the pawn become?",
  tooManyEngineGames: "You have {most} games going against me, which is the limit. Finish or resign one first.",
  theirChallengeWaiting: "They have already challenged you. Answer that first.",
  withdrawButton: "Withdraw it",
  ownChallengeWaiting: "Your earlier challenge is still waiting.",
  ownOfferWaiting:
    "{kind, select, challenge {You have sent a challenge.} draw {You have offered a draw.} other {You have asked to take back a move.}} Wait for the answer, or for your opponent's move.",
  theirOfferWaiting:
    "{kind, select, challenge {Your opponent has sent a challenge.} draw {Your opponent has offered a draw.} other {Your opponent has asked to take back a move.}} Answer that first.",
  /** Here and below, Discord shows `when` as "in 2 hours". */
  gameOnHold: "That game was called off, but a director may still let it go on. I can review it {when}.",
  claimTooSoon: "Your opponent may still take their time. If they have not moved, you can start their clock {when}.",
  engineAllowanceUsed:
    "You have had {most} reviews and analyses within an hour, which is the limit. Please ask again {when}.",
} as const;
