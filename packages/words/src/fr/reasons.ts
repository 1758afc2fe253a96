// Each piece brings its own article, since "tour" and "dame" are feminine.
const THE = "pawn {le pion} knight {le cavalier} bishop {le fou} rook {la tour} queen {la dame} other {le roi}";
const A = "pawn {un pion} knight {un cavalier} bishop {un fou} rook {une tour} queen {une dame} other {un roi}";
const TARGET = `{piece, select, king {le roi} other {{piece, select, ${THE}} {square}}}` as const;
const OTHER = `{otherPiece, select, king {le roi} other {{otherPiece, select, ${THE}} {otherSquare}}}` as const;
const MOVE = "{lead, select, none {} other {Après {lead}, }}{move}";
const TRADE =
  `{won, select, material {du matériel} other {{won, select, ${A}}}}{given, select, nothing {} other { contre {given, select, ${A}}}}` as const;
const MATE = "{backRank, select, true {un mat du couloir} other {un mat}} en {moves}";
const QUALITY =
  "{quality, select, kingSafety {la sécurité du roi} pawnStructure {la structure de pions} development {le développement} center {le contrôle du centre} mobility {l’activité des pièces} space {l’espace} other {le contrôle des cases clés}}";

export const reason = {
  mate: `{angle, select, allowed {Ce coup permet ${MATE}{moves, plural, one { : {move}} other {, qui commence par {move}}}.} missed {Ce coup rate ${MATE}{moves, plural, one { : {move}} other {, qui commençait par {move}}}.} other {{move} {moves, plural, one {fait échec et mat} other {force ${MATE}}}.}}`,
  hanging: `{angle, select, allowed {Ce coup laisse ${TARGET} sans défense, et {move} en profite.} missed {{move} aurait pris ${TARGET}, qui était sans défense.} other {{move} prend ${TARGET}, qui est sans défense.}}`,
  fork: `${MOVE} {angle, select, allowed {prend maintenant} missed {aurait pris} other {prend}} en fourchette ${TARGET} et ${OTHER}.`,
  skewer: `${MOVE} {angle, select, allowed {fait maintenant} missed {aurait fait} other {fait}} une enfilade sur ${TARGET}, pour gagner ${OTHER} derrière.`,
  pin: `${MOVE} {angle, select, allowed {gagne maintenant} missed {aurait gagné} other {gagne}} ${TARGET} grâce à un clouage sur le roi.`,
  pinnedDefender: `${MOVE} {angle, select, allowed {marche maintenant} missed {aurait marché} other {marche}}, car un clouage sur le roi empêche ${TARGET} de prendre.`,
  discovery: `${MOVE} {angle, select, allowed {lance maintenant} missed {aurait lancé} other {lance}} une attaque à la découverte, où ${OTHER} vise ${TARGET}.`,
  material: `{angle, select, allowed {Ce coup perd ${TRADE} après {line}.} missed {{line} aurait gagné ${TRADE}.} other {{line} gagne ${TRADE}.}}`,
  promotion:
    "{angle, select, allowed {Ce coup laisse un pion aller à la promotion : {line}.} missed {{line} aurait mené un pion à la promotion.} other {{line} mène un pion à la promotion.}}",
  forcing: "Ce coup se heurte à {line}.",
  recapture: `{move} {angle, select, missed {aurait repris} other {reprend}} ${TARGET}.`,
  rescue: `{move} pare l’attaque sur ${TARGET}.`,
  attack: `{move} attaque ${TARGET}.`,
  stopsMate: "{move} pare la menace {threat}.",
  checkAnswer: "{move} pare l’échec.",
  development: `{move} développe ${TARGET}.`,
  castling: "{move} éloigne le roi du centre, et en rapproche une tour.",
  stalemate: "C’est pat : la partie est nulle.",
  draw: "Ce coup termine la partie par une nulle.",
  quality: `{angle, select, missed {{move} était meilleur pour ${QUALITY}.} other {{move} est bon pour ${QUALITY}.}}`,
} as const;

export const theme = {
  mateIn1: "mat en 1",
  mateIn2: "mat en 2",
  mateIn3: "mat en 3",
  mateIn4: "mat en 4",
  mateIn5: "mat en 5",
  backRankMate: "mat du couloir",
  fork: "fourchette",
  pin: "clouage",
  skewer: "enfilade",
  discoveredAttack: "attaque à la découverte",
  hangingPiece: "pièce en prise",
} as const;
