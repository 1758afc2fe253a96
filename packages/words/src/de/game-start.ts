const SIDE = "{side, select, white {Weiß} other {Schwarz}}";

export const gameStart = {
  playCommand: "Spiel eine Partie gegen mich",
  levelOption: "Wie stark ich spiele; sonst richte ich mich nach deinen Ergebnissen",
  colorOption: "Deine Farbe; sonst zufällig",
  randomChoice: "Zufällig",
  challengeCommand: "Fordere ein Mitglied heraus, oder biete allen eine Partie an",
  opponentOption: "Dein Gegner; ohne Angabe können alle annehmen",
  ratedOption: "Ob sie für die Vereinswertung zählt; sonst ist es eine freie Partie",
  timeOption: "Eine Bedenkzeit wie 3+2 oder eine Zeit pro Zug; sonst ohne Uhr",
  untimedChoice: "Ohne Uhr",
  clockChoice: "{clock} (je {minutes, number} Min.{increment, plural, =0 {} other { und # Sek. Zuschlag pro Zug}})",
  clockNeedsWeb:
    "Eine laufende Uhr braucht ein Brett im Browser, und dieser Verein hat keine Webseiten. Wer mich betreibt, kann sie mit `PUBLIC_URL` einschalten, siehe docs/web.md. Wähle bis dahin eine Zeit pro Zug, etwa `5m`.",
  noBots: "Bots nehmen keine Herausforderungen an. Gegen mich spielst du mit `/play`.",
  challengeSent: `Du hast **{name}** in {channel} herausgefordert und spielst mit ${SIDE}.\n-# Mit \`/game decline\` ziehst du die Herausforderung zurück.`,
  seekSent: `Alle in {channel} können deine Partie jetzt annehmen. Du hast ${SIDE}.\n-# Mit \`/game decline\` ziehst du das Angebot zurück.`,
  waitAtBoard: "Du kannst am Brett warten: Dort beginnt die Partie.",
  begunInRealTime: `Die Partie beginnt, und du hast **${SIDE}**. Jede Seite hat eine Minute für ihren ersten Zug.`,
  begun: "Die Partie beginnt: {thread}",
  begunAgainstEngine: `Du hast **${SIDE}** gegen {level}.\nDein Brett: {thread}`,
  challenge: `{invited}, **{challenger}** fordert dich zu einer Partie heraus.\n-# {terms} · du hast ${SIDE} · verfällt {when}`,
  seek: `**{challenger}** sucht eine Partie.\n-# {terms} · du hättest ${SIDE} · verfällt {when}`,
  takeSeekButton: "Annehmen",
  withdrawSeekButton: "Zurückziehen",
} as const;
