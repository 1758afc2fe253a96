const RESULT =
  "Runde {round}, Brett {board} ({first} – {second}) auf **{result}** gesetzt{isCorrection, select, true {, vorher {before}} other {}}";
const GROUP = "{first}, {second}{others, plural, =0 {} other { und # weitere}}";

export const eventLog = {
  withReason: "{line}: „{reason}“",
  unopposed: "ohne Widerspruch",
  annulled: "annulliert",
  setting: "{name}: {value}",
  sections: "Gruppen",
  teamBest: "Gewertete Spieler je Mannschaft",
  fromFile: "laut Datei",
  formerMember: "Ein ehemaliges Mitglied",
  title: "Protokoll",
  empty: "Nichts weiter.",
  order: "Neueste zuerst",
  command: "Wer wann was getan hat",
} as const;

export const logActions = {
  "event-created": "{author} hat das Turnier angelegt",
  "event-configured": "{author} hat eingestellt: {settings}",
  "event-moved": "{author} hat das Turnier nach {channel} verschoben",
  "event-paused": "{author} hat die automatischen Runden pausiert",
  "time-added":
    "{author} hat {isOneSide, select, true {{name}} other {beiden}} an Brett {board} zusätzlich {seconds} Sek. gegeben",
  "event-resumed": "{author} hat die automatischen Runden fortgesetzt",
  "event-finished": "{author} hat das Turnier nach Runde {round} beendet",
  "event-canceled": "{author} hat das Turnier abgesagt",
  "event-reopened": "{author} hat das Turnier wieder geöffnet",
  "report-set": "{author} hat die Angaben für den Bericht geändert",
  "page-opened": "{author} hat der Webseite eine neue Adresse gegeben",
  "page-closed": "{author} hat die Webseite ausgeschaltet",
  "checkin-opened": "{author} hat den Check-in geöffnet",
  "entries-imported":
    "{author} hat {players, plural, one {# Teilnehmer} other {# Teilnehmer}}{round, plural, =0 {} one { und # Runde} other { und # Runden}} importiert",
  "entry-entered": "{author} hat {name} angemeldet",
  "entry-late": "{author} hat {name} mit {count, plural, one {{score} Punkt} other {{score} Punkten}} nachgemeldet",
  "entry-returned": "{author} hat {name} wieder angemeldet",
  "entry-withdrawn": "{author} hat {name} abgemeldet",
  "entry-departed": "{author} hat {name} abgemeldet (nicht mehr auf dem Server)",
  "entry-paused": "{author} hat {name} wegen Nichtantretens pausiert",
  "entry-changed": "{author} hat die Anmeldung von {name} geändert",
  "entry-checked-in": "{author} hat {name} eingecheckt",
  "entry-checked-out": "{author} hat den Check-in von {name} zurückgenommen",
  "bye-set":
    "{author} hat in Runde {round} {bye, select, full {{name} ein Freilos mit ganzem Punkt gegeben} half {{name} ein Freilos mit halbem Punkt gegeben} zero {{name} ein Freilos ohne Punkt gegeben} pairing {{name} das Freilos der Auslosung gegeben} other {das Freilos von {name} zurückgenommen}}",
  "points-adjusted": "{author} hat Bonus oder Abzug von {name} in Runde {round} auf {points} gesetzt",
  "group-set": `{author} hat eine Paarungssperre für ${GROUP} gesetzt`,
  "group-dissolved": `{author} hat die Paarungssperre für ${GROUP} aufgehoben`,
  "round-drafted": "{author} hat Runde {round} als Entwurf ausgelost",
  "draft-discarded": "{author} hat den Entwurf von Runde {round} verworfen",
  "round-published": "{author} hat Runde {round} veröffentlicht",
  "round-unpaired": "{author} hat die Auslosung von Runde {round} zurückgenommen",
  "rules-relaxed": "{author} hat für Runde {round} entschieden: {remedy}",
  "board-set": "{author} hat in Runde {round} an Brett {board} {first} – {second} angesetzt",
  "result-set": `{author} hat ${RESULT}`,
  "result-rated": `{author} hat nur für die Wertung ${RESULT}`,
  "result-reported":
    "{author} hat für {name} in Runde {round} an Brett {board} {report, select, won {einen Sieg} draw {ein Remis} lost {eine Niederlage} absent {das Fehlen des Gegners} here {Anwesenheit} other {Widerspruch}} gemeldet",
  "tie-picked": "{author} hat {name} in Runde {round} weiterkommen lassen",
  "team-changed": "{author} hat die Mannschaft {team} geändert",
  "team-withdrawn": "{author} hat {team} zurückgezogen",
  "team-adjusted": "{author} hat Abzug oder Bonus von {team} auf {matchPoints} MP und {gamePoints} BP gesetzt",
  "lineup-set": "{author} hat die Aufstellung von {team} für Runde {round} festgelegt",
  "match-postponed": "{author} hat den Kampf von {team} in Runde {round} verlegt",
  "match-forfeited": "{author} hat den Kampf von {team} in Runde {round} als kampflos verloren gewertet",
  "match-restored": "{author} hat den Kampf von {team} in Runde {round} wieder angesetzt",
  "time-offered": "{author} hat für Runde {round}, Brett {board} vorgeschlagen: {time}",
  "time-agreed": "{author} hat für Runde {round}, Brett {board} zugesagt: {time}",
  "deadline-put-off": "{author} hat die Frist von Runde {round} um die eigene Ausfallzeit verlängert",
  undeliverable: "{author} hat eine Nachricht verworfen, die Discord nicht angenommen hat",
} as const;

export const cupLog = {
  "event-finished": "{author} hat den Pokal beendet",
  "round-published": "Die ersten Paarungen wurden veröffentlicht",
  "round-unpaired": "{author} hat die Paarungen zurückgenommen",
  "board-set": "{first} – {second} wurde an Brett {board} angesetzt",
  "result-set":
    "{author} hat an Brett {board} ({first} – {second}) **{result}** eingetragen{isCorrection, select, true {, vorher {before}} other {}}",
  "result-reported":
    "{author} hat für {name} an Brett {board} {report, select, won {einen Sieg} draw {ein Remis} lost {eine Niederlage} absent {das Fehlen des Gegners} here {Anwesenheit} other {Widerspruch}} gemeldet",
  "tie-picked": "{author} hat {name} weiterkommen lassen",
  "time-offered": "{author} hat für Brett {board} vorgeschlagen: {time}",
  "time-agreed": "{author} hat für Brett {board} zugesagt: {time}",
  "deadline-put-off": "{author} hat die Frist um die eigene Ausfallzeit verlängert",
} as const;
