export const bracket = {
  title: "Turnierbaum",
  round:
    "{players, plural, =2 {Finale} =4 {Halbfinale} =8 {Viertelfinale} =16 {Achtelfinale} other {Runde der letzten #}}",
  tie: "{players, plural, =2 {Finale} =4 {Halbfinale} =8 {Viertelfinale} =16 {Achtelfinale} other {Runde der letzten #}}",
  finished: "Beendet",
  thirdPlace: "Um Platz 3",
  unknown: "Noch offen",
  bye: "Freilos",
  board: "Brett {board}",
  provisional: "So sähe er aus, wenn der Pokal jetzt begänne.",
  undrawn: "Der Turnierbaum kommt, wenn der Pokal beginnt.",
  playOffNote: "Punkte aus dem Stichkampf stehen in Klammern.",
  picture: "Der Turnierbaum des Pokals",
  byes: "Mit Freilos: {names}",
  game: "Partie {number}",
  "by-match": "{name} gewinnt",
  "by-replay": "{name} gewinnt die Wiederholung",
  "by-faster": "{name} gewinnt die schnelleren Partien",
  "by-armageddon": "{name} gewinnt im Armageddon",
  "by-director": "{name} gewinnt durch Entscheidung der Turnierleitung",
  "by-walkover": "{name} gewinnt kampflos",
  "by-bye": "{name} hat ein Freilos",
  awaitsDirector: "Gleichstand: Die Turnierleitung entscheidet",
} as const;

export const playOffs = {
  replay: "Wiederholung",
  faster: "Schnellere Partien",
  armageddon: "Armageddon",
  director: "Turnierleitung",
} as const;

