export const prizes = {
  title: "Preise",
  soFar: "Wenn jetzt Schluss wäre",
  offered: "Zu gewinnen",
  overall: "Gesamt",
  noneHere: "Es gibt keine Preise.",
  prize: "Preis",
  trophy: "Pokal",
  working: "Berechnung",
  place: "{place}. Platz",
  placeInCategory: "{place}. Platz {category}",
  cash: "{place} ({amount})",
  trophyWon:
    "{trophy} für den {place}{isUndecided, select, true {, aber der Platz ist geteilt: Los oder Stichkampf müssen entscheiden} other {}}",
  pool: "{count, plural, one {{prizes}} other {{prizes} = {sum}}}, geteilt durch {players}: je {isExact, select, true {} other {etwa }}{share}",
  hort: "die Hälfte von {byTiebreak} nach Feinwertung + die Hälfte von {share} = {amount}",
  unawarded: "Niemand bleibt übrig für: {prizes}.",
  unknownLabels: "Niemand hat das Merkmal {labels}.",
  "rule-equal":
    "Keine doppelten Geldpreise. Punktgleiche legen ihre Preise zusammen und teilen gleichmäßig, außer jemand fährt mit einem Preis besser, den die anderen nicht gewinnen können. Restbeträge gehen nach Platz.",
  "rule-hort":
    "Keine doppelten Geldpreise. Punktgleiche bekommen die Hälfte ihres Preises nach Feinwertung und die Hälfte eines gleichen Anteils (Hort-System).",
  "rule-none":
    "Keine doppelten Geldpreise. Die Feinwertungen entscheiden, und nur bei geteiltem Platz wird das Geld geteilt.",
  command: "Die Preise und wer was gewinnt",
  hint: "Etwa 300, 200, 100; U1600: 50, 25; Junior: Pokal",
  "share-equal": "Gleichmäßig geteilt",
  "share-hort": "Halb geteilt, halb nach Feinwertung (Hort)",
  "share-none": "Nach Feinwertung",
  onOffer: "🏆 {prizes}",
  none: "{event} hat keine Preise. Die Turnierleitung legt sie in `/director settings` fest.",
  nobody: "Noch hat niemand etwas gewonnen.",
} as const;

export const prizeProblems = {
  empty: "In „{text}“ fehlt ein Preis. Schreib eine Liste wie `300, 200, 100; U1600: 50, 25`.",
  prize:
    '„{text}“ ist kein Preis. Schreib einen Betrag wie 1500 oder 12,50 €, Pokal oder Medaille, oder etwas anderes in "Anführungszeichen".',
  rising:
    "In „{text}“ bekäme ein schlechterer Platz mehr als ein besserer. Trenne die Preise mit Komma und Leerzeichen, etwa `1.500 €, 12,50 €`.",
  category:
    "„{text}“ ist keine Kategorie. Schreib nach einem Semikolon eine wie `U1600:`, `1400-1599:`, `1800+:`, `ohne Wertung:` oder `Junior:`.",
  repeated: "Die Kategorie von „{text}“ kommt zweimal vor.",
  currency: "Die Preise haben mehr als eine Währung: {text}.",
  "too-many": "Die Liste, die mit „{text}“ beginnt, ist zu lang. Möglich sind 12 Kategorien und 100 Preise.",
} as const;
