export const memberRefusals = {
  notADirectorNorRole:
    "Das kann nur die Turnierleitung: Mitglieder mit „Server verwalten“, „Events verwalten“ oder der Rolle {role}. Frag jemanden von ihnen.",
  notADirector:
    "Das kann nur die Turnierleitung: Mitglieder mit „Server verwalten“ oder „Events verwalten“. Frag jemanden von ihnen.",
  unknownTimeZone:
    "Die Zeitzone „{typed}“ kenne ich nicht. Nenn eine Großstadt in deiner Nähe, einen Namen wie `Europe/Berlin` oder `UTC+2`.",
  unclearTimeZone:
    "Mit „{typed}“ können mehrere Zeitzonen gemeint sein. Nenn deine Stadt oder eine von diesen: {zones}.",
  "time-midnight":
    "„{typed}“ kann der Anfang oder das Ende dieses Tages sein. Schreib `00:00` für den Anfang oder `23:59` für das Ende.",
  "time-weekday": "In „{typed}“ passt der Wochentag nicht zum Datum. Gib nur das Datum oder nur den Wochentag an.",
  "time-next-weekday":
    "„{typed}“ kann der kommende Wochentag sein oder derselbe eine Woche später. Lass „nächsten“ weg, oder gib das Datum an.",
  "time-clock-change":
    "„{typed}“ fällt in dieser Nacht durch die Zeitumstellung aus oder kommt zweimal vor. Wähle eine andere Uhrzeit, oder gib sie in UTC an.",
  accountHasRecord:
    "Dieses Mitglied hat schon ein Profil. Gehören ihm beide, führe sie zusammen; das lässt sich nicht rückgängig machen. Handelt es nur für diese Person, nimm `/club link` mit `guardian`.",
  whoseAccount:
    "{ownName} ist nicht der Name, den du angegeben hast, deshalb habe ich noch niemanden angemeldet. Wer ist {member} für {name}?",
  spareBoard:
    "Beide Profile wurden bei {event} ausgelost. Wenn in Runde {round} an Brett {boards} niemand spielt, trag dort mit `/director result` ein kampfloses Ergebnis ein und versuch es noch einmal.",
  longNameInList:
    "„{name}“ ist länger als die {longest} Zeichen, die ein Name haben darf. Kürze ihn in der Liste und importiere sie noch einmal. Es wurde nichts gespeichert.",
  lichessDown: "Ich erreiche lichess gerade nicht. Versuch es {when} noch einmal.",
  unknownLichessAccount:
    "Bei lichess gibt es kein aktives Konto „{name}“. Prüf die Schreibweise und nimm noch einmal `/link`.",
  chessComDown: "Ich erreiche chess.com gerade nicht. Versuch es {when} noch einmal.",
  badChessComName:
    "Ein Name bei chess.com hat 3 bis 25 Buchstaben, Ziffern, Binde- oder Unterstriche und keine Leerzeichen.",
  unknownChessComAccount:
    "Bei chess.com gibt es kein aktives Konto „{name}“. Prüf die Schreibweise und nimm noch einmal `/link`.",
  "codeNotFound-chesscom":
    "Im Profil von {name} steht `{code}` nicht als Ort. Speichere den Code dort und tippe noch einmal auf **Prüfen**. chess.com zeigt Änderungen manchmal erst nach Stunden.",
  "codeNotFound-lichess":
    "Im Profiltext von {name} steht `{code}` nicht. Speichere den Code dort und tippe noch einmal auf **Prüfen**.",
} as const;
