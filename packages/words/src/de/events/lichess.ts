export const lichessBoards = {
  down: "⚠️ Ich erreiche lichess gerade nicht und versuche es weiter. Laufende Partien zählen trotzdem, und die Ergebnis-Buttons funktionieren.",
  play: "Auf lichess spielen",
  unlinked:
    "{isLinked, select, true {Dein Gegner hat} other {Du hast}} kein lichess-Konto verknüpft. Fordert euch auf lichess heraus und meldet das Ergebnis hier.",
  wanted: "Dein Link zu lichess ist unterwegs: Tippe auf **Aktualisieren**.",
  refused: "lichess wollte diese Partie nicht anlegen. Fordert euch dort heraus und meldet das Ergebnis hier.",
  open: "Öffnet beide den Link{hasGame, select, true { und macht einen Zug} other {}}. Das Ergebnis kommt von selbst.",
  expired: "Tippe auf **Aktualisieren**, um deinen Link zu lichess zu bekommen.",
  playing: "Deine Partie läuft. Das Ergebnis kommt von selbst.",
  held: "Die Turnierleitung wurde gebeten, sich diese Partie anzusehen.",
  roundTitle: "{roundName} auf lichess",
  onlyPlayers: "Einer Partie können nur die beiden an diesem Brett beitreten",
  aborted:
    "{roundName}, Brett {board}: Eure Partie wurde abgebrochen und zählt nicht. Unter **Meine Partie** gibt es einen neuen Link.",
  "list-unlinked": "nicht verknüpft: Ergebnis selbst melden",
  "list-wanted": "Link ist unterwegs",
  "list-refused": "kein Link: Ergebnis selbst melden",
  "list-open": "spielen",
  "list-expired": "Link unter **Meine Partie**",
  "list-playing": "zuschauen",
  "list-over": "beendet",
  "list-held": "bei der Turnierleitung",
} as const;

export const lichessRulings = {
  noClock: "⚠️ Die Partien würden ohne Uhr gespielt. Leg in den Einstellungen eine **Bedenkzeit** fest.",
  unlinked: "Nicht mit lichess verknüpft, daher mit eigener Ergebnismeldung: {names}",
  accepted:
    "Diese Partie zählt jetzt. {roundName}, Brett {board}: {game}{isPlaying, select, true { Das Ergebnis kommt, sobald sie endet.} other {}}",
  command: "Eine lichess-Partie zählen, die die beiden an einem Brett selbst angelegt haben",
  gameOption: "Der Link zur Partie",
  held: "{roundName}, Brett {board}: Aus dieser Partie habe ich kein Ergebnis übernommen, denn {oddity}. Mit **Noch kein Ergebnis** wird sie neu gespielt.",
  seeGame: "Zur Partie",
  marked:
    "lichess hat das Konto von {name} wegen eines Verstoßes gegen die Nutzungsbedingungen markiert. Ich habe nichts geändert. `/director remove` mit `annul` wertet alle Partien für die Gegner, und `/director result` korrigiert eine einzelne.",
  gameDiffers:
    "Das ist nicht die ausgeloste Partie, denn {oddities}. Nimmst du sie an, gelten am Brett die tatsächlich gespielten Farben, soweit die verknüpften Konten sie erkennen lassen.",
  acceptAnyway: "Trotzdem annehmen",
  needsDirector: "Eine lichess-Partie bei {event} braucht die Turnierleitung.",
  why: "Warum?",
  strayGame:
    "{white} und {black} haben über einen alten Link{round, plural, =0 {} other { aus Runde #}} von {event} eine Partie begonnen. Kein Brett wartet darauf.",
  strayAdvice:
    "Soll sie zählen, setze die beiden mit `/director board` an und gib den Link bei `/director accept` ein.",
  privateNote: "Zu {event} gibt es eine vertrauliche Notiz für die Turnierleitung.",
  readNote: "Lesen",
} as const;

export const lichessOddities = {
  cheat: "lichess hat sie wegen Betrugs beendet",
  "unknown-status": "sie endete auf eine Weise, die ich nicht kenne",
  unreadable: "ich kann die Angaben von lichess nicht lesen",
  contradiction: "Ende und Sieger widersprechen sich",
  "aborted-often": "sie wurde immer wieder abgebrochen",
  differs: "sie endete anders als eingetragen",
  players: "es sind nicht die verknüpften Konten der beiden",
  colors: "die Farben sind vertauscht",
  clock: "die Bedenkzeit ist nicht die des Turniers",
  rated: "sie ist auf lichess gewertet",
  variant: "es ist kein normales Schach",
  "too-early": "sie begann vor der Runde",
} as const;
