const USUAL = "Bei oberer gegen untere Hälfte wäre {team} auf {other} getroffen, aber";

export const teamPairing = {
  // In the dative: it always follows „mit“ or „bei“.
  points:
    "{score} {primary, select, matchPoints {Mannschafts} other {Brett}}{count, plural, one {punkt} other {punkten}}",
  match: "{white} ist gegen {black} die Mannschaft mit Weiß.",
  schedule: "Der Spielplan legt Gegner und Farben fest, die Punkte sind hier also egal.",
  free: "{team} hat spielfrei. Bei ungerader Zahl von Mannschaften ist jede einmal dran.",
  firstRound:
    "Punktgleiche Mannschaften stehen nach Nummer in einer Liste, und meist spielt die obere Hälfte gegen die untere.",
  sameScore: "Beide stehen bei {points} und haben noch nicht gegeneinander gespielt.",
  scores: "{team} steht bei {points} und {rival} bei {rivalScore}.",
  "need-odd": "Mit {points} blieb eine ungerade Zahl von Mannschaften, deshalb ist eine von unten aufgerückt.",
  "need-rematches":
    "Die Mannschaften mit {points} fanden untereinander nicht alle einen neuen Gegner, deshalb sind andere von unten aufgerückt.",
  "need-rest":
    "Mannschaften sind von unten aufgerückt, weil sonst weiter unten manche keinen neuen Gegner gehabt hätten.",
  firstBelow: "{team} war als Nächstes an der Reihe, nach Punkten und dann nach Nummer.",
  "stayed-no-pairing":
    "{other} war vor {team} an der Reihe, aber dann hätte eine Mannschaft keinen neuen Gegner gehabt.",
  "stayed-next-group":
    "{other} war vor {team} an der Reihe, aber dann hätten mehr Mannschaften in die nächste Punktgruppe aufrücken müssen.",
  "stayed-floated":
    "{other} war vor {team} an der Reihe, hatte aber schon in der vorigen Runde einen Gegner mit anderer Punktzahl.",
  "usual-rematch": `${USUAL} die beiden haben schon gegeneinander gespielt.`,
  "usual-kept-apart": `${USUAL} für die beiden gilt eine Paarungssperre.`,
  "usual-no-pairing": `${USUAL} dann hätte eine Mannschaft keinen neuen Gegner gehabt.`,
  "usual-colors": `${USUAL} dann wären die Farben weniger fair verteilt gewesen.`,
  "usual-floaters": `${USUAL} dann hätte eine Mannschaft zweimal hintereinander einen Gegner mit anderer Punktzahl gehabt.`,
  "usual-order":
    "Obere gegen untere Hälfte ging hier nicht für alle auf, und dies ist die nächstliegende Reihenfolge, die aufgeht.",
  "color-lot":
    "Beide haben noch nicht gespielt, deshalb richten sich die Farben nach dem Los und der Nummer von {team}.",
  "color-only-wish": "{team} ist mit {color} an der Reihe, und {rival} steht keine Farbe zu.",
  "color-both-wishes": "Beide bekommen die Farbe, mit der sie an der Reihe sind.",
  "color-stronger-wish": "Beide sind mit {color} an der Reihe, und {team} braucht die Farbe dringender.",
  "color-fewer-whites": "{team} bekommt Weiß, weil Schwarz in den bisherigen Kämpfen stärker überwog als bei {rival}.",
  "color-history": "{team} bekommt Weiß, denn als beide zuletzt verschiedene Farben hatten, hatte {team} Schwarz.",
  "color-first-team-wish":
    "Beide sind mit {color} an der Reihe, und {team} bekommt die Farbe als besser platzierte Mannschaft.",
  "color-alternation": "{team} bekommt {color}, anders als im letzten Kampf.",
  bye: "{team} hat das Freilos, weil die Zahl der Mannschaften ungerade ist.",
  byeOrder:
    "Die Mannschaft steht bei {points}. Das Freilos geht an die niedrigste Punktzahl, dann an die Mannschaft mit den meisten Kämpfen, dann an die letzte der Liste.",
  byeBarred: "Ein früheres Freilos oder ein kampfloser Sieg hat verhindert, dass es {teams} trifft.",
  byeNeeded: "Eigentlich hätte es {teams} getroffen, aber dann hätte eine Mannschaft keinen neuen Gegner gehabt.",
} as const;
