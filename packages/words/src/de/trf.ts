const TWO_RESULTS = "Runde {round} hat hier das Ergebnis „{here}“ und in Zeile {otherLine} „{there}“";
const SAME_COLOR = "Runde {round} nennt hier und in Zeile {otherLine} {color, select, white {Weiß} other {Schwarz}}.";

export const trf = {
  notTrf: "Das ist keine TRF-Datei mit Spielern: Keine Zeile beginnt mit „001“.",
  notUtf8: "Die Datei ist nicht in UTF-8 und wurde als Windows-1252 gelesen. Prüf die Umlaute in den Namen.",
  furtherWarnings: "Weitere Warnungen sind weggelassen.",
  badStartNumber: "In Datensatz {record} gehört eine Startnummer von {least} bis {most}, nicht „{text}“.",
  badRound: "In Datensatz {record} gehört eine Runde von {least} bis {most}, nicht „{text}“.",
  badRoundCount: "In Datensatz {record} gehört eine Rundenzahl von {least} bis {most}, nicht „{text}“.",
  badFirstPlayer: "In Datensatz {record} gehört eine erste Startnummer von {least} bis {most}, nicht „{text}“.",
  badLastPlayer: "In Datensatz {record} gehört eine letzte Startnummer von {least} bis {most}, nicht „{text}“.",
  badPoints: "In Datensatz {record} gehören Punkte in Schritten von 0.1, nicht „{text}“.",
  tabs: "Eine TRF-Datei hat feste Spalten. Ersetze die Tabulatoren durch Leerzeichen.",
  longLine: "Die Zeile ist zu lang.",
  misplacedStartNumber: "Die Startnummer gehört in die Spalten 5 bis 8, aber die Zeile beginnt mit „{text}“.",
  startNumberTaken: "Startnummer {player} ist schon in Zeile {otherLine} vergeben.",
  otherPlayerCount: "Die Datei kündigt {announced} Spieler an und enthält {listed}.",
  noName: "Nr. {player} hat keinen Namen.",
  byeAsPlayer: "„{text}“ steht vielleicht für das Freilos, bleibt aber als Spieler erhalten.",
  badRating: "In die Spalten 49 bis 52 gehört eine Wertung oder nichts, nicht „{text}“.",
  misplacedRating:
    "Die {rating} hinter dem Namen von Nr. {player} wird als Wertung gelesen. Sie gehört in die Spalten 49 bis 52.",
  unreadablePoints: "In der Punktespalte steht „{text}“. Sie wird ignoriert.",
  otherPoints: "In der Punktespalte steht {written}, aus den Ergebnissen folgt aber {earned}, und das gilt.",
  tooManyRounds: "Ein Turnier kann höchstens {most} Runden haben.",
  badCell:
    "Bei Runde {round}, Spalten {first} bis {last}, steht „{text}“. Dorthin gehören Gegner, Farbe und Ergebnis, etwa „  12 w 1“.",
  badGameResult: "Runde {round} hat einen Gegner, das Ergebnis kann also nicht „{result}“ sein.",
  badByeResult: "Runde {round} hat keinen Gegner, das Ergebnis kann also nicht „{result}“ sein.",
  resultAsBye: "Runde {round} hat das Ergebnis „{result}“, aber keinen Gegner, und wird als Freilos gelesen.",
  blankAsHalfBye:
    "Ein Freilos hat kein Ergebnis. Passend zur Punktespalte zählt es in Runde {round} einen halben Punkt.",
  blankAsFullBye:
    "Ein Freilos hat kein Ergebnis. Passend zur Punktespalte zählt es in Runde {round} einen ganzen Punkt.",
  resultsDisagree: `${TWO_RESULTS}. Korrigiere eines davon.`,
  readAsForfeit: `${TWO_RESULTS}. Das wird als kampflos gelesen.`,
  unevenResults: `${TWO_RESULTS}. Das ergibt zusammen nicht eine Partie, beide bleiben aber stehen.`,
  sameColor: `${SAME_COLOR} Einmal muss w stehen, einmal b.`,
  noColor: "Runde {round} nennt weder hier noch in Zeile {otherLine} eine Farbe. Einmal muss w stehen, einmal b.",
  sameColorUnplayed: `${SAME_COLOR} Die Partie wurde nicht gespielt, das ändert also nichts.`,
  unknownOpponent: "In Runde {round} trifft Nr. {player} auf Nr. {opponent}, die es in der Datei nicht gibt.",
  ownOpponent: "In Runde {round} trifft Nr. {player} auf die eigene Nummer, {opponent}.",
  otherOpponent:
    "In Runde {round} trifft Nr. {player} auf Nr. {opponent}, aber laut Zeile {otherLine} spielt Nr. {opponent} gegen Nr. {answer}.",
  noOpponent:
    "In Runde {round} trifft Nr. {player} auf Nr. {opponent}, aber laut Zeile {otherLine} hat Nr. {opponent} keinen Gegner.",
  unknownPlayer: "Datensatz {record} nennt Nr. {player}, die es in der Datei nicht gibt.",
  listsTooLong: "Die Datensätze {record} umfassen zu viele Spieler und Runden.",
  backwardRounds: "Die Runden {first} bis {last} laufen rückwärts.",
  tooFewKeptApart: "Datensatz {record} braucht mindestens zwei Spieler, die nicht aufeinandertreffen dürfen.",
  badAcceleration:
    "Datensatz 250 braucht Punkte, eine erste und eine letzte Runde sowie eine erste und eine letzte Startnummer.",
  badBaku: "Die Baku-Beschleunigung braucht die Rundenzahl (142), und ein Sieg muss so viel zählen wie zwei Remis.",
  otherBye:
    "Datensatz 240 gibt Nr. {player} in Runde {round} ein {kind}, aber in Zeile {otherLine} steht etwas anderes.",
  badByeLetter: "In Datensatz 240 gehört F, H oder Z, nicht „{text}“.",
  badAdjustment: "Datensatz 299 braucht die Punkte in den Spalten 14 bis 17 und die Runde in 20 bis 22.",
  badAdjustmentLetter: "In Spalte 5 von Datensatz 299 gehört W, D, L, F, H, Z, + oder -, nicht „{text}“.",
  badScoringLetter: "In Datensatz 162 gehört W, D, L, A, P oder X, nicht „{text}“.",
  badScoringName: "„{text}“ ist kein Wert von XXS.",
  pointsForUnknown:
    "Die Punkte für ein unbekanntes Ergebnis werden ignoriert: So eine Partie bringt nichts und gilt bei der Auslosung als Remis.",
  pointsByColor: "{one} und {other} sind verschieden. Punkte, die von der Farbe abhängen, werden nicht unterstützt.",
  teams:
    "Die Mannschaftsdatensätze bleiben erhalten, werden aber nicht verwendet: Das Turnier wird als Einzelturnier gelesen.",
  unknownRecord: "„{text}“ ist kein bekannter Datensatz und bleibt ohne Wirkung.",
  recordsDisagree: "Hier steht {here}, in Zeile {otherLine} aber {there}.",
  moreRounds: "Geplant sind {planned} Runden, eingetragen aber {recorded}. Diese Zahl gilt.",
  badColor: "Hierhin gehört W oder B, nicht „{text}“.",
  badColorWord: "Hierhin gehört white1, black1 oder rank, nicht „{text}“.",
  unknownEventType: "„{text}“ ist keine Turnierart. Nimm eine wie FIDE_DUTCH oder CUSTOM_SWISS.",
  foreignSystem: "Das System „{text}“ kennt Rookery nicht. Das Turnier wird als {system} gelesen.",
  pointsNotFirst: "Die Reihenfolge beginnt nicht mit PTS, trotzdem zählen zuerst die Punkte.",
  damagedNote: "Diese Rookery-Notiz ist beschädigt oder stammt aus einer neueren Version und wird ignoriert.",
  repeatedId: "Die Rookery-Notizen geben zwei Spielern dieselbe ID, deshalb dienen die Startnummern als IDs.",
  outdatedNote: "Diese Rookery-Notiz passt nicht mehr zu den Datensätzen. Es gelten die Datensätze.",
  noTeams: "Die Datei enthält keine Mannschaften: Keine Zeile beginnt mit „310“ oder „013“.",
  badTeamNumber: "In Datensatz {record} gehört eine Mannschaftsnummer von {least} bis {most}, nicht „{text}“.",
  badSquadColumns: "Die Spieler einer Mannschaft beginnen in Spalte {first} von Datensatz {record}.",
  teamNumberTaken: "Mannschaftsnummer {team} ist schon in Zeile {otherLine} vergeben.",
  unknownTeam: "Datensatz {record} nennt Mannschaft {team}, die es in der Datei nicht gibt.",
  inTwoTeams: "Nr. {player} gehört laut Zeile {otherLine} schon zu einer Mannschaft.",
  inNoTeam: "Nr. {player} hat in Runde {round} eine Partie, gehört aber zu keiner Mannschaft.",
  teamMatesMeet: "In Runde {round} trifft Nr. {player} auf Nr. {opponent}, aber beide gehören zu Mannschaft {team}.",
  twoOpponents:
    "In Runde {round} trifft Mannschaft {team} sowohl auf Mannschaft {opponent} als auch auf Mannschaft {other}.",
  ownTeamOpponent: "In Runde {round} trifft Mannschaft {team} auf sich selbst.",
  byeAndMatch: "Mannschaft {team} hat in Runde {round} ein Freilos und dazu einen Kampf oder ein weiteres Freilos.",
  pairingByeHolds:
    "Die Datensätze 240 und 320 geben Mannschaft {team} beide ein Freilos in Runde {round}. Es gilt das aus Datensatz 320.",
  notInSquad: "Nr. {player} steht nicht im Kader von Mannschaft {team}.",
  onTwoBoards: "Nr. {player} sitzt in Runde {round} an zwei Brettern.",
  notInLineup: "Nr. {player} hat in Runde {round} ein Ergebnis, steht aber nicht in dieser Aufstellung.",
  tooManyBoards: "Mannschaft {team} hat in Runde {round} {players} Spieler, aber ein Kampf hat {boards} Bretter.",
  boardsDisagree:
    "In Runde {round} trifft Nr. {player} auf Nr. {opponent}, aber ihre Mannschaften führen sie an verschiedenen Brettern. Gib die Aufstellungen in Datensatz 300 an.",
  boardsGuessed:
    "Die Datei enthält keine Aufstellungen. Widersprechen sich die Reihenfolgen zweier Kader, gilt die der zuerst genannten Mannschaft.",
  forfeitDisagrees:
    "Laut Datensatz 330 war dieser Kampf in Runde {round} kampflos, aber das Ergebnis von Nr. {player} sagt etwas anderes.",
  badForfeit: "In Datensatz 330 gehört +-, -+ oder --, nicht „{text}“.",
  badBoardColors: "In Datensatz 352 gehört W oder B für jedes von bis zu {most} Brettern, nicht „{text}“.",
  badMatchPoints: "In Datensatz 362 gehören Punkte wie „TW 2.0   TD 1.0   TL 0.0“, nicht „{text}“.",
  tooFewTeamsApart: "Datensatz 260 braucht mindestens zwei Mannschaften, die nicht aufeinandertreffen dürfen.",
  otherTeamPoints:
    "Mannschaft {team} hat hier {written} Mannschafts- und Brettpunkte, aus den Ergebnissen folgen aber {earned}. Korrigiere die Ergebnisse oder die Summen, oder lass die Summen leer.",
} as const;
