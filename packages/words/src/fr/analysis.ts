export const analysis = {
  command: "Les meilleures variantes d’une position",
  fenOption: "La position : une FEN, ou les coups qui y mènent, comme e4 e5 Cf3",
  searchOption: "La façon de réfléchir du moteur",
  alphaBetaChoice: "Alpha-bêta (le plus fort)",
  monteCarloChoice: "Monte-Carlo (un deuxième avis)",

  title: "Analyse",
  solving: "Résolution exacte de cette finale…",
  depth: "Profondeur {depth} · évaluations en pions, positives pour les Blancs",
  mate: "mat",
  mateIn: "{side, select, white {Les Blancs} other {Les Noirs}} matent en {moves}",
  checkmate: "Échec et mat. {winner, select, white {Les Blancs} other {Les Noirs}} ont gagné.",
  stalemate: "Pat : partie nulle.",
  toMove: "Trait aux {side, select, white {Blancs} other {Noirs}}.",
  solvedDraw: "Cette finale est résolue : **nulle** avec le meilleur jeu.",
  solvedWin:
    "Cette finale est résolue : {winner, select, white {les Blancs} other {les Noirs}} font **mat en {moves}**.{tooSlow, select, true { La règle des cinquante coups peut donner la nulle avant.} other {}}",

  hintCommand: "Avoir un indice dans une partie amicale, ou un avis sur un coup à toi",
  moveOption: "Un coup auquel tu penses, comme Cf3 ; il n’est pas joué",
  whyCommand: "Pourquoi le dernier coup de ton adversaire est bon ou mauvais, dans une partie amicale",

  hint: "Essaie **{move}** : {piece, select, pawn {le pion} knight {le cavalier} bishop {le fou} rook {la tour} queen {la dame} other {le roi}} {from} va en {to}.",
  playButton: "Jouer {move}",
  sound: "**{move}** est un bon coup.",
  threat: "Après {move}, la menace est **{threat}**.",
  noThreat: "Je ne vois pas de menace de mat en un coup, ni de prise qui gagne du matériel.",
  faulty:
    "**{move}** est {fault, select, blunder {une gaffe} mistake {une erreur} other {une imprécision}}, et **{better}** est meilleur.",
  sequel: "-# Suite possible : {line} ({score})",
  opening: "{name} ({eco})",
} as const;
