const KINDS = "pawn {peón} knight {caballo} bishop {alfil} rook {torre} queen {dama} king {rey} other {pieza}";
const WITH_ARTICLE =
  "pawn {el peón} knight {el caballo} bishop {el alfil} rook {la torre} queen {la dama} king {el rey} other {la pieza}";
const PIECE = `{piece, select, ${KINDS}}` as const;
const THE_PIECE = `{piece, select, ${WITH_ARTICLE}}` as const;
const BLOCKER = `{blocker, select, ${WITH_ARTICLE}} de {blockerSquare}` as const;
const NO_PIECE =
  "{piece, select, pawn {ningún peón} knight {ningún caballo} bishop {ningún alfil} rook {ninguna torre} queen {ninguna dama} king {ningún rey} other {ninguna pieza}}";
const SIDE = "{side, select, kingside {corto} other {largo}}";

export const illegalMove = {
  attacker: `${THE_PIECE} de {square}`,
  "not-in-position": "{text} no es legal en la jugada {moveNumber}.",
  "no-such-piece": `Las {color, select, white {blancas} other {negras}} no tienen ${NO_PIECE}{place, select, square { en {file}{rank}} file { en la columna {file}} rank { en la fila {rank}} other {}}.`,
  "opponents-piece": `Juegan {color, select, white {negras} other {blancas}}, y ${THE_PIECE} de {square} es de las {color, select, white {blancas} other {negras}}.`,
  "none-can-reach": `No tienes ${NO_PIECE} que pueda ir a {to}.`,
  "none-can-capture": `No tienes ${NO_PIECE} que pueda hacer esa captura.`,
  "cannot-reach": `Tu ${PIECE} de {square} no puede ir a {to}.`,
  "nothing-to-capture": `Tu ${PIECE} de {square} no tiene nada que capturar en {to}.`,
  "own-piece": `En {square} ya está tu ${PIECE}.`,
  blocked: `A tu ${PIECE} de {square} le corta el paso ${BLOCKER}.`,
  "pawn-blocked": `Le corta el paso ${BLOCKER}: los peones solo capturan en diagonal.`,
  "en-passant-expired": "Solo se puede capturar al paso justo después de que ese peón avance dos casillas.",
  "in-check": "Tu rey está en jaque por {by}, y esa jugada no lo evita.",
  "into-check": "En {to}, tu rey quedaría en jaque por {by}.",
  pinned: `Tu ${PIECE} de {square} está {piece, select, rook {clavada} queen {clavada} other {clavado}} sobre tu rey por {by}.`,
  "bad-promotion": "Un peón corona en dama, torre, alfil o caballo.",
  "no-promotion": "Solo corona el peón que llega a la última fila.",
  "castling-rights": `Ya no puedes hacer el enroque ${SIDE}: el rey o esa torre se han movido, o la torre ya no está.`,
  "castling-blocked": `No puedes hacer el enroque ${SIDE} con ${BLOCKER} en medio.`,
  "castling-in-check": "No puedes enrocar con el rey en jaque.",
  "castling-through-check": `No puedes hacer el enroque ${SIDE}: el rey pasaría por {square}, casilla atacada por {by}.`,
  "castling-into-check": `No puedes hacer el enroque ${SIDE}: el rey quedaría en {square}, casilla atacada por {by}.`,
} as const;

export const badFen = {
  empty: "El FEN está vacío.",
  ranks: "Un FEN empieza con 8 filas separadas por barras, y este tiene {count}.",
  letter: "El FEN tiene {text} entre sus piezas. Usa las letras inglesas KQRBNP y las cifras del 1 al 8.",
  "rank-length": "La fila {rank} del FEN tiene {count, plural, one {# casilla} other {# casillas}} en vez de 8.",
  kings:
    "En este FEN, las {color, select, white {blancas} other {negras}} {count, plural, =0 {no tienen rey} other {tienen # reyes}}.",
  "too-many-pawns":
    "En este FEN, las {color, select, white {blancas} other {negras}} tienen {count} peones, y el máximo es 8.",
  "too-many-pieces":
    "En este FEN, las {color, select, white {blancas} other {negras}} tienen {count} piezas, y el máximo es 16.",
  "pawn-on-edge": "Este FEN tiene un peón en {square}, donde no puede haber ninguno.",
  "opponent-in-check": "En este FEN está en jaque el bando al que no le toca mover.",
  "impossible-check": "En este FEN dan jaque más de dos piezas, y eso no se consigue con ninguna jugada.",
  turn: "En el FEN, el bando que mueve debe ser w o b.",
  castling: "Los enroques del FEN son {text}. Usa letras de KQkq, o un guion.",
  "en-passant": "Ningún peón acaba de pasar por {text}, la casilla de captura al paso del FEN. Pon ahí un guion.",
  counter: "El FEN tiene {text} donde debe ir un número de 0 a 9999.",
  fields: "Un FEN tiene 6 partes separadas por espacios, y aquí les sigue {text}.",
} as const;

export const notation = {
  quoted: "«{text}»",
  inGame: "Partida {game}, línea {line}: {problem}",
  inGameAtMove: "Partida {game}, línea {line}, en {move}: {problem}",
  atMove: "En {move}: {problem}",
  badPosition: "Dame un FEN, o las jugadas desde el principio, como `e4 e5 Cf3`.\n{problem}",
  candidate: `{san} (${THE_PIECE} de {from}: {uci})`,
  "unreadable-move": "{text} no es una jugada. Escribe una como e4, Cf3, e2e4 u O-O.",
  "ambiguous-move": "{text} puede ser {choices}. {count, plural, one {Si es esa, escríbela así.} other {Indica cuál.}}",
  "promotion-missing": "Indica en qué corona el peón: {choices}.",
  "unsupported-variant": "Esto es {variant}, y solo leo ajedrez estándar.",
  "null-move": "Es una jugada nula (pasar el turno), y las reglas no la permiten.",
  "open-comment": "Un comentario se abre con {bracket} y no se cierra.",
  "open-variation": "Una variante se abre con {bracket} y no se cierra.",
  "game-too-long": "Esta partida tiene más de {mostMoves} jugadas.",
  "no-games": "No hay ninguna partida en este archivo. Un PGN contiene jugadas como 1. e4 e5 2. Nf3.",
  otherFormat:
    "Este archivo es {format, select, zip {un zip o un documento de un procesador de textos} pdf {un PDF} rtf {texto enriquecido} picture {una imagen} other {una página web}}. Guarda las partidas como PGN en texto plano.",
  "file-too-large": "El archivo pasa de {mostMegabytes} MB. Envía uno con menos partidas.",
} as const;
