/** The prize list, in Discord, on the web and at the command line. */
export const prizes = {
  title: "Prizes",
  soFar: "If it ended now",
  offered: "On offer",
  overall: "Overall",
  noneHere: "There are no prizes.",
  prize: "Prize",
  trophy: "Trophy",
  working: "How",
  place: "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
  placeInCategory: "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} {category}",
  /** `place` is one of the two above. */
  cash: "{place} ({amount})",
  trophyWon:
    "{trophy} for {place}{isUndecided, select, true {, but the place is shared: settle it by lot or play-off} other {}}",
  /** `prizes` are joined by plus signs. */
  pool: "{count, plural, one {{prizes}} other {{prizes} = {sum}}}, shared by {players}: {isExact, select, true {} other {about }}{share} each",
  hort: "half of {byTiebreak} by tie-break + half of {share} = {amount}",
  unawarded: "Nobody is left for: {prizes}.",
  unknownLabels: "No player has the label {labels}.",
  "rule-equal":
    "One cash prize a player. Those on equal points pool theirs and share equally, unless some do better with prizes that only they can win. Odd cents go by place.",
  "rule-hort":
    "One cash prize a player. Those on equal points get half of what the tie-break gives them, and half of an equal share (Hort).",
  "rule-none": "One cash prize a player. The tie-breaks decide, and only those who share a place share its money.",

  // The bot
  command: "The prizes, and who wins what",
  hint: "Such as 300,200,100; U1600: 50,25; junior: trophy",
  "share-equal": "Shared equally",
  "share-hort": "Half shared, half by tie-break (Hort)",
  "share-none": "By tie-break",
  onOffer: "🏆 {prizes}",
  none: "{event} has no prizes. A director sets them in `/director settings`.",
  nobody: "Nobody has won anything yet.",
} as const;

/** Why a prize list cannot be read. `text` is the part of it that is at fault. */
export const prizeProblems = {
  empty: "A prize is missing in “{text}”. Write a list such as `300,200,100; U1600: 50,25`.",
  prize:
    '“{text}” is no prize. Write an amount such as 1500 or 12.50, a trophy or medal, or anything else in "quotes".',
  rising:
    "In “{text}” a lower place would win more than a higher one. Commas part the prizes, so write 1500 or 12.50 without one.",
  category:
    "“{text}” is no category. After a semicolon, write one such as `U1600:`, `1400-1599:`, `1800+:`, `unrated:` or `junior:`.",
  repeated: "The category of “{text}” comes twice.",
  currency: "The prizes are in more than one currency: {text}.",
  "too-many": "The list that begins “{text}” is too long. It can have 12 categories and 100 prizes.",
} as const;
