export const eventEnding = {
  finished:
    "{event} ist nach {rounds, plural, one {# Runde} other {# Runden}} beendet. Der Endstand steht in {channel}. Ergebnisse lassen sich weiterhin korrigieren.",
  canceled: "{event} ist abgesagt. `/director reopen` holt das Turnier zurück.",
  noChampion: "Ein Pokal, der vor der Entscheidung im Finale beendet wird, hat keinen Sieger.",
  reopened: "{event} ist wieder offen.",
  finishCommand: "Das Turnier beenden und den Endstand posten",
  reopenCommand: "Ein beendetes oder abgesagtes Turnier fortsetzen",
  cancelCommand: "Das Turnier absagen; seine Partien werden nicht gewertet",
} as const;
