export const welcome = {
  offerEstimate:
    "Du hast noch keine Vereinswertung. Wenn du ungefähr weißt, wie stark du bist, hilft das bei einer fairen Auslosung. `/link` kann sie auch von lichess oder chess.com ableiten.",
  estimateButton: "Wertung schätzen",
  estimateTitle: "Deine Wertung",
  estimateLabel: "Wertung",
  estimateHelp: "Ungefähr: 800 für Anfänger, 1400 für Vereinsspieler, 2000 für sehr starke Spieler.",
  estimateSaved: "Deine Vereinswertung beginnt bei **{rating}**. Deine Partien passen sie dann an.",
  offerRecord:
    "Der Verein hat schon ein Profil von {name}. Wenn du das bist, sag es, und die Turnierleitung bestätigt es.",
  claimButton: "Ich bin {name} ({rating})",
  claimSent:
    "Ich habe die Turnierleitung um Bestätigung gebeten. Du kannst schon spielen: Deine Partien werden übernommen.",
  askDirectors: "An die Turnierleitung: {member} gibt an, im Verein {name} ({rating}) zu sein. Stimmt das?",
  confirmButton: "Bestätigen",
  refuseButton: "Nicht dieselbe Person",
  claimConfirmed: "{member} ist jetzt mit dem Profil von {name} ({rating}) verknüpft.",
  claimRefused: "{member} wurde nicht mit dem Profil von {name} ({rating}) verknüpft.",
} as const;
