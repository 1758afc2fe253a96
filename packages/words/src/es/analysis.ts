export const analysis = {
  command: "Las mejores líneas de una posición",
  fenOption: "La posición: un FEN o las jugadas que llevan a ella, como e4 e5 Cf3",
  searchOption: "Cómo piensa el motor",
  alphaBetaChoice: "Alfa-beta (el más fuerte)",
  monteCarloChoice: "Montecarlo (una segunda opinión)",

  title: "Análisis",
  solving: "Resolviendo este final con exactitud…",
  depth: "Profundidad {depth} · evaluación en peones, positiva si favorece a las blancas",
  mate: "mate",
  mateIn: "{side, select, white {Las blancas} other {Las negras}} dan mate en {moves}",
  checkmate: "Jaque mate. Ganan las {winner, select, white {blancas} other {negras}}.",
  stalemate: "Rey ahogado: tablas.",
  toMove: "Juegan {side, select, white {blancas} other {negras}}.",
  solvedDraw: "Este final está resuelto: son **tablas** con el mejor juego.",
  solvedWin:
    "Este final está resuelto: las {winner, select, white {blancas} other {negras}} dan **mate en {moves}**.{tooSlow, select, true { Antes podrían ser tablas por la regla de las 50 jugadas.} other {}}",

  hintCommand: "Pide una pista en una partida amistosa, o consulta una jugada tuya",
  moveOption: "Una jugada que estás pensando, como Cf3; no se juega",
  whyCommand: "Por qué fue buena o mala la última jugada de tu rival, en una partida amistosa",

  hint: "Prueba **{move}**: {piece, select, pawn {el peón} knight {el caballo} bishop {el alfil} rook {la torre} queen {la dama} other {el rey}} de {from} a {to}.",
  playButton: "Jugar {move}",
  sound: "**{move}** es una buena jugada.",
  threat: "Tras {move}, la amenaza es **{threat}**.",
  noThreat: "No veo amenaza de mate en una ni de una captura que gane material.",
  faulty:
    "**{move}** es {fault, select, blunder {un error grave} mistake {un error} other {una imprecisión}}; es mejor **{better}**.",
  sequel: "-# Podría seguir {line} ({score})",
  opening: "{name} ({eco})",
} as const;
