export const help = {
  command: "Was ich kann",
  startTitle: "Erste Schritte",
  start:
    "Ich leite die Schachturniere dieses Vereins, führe seine Wertungen und spiele gegen alle, die wollen. Erwähne mich und sag, was du möchtest, etwa „spiel auf Stufe 3“ oder „gegen wen spiele ich“.\n\n**Gegen mich spielen:** `/play`, gegen ein Mitglied: `/challenge`\n**Eine Aufgabe lösen:** `/puzzle`\n**Im Turnier mitspielen:** im Beitrag auf **Anmelden** tippen, oder `/event list`\n**Ein Turnier leiten:** `/director create`, dann `/director pair`\n**Wertungen:** `/rating` und `/leaderboard`\n\n-# Schachfiguren von Cburnett und Rfc1394, CC BY-SA 3.0, über cm-chessboard.",
  playingTitle: "Spielen",
  playing: "Jede Partie hat einen Thread. Zieh mit den Menüs unter dem Brett, mit `/move`, oder schreib `@Rookery e4`.",
  eventsTitle: "Turniere",
  events:
    "Tippe im Beitrag eines Turniers auf **Anmelden**. In jeder Runde zeigt **Meine Partie** deinen Gegner und nimmt dein Ergebnis an.",
  directingTitle: "Turnierleitung",
  directing: "Für Mitglieder mit „Server verwalten“, „Events verwalten“ oder der Leitungsrolle des Vereins.",
  clubTitle: "Der Verein",
  club: "Für die Wertung zählen Partien zwischen Mitgliedern. Partien gegen mich ändern sie nie.",
} as const;
