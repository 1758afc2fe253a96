/** A league board's own thread, and the posts about a reported result. */
export const boardPosts = {
  // `ago` reads like "2 days ago".
  offer: "{name} offered {time} ({ago})",
  agreedOnClocks: "On your clocks",
  deadlineOnClocks: "The deadline on your clocks",
  offers: "Offers",
  agreeHere: "Agree on a time here.",
  threadName: "{roundName} · {white} – {black}",
  unconfirmed: "A result in {event} needs a director.",
  disputed: "A result in {event} is disputed.",
  otherResult: "Other",
  takenBack: "This pairing was taken back.",
  takenBackWarning: "This pairing was taken back. Do not play it.",
  claimGone: "That report no longer applies.",
  settled: "Settled. {roundName}, board {board}: {game}",
} as const;
