export const analysis = {
  command: "The best lines in a position",
  fenOption: "The position: a FEN, or the moves that lead to it, such as e4 e5 Nf3",
  searchOption: "How the engine thinks",
  alphaBetaChoice: "Alpha-beta (strongest)",
  monteCarloChoice: "Monte Carlo (a second opinion)",

  title: "Analysis",
  solving: "Solving this ending exactly…",
  depth: "Depth {depth} · scores in pawns, plus for White",
  /** This and the next stand in the place of a score. */
  mate: "mate",
  mateIn: "{side, select, white {White} other {Black}} mates in {moves}",
  checkmate: "Checkmate. {winner, select, white {White} other {Black}} has won.",
  stalemate: "Stalemate: a draw.",
  toMove: "{side, select, white {White} other {Black}} to move.",
  solvedDraw: "This ending is solved: a **draw** with best play.",
  solvedWin:
    "This ending is solved: {winner, select, white {White} other {Black}} has **mate in {moves}**.{tooSlow, select, true { The fifty-move rule may draw it first.} other {}}",

  hintCommand: "Get a hint in a casual game, or ask about a move of your own",
  moveOption: "A move that you are thinking of, such as Nf3; it is not played",
  whyCommand: "Why your opponent's last move was good or bad, in a casual game",

  hint: "Try **{move}**: the {piece, select, pawn {pawn} knight {knight} bishop {bishop} rook {rook} queen {queen} other {king}} from {from} to {to}.",
  playButton: "Play {move}",
  sound: "**{move}** is a sound move.",
  threat: "After {move}, the threat is **{threat}**.",
  noThreat: "I see no threat of a mate in one, or of a capture that wins material.",
  faulty:
    "**{move}** is {fault, select, blunder {a blunder} mistake {a mistake} other {an inaccuracy}}, and **{better}** is better.",
  sequel: "-# Play could go {line} ({score})",
  /** `eco` is a code such as C50. */
  opening: "{name} ({eco})",
} as const;
