export const tiebreak = {
  place:
    "{name} is in {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place of {players, number}, with {points, plural, one {# point} other {# points}}.",
  sharedPlace:
    "{name} shares {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place of {players, number}, with {points, plural, one {# point} other {# points}}.",
  listedLast: "{name} is listed last, with no points.",
  leavers: "{names} left before playing half the games, so their games count for nobody's place (FIDE's rule).",
  mayChange: "With {games, plural, one {# game} other {# games}} unfinished, this can still change.",
  "dropped-unrated-players": "{code} is not used, because some players are unrated.",
  "dropped-round-robin": "{code} is not used, because FIDE does not allow it in a round robin.",

  shared: "{higher} and {lower} share a place.",
  aboveByLot: "{higher} is above {lower} by the drawing of lots.",
  aboveLeaver: "{higher} is above {lower}, who left before playing half the games.",
  aboveOnEncounter:
    "{higher} is above {lower} on direct encounter{forfeits, select, true {, forfeits as games} other {}}.",
  aboveOnPoints: "{higher} is above {lower} on points, {high} to {low}.",
  aboveOnTiebreak: "{higher} is above {lower} on {tiebreak}, {high} to {low}.",
  // `measures` is a list of the three below.
  level: "They are level on {measures}.",
  levelPoints: "points ({value})",
  levelTiebreak: "{tiebreak} ({value})",
  levelEncounter: "direct encounter (which does not part them)",
  it: "It",

  // One player's arithmetic, and then a line for each round. `event` is from `roundOutcome`.
  total: "{name}: {arithmetic}",
  noGamesToCount: "{name}: no games to count, which ranks last",
  performance: "{name}: {rating} from {games, plural, one {# game} other {# games}} against these ratings",
  noValue: "no value",
  term: "Round {round}, {event}: {arithmetic}",
  // Remarks, which follow a round's line in brackets.
  "basis-adjusted": "their score, with rounds that they missed counted as draws",
  "basis-dummy": "no game, so own score stands in",
  "basis-capped": "no game, so own score stands in, held to FIDE's cap",
  "basis-unplayed": "no game",
  "cut-low": "cut as the lowest",
  "cut-high": "cut as the highest",
  "cut-voluntary": "cut first, as a round skipped",
  cutByOpponent: "cut for the lowest opponent's score",

  keizerHeading: "These are Keizer points.",
  keizerRule:
    "Each place has a value. A game earns a part of the opponent's value, and a round without one a part of the player's own. Earlier rounds are scored again as the values change.",
  keizerOwnValue: "Own value: {value}",

  allHaveMet: "Among the {players} tied players, who have all met:",
  notAllHaveMet: "Not all of the {players} tied players have met, so one goes first only if nobody could catch up:",
  // `games` is a list of `encounterGame`, or else `noEncounters`.
  encounterScore: "{name}: {score} ({games})",
  encounterScoreAtBest: "{name}: {score}, at best {best} ({games})",
  encounterGame: "{event} in round {round}",
  noEncounters: "no games",
  repeatsAveraged: "{games}; repeats are averaged",
  moreTied: "and {count} more",
} as const;

/** What happened to a player in a round, as an entry in a list under the player's name. */
export const roundOutcome = {
  win: "beat {opponent}",
  draw: "drew with {opponent}",
  loss: "lost to {opponent}",
  "unrated-win": "beat {opponent}",
  "unrated-draw": "drew with {opponent}",
  "unrated-loss": "lost to {opponent}",
  "forfeit-win": "won by forfeit against {opponent}",
  "forfeit-loss": "lost by forfeit to {opponent}",
  "unplayed-draw": "had an unplayed draw with {opponent}",
  pending: "is still playing {opponent}",
  postponed: "has a postponed game with {opponent}",
  "pairing-bye": "had the bye",
  "full-bye": "had a full-point bye",
  "half-bye": "had a half-point bye",
  "zero-bye": "had a zero-point bye",
  absent: "was absent",
} as const;

export const tiebreakName = {
  PTS: "Points",
  DE: "Direct encounter",
  WIN: "Number of wins",
  WON: "Games won",
  BPG: "Games with Black",
  BWG: "Wins with Black",
  PS: "Progressive score",
  REP: "Rounds elected to play",
  STD: "Standard points",
  TPN: "Pairing number",
  BH: "Buchholz",
  AOB: "Average of opponents' Buchholz",
  FB: "Fore Buchholz",
  SB: "Sonneborn-Berger",
  KS: "Koya",
  ARO: "Average rating of opponents",
  TPR: "Tournament performance",
  PTP: "Perfect tournament performance",
  APRO: "Average performance of opponents",
  APPO: "Average perfect performance of opponents",
  RTNG: "Rating",
  MODMED: "Modified Median",
  SOLK: "Solkoff",
  CUM: "Cumulative",
  OPPCUM: "Cumulative of Opposition",
  MED: "Median",
  KASH: "Kashdan",
} as const;

/** By a modifier's letter in a code such as BH/C1. `name` is the name so far, and `amount` is what follows the letter. */
export const tiebreakModifier = {
  C: "{name} Cut {amount}",
  M: "{name} Median {amount}",
  L: "{name}, limit {amount}",
  P: "{name}, forfeits as games",
  F: "{name}, last round drawn",
  R: "{name}, reversed",
  U: "{name}, unrated as {amount}",
  K: "{name}, divided by {amount}",
} as const;

/** `subject` is the tie-break's name, or `tiebreak.it` where the name stands just before. */
export const tiebreakMeaning = {
  PTS: "{subject} is the score in the event.",
  DE: "{subject} looks at the games among the tied players.",
  WIN: "{subject} counts the rounds that earned a win's points, played or not.",
  WON: "{subject} counts the wins at the board.",
  BPG: "{subject} counts the games played with Black.",
  BWG: "{subject} counts the wins at the board with Black.",
  PS: "{subject} adds up the player's score after each round.",
  REP: "{subject} counts the rounds that the player did not skip or forfeit.",
  STD: "{subject} counts every round as 1, 0.5 or 0.",
  TPN: "{subject} is the start number.",
  BH: "{subject} adds up the opponents' scores.",
  AOB: "{subject} averages the opponents' Buchholz.",
  FB: "{subject} adds up the opponents' scores as if the last round were all draws.",
  SB: "{subject} adds up each opponent's score times the points taken from them.",
  KS: "{subject} adds up the points taken from opponents who scored at least half.",
  ARO: "{subject} averages the ratings of the opponents played.",
  TPR: "{subject} is the opponents' average rating, raised or lowered by FIDE's table for the score against them.",
  PTP: "{subject} is the lowest rating at which FIDE's table expects this score against these opponents.",
  APRO: "{subject} averages the opponents' performance ratings.",
  APPO: "{subject} averages the opponents' perfect performance ratings.",
  RTNG: "{subject} is the player's own rating.",
  MODMED:
    "{subject} adds up the opponents' scores, without the lowest on a plus score, the highest on a minus, or both if even.",
  SOLK: "{subject} adds up the opponents' scores.",
  CUM: "{subject} adds up the player's score after each round, less the points that came without a game.",
  OPPCUM: "{subject} adds up the opponents' Cumulative scores.",
  MED: "{subject} adds up the opponents' scores, without the highest and the lowest.",
  KASH: "{subject} counts 4 for a win, 2 for a draw and 1 for a loss.",
} as const;
