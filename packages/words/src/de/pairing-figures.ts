const GROUP = "Gruppe mit {group, plural, one {# Punkt} other {# Punkten}}";
const ALTERNATIVE = "Die nächstbeste Möglichkeit, {bye, select, true {das Freilos} other {eine Partie gegen {other}}},";

export const pairingFigures = {
  accelerated:
    "{name} wurde mit {score, plural, one {# Punkt} other {# Punkten}} ausgelost, davon {virtualPoints} für die Beschleunigung.",
  relaxed: "Keine Auslosung hält alle Regeln ein. Dies ist eine der wenigen nötigen Ausnahmen: {breaches}.",
  keizerScore: "{name} wurde mit {score} Keizer-Punkten ausgelost.",
  bergerTable: "{name} hat in der Berger-Tabelle die Nummer {number}, und dies ist deren Runde {round}.",
  leftBergerTable:
    "Das Turnier folgt nicht mehr der Berger-Tabelle, deshalb wurden die noch offenen Partien angesetzt.",
  closest:
    "Das ist die ausgeglichenste Auslosung{rounds, plural, =0 { für das ganze Feld} =1 {, nach der die nächste Runde ohne wiederholte Paarung möglich bleibt} other {, nach der die nächsten # Runden ohne wiederholte Paarung möglich bleiben}}.",
  balanced: "Nichts daran ist unausgewogen.",
  cost: "{bye, select, true {Das Freilos} other {Dieses Brett}} kostet {costs}, bei {total} für die ganze Runde.",
  noCost: "{bye, select, true {Das Freilos} other {Dieses Brett}} kostet nichts, bei {total} für die ganze Runde.",
  byeCost:
    "Das Freilos geht bevorzugt an eine niedrige Punktzahl, und niemand bekommt es zweimal, solange es anders geht.",
  scoreGap:
    "Der Abstand beträgt {gap, plural, one {# Punkt} other {# Punkte}}: Keine erlaubte Auslosung ohne diese Partie kostet insgesamt weniger.",
  noAlternative: "Etwas anderes war für diese Person in dieser Runde nicht erlaubt.",
  equalAlternative: `${ALTERNATIVE} wäre genauso ausgeglichen gewesen.`,
  alternative: `${ALTERNATIVE} würde {boards, plural, one {# Brett} other {# Bretter}} ändern und die Runde {extra, select, 0 {gleich viel} other {{extra} mehr}} kosten{detail, select, adds {: Sie kostet zusätzlich {added}} addsAndSaves {: Sie kostet zusätzlich {added} und spart {saved}} other {}}.`,
  leftWithoutOpponent: `{name} blieb in der ${GROUP} übrig und hatte dort keinen zulässigen Gegner.`,
  leftInstead: `{name} blieb in der ${GROUP} übrig. Eigentlich hätte es {other} auf dem letzten Rang getroffen, aber {cause}.`,
  leftAsLowest: `{name} blieb in der ${GROUP} übrig, als rangniedrigste Person, die entbehrlich war.`,
  leftForCause: `{name} blieb in der ${GROUP} übrig. Eine Partie dort kam nicht infrage, denn {cause}.`,
  "role-moved-down": `{name} ist in die ${GROUP} abgestiegen und trifft dort auf den ersten passenden Gegner.`,
  "role-meets-moved-down": `{name} passt in der ${GROUP} als erste Person zu einem Absteiger.`,
  "role-upper-half": `In der ${GROUP} steht {name} in der oberen Hälfte, die der Reihe nach auf die untere trifft.`,
  "role-lower-half": `In der ${GROUP} steht {name} in der unteren Hälfte, die der Reihe nach auf die obere trifft.`,
  "role-bye":
    "Das Freilos geht an die niedrigste mögliche Punktzahl, unter allen ohne bisheriges Freilos und ohne kampflosen Sieg.",
  passedOver: "Die einfache Reihenfolge ergab {other}, aber {cause}.",
  colorSwitch:
    "{kind, select, transposition {Die Umstellung} interchange {Der Austausch} other {Der Wechsel des Absteigers}} wegen der Farben überbrückt {points, plural, one {# Wertungspunkt} other {# Wertungspunkte}}, erlaubt sind {limit}.",
  fideArticle: "{cause} (FIDE {article})",
  fideOrderArticle: "{cause} (FIDE, Artikel {article})",
  usChessArticle: "{cause} (US Chess {article})",
} as const;

