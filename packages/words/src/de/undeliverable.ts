const ALL_IS_SAFE =
  "Ergebnisse und Partien sind sicher: `/event pairings`, `/event standings` und `/game board` zeigen sie weiterhin. Fehlt der Kanal eines Turniers, nehmt `/director move` in einem anderen.";

export const undeliverable = {
  task: "{subject, select, event {ein Turnier} lichess {Partien auf lichess} arena {eine Arena} game {eine Partie} engine {mein eigener Zug} challenge {eine Herausforderung} series {eine Serie} recurrence {eine Turnierreihe} daily {die Tagesaufgabe} other {die Daten des Vereins}}",
  stillTrying: `An die Turnierleitung: Etwas gelingt mir nicht, ich versuche es aber weiter ({task}): {reason}. ${ALL_IS_SAFE}`,
  gaveUp: `An die Turnierleitung: Ich musste etwas aufgeben ({task}): {reason}. ${ALL_IS_SAFE}`,
  "channel-deleted": "Der Kanal wurde gelöscht",
  "channel-hidden": "Ich kann den Kanal nicht sehen",
  "missing-permission": "Mir fehlt im Kanal eine Berechtigung",
  "thread-locked": "Der Thread ist gesperrt",
  "history-hidden": "Ich kann den Verlauf des Kanals nicht lesen und weiß nicht, ob es schon gepostet wurde",
  "no-channel": "Ich kann in keinem Kanal posten",
  refused: "Discord hat es abgelehnt. Wer mich betreibt, findet den Grund in meinem Log",
  fault: "Etwas ist fehlgeschlagen. Wer mich betreibt, findet es in meinem Log",
  backupFailed:
    "An die Turnierleitung: Die heutige Sicherung der Vereinsdaten ist fehlgeschlagen. Es ist nichts verloren, und ich versuche es stündlich erneut. Bitte sagt der Person Bescheid, die mich betreibt: Der Grund steht in meinem Log, oft ist die Festplatte voll. Wenn es weiter fehlschlägt, erinnere ich euch in einer Woche.",
} as const;
