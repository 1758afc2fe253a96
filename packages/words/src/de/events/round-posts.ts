export const roundPosts = {
  firstBoards: "Bretter 1–{shown} von {boards}",
  paired: "**Runde {round}** von {event} ist ausgelost.",
  deadline: "Zu spielen bis {deadline}.",
  rollCall: "Tippe auf **Meine Partie**, um zu zeigen, dass du da bist. Du hast {duration} Zeit.",
  startPlaying: "Tippe auf **Meine Partie**, um loszuspielen.",
  resultsIn: "{done} von {boards, plural, one {# Ergebnis} other {# Ergebnissen}} da",
  allBoards: "Alle Bretter",
  countdown: "{isLast, select, true {Der Endstand kommt {due}} other {Runde {next} wird {due} ausgelost}}.",
  countdownPaused: "Der Countdown ist angehalten.",
  waitsForDirector:
    "{isLast, select, true {Die Turnierleitung kann das Turnier beenden.} other {Runde {next} wartet auf die Turnierleitung.}}",
  complete: "**Runde {round}** von {event} ist abgeschlossen.",
  waitingFor: "**Runde {round}** von {event} wartet auf:",
  moreMentions: "{roundName}: Die Paarungen stehen fest. {mentions}",
  takenBack: "Diese Paarungen wurden zurückgenommen.",
} as const;
