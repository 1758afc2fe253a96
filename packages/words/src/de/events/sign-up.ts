const LATECOMERS = "Nachzügler{until, plural, =0 {} other { bis Runde #}} bekommen";

export const signUp = {
  noLateEntry: "Keine Anmeldung nach dem Beginn",
  "late-none": `${LATECOMERS} keine Punkte für verpasste Runden`,
  "late-half-once": `${LATECOMERS} einmal einen halben Punkt`,
  "late-half-each": `${LATECOMERS} einen halben Punkt je verpasster Runde`,
  minimum: "Es findet ab {count, plural, one {# Teilnehmer} other {# Teilnehmern}} statt.",
  canceled: "**Abgesagt.**",
  finished: "**Beendet** nach {rounds, plural, one {# Runde} other {# Runden}}.",
  running: "**Runde {round} von {rounds}** läuft.",
  open: "{checkinOpen, select, true {**Der Check-in ist offen.** Ausgelost wird nur, wer eingecheckt hat.} other {**Die Anmeldung ist offen.**}}{paused, select, true { Der Start ist angehalten.} other {}}",
  playerCount:
    "{count, plural, one {# Teilnehmer} other {# Teilnehmer}}{isCheckin, select, true {, {here} eingecheckt} other {}}",
  byeQuota: "Alle dürfen {count, plural, one {# Freilos} other {# Freilose}} nehmen",
  empty: "Mach den Anfang.",
} as const;
