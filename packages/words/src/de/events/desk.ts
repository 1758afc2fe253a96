const WAYS_OUT = "geplant sind {rounds}. Such mehr Teilnehmer, spiel weniger Runden, oder wähle ein Rundenturnier.";

export const desk = {
  lacksPermissions: "⚠️ In {channel} fehlt mir: {permissions}. Erlaube das in den Einstellungen des Kanals.",
  tooFewPlayers: `⚠️ Mit {players} Teilnehmern {most, plural, one {geht höchstens # Runde} other {gehen höchstens # Runden}} ohne wiederholte Paarung, ${WAYS_OUT}`,
  rematchRisk: `⚠️ Mit {players} Teilnehmern {safe, plural, one {geht nur # Runde} other {gehen nur # Runden}} sicher ohne wiederholte Paarung, ${WAYS_OUT}`,
  startsByHand: "Runde 1 wartet auch zur Startzeit auf dich, außer du schaltest **Automatische Runden** ein.",
  reopen: "Wieder öffnen",
  openDraft: "Entwurf öffnen",
  draftFirst: "Erst als Entwurf",
  openBoards:
    "{count, plural, one {# Brett} other {# Bretter}} ohne Ergebnis{disputed, plural, =0 {} other {, **# strittig**}}",
  unseated: "Ohne Brett: {names}",
  latecomers: "Nach der Auslosung gekommen: {names}",
  noShows: "Pausiert, weil nicht angetreten: {names}",
  notCheckedIn: "Nicht ausgelost, weil nicht eingecheckt: {names}",
  overdue:
    "⚠️ Die Frist der Runde ist abgelaufen, es lassen sich also keine Termine mehr vereinbaren. Setz mit `/director settings` eine neue, oder trag die Ergebnisse ein.",
  paused: "Pausiert: Nichts beginnt von selbst{isLeague, select, true {, und die Frist ruht} other {}}.",
  countdown: "Der nächste Schritt folgt {due} von selbst.",
  title: "Turnierbüro",
  openCheckin: "Check-in öffnen",
  log: "Protokoll",
  command: "Der Stand des Turniers, mit einem Button für den nächsten Schritt",
} as const;
