export const entryList = {
  inRow: "Zeile {row}: {problem}",
  inLine: "Zeile {line}: {problem}",
  quoted: "„{text}“",
  fileTooLarge: "Die Datei ist größer als {most} MB. Schick nur die Zeilen mit den Spielern, als CSV.",
  otherFormat:
    "Diese Datei ist {format, select, pdf {ein PDF} picture {ein Bild} rtf {formatierter Text (RTF)} pgn {eine PGN-Datei mit Partien} json {JSON} other {kein Text}}. Speichere die Liste als CSV oder als xlsx ohne Passwort.",
  unknownEncoding: "„{text}“ ist keine Zeichenkodierung. Nenn eine wie windows-1250.",
  guessedEncoding:
    "Die Datei wurde als {encoding} gelesen. Sehen Namen falsch aus, gib eine andere Kodierung an, etwa windows-1252 für Westeuropa.",
  noPlayers: "In dieser Datei stehen keine Spieler. Schreib einen Namen pro Zeile, gern mit Wertung.",
  openQuote: 'Zeile {row} öffnet ein Anführungszeichen (") und schließt es nicht. Schließe oder entferne es.',
  unpacksTooLarge:
    "Entpackt ist die Arbeitsmappe größer als {most} MB. Speichere das Blatt mit den Spielern allein oder als CSV.",
  tooManySheets:
    "Die Arbeitsmappe hat mehr als {most} Blätter. Speichere das Blatt mit den Spielern allein oder als CSV.",
  tooManyColumns:
    "In Zeile {row} steht etwas hinter Spalte {most}. Behalte die Spalten zu den Spielern und lösche den Rest.",
  tooManyCells: "Die Arbeitsmappe hat mehr als 5 Millionen Zellen. Speichere das Blatt mit den Spielern allein.",
  notAWorkbook: "Das ist ein Archiv oder ein Dokument, keine xlsx-Arbeitsmappe. Speichere die Liste als xlsx oder CSV.",
  lockedWorkbook:
    "Diese Datei hat ein Passwort, ist unvollständig oder ist keine Arbeitsmappe. Speichere die Liste als einfache xlsx oder CSV.",
  damagedWorkbook:
    "Die Arbeitsmappe ist beschädigt, unvollständig oder älter als Excel 97. Speichere sie neu als xlsx oder CSV.",
  unknownSheet: "Es gibt kein Blatt „{text}“, nur {choices}.",
  otherSheets: "Gelesen wurde nur das Blatt „{text}“, nicht {choices}.",
  unnamedColumn: "Spalte {letter}",
  unknownColumn: "Es gibt keine Spalte „{text}“, nur {choices}.",
  noNameColumn: "Keine Spalte enthält die Namen. Schreib sie in eine Spalte mit der Überschrift „Name“.",
  guessedNames: "Keine Spalte heißt „Name“, deshalb stammen die Namen aus „{text}“.",
  guessedRatings: "Keine Spalte heißt „Wertung“, „DWZ“ oder „Elo“, deshalb stammen die Wertungen aus „{text}“.",
  severalRatings: "Es gibt mehrere Wertungen ({choices}). Genommen wird jeweils die aus {preferred}.",
  orElse: "{first}, sonst {next}",
  noHeadings: "Es gibt keine Überschriften, deshalb stammen die Namen aus {columns}.",
  lateHeadings:
    "Die Überschriften stehen in Zeile {row}, gehören aber in die ersten {most}. Lösche die Zeilen darüber.",
  titleRows: "Die Zeilen über Zeile {row} sehen wie ein Titel aus und wurden übersprungen.",
  playersAboveHeading:
    "Zeile {row} ist eine Überschrift, aber darüber könnten Spieler stehen. Lösche entweder sie oder die Zeilen darüber.",
  titleOrNote: "„{text}“ sieht wie ein Titel oder eine Notiz aus und wurde übersprungen.",
  possibleTitle: "„{text}“ wird eingetragen. Ist das ein Titel, lösche die Zeile.",
  extraCells: "Sie hat mehr Zellen, als es Überschriften gibt. Prüf, wie sie gelesen wurde.",
  doubtfulRating:
    "Die Wertung von {name}, {isAddress, select, true {eine Adresse} other {„{text}“}}, wurde als {rating} gelesen.",
  unreadableRating:
    "{name} wird ohne Wertung eingetragen, denn {isAddress, select, true {eine Adresse} other {„{text}“}} ist keine Wertung von 100 bis 4000.",
  notTakenForName: "„{text}“ gilt nicht als Name und wurde übersprungen.",
  notAName: "„{text}“ ist kein Name und wurde übersprungen.",
  noName: "Sie enthält keinen Namen und wurde übersprungen.",
  longName: "Sie wurde übersprungen, denn ein Name hat höchstens {most} Zeichen.",
  addressAsName: "Sie enthält statt eines Namens eine E-Mail-Adresse und wurde übersprungen.",
  unusableId: "Der Wert unter „{text}“ ist unbrauchbar und wurde weggelassen.",
  roundedId:
    "Der Wert unter „{text}“ ist unbrauchbar und wurde weggelassen. Vielleicht hat ihn die Tabellenkalkulation gerundet: Formatiere die Spalte als Text und gib ihn neu ein.",
  repeatedEntry:
    "{name} steht schon in Zeile {row}, und die späteren Werte gelten ({rating, plural, =0 {ohne Wertung} other {Wertung {rating}}}). Sind es zwei Personen, gib ihnen verschiedene Namen oder IDs.",
  namesakes: "{name} hat denselben Namen wie Zeile {row}, aber andere Angaben. Beide werden eingetragen.",
  sharedId: "{name} hat dieselbe ID wie {holder} in Zeile {row}. Beide werden eingetragen.",
  trfTooLarge: "Die TRF-Datei hat zu viele Zeilen, Spieler oder Runden.",
  trfInconsistent:
    "Die Datensätze der TRF-Datei ergeben kein mögliches Turnier. Exportiere sie noch einmal aus dem Programm, das sie erstellt hat.",
} as const;
