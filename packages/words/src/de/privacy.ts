export const privacy = {
  playerOption: "Jemand, für den du handelst, etwa dein Kind; mit „Server verwalten“ jede Person",
  exportCommand: "Eine Datei mit allem, was dieser Verein über dich speichert",
  exported: "Das speichert der Verein über {own, select, true {dich} other {{name}}}. `/privacy erase` löscht es.",
  eraseCommand: "Deinen Namen und deine Konten aus den Daten dieses Vereins löschen",
  confirmErase:
    "{own, select, true {Dich} other {{name}}} aus den Daten dieses Vereins löschen? **Das lässt sich nicht rückgängig machen.**",
  erasedName: "Ehemaliges Mitglied",
  eraseEffects:
    "- Der Name, die verknüpften Konten, der Stand bei den Aufgaben und der Platz in der Rangliste verschwinden.\n- Frühere Ergebnisse und Züge bleiben unter „{erasedName}“ erhalten, damit sich Tabellen und Wertungen der anderen nicht ändern.\n- Eine gewertete Partie oder Turnierpartie in Discord **gilt als aufgegeben**. Andere Partien werden abgebrochen, und es gibt keine weiteren Paarungen.",
  eraseDependents:
    "- Das Konto handelt nicht mehr für {count, plural, one {# andere Person, deren Profil erhalten bleibt} other {# andere Personen, deren Profile erhalten bleiben}}.",
  eraseBackups:
    "- In meinen täglichen Sicherungen bleibt der alte Eintrag bis zu {days, number} Tage, und länger, solange ich ausgeschaltet bin oder keine neuen anlegen kann.",
  eraseLeaves:
    "- Nachrichten und Dateien, die schon in Discord sind, bleiben dort.\n-# Für eine Kopie nimm vorher `/privacy export`.",
  eraseButton: "Endgültig löschen",
  keepButton: "Behalten",
  erased:
    "Ich habe {own, select, true {dich} other {{name}}} aus den Daten dieses Vereins gelöscht. Wer hier wieder spielt, beginnt mit einem neuen Profil.",
  kept: "Es wurde nichts gelöscht.",
} as const;
