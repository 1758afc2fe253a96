export const pairingFlag = {
  rematch: "{first} und {second} haben schon gegeneinander gespielt.",
  colors: "{first} und {second} müssten dieselbe Farbe bekommen, also hat jemand von beiden die falsche.",
  "keep-apart": "Für {first} und {second} gilt eine Paarungssperre.",
  "second-bye": "{first} hatte schon ein Freilos oder einen kampflosen Sieg.",
  absent: "{first} fehlt und sollte in dieser Runde gegen {second} spielen.",
} as const;

export const pairingRemedy = {
  colors: "die Farbregeln lockern",
  "second-bye": "ein zweites Freilos erlauben",
  rematch: "möglichst wenige Wiederholungen erlauben",
} as const;

export const impasse = {
  noLegalPairing: "Für Runde {round} gibt es keine regelgerechte Auslosung.",
  nobodyForBye: "Alle hatten schon ein Freilos oder einen kampflosen Sieg, also darf niemand das Freilos bekommen.",
  nobodyLeft: "Für {players} bleibt niemand übrig.",
  tooMany: "{players} lassen sich nicht alle unterbringen.",
  tooFewOpponents:
    "{players} lassen sich nicht alle unterbringen: Außer untereinander dürfen sie nur gegen {opponents} spielen.",
  blocked: "{name} {blocks}.",
  rematch: "hat schon gegen {opponents} gespielt",
  colors: "braucht dieselbe Farbe wie {opponents}",
  "keep-apart": "darf nicht auf {opponents} treffen",
  "second-bye": "darf das Freilos nicht bekommen",
  andAlso: "{first} und {next}",
  remedies: "Zum Auslosen kannst du {remedies}.",
  orElse: "{first} oder {next}",
  noRemedy: "Zum Auslosen kannst du eine Paarungssperre lockern oder jemandem von ihnen ein Freilos geben.",
} as const;
