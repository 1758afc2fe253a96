const HAVE = "{you, select, true {Du hast} other {{name} hat}}";
const HAD = "{you, select, true {Du hattest} other {{name} hatte}}";
const BOTH_HAVE = "{you, select, true {Du und {rival} habt} other {{name} und {rival} haben}}";
const GETS_IT = "{you, select, true {Du bekommst} other {{name} bekommt}} die Farbe";
const NEEDS_IT = "{you, select, true {Du brauchst} other {{name} braucht}} die Farbe dringender";
const IS_DUE = "{you, select, true {bist du} other {ist {name}}} mit {color} an der Reihe";
const WOULD_MEET = "Demnach {you, select, true {hättest du} other {hätte {name}}} gegen {other} gespielt";
const COLOR_COUNTS =
  "{most, plural, =1 {einmal} =2 {zweimal} other {#-mal}} {more} und {least, plural, =0 {nie} =1 {nur einmal} =2 {nur zweimal} other {nur #-mal}} {fewer}";
const POINTS = "{score} {count, plural, one {Punkt} other {Punkte}}";
const POINTS_DATIVE = "{score} {count, plural, one {Punkt} other {Punkten}}";

export const pairingStory = {
  white: "Weiß",
  black: "Schwarz",
  game: `${HAVE} {color} gegen {rival}.`,
  gameInRound: `${HAVE} in Runde {round} {color} gegen {rival}.`,
  bye: `${HAVE} das Freilos, also keine Partie.`,
  byeInRound: `${HAVE} in Runde {round} das Freilos, also keine Partie.`,
  free: `${HAVE} spielfrei.`,
  freeInRound: `${HAVE} in Runde {round} spielfrei.`,
  turn: `Diesmal ${IS_DUE}.`,
  turnByCount: `${HAD} ${COLOR_COUNTS}, deshalb ${IS_DUE}.`,
  turnByLastGame: `${HAD} in Runde {round} {last}, deshalb ${IS_DUE}.`,
  turnAfterBreak: `${HAD} in Runde {round} {last} und seitdem keine Partie, deshalb ${IS_DUE}.`,
  colorBySchedule: "Wer Weiß hat, steht im Spielplan.",
  colorsSwap: `${HAD} in Runde {round} {color} gegen {rival}, deshalb werden jetzt die Farben getauscht.`,
  colorByLot:
    "Für {you, select, true {dich} other {{name}}} und {rival} ist es hier die erste Partie, deshalb wurden die Farben einfach abwechselnd verteilt.",
  rivalsTurn: `${HAVE} hier noch keine Partie gespielt, und {rival} ist mit {color} an der Reihe.`,
  clash: "Aber auch {rival} ist mit {color} an der Reihe, und nur eine Seite kann die Farbe bekommen.",
  clashByList: `${GETS_IT}, weil {you, select, true {du in der Teilnehmerliste weiter oben stehst} other {{name} in der Teilnehmerliste weiter oben steht}}.`,
  clashByPoints: `${GETS_IT}, weil {you, select, true {du mehr Punkte hast} other {{name} mehr Punkte hat}}.`,
  clashByRound: `Es kommt auf die letzte Runde an, in der {withReader, select, true {ihr beide nicht dieselbe Farbe hattet} other {die beiden nicht dieselbe Farbe hatten}}. ${GETS_IT}.`,
  clashByHistory: `${GETS_IT}, weil {you, select, true {du {color} hattest} other {{name} {color} hatte}}, als {withReader, select, true {ihr beide zuletzt verschiedene Farben hattet} other {die beiden zuletzt verschiedene Farben hatten}}.`,
  clashByNeed: `${NEEDS_IT}.`,
  clashByStreak: `${NEEDS_IT}, nach zweimal {color} hintereinander.`,
  clashByCount: `${NEEDS_IT}: Bisher gab es ${COLOR_COUNTS}.`,
  pairedOnSameScore: `{you, select, true {Du und {rival} werdet} other {{name} und {rival} werden}} beide mit ${POINTS_DATIVE} ausgelost.`,
  pairedOnScores: `{you, select, true {Du wirst} other {{name} wird}} mit ${POINTS_DATIVE} ausgelost und {rival} mit {rivalScore}.`,
  sameScore: `${BOTH_HAVE} beide ${POINTS}.`,
  sameScoreAlone: `${BOTH_HAVE} beide ${POINTS}, und sonst niemand in dieser Runde.`,
  sameScoreNotMet: `${BOTH_HAVE} beide ${POINTS} und {you, select, true {habt} other {haben}} noch nicht gegeneinander gespielt.`,
  sameScoreOthersPlayed: `${BOTH_HAVE} beide ${POINTS}. Gegen {others, plural, =1 {die einzige andere Person} =2 {die anderen beiden} =3 {die anderen drei} =4 {die anderen vier} =5 {die anderen fünf} =6 {die anderen sechs} =7 {die anderen sieben} =8 {die anderen acht} =9 {die anderen neun} other {die anderen #}} mit dieser Punktzahl {you, select, true {hast du} other {hat {name}}} schon gespielt.`,
  scores: `${HAVE} ${POINTS}, und {rival} hat {rivalScore}.`,
  aloneOnScore: `Niemand sonst in dieser Runde hat ${POINTS}.`,
  playedAllOnScore: `${HAVE} schon gegen {others, plural, =1 {die einzige andere Person} other {alle anderen}} mit ${POINTS_DATIVE} gespielt.`,
  oddGroup: `Es gibt {players, plural, =3 {drei} =5 {fünf} =7 {sieben} =9 {neun} other {#}} Spieler mit ${POINTS_DATIVE}. Das ist eine ungerade Zahl, also können nicht alle untereinander spielen.`,
  scoresDiffer: "Meist spielen Punktgleiche gegeneinander, aber diesmal ging das nicht für alle auf.",
  leftOverInstead:
    "Gegen jemanden mit weniger Punkten spielt meist, wer bei dieser Punktzahl ganz unten in der Liste steht, hier {other}. Aber dann {outcome}.",
  leftOverAsLowest:
    "Wer gegen jemanden mit weniger Punkten spielt, wird so weit unten in der Liste gesucht, wie die Regeln es erlauben. Das {you, select, true {bist du} other {ist {name}}}.",
  rivalMovedDown:
    "Wer gegen jemanden mit weniger Punkten spielen muss, bekommt meist jemanden von weit oben in der Liste.",
  halvesOfField: "Alle stehen in einer Liste, und meist spielt die obere Hälfte gegen die untere.",
  halvesOfGroup: "Die Punktgleichen stehen in einer Liste, und meist spielt die obere Hälfte gegen die untere.",
  passedOverAsRematch: `${WOULD_MEET}, aber {you, select, true {ihr habt} other {die beiden haben}} schon gegeneinander gespielt.`,
  passedOverForColors: `${WOULD_MEET}, aber {you, select, true {ihr braucht} other {sie brauchen}} beide dringend dieselbe Farbe.`,
  passedOver: `${WOULD_MEET}, aber dann {outcome}.`,
  closeRatings: "In Runde 1 treffen möglichst Spieler mit ähnlicher Wertung aufeinander.",
  closestRound:
    "Der Computer sucht für alle einen neuen Gegner mit ähnlich vielen Punkten, einer fairen Farbe und ähnlicher Wertung.",
  equalChoice: "Eine Partie gegen {other} wäre genauso gut gewesen, und der Computer musste sich entscheiden.",
  nextBestChoice:
    "Die nächstbeste Wahl für {you, select, true {dich} other {{name}}} war eine Partie gegen {other}, aber dann {outcome}.",
  gameByDirector: "Die Turnierleitung hat diese Partie und die Farben bestimmt.",
  gameBySchedule:
    "In diesem Turnier spielt jeder{twice, select, true { zweimal} other {}} gegen jeden, die Punkte sind hier also egal. Ein Spielplan legt fest, wer in welcher Runde gegen wen spielt.",
  gameFromThoseLeft:
    "In diesem Turnier spielt jeder{twice, select, true { zweimal} other {}} gegen jeden, und jede Runde entsteht aus den Partien, die noch fehlen.",
  rematch: `${BOTH_HAVE} schon in Runde {round} gegeneinander gespielt. Eine Paarung wird nur wiederholt, wenn sonst nichts passt.`,
  ruleBent: "In dieser Runde ließen sich nicht alle Regeln einhalten, deshalb ist diese Partie eine Ausnahme.",
  oddField: "Die Teilnehmerzahl ist ungerade, also muss jemand aussetzen.",
  keizerMethod:
    "Im Keizer-System spielen die Anwesenden der Tabelle nach: Platz 1 gegen Platz 2, Platz 3 gegen Platz 4.",
  keizerPlaces:
    "Unter ihnen {you, select, true {stehst du} other {steht {name}}} auf Platz {place} und {rival} auf Platz {opponentPlace}.",
  keizerShift:
    "Die Paare verschieben sich, wenn zwei in den letzten drei Runden gegeneinander gespielt haben oder nicht gepaart werden dürfen.",
  keizerBye: "Von denen, die am seltensten übrig geblieben sind, trifft es den untersten Platz der Tabelle.",
  byeByDirector: "Die Turnierleitung hat {you, select, true {dich} other {{name}}} ausgewählt.",
  byeInTurn: "Alle sind einmal dran, und diesmal {you, select, true {bist du es} other {ist es {name}}}.",
  usualBye: "Meist trifft es jemanden mit wenigen Punkten, der noch nie übrig geblieben ist.",
  usualFirstBye: "In Runde 1 trifft es meist den letzten Namen auf der Liste.",
  byeAsLowest: `${HAVE} ${POINTS}, und niemand in dieser Runde hat weniger.`,
  byeAfterLowerOnes: "Alle mit weniger Punkten sind schon einmal übrig geblieben oder haben kampflos gewonnen.",
  byeForOtherGames:
    "Manche haben weniger Punkte als {you, select, true {du} other {{name}}}, aber so passen die anderen Partien besser zusammen.",
  secondBye: `${HAD} schon ein Freilos oder einen kampflosen Sieg, das hier ist also der letzte Ausweg.`,
  pretendPoints:
    "Manche bekommen in den ersten Runden gedachte Punkte. Die zählen hier mit, aber nicht in der Tabelle.",
  unfinishedGames: "Partien, die noch nicht beendet waren, zählen hier als Remis.",
  // These follow „dann“, so each begins with its verb.
  outcomeNoOpponent: "wäre jemand anderes ohne Gegner geblieben",
  outcomeHigherBye: "hätte jemand mit mehr Punkten aussetzen müssen",
  outcomeMoreMoveDown: "hätten mehr Spieler gegen jemanden mit weniger Punkten antreten müssen",
  outcomeMissedColors: "hätten mehr Spieler nicht die Farbe bekommen, mit der sie an der Reihe sind",
  outcomeOneColorTooOften: "hätten mehr Spieler eine Farbe zu oft gehabt",
  outcomeUnfairColors: "wären die Farben weniger fair verteilt gewesen",
  outcomeDownTwice: "hätte jemand zweimal hintereinander eine leichtere Runde gehabt",
  outcomeUpTwice: "hätte jemand zweimal hintereinander einen Gegner mit mehr Punkten bekommen",
  outcomeUnevenPoints: "wären die Punktabstände in der ganzen Runde größer gewesen",
  outcomeRematch: "hätte jemand noch einmal denselben Gegner bekommen",
  outcomeUnevenRatings: "wären die Wertungsabstände in der ganzen Runde größer gewesen",
  outcomeUnfairBye: "wäre das Aussetzen weniger fair verteilt gewesen",
} as const;
