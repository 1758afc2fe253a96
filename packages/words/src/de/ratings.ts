export const ratings = {
  elo: "Elo",
  glicko2: "Glicko-2",
  command: "Eine Vereinswertung und ihr Verlauf",
  memberOption: "Von wem; sonst deine",
  playerOption: "Der Name einer Person, auch ohne Discord-Konto",
  listOption: "Welche Liste; sonst die, in der die Person am meisten spielt",
  title: "{list, select, blitz {Blitzwertung im Verein} other {Vereinswertung}} ({system})",
  none: "{name} hat noch keine {list, select, blitz {Blitzwertung} other {Vereinswertung}}. Die gibt es nach einer gewerteten Partie gegen ein Mitglied.",
  provisional: "{name}: **{rating}**? (vorläufig, bis mehr Partien gespielt sind)",
  established: "{name}: **{rating}**",
  gamesHeading: "{count, plural, one {# gewertete Partie} other {# gewertete Partien}}",
  games: "{won} gewonnen, {drawn} remis, {lost} verloren",
  rank: "{rank} von {ranked}",
  rankHeading: "Rang",
  changesHeading: "Letzte Änderungen",
  officialHeading: "Offizielle Wertungen",
  official: "{kind} {rating}",
  guestNote: "Gast und deshalb nicht in der Rangliste",
  moves: "{list, select, blitz {Blitzwertungen} other {Wertungen}}: {moves}",
  move: "{name} **{rating}**{provisional, select, true {?} other {}} ({change})",
  setCommand: "Die Vereinswertung einer Person festlegen",
  setPlayerOption: "Von wem",
  setRatingOption: "Die Wertung",
  setStartingOption: "Die Startwertung korrigieren und alle Partien von dort aus neu auswerten",
  setListOption: "In welcher Liste; sonst Standard, außer es wurde nur Blitz gespielt",
  setAsStart: "{name} hat jetzt die Startwertung **{rating}**.",
  setFromNow:
    "{name} hat ab jetzt{list, select, blitz { im Blitz} other {}} die Wertung **{rating}**. Frühere Partien bleiben, wie sie ausgewertet wurden.",
  officialCommand: "FIDE-Elo oder nationale Wertung (etwa DWZ) eintragen, für Setzliste und Berichte",
  officialRatingOption: "Wie veröffentlicht; 0 entfernt sie",
  officialKindOption: "Aus welcher Liste; sonst die Standardliste der FIDE",
  officialSet: "Offizielle Wertungen von {name}: {ratings}. Vereinspartien ändern sie nie.",
  noOfficial: "{name} hat jetzt keine offizielle Wertung.",
  guestCommand: "Einen Gast aus der Rangliste heraushalten oder jemanden aufnehmen",
  guestPlayerOption: "Wen",
  guestOption: "Mit False gehört die Person zum Verein",
  newGuests:
    "{count, plural, one {Die neue Person kommt als Gast} other {Die # Neuen kommen als Gäste}} dazu, außerhalb der Rangliste.",
  guestsButton: "{guests, select, true {Die Neuen gehören zu uns} other {Die Neuen sind Gäste}}",
  nowGuest: "{name} ist Gast und steht nicht in der Rangliste. Die Partien werden trotzdem gewertet.",
  nowMember: "{name} gehört zum Verein und steht in der Rangliste, sobald es eine Wertung gibt.",
  leaderboardCommand: "Die Rangliste des Vereins nach Wertung",
  leaderboardListOption: "Welche Liste; sonst die, in der der Verein am meisten spielt",
  leaderboardTitle: "{list, select, blitz {Blitz-Rangliste} standard {Standard-Rangliste} other {Rangliste}}",
  leaderboardEmpty:
    "Noch hat niemand eine {list, select, blitz {Blitzwertung} other {Vereinswertung}}. Wertungen entstehen aus Turnieren und gewerteten Partien zwischen Mitgliedern.",
  onlyGuests:
    "Bisher {count, plural, one {hat nur # Gast} other {haben nur # Gäste}} eine Wertung. Die Turnierleitung nimmt Gäste in den Verein auf: als Liste mit `/club import` oder einzeln mit `/club guest`.",
  provisionalLegend: "? heißt vorläufig",
  ownLine: "**{line}** (du)",
  ratedPlayers:
    "{count, plural, one {{count} Spieler} other {{count} Spieler}} mit Wertung{guests, plural, =0 {} one {, dazu # nicht gezeigter Gast} other {, dazu # nicht gezeigte Gäste}}",
} as const;

export const ratingLists = {
  standard: "Standard",
  blitz: "Blitz",
} as const;

export const officialKinds = {
  fide: "FIDE",
  fideRapid: "FIDE Schnellschach",
  fideBlitz: "FIDE Blitz",
  national: "National",
} as const;

export const singleGame = {
  command: "Eine einzelne Partie werten, die am Brett außerhalb eines Turniers gespielt wurde",
  whiteOption: "Wer Weiß hatte",
  blackOption: "Wer Schwarz hatte",
  resultOption: "Wie sie ausging",
  whiteWon: "1-0: Weiß hat gewonnen",
  drawn: "½-½: Remis",
  blackWon: "0-1: Schwarz hat gewonnen",
  undoChoice: "Die zuletzt eingetragene Partie der beiden streichen",
  clockOption: "Etwa 5+3 oder 90+30. Bis 10 Minuten ist es Blitz; ohne Angabe Standard",
  newOption: "Für einen Namen, den der Verein nicht kennt, ein Profil anlegen",
  recorded: "Eingetragen: {white} {score} {black}.",
  undoButton: "Rückgängig",
  undone: "Gestrichen: {white} {score} {black} zählt nicht mehr.",
  nothingToUndo: "Es gibt keine solche Partie mehr, die sich streichen ließe.",
  unknown:
    "Niemand heißt „{typed}“. Wähle einen Vorschlag, oder ergänze `new:True` für jemanden, der neu im Verein ist.",
  samePlayer: "Weiß und Schwarz müssen zwei verschiedene Personen sein.",
} as const;
