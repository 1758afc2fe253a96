export const differences = {
  noAdjustment: "kein Bonus oder Abzug",
  penalty: "ein Abzug von {score}",
  bonus: "ein Bonus von {score}",
  board: "Runde {round}, {white} – {black}",
  playerInRound: "Runde {round}, {name}",
  withdrawn: "abgemeldet",
  playing: "spielt mit",
  rating: "Wertung von {name}",
  mayMeet: "Paarung erlaubt",
  keptApart: "Paarung gesperrt",
  notPaired: "nicht ausgelost",
  boards: "{count, plural, one {# Brett} other {# Bretter}}",
  ratedElsewhere: "Diese Partien zählen schon bei {event}, daher für dieses Turnier",
  taken: "{about}: {inEvent} → {inFile}",
  kept: "{about}: {inEvent} (in der Datei: {inFile})",
} as const;

export const eventImport = {
  taken: "Aus der Datei übernommen",
  kept: "Beibehalten, weil das Turnier aktueller sein kann",
  differences: "{count, plural, one {# Unterschied} other {# Unterschiede}} zwischen Datei und Turnier",
  question: "Diese Personen für {event} anmelden?",
  updateQuestion: "{event} aus dieser Datei aktualisieren?",
  bringsRounds:
    "Die Datei bringt {rounds, plural, one {# Runde} other {# Runden}} mit, samt Startnummern und Regeln. Modus: {system}.",
  ratedElsewhere: "Sollen die Partien stattdessen hier zählen, sag zuerst das andere Turnier ab.",
  willBeRated: "Die Partien zählen für die Vereinswertung.",
  save: "Speichern",
  pickOverwrites: "Trotzdem aus der Datei übernehmen",
  command: "Teilnehmer aus einer Liste anmelden oder ein Turnier aus einer TRF-Datei übernehmen",
  entered:
    "{added, plural, one {# Person} other {# Personen}} angemeldet{known, plural, =0 {} one { und # bestehende Anmeldung aktualisiert} other { und # bestehende Anmeldungen aktualisiert}}.",
  roundsEntered: "Dazu {rounds, plural, one {kam # Runde} other {kamen # Runden}}. Feinwertungen: {tiebreaks}.",
  changesTaken: "{count, plural, one {# Änderung} other {# Änderungen}} aus der Datei übernommen.",
  changesKept: "An {count, plural, one {# Stelle} other {# Stellen}} bleibt der Stand des Turniers.",
} as const;
