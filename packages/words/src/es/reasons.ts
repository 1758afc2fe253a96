// The article agrees with the piece, and «a» and «de» join with «el», so each has its own list.
const THE_PIECE = "pawn {el peón} knight {el caballo} bishop {el alfil} rook {la torre} queen {la dama} other {el rey}";
const TO_THE_PIECE =
  "pawn {al peón} knight {al caballo} bishop {al alfil} rook {a la torre} queen {a la dama} other {al rey}";
const OF_THE_PIECE =
  "pawn {del peón} knight {del caballo} bishop {del alfil} rook {de la torre} queen {de la dama} other {del rey}";
const A_PIECE = "pawn {un peón} knight {un caballo} bishop {un alfil} rook {una torre} queen {una dama} other {un rey}";

const TARGET = `{piece, select, king {el rey} other {{piece, select, ${THE_PIECE}} de {square}}}` as const;
const TO_TARGET = `{piece, select, king {al rey} other {{piece, select, ${TO_THE_PIECE}} de {square}}}` as const;
const OTHER =
  `{otherPiece, select, king {el rey} other {{otherPiece, select, ${THE_PIECE}} de {otherSquare}}}` as const;
const TO_OTHER =
  `{otherPiece, select, king {al rey} other {{otherPiece, select, ${TO_THE_PIECE}} de {otherSquare}}}` as const;
const OF_OTHER =
  `{otherPiece, select, king {del rey} other {{otherPiece, select, ${OF_THE_PIECE}} de {otherSquare}}}` as const;
const MOVE = "{lead, select, none {} other {Tras {lead}, }}{move}";
const TRADE =
  `{won, select, material {material} other {{won, select, ${A_PIECE}}}}{given, select, nothing {} other { a cambio de {given, select, ${A_PIECE}}}}` as const;
const MATE = "{backRank, select, true {un mate del pasillo} other {mate}} en {moves}";
const QUALITY =
  "{quality, select, kingSafety {la seguridad relativa de los reyes} pawnStructure {la estructura de peones} development {el desarrollo} center {el control del centro} mobility {la actividad de las piezas} space {ganar espacio} other {el control de casillas clave}}";

export const reason = {
  mate: `{angle, select, allowed {Permite ${MATE}{moves, plural, one {:} other {, que empieza con}} {move}.} missed {Había ${MATE}{moves, plural, one {:} other {, que empieza con}} {move}.} other {{move} {moves, plural, one {es jaque mate} other {fuerza ${MATE}}}.}}`,
  hanging: `{angle, select, allowed {Deja sin defensa ${TARGET}, que cae con {move}.} missed {{move} habría capturado ${TARGET}, que estaba sin defensa.} other {{move} captura ${TARGET}, que está sin defensa.}}`,
  fork: `${MOVE} {angle, select, allowed {es ahora} missed {habría sido} other {es}} un ataque doble ${TO_TARGET} y ${TO_OTHER}.`,
  skewer: `${MOVE} {angle, select, allowed {ataca ahora} missed {habría atacado} other {ataca}} en enfilada ${TO_TARGET}, para ganar ${OTHER}, que está detrás.`,
  pin: `${MOVE} {angle, select, allowed {gana ahora} missed {habría ganado} other {gana}} ${TARGET} gracias a una clavada sobre el rey.`,
  pinnedDefender: `${MOVE} {angle, select, allowed {funciona ahora} missed {habría funcionado} other {funciona}} porque ${TARGET} está {piece, select, rook {clavada} queen {clavada} other {clavado}} sobre el rey y no puede capturar.`,
  discovery: `${MOVE} {angle, select, allowed {descubre ahora} missed {habría descubierto} other {descubre}} un ataque ${OF_OTHER} contra ${TARGET}.`,
  material: `{angle, select, allowed {Pierde ${TRADE} tras {line}.} missed {{line} habría ganado ${TRADE}.} other {{line} gana ${TRADE}.}}`,
  promotion:
    "{angle, select, allowed {Deja coronar un peón: {line}.} missed {{line} habría coronado un peón.} other {{line} corona un peón.}}",
  forcing: "Permite {line}.",
  recapture: `{move} {angle, select, missed {habría recapturado} other {recaptura}} ${TARGET}.`,
  rescue: `{move} responde al ataque ${TO_TARGET}.`,
  attack: `{move} ataca ${TO_TARGET}.`,
  stopsMate: "{move} evita la amenaza {threat}.",
  checkAnswer: "{move} libra al rey del jaque.",
  development: `{move} pone en juego ${TARGET}.`,
  castling: "{move} saca al rey del centro y centraliza una torre.",
  stalemate: "El rey queda ahogado, así que son tablas.",
  draw: "Así la partida acaba en tablas.",
  quality: `{angle, select, missed {{move} era mejor para ${QUALITY}.} other {{move} es buena para ${QUALITY}.}}`,
} as const;

export const theme = {
  mateIn1: "mate en 1",
  mateIn2: "mate en 2",
  mateIn3: "mate en 3",
  mateIn4: "mate en 4",
  mateIn5: "mate en 5",
  backRankMate: "mate del pasillo",
  fork: "ataque doble",
  pin: "clavada",
  skewer: "enfilada",
  discoveredAttack: "ataque a la descubierta",
  hangingPiece: "pieza colgada",
} as const;
