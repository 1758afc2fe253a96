const BY_POINTS = "{score, select, matchPoints {Mannschaftspunkten} other {Brettpunkten}}";

export const teamOrder = {
  place:
    "{name} steht mit {matchPoints, plural, one {# Mannschaftspunkt} other {# Mannschaftspunkten}} und {gamePoints, plural, one {# Brettpunkt} other {# Brettpunkten}} auf Platz {place} von {teams, number}.",
  mayChange: "Das kann sich noch ändern, denn {matches, plural, one {# Kampf ist} other {# Kämpfe sind}} noch offen.",
  "dropped-no-divisor": "{code} entfällt, weil der Teiler 0 ergibt. Gib einen an, etwa SSSC/K1.",
  matchPoints: "Mannschaftspunkte",
  gamePoints: "Brettpunkte",
  inPoints: `{name}, nach ${BY_POINTS}`,
  aboveOn: "{higher} steht vor {lower}. Den Ausschlag gibt: {tiebreak}.",
  levelOn: "{tiebreak} (ohne Entscheidung)",
  allHaveMet: `Nach ${BY_POINTS} unter den {teams} punktgleichen Mannschaften, die alle gegeneinander gespielt haben:`,
  notAllHaveMet: `Nach ${BY_POINTS} unter den {teams} punktgleichen Mannschaften. Nicht alle haben gegeneinander gespielt, vorn liegt deshalb nur, wer nicht einzuholen wäre:`,
  onBoards: "Punkte an {same, select, true {Brett {first}} other {den Brettern {first} bis {last}}}: {values}.",
  boardCount: "Brettwertung, weniger ist besser: {values}.",
  value: "{name} {value}",
} as const;

export const teamTiebreakName = {
  BC: "Brettwertung",
  TBR: "Ergebnisse der Spitzenbretter",
  BBE: "Streichen der hinteren Bretter",
  MPvGP: "Zweitwertung",
  EMMSB: "Sonneborn-Berger (MP des Gegners × erzielte MP)",
  EMGSB: "Sonneborn-Berger (MP des Gegners × erzielte BP)",
  EGMSB: "Sonneborn-Berger (BP des Gegners × erzielte MP)",
  EGGSB: "Sonneborn-Berger (BP des Gegners × erzielte BP)",
  EDE: "Erweiterter direkter Vergleich",
  EDEBT: "Erweiterter direkter Vergleich, dann Brettwertung und Spitzenbretter",
  EDEBB: "Erweiterter direkter Vergleich, dann Brettwertung und hintere Bretter",
  EDET: "Erweiterter direkter Vergleich, dann Spitzenbretter",
  EDEB: "Erweiterter direkter Vergleich, dann hintere Bretter",
  SSSC: "Punkte und Gegnerstärke",
} as const;

export const teamTiebreakMeaning = {
  BC: "Addiert wird jede Brettnummer mal die dort geholten Punkte. Weniger ist besser, die vorderen Bretter zählen also am meisten, ähnlich der Berliner Wertung.",
  TBR: "Verglichen werden die Punkte an Brett 1 im ganzen Turnier, dann an Brett 2 und so weiter.",
  BBE: "Verglichen werden die Punkte ohne das letzte Brett, dann ohne die letzten beiden und so weiter.",
  SSSC: "Zur Zweitwertung der Mannschaft kommt ein Anteil der Punkte ihrer Gegner.",
} as const;

export const teamTable = {
  team: "Mannschaft",
  match: "Kampf",
  won: "S",
  drawn: "U",
  lost: "N",
  matchPoints: "MP",
  gamePoints: "BP",
  games: "Partien",
  performance: "Leist.",
  counted: "Gewertete Spieler",
  places: "Plätze",
  free: "Spielfrei",
  round: "Runde {round}",
  duringRound:
    "Während Runde {round}{planned, plural, =0 {} other { von #}} ({matches, plural, one {# Kampf} other {# Kämpfe}} offen)",
  legend: "MP: Mannschaftspunkte; BP: Brettpunkte.",
  crosstableLegend:
    "Je Runde: Nummer des Gegners, w oder s für die Farbe und die Brettpunkte. + und - heißen kampflos, ? noch offen, und U, F, H und Z sind Freilose.",
  adjusted: "{team}: {matchPoints} MP und {gamePoints} BP{hasReason, select, true {, Grund: {reason}} other {}}.",
  boardPrizes: "Die Besten an jedem Brett, nach {by, select, score {Punkten} other {Leistung}}",
  bestOf: "Mannschaften nach {best, plural, one {ihrem besten Spieler} other {ihren # besten Spielern}}",
  placesLegend: "Plätze: die Summe der Plätze aller gewerteten Spieler. Bei Gleichstand entscheidet die kleinere.",
} as const;
