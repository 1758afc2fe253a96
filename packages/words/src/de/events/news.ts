export const eventNews = {
  tooFew: "{event} fällt aus: Zu Beginn waren {minimum} Teilnehmer nötig, es gab aber nur {players}.",
  canceled: "{event} ist abgesagt.",
  reopened: "{event} wurde wieder geöffnet.",
  unpaired:
    "Runde {round} von {event} wurde zurückgenommen. {isPairedAgain, select, true {Spielt stattdessen die neuen Paarungen.} other {Spielt sie nicht: Neue Paarungen folgen.}}",
  checkinOpen: "Der Check-in für {event} ist offen. Ausgelost wird nur, wer eingecheckt hat.",
  checkinOpenUntil:
    "Der Check-in für {event} ist offen, und Runde 1 beginnt {due}. Ausgelost wird nur, wer eingecheckt hat.",
  playLatecomer: "Gegen {name} spielen",
  latecomer:
    "{latecomer} ist gerade dazugekommen. {name}, möchtest du in Runde {round} eine Partie statt deines Freiloses?",
  unseatedWithBye: "Geänderte Paarung. {name} hat in Runde {round} keine Partie: {bye}.",
  unseated: "Geänderte Paarung. {name} hat in Runde {round} keine Partie.",
  deadlineMoved: "{event}, {roundName}: Neue Frist ist {deadline} ({due}).",
  deadlineNear: "{event}, {roundName}: Die Frist endet am {deadline} ({due}), und eure Partie hat noch kein Ergebnis.",
  automaticPaused: "Die automatischen Runden von {event} sind pausiert.",
  afterOutage:
    "Ich war nicht erreichbar, als die nächste Runde fällig war, und vielleicht sind die Teilnehmer schon weg.",
} as const;