export const cup = {
  group: "Pokale im K.-o.-System",
  createCommand: "Einen K.-o.-Pokal anlegen, auch als Finale der Besten eines Turniers (Turnierleitung)",
  gamesOption: "Partien je Duell (1)",
  playOffsOption: "Was bei Gleichstand entscheidet (Wiederholung, dann schnellere Partien, dann Armageddon)",
  thirdPlaceOption: "Platz 3 ausspielen (nein)",
  drawOption: "Wer auf wen trifft (nach Wertung gesetzt)",
  fromOption: "Ein beendetes Turnier, dessen Beste den Pokal spielen",
  topOption: "Wie viele sich aus diesem Turnier qualifizieren (8)",
  topNeedsFrom: "Gib mit `from` an, aus welchem beendeten Turnier die besten {top} kommen.",
  bracketCommand: "Der Turnierbaum eines Pokals",
  advanceCommand: "Jemanden weiterkommen lassen, unabhängig von den Partien (Turnierleitung)",
  playerOption: "Wer weiterkommt",
  roundOption: "Die Runde des Duells (die letzte dieser Person)",
  defaultName: "Pokal vom {day}",
  cutName: "{event}: Top {count}",
  created: "Tippe auf **Runde 1 auslosen**, wenn alle angemeldet sind. Danach beginnt jedes Duell von selbst.",
  qualified:
    "{names} sind qualifiziert{extra, plural, =0 {} other {, # mehr als verlangt, weil der letzte Qualifikationsplatz geteilt ist}}. Tippe zum Start auf **Runde 1 auslosen**.",
  seeded: "Gesetzt",
  drawn: "Frei gelost",
  gameCount: "{count, plural, one {# Partie} other {# Partien}} je Duell",
  rules: "Bei Gleichstand: {playOffs}.",
  heading: "**{round}** bei {event}",
  asReady: "Jedes Duell beginnt, sobald beide Seiten feststehen.",
  versus: "{one} – {other}",
  champion: "🏆 {name} gewinnt {event}!",
  unfinished: "{event} wurde beendet, bevor das Finale entschieden war.",
  nextGame: "{heading}, Brett {board}: ⚪ {game} ⚫",
  "stage-replay": "Es steht unentschieden, deshalb wird mit vertauschten Farben wiederholt.",
  "stage-faster": "Es steht unentschieden, deshalb ist dies eine von zwei schnelleren Partien, mit {clock}.",
  "stage-armageddon":
    "Es steht unentschieden, deshalb folgt Armageddon, mit {clock}. **Bei Remis kommt Schwarz weiter.**",
  colorsByLot: "Schwarz kann hier nicht weniger Zeit bekommen, deshalb wurden die Farben ausgelost.",
  oddsClock: "{clock}, für Schwarz {time}",
  stillIn:
    "{own, select, true {Du bist} other {{name} ist}} noch dabei. Ich melde mich, wenn die nächste Partie bereit ist.",
  out: "{own, select, true {Du bist} other {{name} ist}} aus dem Pokal ausgeschieden.",
  left: "Der nächste Gegner kommt kampflos weiter. Um dabeizubleiben, tippe vor dieser Partie auf **Wieder anmelden**.",
  staysOut:
    "{own, select, true {Du bist} other {{name} ist}} aus dem Pokal ausgeschieden, daran ändert auch eine neue Anmeldung nichts.",
  won: "{own, select, true {Du hast} other {{name} hat}} den Pokal gewonnen.",
  third: "{own, select, true {Du hast} other {{name} hat}} Platz 3 erreicht.",
  why: "Etwaige Freilose gingen an die Topgesetzten, und {drawn, select, true {die Gegner wurden frei gelost} other {der Turnierbaum hält die am höchsten Gesetzten so lange wie möglich auseinander}}. Seitdem treffen Sieger auf Sieger, und der Platz richtet sich nach der erreichten Runde. {name} ist an {seed} gesetzt:",
  "apart-seeded":
    "⚠️ In einem Pokal mit Setzliste gelten keine Paarungssperren. Steht **Auslosung** auf **Frei gelost**, gelten sie in Runde 1.",
  "apart-drawn": "Die Auslosung beachtet die Sperren in Runde 1, so gut es geht. Danach treffen Sieger auf Sieger.",
  "apart-fixed": "⚠️ Der Turnierbaum steht fest, ab jetzt gelten also keine Paarungssperren.",
  apartMeet: "⚠️ Treffen trotz Paarungssperre aufeinander: {ties}",
  level:
    "Das Duell zwischen {one} und {other} steht unentschieden, und es bleibt kein Stichkampf mehr. Die Partien bleiben gültig. Wähle, wer weiterkommt, oder leg mit `/director settings` einen Stichkampf fest.",
  needsPick: "Bei {event} musst du das Duell zwischen {one} und {other} entscheiden. Wer kommt weiter?",
  inEvent: "{event}: {words}",
  levelTies:
    "{count, plural, one {# unentschiedenes Duell wartet} other {# unentschiedene Duelle warten}} auf die Turnierleitung: `/cup advance`.",
  wouldDiscard:
    "Damit nimmst du den ganzen Pokal zurück, samt {boards, plural, one {# begonnenen oder beendeten Partie} other {# begonnenen oder beendeten Partien}}. Ein einzelnes Ergebnis korrigierst du mit `/director result`.",
  unpairAnyway: "Ganzen Pokal zurücknehmen",
  sendThrough: "{name} kommt weiter",
  settled: "Dieses Duell braucht die Turnierleitung nicht mehr.",
  picked: "{name} gewinnt dieses Duell. Die Partien behalten ihre Ergebnisse.",
  touchesLater:
    "Das ändert, was danach kam. {count, plural, =0 {Ein späteres Duell würde zurückgenommen.} one {Diese Partie würde zurückgenommen und aus der Wertung fallen:} other {Diese # Partien würden zurückgenommen und aus der Wertung fallen:}}",
  laterGame: "{roundName}, Brett {board}: {game}",
  calledOff: "{roundName} bei {event}: Die anstehende Partie von {name} entfällt.",
  takenBack:
    "{event}, {roundName}: Diese Paarungen wurden zurückgenommen. Der Turnierbaum zeigt, wer als Nächstes spielt.",
  complete: "**{roundName}** von {event}: Alle Partien sind beendet.",
  waitingFor: "**{roundName}** von {event}, noch offen:",
  begun: "Der Pokal hat begonnen und steht in {channel}.",
  running: "Der Pokal läuft: **{roundName}**.",
  goAhead: "Ändern und zurücknehmen",
  notByHand:
    "Im Pokal und im Mannschaftsturnier ergibt sich aus den Begegnungen, wer auf wen trifft. Entwürfe, von Hand angesetzte Bretter und importierte Runden gibt es dort nicht.",
  noTrf:
    "Nichts wurde importiert. Ein Pokal oder Mannschaftsturnier übernimmt Spieler und Kader nur aus einer TRF, solange keines von beiden Runden hat. Schicke die Spieler als Liste und trage die Ergebnisse hier ein.",
  noTeamRounds:
    "Nichts wurde importiert. Diese TRF enthält Runden eines Mannschaftsturniers, und ich kann seine Kämpfe nicht übernehmen. `rookery standings --teams` liest die Datei.",
  noQuads:
    "Vierergruppen sind Rundenturniere, in einem Pokal gehen sie also nicht. Teile ihn nach Wertung, etwa `Open; U1800`.",
  notACup: "{event} ist kein Pokal. `/cup create` legt einen an.",
  startsByItself:
    "Ein Pokal wird nur einmal ausgelost. Danach beginnt jedes Duell, sobald beide Seiten feststehen, und `/director finish` beendet den Pokal.",
  noTie: "{name} hat {round, plural, =0 {noch} other {in Runde #}} kein Duell.",
  cutNeedsFinish:
    "{event} ist nicht beendet, die Besten stehen also noch nicht fest. `/director finish` beendet das Turnier.",
} as const;
