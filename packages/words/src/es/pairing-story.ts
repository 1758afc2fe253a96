const POINTS = "{score} {count, plural, one {punto} other {puntos}}";
// Two people are never the subject of a verb with «tú», whose form differs between Spain and Latin America.
const SAME_SCORE = `{you, select, true {Tienes} other {{name} tiene}} ${POINTS}, igual que {rival}` as const;
const COLOR_COUNTS =
  "{more} {most, plural, =1 {una vez} =2 {dos veces} other {# veces}} y {least, plural, =0 {nunca {fewer}} =1 {{fewer} solo una} =2 {{fewer} solo dos} other {{fewer} solo #}}";

export const pairingStory = {
  white: "blancas",
  black: "negras",

  game: "{you, select, true {Llevas} other {{name} lleva}} {color} contra {rival}.",
  gameInRound: "{you, select, true {Llevas} other {{name} lleva}} {color} contra {rival} en la ronda {round}.",
  bye: "{you, select, true {Descansas, es decir, no juegas} other {{name} descansa, es decir, no juega}}.",
  byeInRound:
    "En la ronda {round} {you, select, true {descansas, es decir, no juegas} other {{name} descansa, es decir, no juega}}.",
  free: "{you, select, true {Tienes} other {{name} tiene}} ronda libre.",
  freeInRound: "{you, select, true {Tienes} other {{name} tiene}} libre la ronda {round}.",

  turn: "{you, select, true {Te} other {A {name} le}} tocan {color}.",
  turnByCount: `{you, select, true {Has} other {{name} ha}} llevado ${COLOR_COUNTS}, así que {you, select, true {te} other {le}} tocan {color}.`,
  turnByLastGame:
    "{you, select, true {Llevaste {last} en la ronda {round}, así que te tocan {color}.} other {{name} llevó {last} en la ronda {round}, así que le tocan {color}.}}",
  turnAfterBreak:
    "{you, select, true {Llevaste {last} en la ronda {round} y no has vuelto a jugar, así que te tocan {color}.} other {{name} llevó {last} en la ronda {round} y no ha vuelto a jugar, así que le tocan {color}.}}",
  colorBySchedule: "El calendario dice quién lleva blancas.",
  colorsSwap:
    "{you, select, true {Llevaste} other {{name} llevó}} {color} contra {rival} en la ronda {round}, así que ahora se cambian los colores.",
  colorByLot:
    "Es la primera partida aquí tanto para {you, select, true {ti} other {{name}}} como para {rival}, así que los colores se repartieron por turno.",
  rivalsTurn: "{you, select, true {Aún no has} other {{name} aún no ha}} jugado aquí, y a {rival} le tocan {color}.",

  clash: "Pero a {rival} también le tocan {color}, y solo puede llevarlas una persona.",
  clashByList:
    "{you, select, true {Las llevas tú, porque estás} other {Las lleva {name}, porque está}} más arriba en la lista de jugadores.",
  clashByPoints:
    "{you, select, true {Las llevas tú, porque tienes} other {Las lleva {name}, porque tiene}} más puntos.",
  clashByRound:
    "Decide la última ronda en la que {withReader, select, true {no tuviste el mismo color que tu rival} other {no tuvieron el mismo color}}, y {you, select, true {las llevas tú} other {las lleva {name}}}.",
  clashByHistory:
    "{you, select, true {Las llevas tú, porque tuviste} other {Las lleva {name}, porque tuvo}} {color} la última vez que {withReader, select, true {tu color y el de tu rival} other {sus colores}} fueron distintos.",
  clashByNeed: "{you, select, true {Tú las necesitas} other {{name} las necesita}} más.",
  clashByStreak:
    "{you, select, true {Tú las necesitas} other {{name} las necesita}} más, después de llevar {color} dos veces seguidas.",
  clashByCount: `{you, select, true {Tú las necesitas} other {{name} las necesita}} más, después de llevar ${COLOR_COUNTS}.`,

  pairedOnSameScore: `Para el emparejamiento, {you, select, true {cuentas} other {{name} cuenta}} con ${POINTS}, igual que {rival}.`,
  pairedOnScores: `Para el emparejamiento, {you, select, true {cuentas} other {{name} cuenta}} con ${POINTS}, y {rival}, con {rivalScore}.`,
  sameScore: `${SAME_SCORE}.`,
  sameScoreAlone: `${SAME_SCORE}, y nadie más tiene esa puntuación en esta ronda.`,
  sameScoreNotMet: `${SAME_SCORE}, con quien aún no {you, select, true {has} other {ha}} jugado.`,
  sameScoreOthersPlayed: `${SAME_SCORE}, y {you, select, true {ya has} other {ya ha}} jugado con {others, plural, =1 {la otra persona} =2 {los otros dos} =3 {los otros tres} =4 {los otros cuatro} =5 {los otros cinco} =6 {los otros seis} =7 {los otros siete} =8 {los otros ocho} =9 {los otros nueve} other {los otros #}} con esa puntuación.`,
  scores: `{you, select, true {Tienes} other {{name} tiene}} ${POINTS} y {rival} tiene {rivalScore}.`,
  aloneOnScore: `Nadie más tiene ${POINTS} en esta ronda.`,
  playedAllOnScore: `{you, select, true {Ya has} other {{name} ya ha}} jugado con {others, plural, =1 {la única persona que también tiene} other {todos los demás que tienen}} ${POINTS}.`,
  oddGroup: `Hay {players, plural, =3 {tres} =5 {cinco} =7 {siete} =9 {nueve} other {#}} jugadores con ${POINTS}. Es un número impar, así que no pueden jugar todos entre sí.`,
  scoresDiffer: "Quienes tienen los mismos puntos suelen jugar entre sí, pero esta vez no fue posible para todos.",

  leftOverInstead:
    "Con alguien de menos puntos suele jugar quien cierra la lista de esa puntuación, que es {other}. Pero entonces {outcome}.",
  leftOverAsLowest:
    "Para jugar con alguien de menos puntos se elige a quien esté lo más abajo de la lista que permitan las reglas. {you, select, true {Eres tú} other {Es {name}}}.",
  rivalMovedDown: "A quien debe jugar con alguien de menos puntos le suele tocar un rival de lo alto de la lista.",
  halvesOfField: "Los jugadores se ordenan en una lista, y la mitad de arriba suele jugar contra la de abajo.",
  halvesOfGroup:
    "Quienes tienen los mismos puntos se ordenan en una lista, y la mitad de arriba suele jugar contra la de abajo.",
  passedOverAsRematch:
    "Así, {you, select, true {te habría tocado {other}, pero esa partida ya la jugaste} other {a {name} le habría tocado {other}, pero ya se han enfrentado}}.",
  passedOverForColors:
    "Así, {you, select, true {te habría tocado {other}, pero necesita de verdad el mismo color que tú} other {a {name} le habría tocado {other}, pero necesitan de verdad el mismo color}}.",
  passedOver: "Así, {you, select, true {te} other {a {name} le}} habría tocado {other}, pero entonces {outcome}.",
  closeRatings: "En la ronda 1 se enfrentan, si se puede, jugadores de Elo parecido.",
  closestRound: "El programa intenta dar a cada cual un color justo y un rival nuevo, con puntos y Elo parecidos.",
  equalChoice: "Una partida con {other} habría sido igual de buena, y el programa tenía que elegir una.",
  nextBestChoice:
    "La siguiente mejor opción para {you, select, true {ti} other {{name}}} era jugar con {other}, pero entonces {outcome}.",
  gameByDirector: "La dirección eligió esta partida y sus colores.",
  gameBySchedule:
    "En este torneo juegan todos contra todos{twice, select, true { dos veces} other {}}, así que aquí los puntos no importan. Un calendario dice quién juega con quién en cada ronda.",
  gameFromThoseLeft:
    "En este torneo juegan todos contra todos{twice, select, true { dos veces} other {}}, y cada ronda se forma con las partidas que faltan.",
  rematch:
    "{you, select, true {Ya jugaste} other {{name} ya jugó}} con {rival} en la ronda {round}. Repetir es el último recurso, cuando no encaja nada más.",
  ruleBent: "En esta ronda no había forma de cumplir todas las reglas, así que esta partida se salta una.",

  oddField: "El número de jugadores es impar, así que alguien tiene que descansar.",
  keizerMethod:
    "En un Keizer, los presentes juegan por orden de clasificación: el primero contra el segundo, el tercero contra el cuarto.",
  keizerPlaces:
    "Entre ellos, {you, select, true {ocupas} other {{name} ocupa}} el puesto {place}, y {rival}, el {opponentPlace}.",
  keizerShift:
    "Las parejas se desplazan si dos ya se enfrentaron en las tres últimas rondas o no se les puede emparejar.",
  keizerBye: "Le toca a quien va más abajo en la clasificación entre los que menos veces han descansado.",
  byeByDirector: "La dirección {you, select, true {te eligió a ti} other {eligió a {name}}}.",
  byeInTurn: "A todos les llega el turno, y esta vez {you, select, true {te toca a ti} other {le toca a {name}}}.",
  usualBye: "Suele ser alguien con pocos puntos que aún no haya descansado.",
  usualFirstBye: "En la ronda 1 suele ser quien cierra la lista.",
  byeAsLowest: `{you, select, true {Tienes} other {{name} tiene}} ${POINTS}, y nadie tiene menos en esta ronda.`,
  byeAfterLowerOnes: "Todos los que tienen menos puntos ya han descansado o han ganado sin jugar.",
  byeForOtherGames:
    "Hay jugadores con menos puntos que {you, select, true {tú} other {{name}}}, pero así encajan mejor las demás partidas.",
  secondBye:
    "{you, select, true {Ya habías} other {{name} ya había}} descansado o ganado sin jugar, así que es el último recurso.",

  pretendPoints:
    "En las primeras rondas, algunos jugadores reciben puntos ficticios. Cuentan aquí, pero no en la clasificación.",
  unfinishedGames: "Las partidas que aún no habían terminado cuentan aquí como tablas.",

  outcomeNoOpponent: "otra persona se habría quedado sin rival",
  outcomeHigherBye: "habría tenido que descansar alguien con más puntos",
  outcomeMoreMoveDown: "más jugadores habrían tenido que jugar con alguien de menos puntos",
  outcomeMissedColors: "más jugadores se habrían quedado sin el color que les toca",
  outcomeOneColorTooOften: "más jugadores habrían llevado un color demasiadas veces",
  outcomeUnfairColors: "los colores habrían sido menos justos",
  outcomeDownTwice: "alguien habría tenido una ronda más fácil dos veces seguidas",
  outcomeUpTwice: "alguien habría jugado dos veces seguidas con un rival de más puntos",
  outcomeUnevenPoints: "el conjunto de la ronda habría sido más desigual en puntos",
  outcomeRematch: "alguien habría repetido rival",
  outcomeUnevenRatings: "el conjunto de la ronda habría sido más desigual en Elo",
  outcomeUnfairBye: "el descanso habría sido menos justo",
} as const;
