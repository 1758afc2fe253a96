export const siteLink = {
  lichess: "lichess",
  chesscom: "chess.com",
  command: "Dein Konto bei lichess oder chess.com verknüpfen",
  nameOption: "Dein Name dort oder der Link zu deinem Profil",
  siteOption: "Welche Seite; sonst lichess",
  name: "Dein Name bei {site}",
  "notLinked-lichess":
    "Du hast kein lichess-Konto verknüpft. Mit einem werden deine Turnierpartien auf lichess für dich angelegt und eingetragen.",
  "notLinked-chesscom":
    "Du hast kein Konto bei chess.com verknüpft. Beide Seiten können Neulingen eine erste Wertung liefern.",
  link: "{site} verknüpfen",
  "proveIt-lichess":
    "Um zu zeigen, dass {name} dir gehört, trag diesen Code bei lichess in den Profiltext ein (im Kindermodus beim Ort), speichere und tippe auf **Prüfen**. Er gilt einen Tag.\n`{code}`",
  "proveIt-chesscom":
    "Um zu zeigen, dass {name} dir gehört, trag diesen Code bei chess.com im Profil als Ort ein, speichere und tippe auf **Prüfen**. Er gilt einen Tag.\n`{code}`",
  profileButton: "Profil bearbeiten",
  checkButton: "Prüfen",
  justLinked: "Verknüpft: Du bist {name} bei {site}. Den Code kannst du jetzt wieder aus deinem Profil nehmen.",
  estimate:
    "Nach deiner Wertung bei {site} beginnt deine Vereinswertung bei **{rating}**. Deine Partien passen sie dann an.",
  linked: "Du bist {name} bei {site}.",
  unlinkButton: "{site} trennen",
} as const;
