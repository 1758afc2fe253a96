export const boardNews = {
  postponed:
    "Die Frist ist abgelaufen. Meldet das Ergebnis, sobald ihr es habt: Bis dahin zählt die Partie für die Auslosung als Remis.",
  schedulingDraw:
    "Ihr habt beide Termine vorgeschlagen, und keiner hat gepasst. Die Partie wird deshalb remis gewertet.",
  pausedPlayers:
    "{names} {count, plural, one {pausiert} other {pausieren}} jetzt. Wer auf **Bin zurück** tippt, wird wieder ausgelost.",
  corrected:
    "Bei {event} wurde ein Ergebnis korrigiert. {roundName}, Brett {board}: {game}, vorher {before}. {ratingOnly, select, true {Nur die Wertungen ändern sich: Für die Tabelle ist es zu spät.} other {Tabelle und Wertungen werden angepasst.}}",
  seated: "Geänderte Paarung. {roundName}, Brett {board}: ⚪ {game} ⚫",
  rollCall:
    "{roundName}, Brett {board}: Seid ihr da? Ihr habt {duration} Zeit, auf **Bin da** zu tippen. Meldet sich niemand, verliert ihr beide kampflos.",
  offer: "**{name}** schlägt **{time}** vor.",
  nudgeToAnswer:
    "{roundName}, Brett {board}: Dein Gegner wartet auf eine Antwort zum Termin {time}. Wer bis zur Frist keinen vorschlägt, verliert kampflos.",
  nudgeToPropose:
    "{roundName}, Brett {board}: Ihr habt noch keinen Termin vorgeschlagen. Wer bis zur Frist keinen vorschlägt, verliert kampflos.",
  startsSoon: "{roundName}, Brett {board}: Eure Partie beginnt {due}.",
  gameInThread: "{roundName}, Brett {board}: {game} in {thread}",
  uphold: "Bleibt so",
  contested: "Jemand bei {event} hält dieses Ergebnis für falsch.",
  silent: "Bei {event} kam von {names} auch nach einer Erinnerung keine Antwort.",
  ruled: "Die Turnierleitung hat entschieden. {roundName}, Brett {board}: {game}",
  upheld: "Die Turnierleitung hat es geprüft, und das Ergebnis bleibt. {roundName}, Brett {board}: {game}",
} as const;
