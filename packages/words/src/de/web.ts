export const web = {
  welcome: "Das ist das Rookery eines Schachvereins. Die Links zu seinen Turnieren und Partien gibt es in Discord.",
  online: "Live",
  offline: "Verbinde neu …",
  white: "Weiß",
  black: "Schwarz",
  whiteLetter: "W",
  blackLetter: "S",
  versus: "{white} – {black}",
} as const;

export const webErrorTitle = {
  "bad-request": "Ungültige Anfrage",
  "bad-link": "Dieser Link gilt nicht mehr",
  "bad-director-link": "Dieser Link gilt nicht mehr",
  "bad-puzzle-link": "Dieser Link gilt nicht mehr",
  "no-discord": "Discord antwortet nicht",
  "not-found": "Seite nicht gefunden",
  "too-many": "Einen Moment",
  refused: "Nicht möglich",
  internal: "Etwas ist schiefgegangen",
} as const;

export const webError = {
  "bad-request": "Das kann diese Seite nicht. Lade sie neu.",
  "bad-link":
    "Er ist abgelaufen oder unvollständig. Für einen neuen tippe in Discord unter deiner Partie oder deinem Turnier auf „Spielen“ oder „Web-Brett“, oder nimm /game web.",
  "bad-director-link":
    "Er ist abgelaufen, oder die Person dahinter gehört nicht mehr zur Turnierleitung. Einen neuen gibt es in Discord mit /director page.",
  "bad-puzzle-link": "Er ist abgelaufen oder unvollständig. Einen neuen gibt es in Discord mit /puzzle.",
  "no-discord":
    "Nur Discord kann bestätigen, dass du noch zur Turnierleitung gehörst, und es antwortet nicht. Versuch es gleich noch einmal.",
  "not-found":
    "Hier gibt es keine Seite. Vielleicht hat die Turnierleitung sie ausgeschaltet oder ihr eine neue Adresse gegeben. Frag in Discord mit /event page.",
  "too-many": "Das waren zu viele Anfragen auf einmal. Warte kurz und versuch es noch einmal.",
  refused: "Das geht gerade nicht. Lade die Seite neu, um den Stand zu sehen.",
  internal: "Der Fehler liegt bei uns. Versuch es gleich noch einmal.",
} as const;

export const webScript = {
  square:
    "{square}, {side, select, white {Weiß} other {Schwarz}}: {piece, select, k {König} q {Dame} r {Turm} b {Läufer} n {Springer} other {Bauer}}",
  daysLeft: "{days} Tage",
  hoursLeft: "{hours} h {minutes} min",
  pageNumber: "Seite {page} von {pages}",
  yourMove: "Du bist am Zug",
  yourMoveInCheck: "Du bist am Zug und stehst im Schach",
  engineThinking: "Rookery denkt nach …",
  waiting: "Warten auf deinen Gegner",
  toMove: "{name} ist am Zug",
  awaitingAnswer: "Die Partie beginnt, sobald sie angenommen ist",
  clocksStopped: "Die Uhren stehen",
  firstMoveWithin: "Zeit für den ersten Zug: {time}",
  clocksGoOn: "Die Uhren laufen in {time} weiter",
  ownDraw: "Du hast Remis angeboten.",
  theirDraw: "Dein Gegner bietet Remis an.",
  drawDeclined: "Dein Gegner hat das Remis abgelehnt.",
  ownTakeback: "Du hast um eine Zugrücknahme gebeten.",
  theirTakeback: "Dein Gegner möchte einen Zug zurücknehmen.",
  takebackDeclined: "Dein Gegner hat die Rücknahme abgelehnt.",
  rematchSent: "Du hast eine Revanche angeboten.",
  rematchReceived: "Dein Gegner bietet eine Revanche an.",
  cutOff: "Keine Verbindung",
  moveUnsent: "Dein Zug wird gesendet, sobald sie wieder steht.",
  notSent: "Keine Verbindung. Versuch es gleich noch einmal.",
  played: "{name} hat {move} gespielt.",
  premoveSet: "{move} wird gespielt, sobald du am Zug bist.",
  materialLead: "Materialvorteil: {points}",
  here: "am Brett",
  away: "nicht am Brett",
} as const;
