const IS = "{own, select, true {Du bist} other {{name} ist}}";

export const entry = {
  myself: "Ich selbst",
  returned: `${IS}{from, plural, =0 {} other { ab Runde #}} wieder bei {event} dabei.`,
  joinedLate: `${IS}{from, plural, =0 {} other { ab Runde #}} bei {event} dabei{count, plural, =0 {} one {, als Nachmeldung mit {score} Punkt} other {, als Nachmeldung mit {score} Punkten}}.`,
  byeHolderAsked: "{name} hat das Freilos. Ich habe gefragt, ob ihr stattdessen in dieser Runde spielen wollt.",
  byeHolderOffline: "{name} hat das Freilos: Bitte die Turnierleitung, euch jetzt gegeneinander anzusetzen.",
  checkedIn: `${IS} für {event} eingecheckt.`,
  alreadyIn: `${IS} schon für {event} angemeldet.`,
  joined: `${IS} für {event} angemeldet.`,
  startsAt: "Beginn: {time}.",
  checkinFrom: "Check-in ab {time}: Ich melde mich dann.",
  setZone: "Meine Zeitzone festlegen",
  anotherPlayer: "Weitere Person",
  takeBye: "Freilos nehmen",
  needsZone: "Nenn mir deine Zeitzone, damit deine Gegner wissen, wann ihr spielen könnt.",
  needsLichess:
    "Verknüpfe vor dem Spielen dein lichess-Konto. Dann lege ich deine Partien an und übernehme die Ergebnisse.",
  whoJoins: "Wen meldest du an?",
  whoIsHere: "Wer ist da?",
  whoLeaves: "Wen meldest du ab?",
  left: `${IS} von {event} abgemeldet.`,
  resultsStay: "Die bisherigen Ergebnisse bleiben in der Tabelle.",
  resultsMayNotCount:
    "Im Rundenturnier zählen Ergebnisse nur für die Tabelle, wenn mindestens die Hälfte der Partien gespielt wurde.",
  gameStillOpen: "Die Partie an Brett {board} braucht noch ein Ergebnis.",
  joinAgain: "Wieder anmelden",
  joinCommand: "Anmelden, nachmelden oder wieder einsteigen",
  leaveCommand: "Abmelden; deine Ergebnisse bleiben, und du kannst zurückkommen",
  checkinCommand: "Sag Bescheid, dass du da bist",
  playsInsteadOfBye: "Statt des Freiloses wird in Runde {round} gespielt. Beide wissen Bescheid.",
} as const;
