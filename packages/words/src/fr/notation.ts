// Each piece brings its own determiner, since "tour", "dame" and "pièce" are feminine.
const KIND =
  "{piece, select, pawn {pion} knight {cavalier} bishop {fou} rook {tour} queen {dame} king {roi} other {pièce}}";
const THE =
  "pawn {le pion} knight {le cavalier} bishop {le fou} rook {la tour} queen {la dame} king {le roi} other {la pièce}";
const PIECE = `{piece, select, ${THE}} {square}` as const;
const BLOCKER = `{blocker, select, ${THE}} {blockerSquare}` as const;
const OPENING_PIECE =
  "{piece, select, pawn {Le pion} knight {Le cavalier} bishop {Le fou} rook {La tour} queen {La dame} king {Le roi} other {La pièce}} {square}";
const NONE_CAN =
  "{piece, select, pawn {Aucun de tes pions ne peut} knight {Aucun de tes cavaliers ne peut} bishop {Aucun de tes fous ne peut} rook {Aucune de tes tours ne peut} queen {Ta dame ne peut pas} king {Ton roi ne peut pas} other {Aucune de tes pièces ne peut}}";
const CASTLING = "{side, select, kingside {le petit roque} other {le grand roque}}";
const SIDE = "{color, select, white {Les Blancs} other {Les Noirs}}";

export const illegalMove = {
  attacker: PIECE,
  "not-in-position": "{text} est illégal au coup {moveNumber}.",
  "no-such-piece": `${SIDE} n’ont pas de ${KIND}{place, select, square { en {file}{rank}} file { sur la colonne {file}} rank { sur la rangée {rank}} other {}}.`,
  "opponents-piece": `${OPENING_PIECE} est aux {color, select, white {Blancs, et le trait est aux Noirs} other {Noirs, et le trait est aux Blancs}}.`,
  "none-can-reach": `${NONE_CAN} aller en {to}.`,
  "none-can-capture": `${NONE_CAN} faire cette prise.`,
  "cannot-reach": `${OPENING_PIECE} ne peut pas aller en {to}.`,
  "nothing-to-capture": `${OPENING_PIECE} n’a rien à prendre en {to}.`,
  "own-piece":
    "Il y a déjà {piece, select, pawn {ton pion} knight {ton cavalier} bishop {ton fou} rook {ta tour} queen {ta dame} king {ton roi} other {ta pièce}} en {square}.",
  blocked: `${OPENING_PIECE} ne peut pas passer : ${BLOCKER} lui barre la route.`,
  "pawn-blocked": `Un pion ne prend qu’en diagonale, et ${BLOCKER} lui barre la route.`,
  "en-passant-expired": "La prise en passant n’est permise que juste après l’avance de deux cases de ce pion.",
  "in-check": "Ton roi est mis en échec par {by}, et ce coup ne pare pas l’échec.",
  "into-check": "En {to}, ton roi serait mis en échec par {by}.",
  pinned: `${OPENING_PIECE} est {piece, select, rook {clouée} queen {clouée} pawn {cloué} knight {cloué} bishop {cloué} king {cloué} other {clouée}} sur ton roi par {by}.`,
  "bad-promotion": "Un pion est promu en dame, en tour, en fou ou en cavalier.",
  "no-promotion": "Seul un pion qui atteint la dernière rangée est promu.",
  "castling-rights": `Tu ne peux plus faire ${CASTLING} : le roi ou cette tour a bougé, ou la tour a été prise.`,
  "castling-blocked": `Tu ne peux pas faire ${CASTLING} tant que ${BLOCKER} est sur le chemin.`,
  "castling-in-check": "Tu ne peux pas roquer quand ton roi est en échec.",
  "castling-through-check": `Tu ne peux pas faire ${CASTLING} : le roi traverserait la case {square}, attaquée par {by}.`,
  "castling-into-check": `Tu ne peux pas faire ${CASTLING} : le roi arriverait sur la case {square}, attaquée par {by}.`,
} as const;

export const badFen = {
  empty: "La FEN est vide.",
  ranks: "Une FEN commence par 8 rangées séparées par des barres obliques, et celle-ci en a {count}.",
  letter: "La FEN a {text} parmi ses pièces. Utilise les lettres anglaises KQRBNP et les chiffres de 1 à 8.",
  "rank-length": "La rangée {rank} de la FEN a {count} cases au lieu de 8.",
  kings: `${SIDE} {count, plural, =0 {n’ont pas de roi} other {ont # rois}} dans cette FEN.`,
  "too-many-pawns": `${SIDE} ont {count} pions dans cette FEN, et le maximum est 8.`,
  "too-many-pieces": `${SIDE} ont {count} pièces dans cette FEN, et le maximum est 16.`,
  "pawn-on-edge": "Cette FEN a un pion en {square}, où aucun pion ne peut se trouver.",
  "opponent-in-check": "Dans cette FEN, le camp qui n’a pas le trait est en échec.",
  "impossible-check": "Plus de deux pièces font échec dans cette FEN, ce qu’aucun coup ne peut produire.",
  turn: "Dans une FEN, le trait doit être w ou b.",
  castling: "Les droits de roque de la FEN sont {text}. Utilise des lettres de KQkq, ou un tiret.",
  "en-passant": "Aucun pion ne vient de franchir {text}, la case de prise en passant de la FEN. Mets-y un tiret.",
  counter: "La FEN a {text} là où il faut un nombre de 0 à 9999.",
  fields: "Une FEN a 6 champs séparés par des espaces, et ici {text} vient en plus.",
} as const;

export const notation = {
  quoted: "« {text} »",
  inGame: "Partie {game}, ligne {line} : {problem}",
  inGameAtMove: "Partie {game}, ligne {line}, au coup {move} : {problem}",
  atMove: "Au coup {move} : {problem}",
  badPosition: "Donne-moi une FEN, ou les coups depuis le début, comme `e4 e5 Cf3`.\n{problem}",
  candidate: `{san} ({piece, select, ${THE}} {from} : {uci})`,
  "unreadable-move": "{text} n’est pas un coup. Écris par exemple e4, Cf3, e2e4 ou O-O.",
  "ambiguous-move":
    "{text} peut vouloir dire {choices}. {count, plural, one {Si c’est bien ça, écris-le ainsi.} other {Précise lequel.}}",
  "promotion-missing": "Précise en quelle pièce le pion est promu : {choices}.",
  "unsupported-variant": "C’est une variante ({variant}), et seuls les échecs classiques sont lus.",
  "null-move": "C’est un coup nul (passer son tour), ce que les règles ne permettent pas.",
  "open-comment": "Un commentaire s’ouvre par {bracket} et ne se ferme jamais.",
  "open-variation": "Une variante s’ouvre par {bracket} et ne se ferme jamais.",
  "game-too-long": "Cette partie dépasse {mostMoves} coups.",
  "no-games": "Il n’y a aucune partie dans ce fichier. Un fichier PGN contient des coups comme 1. e4 e5 2. Nf3.",
  otherFormat:
    "Ce fichier est {format, select, zip {une archive zip ou un document de traitement de texte} pdf {un PDF} rtf {du texte enrichi} picture {une image} other {une page web}}. Enregistre les parties en simple texte PGN.",
  "file-too-large": "Le fichier dépasse {mostMegabytes} Mo. Envoie un fichier avec moins de parties.",
} as const;
