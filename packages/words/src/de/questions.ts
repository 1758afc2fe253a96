export const questions = {
  whichEvent: "Welches Turnier?",
  whichGame: "Welche Partie?",
  whichRound: "Du hast mehrere offene Partien. Welche meinst du?",
  somebodyNew: "Jemand Neues",
  guardian: "Elternteil oder Betreuung",
  samePerson: "Dieselbe Person",
  roundChoice: "Runde {round}",
  whichOwnPlayer: "Du handelst für {names}. Für wen ist das?",
  whichNamesake: "{count} Spieler heißen „{name}“. Wen meinst du?",
  whichRecord: "Im Verein heißen {count} Spieler „{name}“. Wen meinst du?",
  notEntered: "In diesem Turnier spielt niemand namens „{name}“. Meinst du:",
  unknownPlayer: "Niemand heißt „{name}“. Meinst du:",
} as const;
