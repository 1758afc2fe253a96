// The costs and articles behind a pairing, for whoever wants to check it. `name` is the player, and `other` a third one.
export const pairingFigures = {
  accelerated:
    "{name} was paired on {score, plural, one {# point} other {# points}}, with {virtualPoints} for acceleration.",
  // `breaches` is a list from `pairingBreach`.
  relaxed: "No round keeps every rule, and this is one of the fewest exceptions: {breaches}.",
  keizerScore: "{name} was paired on a Keizer score of {score}.",
  bergerTable: "{name} is number {number} in the Berger table, and this is its round {round}.",
  leftBergerTable: "The event has left the Berger table, so games still to play were matched.",

  closest:
    "This is the closest pairing {rounds, plural, =0 {for the whole field} =1 {that leaves the next round free of rematches} other {that leaves the next # rounds free of rematches}}.",
  balanced: "Nothing in it is out of balance.",
  // `costs`, `added` and `saved` are lists from `pairingCost`.
  cost: "{bye, select, true {The bye} other {This board}} costs {costs}, out of {total} for the round.",
  noCost: "{bye, select, true {The bye} other {This board}} costs nothing, out of {total} for the round.",
  byeCost: "The bye favors a low score, and nobody has it twice while another could.",
  scoreGap:
    "The scores are {gap, plural, one {# point} other {# points}} apart: no allowed round that avoids this game costs less overall.",
  noAlternative: "Nothing else was allowed for this player in this round.",
  equalAlternative:
    "The nearest alternative, {bye, select, true {the bye} other {a game with {other}}}, would have been just as close.",
  // `extra` is "0" when what it adds and saves cancel out.
  alternative:
    "The nearest alternative, {bye, select, true {the bye} other {a game with {other}}}, would change {boards, plural, one {# board} other {# boards}} and cost the round {extra, select, 0 {the same} other {{extra} more}}{detail, select, adds {: it adds {added}} addsAndSaves {: it adds {added}, and saves {saved}} other {}}.",

  // `group` is a score group's points, and `cause` is a clause from `pairingCause`.
  leftWithoutOpponent:
    "{name} was left over in the group on {group, plural, one {# point} other {# points}}, with no legal opponent there.",
  leftInstead:
    "{name} was left over in the group on {group, plural, one {# point} other {# points}}. It would have been the lowest-ranked player, {other}, but {cause}.",
  leftAsLowest:
    "{name} was left over in the group on {group, plural, one {# point} other {# points}}, as the lowest-ranked player who could be spared.",
  leftForCause:
    "{name} was left over in the group on {group, plural, one {# point} other {# points}}. A game there was ruled out because {cause}.",
  "role-moved-down":
    "{name} moved down to the group on {group, plural, one {# point} other {# points}}, to meet the first player there who fits.",
  "role-meets-moved-down":
    "{name} is the first in the group on {group, plural, one {# point} other {# points}} who fits a player moving down.",
  "role-upper-half":
    "In the group on {group, plural, one {# point} other {# points}}, {name} is in the upper half, which meets the lower half in order.",
  "role-lower-half":
    "In the group on {group, plural, one {# point} other {# points}}, {name} is in the lower half, which meets the upper half in order.",
  "role-bye": "The bye goes to the lowest score possible, among those who have had no bye or free win.",
  passedOver: "The plain order gave {other}, but {cause}.",
  colorSwitch:
    "The {kind, select, transposition {transposition} interchange {interchange} other {change of the odd player}} for colors spans {points, plural, one {# rating point} other {# rating points}}, of {limit} allowed.",
  fideArticle: "{cause} (FIDE {article})",
  fideOrderArticle: "{cause} (FIDE article {article})",
  usChessArticle: "{cause} (US Chess {article})",
} as const;

export const pairingCost = {
  score: "{cost} on score gaps",
  rematch: "{cost} on rematches",
  rating: "{cost} on rating gaps",
  color: "{cost} on colors",
  keepApart: "{cost} on keeping players apart",
  bye: "{cost} on the bye",
} as const;

export const pairingBreach = {
  rematch: "a rematch",
  colors: "a wrong color",
  "second-bye": "a second bye",
  "keep-apart": "a game within a keep-apart group",
} as const;

/** What would have gone wrong otherwise. Each is a main clause, which can follow "because" and "but". */
export const pairingCause = {
  rematch: "the two have already played",
  "keep-apart": "the two are kept apart",
  colors: "both must have the same color",
  "second-bye": "that would be a second free point",
  "no-opponent": "nobody in that group was a legal opponent",
  completion: "the rest of the field could then not be paired",
  "bye-score": "the bye would then go to a higher score",
  "fewest-floaters": "more players would then have to move down",
  "floater-scores": "a player with a higher score would then have to move down",
  "next-bracket": "the next score group would then pair less well",
  "bye-unplayed-games": "the bye would then go to someone who has missed more games",
  "topscorer-imbalance": "a leader or their opponent would then have three more games with one color",
  "topscorer-streak": "a leader or their opponent would then get one color three times running",
  "color-preferences": "more players would then miss their due color",
  "strong-color-preferences": "more players would then miss a color that they strongly need",
  "downfloat-last-round": "someone who moved down last round would then do so again",
  "upfloat-last-round": "someone who met a higher score last round would then do so again",
  "downfloat-two-rounds-ago": "someone who moved down two rounds ago would then do so again",
  "upfloat-two-rounds-ago": "someone who met a higher score two rounds ago would then do so again",
  "downfloat-gap-last-round": "someone who moved down last round would then face a wider gap in score",
  "upfloat-gap-last-round": "someone who met a higher score last round would then face a wider gap",
  "downfloat-gap-two-rounds-ago": "someone who moved down two rounds ago would then face a wider gap",
  "upfloat-gap-two-rounds-ago": "someone who met a higher score two rounds ago would then face a wider gap",
  "bye-after-half-bye": "the bye would then go to someone who has had a half-point bye",
  "lowest-rated": "the lowest-rated player who can be spared is the one left over",
  "highest-opponent": "a player who moves down meets the highest-rated opponent possible",
  "fewest-interchanges": "more players would then have to change halves",
  "smallest-switch": "the other boards would then need a larger switch",
  "color-switch": "a switch within the rating limits improved the colors",
  order: "that would upset the order more elsewhere in the group, and gain nothing",
} as const;
