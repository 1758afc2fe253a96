// "Why this pairing?", in words that a child can follow.
// `you` is true when the reader is the player, who otherwise is called by `name`. `rival` is the opponent.
// `color`, `more` and `fewer` are `white` or `black` from below. `most` and `least` count the games with those colors.
// `score` is written out, as in "1½", and `count` only picks the plural, so that half a point is singular.
export const pairingStory = {
  white: "White",
  black: "Black",

  game: "{you, select, true {You have} other {{name} has}} {color} against {rival}.",
  gameInRound: "{you, select, true {You have} other {{name} has}} {color} against {rival} in round {round}.",
  bye: "{you, select, true {You have} other {{name} has}} the bye, which means no game.",
  byeInRound: "In round {round} {you, select, true {you have} other {{name} has}} the bye, which means no game.",
  free: "{you, select, true {You have} other {{name} has}} a free round.",
  freeInRound: "In round {round} {you, select, true {you have} other {{name} has}} a free round.",

  turn: "It is {you, select, true {your} other {{name}'s}} turn for {color}.",
  turnByCount:
    "{you, select, true {You have} other {{name} has}} had {more} {most, plural, =1 {once} =2 {twice} other {# times}} and {least, plural, =0 {never {fewer}} =1 {{fewer} only once} =2 {{fewer} only twice} other {{fewer} only # times}}, so it is {you, select, true {your} other {{name}'s}} turn for {color}.",
  // `last` is the color of the last game.
  turnByLastGame:
    "{you, select, true {You had {last} in round {round}, so it is your turn for {color}.} other {{name} had {last} in round {round}, so it is {name}'s turn for {color}.}}",
  turnAfterBreak:
    "{you, select, true {You had {last} in round {round}, and have not played since, so it is your turn for {color}.} other {{name} had {last} in round {round}, and has not played since, so it is {name}'s turn for {color}.}}",
  colorBySchedule: "The schedule says who has White.",
  colorsSwap:
    "{you, select, true {You} other {{name}}} had {color} against {rival} in round {round}, so now the colors swap.",
  colorByLot:
    "It is the first game here for both {you, select, true {you} other {{name}}} and {rival}, so the colors were just handed out in turn.",
  rivalsTurn:
    "{you, select, true {You have} other {{name} has}} not played a game here yet, and it is {rival}'s turn for {color}.",

  // Both are due one color. After `clash`, `you` and `name` are the one who gets it, and `color` is the opposite one.
  clash: "But it is {rival}'s turn for {color} too, and only one can have it.",
  clashByList:
    "{you, select, true {You get it, because you are} other {{name} gets it, because {name} is}} higher on the list of players.",
  clashByPoints:
    "{you, select, true {You get it, because you have} other {{name} gets it, because {name} has}} more points.",
  // `withReader` is true when the reader is either of the two.
  clashByRound:
    "It depends on the last round in which {withReader, select, true {you two} other {the two}} did not have the same color, and {you, select, true {you get} other {{name} gets}} it.",
  clashByHistory:
    "{you, select, true {You get it, because you} other {{name} gets it, because {name}}} had {color} the last time {withReader, select, true {you two} other {the two}} had different colors.",
  clashByNeed: "{you, select, true {You need} other {{name} needs}} it more.",
  clashByStreak: "{you, select, true {You need} other {{name} needs}} it more, after having {color} twice in a row.",
  clashByCount:
    "{you, select, true {You need} other {{name} needs}} it more, after having {more} {most, plural, =1 {once} =2 {twice} other {# times}} and {least, plural, =0 {never {fewer}} =1 {{fewer} only once} =2 {{fewer} only twice} other {{fewer} only # times}}.",

  // "Paired on" is for a score that may have pretend points in it.
  pairedOnSameScore:
    "{you, select, true {You} other {{name}}} and {rival} are both paired on {score} {count, plural, one {point} other {points}}.",
  pairedOnScores:
    "{you, select, true {You are} other {{name} is}} paired on {score} {count, plural, one {point} other {points}}, and {rival} on {rivalScore}.",
  sameScore:
    "{you, select, true {You} other {{name}}} and {rival} both have {score} {count, plural, one {point} other {points}}.",
  sameScoreAlone:
    "{you, select, true {You} other {{name}}} and {rival} both have {score} {count, plural, one {point} other {points}}, and nobody else in this round does.",
  sameScoreNotMet:
    "{you, select, true {You} other {{name}}} and {rival} both have {score} {count, plural, one {point} other {points}}, and have not played each other yet.",
  sameScoreOthersPlayed:
    "{you, select, true {You} other {{name}}} and {rival} both have {score} {count, plural, one {point} other {points}}, and {you, select, true {you have} other {{name} has}} already played {others, plural, =1 {the only other player} =2 {the other two} =3 {the other three} =4 {the other four} =5 {the other five} =6 {the other six} =7 {the other seven} =8 {the other eight} =9 {the other nine} other {the other #}} on that score.",
  scores:
    "{you, select, true {You have} other {{name} has}} {score} {count, plural, one {point} other {points}} and {rival} has {rivalScore}.",
  aloneOnScore: "Nobody else in this round has {score} {count, plural, one {point} other {points}}.",
  playedAllOnScore:
    "{you, select, true {You have} other {{name} has}} already played {others, plural, =1 {the only other player} other {everyone else}} with {score} {count, plural, one {point} other {points}}.",
  oddGroup:
    "There are {players, plural, =3 {three} =5 {five} =7 {seven} =9 {nine} other {#}} players with {score} {count, plural, one {point} other {points}}. That is an odd number, so they cannot all play each other.",
  scoresDiffer:
    "Players with the same points usually play each other, but this time that did not work out for everyone.",

  // `other` is a third player, and `outcome` is one of the clauses at the end of this file.
  leftOverInstead:
    "The one who plays someone with fewer points is usually the last on the list with that score, which is {other}. But then {outcome}.",
  leftOverAsLowest:
    "The one who plays someone with fewer points is picked from as low on the list as the rules allow. That is {you, select, true {you} other {{name}}}.",
  rivalMovedDown: "A player who has to play someone with fewer points usually gets one from high on the list.",
  halvesOfField: "The players stand in a list, and the top half usually plays the bottom half.",
  halvesOfGroup: "Players with the same points stand in a list, and the top half usually plays the bottom half.",
  passedOverAsRematch:
    "That would have given {you, select, true {you a game with {other}, but you} other {{name} a game with {other}, but {name}}} and {other} have already played each other.",
  passedOverForColors:
    "That would have given {you, select, true {you a game with {other}, but you} other {{name} a game with {other}, but {name}}} and {other} both really need the same color.",
  passedOver: "That would have given {you, select, true {you} other {{name}}} a game with {other}, but then {outcome}.",
  closeRatings: "In round 1, players with close ratings play each other where they can.",
  closestRound:
    "The computer tries to give everyone a new opponent with close points, a fair color and a close rating.",
  equalChoice: "A game with {other} would have been just as good, and the computer had to pick one.",
  nextBestChoice:
    "The next best choice for {you, select, true {you} other {{name}}} was a game with {other}, but then {outcome}.",
  gameByDirector: "The director chose this game and its colors.",
  gameBySchedule:
    "In this event everybody plays everybody{twice, select, true { twice} other {}}, so points do not matter here. A schedule says who plays whom in each round.",
  gameFromThoseLeft:
    "In this event everybody plays everybody{twice, select, true { twice} other {}}, and each round is made from the games that are left.",
  rematch:
    "{you, select, true {You} other {{name}}} and {rival} already played each other in round {round}. Playing again is a last resort, for when nothing else fits.",
  ruleBent: "There was no way to keep every rule this round, so this game bends one.",

  oddField: "There is an odd number of players, so one has to sit out.",
  keizerMethod: "In a Keizer, those who are here play down the table: first against second, third against fourth.",
  keizerPlaces:
    "Among them {you, select, true {you are} other {{name} is}} {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}, and {rival} is {opponentPlace, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}.",
  keizerShift: "The pairs shift where two have met in the last three rounds, or cannot be paired.",
  keizerBye: "That is the lowest in the table of those who have been left over least often.",
  byeByDirector: "The director chose {you, select, true {you} other {{name}}}.",
  byeInTurn: "Everybody gets a turn, and this is {you, select, true {your} other {{name}'s}} turn.",
  usualBye: "That is usually someone with few points, who has not been left over before.",
  usualFirstBye: "In round 1 that is usually the last player on the list.",
  byeAsLowest:
    "{you, select, true {You have} other {{name} has}} {score} {count, plural, one {point} other {points}}, and nobody in this round has fewer.",
  byeAfterLowerOnes: "Everyone with fewer points has already been left over, or has won without playing.",
  byeForOtherGames:
    "Some players have fewer points than {you, select, true {you} other {{name}}}, but the other games fit together better this way.",
  secondBye:
    "{you, select, true {You have} other {{name} has}} been left over or won without playing before, so this is a last resort.",

  pretendPoints:
    "Some players get pretend points in the first rounds. They are counted here, but not in the standings.",
  unfinishedGames: "Games that were not finished yet are counted here as draws.",

  // What another choice would have led to.
  outcomeNoOpponent: "somebody else would have been left with no one to play",
  outcomeHigherBye: "someone with more points would have had to sit out",
  outcomeMoreMoveDown: "more players would have had to play someone with fewer points",
  outcomeMissedColors: "more players would have missed their turn for a color",
  outcomeOneColorTooOften: "more players would have had one color too often",
  outcomeUnfairColors: "the colors would have been less fair",
  outcomeDownTwice: "somebody would have had an easier round twice in a row",
  outcomeUpTwice: "somebody would have had to play a higher score twice in a row",
  outcomeUnevenPoints: "the round as a whole would have been more uneven in points",
  outcomeRematch: "somebody would have had the same opponent again",
  outcomeUnevenRatings: "the round as a whole would have been more uneven in rating",
  outcomeUnfairBye: "sitting out would have been less fair",
} as const;
