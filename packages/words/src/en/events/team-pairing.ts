// "Why this match?" in a team event. `white`, `black`, `team`, `rival` and `other` are teams' names.
// A score is written out, as in "1½", and `count` only picks the plural. `primary` is `matchPoints` or `gamePoints`.
export const teamPairing = {
  points: "{score} {primary, select, matchPoints {match} other {game}} {count, plural, one {point} other {points}}",
  match: "{white} is the White team against {black}.",
  schedule: "The schedule says who meets whom and with which color, so points do not matter here.",
  free: "{team} has a free round. With an odd number of teams, each gets its turn.",

  firstRound: "Teams on the same score stand in a list by number, and the top half usually meets the bottom half.",
  sameScore: "Both have {points}, and have not played each other yet.",
  scores: "{team} has {points} and {rival} has {rivalScore}.",
  "need-odd": "An odd number of teams was left on {points}, so one came up from below.",
  "need-rematches":
    "The teams on {points} could not all find a new opponent among themselves, so others came up from below.",
  "need-rest": "Teams came up from below, because otherwise some of those further down would have had no new opponent.",
  firstBelow: "{team} was next in line, by score and then by number.",
  "stayed-no-pairing": "{other} was in line before {team}, but then some team would have had no new opponent.",
  "stayed-next-group":
    "{other} was in line before {team}, but then more teams would have had to come up to the next group.",
  "stayed-floated": "{other} was in line before {team}, but already met a team on another score in the last round.",

  "usual-rematch":
    "Top half against bottom half would have given {team} a match with {other}, but they have already met.",
  "usual-kept-apart":
    "Top half against bottom half would have given {team} a match with {other}, but they are kept apart.",
  "usual-no-pairing":
    "Top half against bottom half would have given {team} a match with {other}, but then some team would have had no new opponent.",
  "usual-colors":
    "Top half against bottom half would have given {team} a match with {other}, but then the colors would have been less fair.",
  "usual-floaters":
    "Top half against bottom half would have given {team} a match with {other}, but then a team would have met another score twice in a row.",
  "usual-order":
    "Top half against bottom half did not work out for every team here, and this is the nearest order that does.",

  // `color` is the one that `team` gets.
  "color-lot": "Neither has played yet, so the colors follow the drawing of lots and the number of {team}.",
  "color-only-wish": "{team} is due {color}, and {rival} is not due a color.",
  "color-both-wishes": "Each gets the color that it is due.",
  "color-stronger-wish": "Both are due {color}, and {team} needs it more.",
  "color-fewer-whites": "{team} gets White, because its matches so far lean more to Black than those of {rival}.",
  "color-history": "{team} gets White, because it had Black the last time that the two had different colors.",
  "color-first-team-wish": "Both are due {color}, and {team} gets it as the higher placed.",
  "color-alternation": "{team} gets {color}, the opposite of its last match.",

  bye: "{team} has the bye, because the number of teams is odd.",
  byeOrder:
    "It has {points}. The bye goes to the lowest score, then to the team with the most matches played, then to the last on the list.",
  byeBarred: "{teams} would have come first, but already had the bye or a win without playing.",
  byeNeeded: "{teams} would have come first, but then some team would have had no new opponent.",
} as const;
