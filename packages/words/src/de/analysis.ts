import { BARE } from "./cases.js";

export const analysis = {
  command: "Die besten Varianten in einer Stellung",
  fenOption: "Die Stellung: eine FEN oder die Züge dorthin, etwa e4 e5 Sf3",
  searchOption: "Wie die Engine rechnet",
  alphaBetaChoice: "Alpha-Beta (am stärksten)",
  monteCarloChoice: "Monte Carlo (eine zweite Meinung)",
  title: "Analyse",
  solving: "Ich rechne dieses Endspiel exakt aus …",
  depth: "Tiefe {depth} · Bewertung in Bauern, plus ist gut für Weiß",
  mate: "Matt",
  mateIn: "{side, select, white {Weiß} other {Schwarz}} setzt in {moves} matt",
  checkmate: "Schachmatt. {winner, select, white {Weiß} other {Schwarz}} hat gewonnen.",
  stalemate: "Patt, also remis.",
  toMove: "{side, select, white {Weiß} other {Schwarz}} am Zug.",
  solvedDraw: "Dieses Endspiel ist gelöst: bei bestem Spiel **remis**.",
  solvedWin:
    "Dieses Endspiel ist gelöst: {winner, select, white {Weiß} other {Schwarz}} hat **Matt in {moves}**.{tooSlow, select, true { Vorher kann die 50-Züge-Regel zum Remis führen.} other {}}",
  hintCommand: "Hol dir in einer freien Partie einen Tipp, oder frag nach einem eigenen Zug",
  moveOption: "Ein Zug, den du erwägst, etwa Sf3; er wird nicht gespielt",
  whyCommand: "Warum der letzte Zug deines Gegners gut oder schlecht war, in einer freien Partie",
  hint: `Versuch **{move}**: {piece, select, ${BARE}} von {from} nach {to}.`,
  playButton: "{move} spielen",
  sound: "**{move}** ist ein solider Zug.",
  threat: "Nach {move} droht **{threat}**.",
  noThreat: "Ich sehe keine Drohung, in einem Zug mattzusetzen oder mit einem Schlagzug Material zu gewinnen.",
  faulty:
    "**{move}** ist {fault, select, blunder {ein Patzer} mistake {ein Fehler} other {eine Ungenauigkeit}}, besser ist **{better}**.",
  sequel: "-# Es könnte folgen: {line} ({score})",
  opening: "{name} ({eco})",
} as const;
