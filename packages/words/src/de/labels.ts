export const labels = {
  command: "Jemandem ein Merkmal wie Junior, Frauen oder Klasse 7 geben oder die Merkmale ansehen",
  playerOption: "Wer es bekommt; ohne Angabe siehst du, wer ein Merkmal hat",
  labelOption: "Etwa Junior; mehrere mit Kommas dazwischen",
  removeOption: "Das Merkmal bei dieser Person entfernen",
  pastOption: "Korrigiert einen Fehler und gilt auch für frühere Turniere",
  junior: "Jugend",
  senior: "Senioren",
  women: "Frauen",
  unheld: "⚠️ Noch hat niemand das Merkmal {labels}. Mit `/club label` siehst und vergibst du die Merkmale.",
  title: "Merkmale",
  empty:
    "Noch hat niemand ein Merkmal. Gib `player` und `label` an, oder importiere eine Liste mit einer Spalte wie Altersklasse.",
  count: "{label}: {players, plural, one {{players} Person} other {{players} Personen}}",
  ofPlayer:
    "{count, plural, =0 {{name} hat kein Merkmal.} one {{name} hat das Merkmal {labels}.} other {{name} hat die Merkmale {labels}.}}",
  pastKept:
    "-# Für frühere Turniere und Serien gelten die Merkmale von damals. Mit `past:True` korrigierst du auch diese.",
  imported: "Merkmale",
} as const;
