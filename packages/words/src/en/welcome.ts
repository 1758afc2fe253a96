export const welcome = {
  offerEstimate:
    "You have no club rating yet. If you know roughly how strong you are, it helps to pair you fairly. `/link` can also take it from lichess or chess.com.",
  estimateButton: "Estimate my rating",
  estimateTitle: "Your rating",
  estimateLabel: "Rating",
  estimateHelp: "Roughly: 800 for a beginner, 1400 for a club player, 2000 for an expert.",
  estimateSaved: "Your club rating starts at **{rating}**. Your games will correct it.",

  offerRecord: "The club already has a record of {name}. If that is you, say so and a director will confirm it.",
  /** Here and below, `rating` is a number or `common.unrated`. */
  claimButton: "I am {name} ({rating})",
  claimSent: "I have asked the directors to confirm it. You can play meanwhile: your games will move over with you.",
  askDirectors: "Directors: {member} says that they are {name} ({rating}) in the club's records. Is that right?",
  confirmButton: "Confirm",
  refuseButton: "Not the same person",
  claimConfirmed: "{member} is now linked to the club's record of {name} ({rating}).",
  claimRefused: "{member} was not linked to the record of {name} ({rating}).",
} as const;
