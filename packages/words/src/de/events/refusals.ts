const BOARDS_HAVE = "{count, plural, one {Brett {boards} hat} other {Die Bretter {boards} haben}}";
const SKIP_ANYWAY = "Frag die Turnierleitung, oder melde dich ab und wieder an, um eine Runde ohne Punkte auszusetzen.";

export const eventRefusals = {
  whichEvent: "Welches Turnier: {events}? Schick den Befehl noch einmal mit der Option `event`.",
  whichSection: "Welche Gruppe: {events}? Schick den Befehl noch einmal mit der Option `event`.",
  badSettingValue: "„{typed}“ geht nicht für **{setting}**. {hint}.",
  badSettingChoice: "„{typed}“ geht nicht für **{setting}**. Nimm {choices}.",
  settingLocked:
    "**{setting}** steht fest, sobald Runde 1 ausgelost ist. Zum Ändern nimm mit `/director unpair` alle Runden zurück.",
  notEntered: "Du spielst in diesem Turnier nicht mit. Melde dich zuerst an.",
  nobodyNamed:
    "In diesem Turnier spielt niemand namens „{name}“. Tippe den Anfang des Namens ein und wähle einen Vorschlag.",
  whichPlayer: "Du handelst für {names}. Schick den Befehl noch einmal und wähle jemanden in der Option `player`.",
  nameInUse:
    "Im Verein {count, plural, one {heißt # Person} other {heißen # Personen}} „{name}“. Wähle einen der Vorschläge, oder setze `namesake`, um noch eine anzulegen.",
  checkinClosed: "Der Check-in ist nicht offen. Die Anmeldung genügt, und falls er öffnet, melde ich mich.",
  checkinLater: "Der Check-in öffnet {due}. Ich melde mich dann.",
  allRoundsPaired:
    "{rounds, plural, one {Die einzige Runde ist} other {Alle # Runden sind}} gespielt. Beende das Turnier, oder ergänze in den Einstellungen eine Runde.",
  resultsMissing: `${BOARDS_HAVE} in Runde {round} kein Ergebnis. Trag die Ergebnisse ein oder verlege die Partien, und lose dann aus.`,
  draftExists:
    "Für Runde {round} gibt es einen Entwurf{edited, select, true {, der von Hand geändert wurde} other {}}. Veröffentliche ihn, oder verwirf ihn, um neu auszulosen.",
  showDraft: "Ansehen",
  draftOutdated: "Der Entwurf von Runde {round} ist veraltet und wurde nicht veröffentlicht.",
  draftPlayersGone: "An einem Brett, aber nicht dabei: {names}.",
  draftPlayersLeftOut: "Ohne Brett: {names}.",
  draftBasisChanged: "Seitdem hat sich ein Ergebnis oder eine Regel geändert.",
  pairAllAgain: "Alle neu auslosen",
  pairAffected: "Nur Betroffene auslosen",
  publishAnyway: "So veröffentlichen",
  nothingChanged: "Nichts wurde geändert.",
  seatAnyway: "Trotzdem ansetzen",
  wouldDiscard:
    "In Runde {round} {boards, plural, one {ist # Partie} other {sind # Partien}} schon begonnen oder beendet. Nimmst du die Auslosung zurück, gehen diese Partien und Ergebnisse verloren. Ein einzelnes Ergebnis korrigierst du mit `/director result`.",
  unpairAnyway: "Runde {round} zurücknehmen",
  boardsOpen: `${BOARDS_HAVE} noch kein Ergebnis. Warte, trag die Ergebnisse ein, oder sag, wie die offenen Partien zählen sollen.`,
  finishWithDraws: "Remis werten und beenden",
  finishWithForfeits: "Kampflos 0–0 werten und beenden",
  confirmCancel:
    "{event} mit {players, plural, one {# Teilnehmer} other {# Teilnehmern}} absagen?{rounds, plural, =0 {} other { Die Partien fallen aus der Wertung. Sollen sie zählen, nimm stattdessen `/director finish`.}}",
  cancelAnyway: "Turnier absagen",
  noOpenGame: "Du hast in dieser Runde keine Partie.",
  whichBoard: "Du hast mehrere offene Partien. Wähle eine unter **Meine Partie**, oder gib `round` an.",
  resultStands: "Diese Partie ist schon mit **{result}** eingetragen. Das kann nur die Turnierleitung ändern.",
  noAgreedTime:
    "Ihr habt keinen Termin vereinbart, also ist niemand zu spät. Schlag mit `/event schedule` einen vor: Wer bis zur Frist keinen anbietet, verliert kampflos.",
  tooEarlyToClaim: "Deine Partie beginnt {due}. Versuch es danach noch einmal.",
  zoneNeeded: "Dafür brauche ich deine Zeitzone. Gib sie einmal an, hier oder in der Option `zone`.",
  cannotFinishInTime:
    "Diese Partie wäre bis zur Frist ({deadline}) vielleicht nicht fertig. Spätester Beginn: {latestStart}. Oder bitte die Turnierleitung, sie zu verlegen.",
  "time-unreadable":
    "„{typed}“ verstehe ich nicht als Termin. Versuch `Samstag 20:00`, `6. März 20 Uhr` oder `2027-03-06 20:00 UTC`.",
  "time-no-hour": "In „{typed}“ fehlt die Uhrzeit. Ergänze sie, etwa `Samstag 20:00`.",
  "time-am-or-pm": "„{typed}“ kann morgens oder abends sein. Schreib `20:00` oder `08:00`.",
  "time-past": "„{typed}“ ist schon vorbei. Gib einen Termin an, der noch kommt.",
  "entry-knockout": "Nach dem Start nimmt ein Pokal niemanden mehr auf. `/event list` zeigt, was es sonst gibt.",
  "entry-not-qualified": "Dieser Pokal ist für die Qualifizierten. Nur die Turnierleitung kann weitere anmelden.",
  "entry-round-robin":
    "Nach dem Start nimmt ein Rundenturnier niemanden mehr auf. `/event list` zeigt, was es sonst gibt.",
  "entry-too-late": "Die Frist für Nachmeldungen ist vorbei. Frag die Turnierleitung, sie kann dich noch anmelden.",
  "entry-full": "Ein Turnier hat höchstens {most} Teilnehmer. Die Turnierleitung kann ein zweites anlegen.",
  "bye-quota": `In diesem Turnier gibt es pro Person {count, plural, one {# Freilos} other {# Freilose}} mit halbem Punkt. ${SKIP_ANYWAY}`,
  "bye-cut-off": `Ein Freilos mit halbem Punkt gibt es nur bis Runde {round}. ${SKIP_ANYWAY}`,
  "bye-paired": "Runde {round} ist schon ausgelost. Wähle eine spätere, oder frag die Turnierleitung.",
  "bye-knockout": "Im Pokal gibt es kein Freilos auf Wunsch. Die Turnierleitung kann die Partie verlegen.",
  "bye-teams":
    "Im Mannschaftsturnier gibt es kein Freilos für Einzelne. Dein Mannschaftsführer kann dich aus der Aufstellung nehmen.",
  "bye-round-robin":
    "Im Rundenturnier gibt es kein Freilos, denn jeder spielt gegen jeden. Die Turnierleitung kann die Partie verlegen.",
  "bye-director": "Das Freilos in Runde {round} hat die Turnierleitung gesetzt. Bitte sie, es zu ändern.",
  "clash-rematch": "⚠️ {names} würden noch einmal aufeinandertreffen.",
  "clash-keep-apart": "⚠️ Für {names} gilt eine Paarungssperre.",
} as const;
