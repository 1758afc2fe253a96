const HAS = "{own, select, true {Du hast} other {{name} hat}}";
const IS = "{own, select, true {Du bist} other {{name} ist}}";

export const myGame = {
  playerWon: "Sieg für {name}",
  draw: "Remis",
  playerLost: "Niederlage für {name}",
  absent: "Gegner fehlt",
  pairing: `${HAS} {isWhite, select, true {⚪ **Weiß**} other {⚫ **Schwarz**}} gegen {opponent} ({rating}){account}.`,
  result: "Ergebnis: {game}",
  playIn: "Gespielt wird in {thread}",
  talkIn: "Absprachen in {thread}",
  playNow: "Jetzt spielen",
  contestBoard: "Brett {board} stimmt nicht",
  signedUp: `${IS} angemeldet. Runde 1 ist noch nicht ausgelost.`,
  hasBye: `${HAS} in dieser Runde keine Partie: {bye}.`,
  noGame: `${HAS} in dieser Runde keine Partie.`,
  moreGames: "Für deine anderen Partien nimm `/event result` mit `player` oder `round`.",
  notEntered: "Du bist für {event} nicht angemeldet.",
  command: "Dein Ergebnis melden oder deine Partie ansehen",
  resultOption: "Wie es ausging; ohne Angabe siehst du deine Partie",
  won: "Gewonnen",
  lost: "Verloren",
  roundOption: "Für eine verlegte Partie",
  recorded: "Eingetragen: {game}",
  contested: "Ich habe die Turnierleitung gerufen. Das Ergebnis bleibt, bis sie es ändert.",
  withdrawn: `${IS} von diesem Turnier abgemeldet.`,
  paused:
    "{own, select, true {Du hast eine Partie verpasst und pausierst} other {{name} hat eine Partie verpasst und pausiert}} jetzt.",
  waiting: `${HAS} vor dem Beginn nicht eingecheckt.`,
} as const;
