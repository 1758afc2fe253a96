import { ACCUSATIVE, BARE, NOMINATIVE } from "./cases.js";

const THE_PIECE =
  "{piece, select, pawn {Der Bauer} knight {Der Springer} bishop {Der Läufer} rook {Der Turm} queen {Die Dame} king {Der König} other {Die Figur}} auf {square}";
const NO_PIECE =
  "{piece, select, pawn {Keiner deiner Bauern} knight {Keiner deiner Springer} bishop {Keiner deiner Läufer} rook {Keiner deiner Türme} queen {Keine deiner Damen} king {Kein König von dir} other {Keine deiner Figuren}}";
const BLOCKER = `{blocker, select, ${NOMINATIVE}} auf {blockerSquare}` as const;
const SIDE = "{side, select, kingside {kurz} other {lang}}";
const COLOR = "{color, select, white {Weiß} other {Schwarz}}";

export const illegalMove = {
  // In the accusative: `by` always follows „durch“.
  attacker: `{piece, select, ${ACCUSATIVE}} auf {square}`,
  "not-in-position": "{text} ist im {moveNumber}. Zug nicht erlaubt.",
  "no-such-piece": `${COLOR} hat {piece, select, pawn {keinen Bauern} knight {keinen Springer} bishop {keinen Läufer} rook {keinen Turm} queen {keine Dame} king {keinen König} other {keine Figur}}{place, select, square { auf {file}{rank}} file { auf der {file}-Linie} rank { auf der {rank}. Reihe} other {}}.`,
  "opponents-piece": `${THE_PIECE} gehört {color, select, white {Weiß, und Schwarz} other {Schwarz, und Weiß}} ist am Zug.`,
  "none-can-reach": `${NO_PIECE} kann nach {to} ziehen.`,
  "none-can-capture":
    "Mit {piece, select, pawn {einem Bauern} knight {einem Springer} bishop {einem Läufer} rook {einem Turm} queen {der Dame} king {dem König} other {deinen Figuren}} kannst du so nicht schlagen.",
  "cannot-reach": `${THE_PIECE} kann nicht nach {to} ziehen.`,
  "nothing-to-capture": `${THE_PIECE} hat auf {to} nichts zu schlagen.`,
  "own-piece": `Auf {square} steht {piece, select, queen {deine eigene} other {dein eigener}} {piece, select, ${BARE}}.`,
  blocked: `${THE_PIECE} kommt nicht vorbei, weil ${BLOCKER} im Weg steht.`,
  "pawn-blocked": `Im Weg steht ${BLOCKER}: Bauern schlagen nur schräg.`,
  "en-passant-expired": "En passant darfst du nur direkt nach dem Doppelschritt dieses Bauern schlagen.",
  "in-check": "Dein König steht durch {by} im Schach, und dieser Zug wehrt es nicht ab.",
  "into-check": "Auf {to} stünde dein König durch {by} im Schach.",
  pinned: `${THE_PIECE} ist durch {by} an deinen König gefesselt.`,
  "bad-promotion": "Ein Bauer wird in Dame, Turm, Läufer oder Springer umgewandelt.",
  "no-promotion": "Nur ein Bauer, der die letzte Reihe erreicht, wird umgewandelt.",
  "castling-rights": `Du kannst nicht mehr ${SIDE} rochieren: Der König oder dieser Turm hat schon gezogen, oder der Turm fehlt.`,
  "castling-blocked": `Du kannst nicht ${SIDE} rochieren, solange ${BLOCKER} im Weg steht.`,
  "castling-in-check": "Du kannst nicht rochieren, solange dein König im Schach steht.",
  "castling-through-check": `Du kannst nicht ${SIDE} rochieren: Der König müsste über {square}, und das Feld ist durch {by} bedroht.`,
  "castling-into-check": `Du kannst nicht ${SIDE} rochieren: Der König käme nach {square}, und das Feld ist durch {by} bedroht.`,
} as const;

export const badFen = {
  empty: "Die FEN ist leer.",
  ranks: "Eine FEN beginnt mit 8 Reihen, getrennt durch Schrägstriche. Diese hat {count}.",
  letter:
    "Unter den Figuren der FEN steht {text}. Erlaubt sind die englischen Buchstaben KQRBNP und die Ziffern 1 bis 8.",
  "rank-length": "Die {rank}. Reihe der FEN hat {count} statt 8 Felder.",
  kings: `${COLOR} hat in dieser FEN {count, plural, =0 {keinen König} other {# Könige}}.`,
  "too-many-pawns": `${COLOR} hat in dieser FEN {count} Bauern, möglich sind höchstens 8.`,
  "too-many-pieces": `${COLOR} hat in dieser FEN {count} Steine, möglich sind höchstens 16.`,
  "pawn-on-edge": "In dieser FEN steht ein Bauer auf {square}, wo kein Bauer stehen kann.",
  "opponent-in-check": "In dieser FEN steht die Seite im Schach, die nicht am Zug ist.",
  "impossible-check": "In dieser FEN geben mehr als zwei Figuren Schach. Dazu führt kein Zug.",
  turn: "Als Seite am Zug muss in der FEN w oder b stehen.",
  castling: "Die Rochaderechte der FEN lauten {text}. Erlaubt sind Buchstaben aus KQkq oder ein Strich.",
  "en-passant": "Kein Bauer hat gerade {text} überschritten, das En-passant-Feld der FEN. Setz dort einen Strich.",
  counter: "In der FEN steht {text}, wo eine Zahl von 0 bis 9999 hingehört.",
  fields: "Eine FEN hat 6 Teile, getrennt durch Leerzeichen. Hier folgt noch {text}.",
} as const;

export const notation = {
  quoted: "„{text}“",
  inGame: "Partie {game}, Zeile {line}: {problem}",
  inGameAtMove: "Partie {game}, Zeile {line}, bei {move}: {problem}",
  atMove: "Bei {move}: {problem}",
  badPosition: "Gib mir eine FEN oder die Züge ab der Grundstellung, etwa `e4 e5 Sf3`.\n{problem}",
  candidate: `{san} ({piece, select, ${NOMINATIVE}} auf {from}: {uci})`,
  "unreadable-move": "{text} ist kein Zug. Schreib zum Beispiel e4, Sf3, e2e4 oder O-O.",
  "ambiguous-move":
    "{text} könnte {choices} heißen. {count, plural, one {Wenn ja, schreib es so.} other {Was meinst du?}}",
  "promotion-missing": "Sag, was aus dem Bauern wird: {choices}.",
  "unsupported-variant": "Das ist {variant}. Gelesen wird nur normales Schach.",
  "null-move": "Das ist ein Nullzug (Passen), und den erlauben die Regeln nicht.",
  "open-comment": "Ein Kommentar beginnt mit {bracket} und wird nie geschlossen.",
  "open-variation": "Eine Variante beginnt mit {bracket} und wird nie geschlossen.",
  "game-too-long": "Diese Partie hat mehr als {mostMoves} Züge.",
  "no-games": "In dieser Datei steht keine Partie. Eine PGN-Datei enthält Züge wie 1. e4 e5 2. Nf3.",
  otherFormat:
    "Diese Datei ist {format, select, zip {ein ZIP-Archiv oder ein Dokument aus einer Textverarbeitung} pdf {ein PDF} rtf {formatierter Text (RTF)} picture {ein Bild} other {eine Webseite}}. Speichere die Partien als reinen PGN-Text.",
  "file-too-large": "Die Datei ist größer als {mostMegabytes} MB. Schick eine mit weniger Partien.",
} as const;