export const pairingCost = {
  score: "{cost} für Punktabstände",
  rematch: "{cost} für wiederholte Paarungen",
  rating: "{cost} für Wertungsabstände",
  color: "{cost} für Farben",
  keepApart: "{cost} für Paarungssperren",
  bye: "{cost} für das Freilos",
} as const;

export const pairingBreach = {
  rematch: "eine wiederholte Paarung",
  colors: "eine falsche Farbe",
  "second-bye": "ein zweites Freilos",
  "keep-apart": "eine Partie trotz Paarungssperre",
} as const;

export const pairingCause = {
  // Main clauses, so they follow „denn“ and „aber“, never „weil“.
  rematch: "die beiden haben schon gegeneinander gespielt",
  "keep-apart": "für die beiden gilt eine Paarungssperre",
  colors: "beide müssen dieselbe Farbe bekommen",
  "second-bye": "das wäre ein zweiter Punkt ohne Partie",
  "no-opponent": "niemand in dieser Punktgruppe war ein zulässiger Gegner",
  completion: "dann ließe sich der Rest des Feldes nicht paaren",
  "bye-score": "dann ginge das Freilos an eine höhere Punktzahl",
  "fewest-floaters": "dann müssten mehr Spieler absteigen",
  "floater-scores": "dann müsste jemand mit mehr Punkten absteigen",
  "next-bracket": "dann ließe sich die nächste Punktgruppe schlechter paaren",
  "bye-unplayed-games": "dann ginge das Freilos an jemanden mit mehr ungespielten Partien",
  "topscorer-imbalance":
    "dann hätte jemand aus der Spitzengruppe oder dessen Gegner mit einer Farbe drei Partien mehr als mit der anderen",
  "topscorer-streak":
    "dann bekäme jemand aus der Spitzengruppe oder dessen Gegner dreimal hintereinander dieselbe Farbe",
  "color-preferences": "dann bekämen mehr Spieler nicht die Farbe, die ihnen zusteht",
  "strong-color-preferences": "dann bekämen mehr Spieler nicht die Farbe, die sie dringend brauchen",
  "downfloat-last-round": "dann stiege jemand wie schon in der vorigen Runde ab",
  "upfloat-last-round": "dann träfe jemand wie schon in der vorigen Runde auf eine höhere Punktzahl",
  "downfloat-two-rounds-ago": "dann stiege jemand wie schon vor zwei Runden ab",
  "upfloat-two-rounds-ago": "dann träfe jemand wie schon vor zwei Runden auf eine höhere Punktzahl",
  "downfloat-gap-last-round": "dann wäre der Punktabstand für einen Absteiger der vorigen Runde größer",
  "upfloat-gap-last-round": "dann wäre der Punktabstand für einen Aufsteiger der vorigen Runde größer",
  "downfloat-gap-two-rounds-ago": "dann wäre der Punktabstand für einen Absteiger von vor zwei Runden größer",
  "upfloat-gap-two-rounds-ago": "dann wäre der Punktabstand für einen Aufsteiger von vor zwei Runden größer",
  "bye-after-half-bye": "dann ginge das Freilos an jemanden, der schon eines mit halbem Punkt hatte",
  "lowest-rated": "übrig bleibt, wer von den Entbehrlichen die niedrigste Wertung hat",
  "highest-opponent": "wer absteigt, trifft auf den Gegner mit der höchstmöglichen Wertung",
  "fewest-interchanges": "dann müssten mehr Spieler die Hälfte wechseln",
  "smallest-switch": "dann wäre an den anderen Brettern ein größerer Tausch nötig",
  "color-switch": "ein Tausch innerhalb der Wertungsgrenzen hat die Farben verbessert",
  order: "das brächte die Reihenfolge anderswo in der Punktgruppe stärker durcheinander, ohne etwas zu gewinnen",
} as const;
