import { BARE } from "./cases.js";

export const gameRefusals = {
  whichGame: "Welche Partie? Mach das in ihrem Thread, oder gib die Option `game` an.",
  candidateButton: `{move} ({piece, select, ${BARE}} auf {from})`,
  whichMove: "Damit können mehrere Züge gemeint sein. Welcher?",
  confirmMove: "Der Zug ist noch nicht ausgeführt. Wenn du ihn spielen willst, tippe darauf.",
  whichPromotion: "Was soll aus dem Bauern werden?",
  tooManyEngineGames:
    "Du hast {most} laufende Partien gegen mich, mehr geht nicht. Beende erst eine, oder gib sie auf.",
  theirChallengeWaiting: "Diese Person hat dich schon herausgefordert. Antworte zuerst darauf.",
  withdrawButton: "Zurückziehen",
  ownChallengeWaiting: "Deine frühere Herausforderung ist noch offen.",
  ownOfferWaiting:
    "Du hast {kind, select, challenge {eine Herausforderung geschickt} draw {Remis angeboten} other {um eine Zugrücknahme gebeten}}. Warte auf die Antwort oder den Zug deines Gegners.",
  theirOfferWaiting:
    "Dein Gegner hat {kind, select, challenge {eine Herausforderung geschickt} draw {Remis angeboten} other {um eine Zugrücknahme gebeten}}. Antworte zuerst darauf.",
  gameOnHold:
    "Diese Partie wurde abgebrochen, aber die Turnierleitung kann sie noch weiterlaufen lassen. Analysieren kann ich sie {when}.",
  claimTooSoon: "Dein Gegner darf sich noch Zeit lassen. Kommt kein Zug, kannst du {when} eine Frist setzen.",
  engineAllowanceUsed: "Du hattest in einer Stunde {most} Analysen, mehr geht nicht. Bitte frag {when} wieder.",
} as const;
