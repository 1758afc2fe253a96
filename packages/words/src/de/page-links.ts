export const pageLinks = {
  noWeb:
    "Dieser Verein hat keine Webseiten. Wer mich betreibt, kann sie mit `PUBLIC_URL` einschalten. Hier funktioniert alles auch ohne sie.",
  boardCommand: "Spiel deine Partie auf einem Brett im Browser",
  boardLink:
    "Auf diesem Brett spielst du mit {side, select, white {Weiß} other {Schwarz}}: Tippe die Figuren an oder verschiebe sie.\n-# Gib den Link nicht weiter: Wer ihn hat, kann für dich ziehen. Er verfällt {expires}.",
  keepLink: "-# Gib den Link nicht weiter: Wer ihn hat, kann für dich ziehen.",
  openBoardButton: "Brett öffnen",
  boardButton: "Web-Brett",
  eventCommand: "Die Live-Seite des Turniers: Paarungen, Tabelle und Partien",
  eventLink: "{event}, live: <{url}>",
  turnedOff: "Die Turnierleitung hat die Seite von {event} ausgeschaltet. Versuch `/event standings`.",
  liveButton: "Live-Seite",
  projectorButton: "Beamer",
  directorCommand: "Die Leitungsseite für Ergebnisse und die öffentliche Seite des Turniers",
  actionOption: "Was mit der Seite geschehen soll",
  onChoice: "Einschalten",
  offChoice: "Ausschalten",
  newChoice: "Neue Adresse vergeben",
  panelButton: "Webseite",
  isOff:
    "Die Seite von {event} ist aus, und die alte Adresse zeigt nichts mehr. Beim Einschalten bekommt sie eine neue.",
  isOn: "Die Seite von {event}: <{url}>\nWer diese Adresse hat, sieht Namen, Wertungen und Ergebnisse.{isNew, select, true { Die alte Adresse gilt nicht mehr.} other {}}",
  directorButton: "Leitungsseite",
  directorLink:
    "Die Anwesenheitsliste von {event} und alle Ergebnisse einer Runde auf einem Bildschirm.\n-# Gib den Link nicht weiter: Wer ihn hat, kann in deinem Namen Ergebnisse eintragen. Er verfällt {expires} oder sobald du nicht mehr zur Turnierleitung gehörst.",
  openDirectorButton: "Seite öffnen",
  onButton: "Einschalten",
  offButton: "Ausschalten",
  newButton: "Neue Adresse",
} as const;
