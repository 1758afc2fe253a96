import { ENGLISH, foreignPieces, type PieceLetters, splitLetter } from "./letters.js";
import { PIECES, type Piece } from "./types.js";

/** What a typed move says. Whatever it leaves out is undefined. */
export interface Pattern {
  readonly piece?: Piece | undefined;
  readonly fromFile?: string | undefined;
  readonly fromRank?: string | undefined;
  /** A square, or the file alone in a pawn capture such as `exd`. */
  readonly to?: string | undefined;
  readonly capture?: boolean;
  readonly captured?: Piece | undefined;
  readonly promotion?: Piece | undefined;
}

export type CastlingSide = "kingside" | "queenside";

/** Words and figurines become figurines first, since the letter `b` alone does not tell bishop from file. */
export const FIGURINES = { king: "♔", queen: "♕", rook: "♖", bishop: "♗", knight: "♘", pawn: "♙" } as const;
const PIECE_BY_SIGN: ReadonlyMap<string | undefined, Piece> = new Map([
  ...Object.entries(PIECES),
  ...Object.entries(FIGURINES).map(([piece, figurine]) => [figurine, piece as Piece] as const),
]);

/** Cyrillic letters that look like a file or the capture sign. */
const LOOKALIKES: Readonly<Record<string, string>> = { а: "a", с: "c", е: "e", х: "x" };

/** A move without what does not change it: its number, marks, spaces and filler words. Letter case is kept. */
export function bareMove(text: string): string {
  return text
    .slice(0, 100)
    .normalize("NFKC")
    .replace(/[\p{Cf}\p{Variation_Selector}`*_"'“”‘’]/gu, "")
    .replace(/^\s*([1-9]\d*\s*[.)]|[1-9]\d*\s|\.)[\s.]*/, "")
    .replace(/(?<=[36\s+#])e\.?\s?p\b\.?|\ben passant\b/gi, "")
    .replace(/[асе](?=[1-8:xх])|х/g, (letter) => LOOKALIKES[letter] ?? letter)
    .replace(/[♚-♟]/g, (black) => String.fromCharCode(black.charCodeAt(0) - 6))
    .replace(/\b(takes?|captures?)\b|×|:/gi, "x")
    .replace(/\b(king|queen)[\s-]?side\b/gi, (_, wing: string) => (/^k/i.test(wing) ? "short" : "long"))
    .replace(/king|queen|rook|bishop|knight|pawn/gi, (word) => FIGURINES[word.toLowerCase() as Piece])
    .replace(/\b(to|on|from|the|check(mate)?|mate|promot(es?|ion|ing)|equals)\b/gi, "")
    .replace(/[\s\p{Pd}−>→=()/+#!?.,†‡]/gu, "");
}

/** The sides that a bare move may mean, if it is castling. */
export function castlingSides(move: string): CastlingSide[] | undefined {
  if (/^([o0оο]{2}|castl(es?|ing)(short|♔|k)|shortcastl(es?|ing))$/i.test(move)) return ["kingside"];
  if (/^([o0оο]{3}|castl(es?|ing)(long|♕|q)|longcastl(es?|ing))$/i.test(move)) return ["queenside"];
  return /^castl(es?|ing)$/i.test(move) ? ["kingside", "queenside"] : undefined;
}

function withPiece(piece: Piece | undefined, rest: string): Pattern[] {
  const square = /^([a-h])?([1-8])?(x)?([♔-♙])?([a-h][1-8])([kqrbnp♔-♙])?$/.exec(rest);
  if (square) {
    const [, fromFile, fromRank, capture, captured, to, promotion] = square;
    if (!piece && !fromFile && (fromRank || (captured && !capture))) return [];
    // A pawn's step never repeats its file, so `Cc3` is a knight's move.
    if (!piece && !fromRank && fromFile === to?.[0]) return [];
    return [
      {
        piece: piece ?? (fromRank ? undefined : "pawn"),
        fromFile,
        fromRank,
        to,
        capture: Boolean(capture),
        captured: PIECE_BY_SIGN.get(captured),
        promotion: PIECE_BY_SIGN.get(promotion),
      },
    ];
  }
  const victim = PIECE_BY_SIGN.get(/^x([qrnp♕-♙])$/.exec(rest)?.[1]);
  if (piece && victim) return [{ piece, capture: true, captured: victim }];
  const [, fromFile = "", to = "", promotion] = /^([a-h])x?([a-h])([qrn♕-♘])?$/.exec(rest) ?? [];
  if (piece || Math.abs(fromFile.charCodeAt(0) - to.charCodeAt(0)) !== 1) return [];
  return [{ piece: "pawn", fromFile, to, capture: true, promotion: PIECE_BY_SIGN.get(promotion) }];
}

/** The ways to read a bare move. There are two when it starts with `b`: the bishop first, then the file. */
export function patterns(move: string): Pattern[] {
  // Another language's letter for a promotion is left out, so that the player is asked.
  const [, bare = move, promotion = ""] = /^([a-h]\d?x?[a-h]?[18])(\p{L})$/iu.exec(move) ?? [];
  const lower = (foreignPieces(promotion.toUpperCase()).length > 0 ? bare : move).toLowerCase();
  const piece = PIECE_BY_SIGN.get(lower[0]);
  return [...(piece ? withPiece(piece, lower.slice(1)) : []), ...withPiece(undefined, lower)];
}

/** The ways to read a bare move whose first letter is a piece in other languages, the likeliest first. */
export function foreignPatterns(move: string): Pattern[] {
  const [letter, rest] = splitLetter(move);
  return foreignPieces(letter)
    .flatMap((piece) => withPiece(piece, rest.toLowerCase()))
    .filter(({ promotion }) => promotion === undefined);
}

const UCI = /^([a-h][1-8]){2}[qrbn]?$/;
const PROMOTED = /(?<=^[a-h]\d?x?[a-h]?[18])\p{L}$/iu;
/** A capital, as in `CxD`, since `Cxd` ends in a file. */
const VICTIM = /(?<=^\p{Lu}x)\p{Lu}$/u;

/** A bare move with a figurine for the promoted or captured piece at its end, if the languages agree on its letter. */
export function withLastPiece(move: string, languages: readonly PieceLetters[]): string {
  if (UCI.test(move)) return move;
  return move.replace(PROMOTED.test(move) ? PROMOTED : VICTIM, (letter) => {
    const meanings = [...languages, ENGLISH].flatMap((letters) => letters.get(letter.toUpperCase()) ?? []);
    const [piece, ...others] = new Set(meanings.filter((each) => each !== "king"));
    if (!piece) return letter;
    // Without the letter, the player is asked.
    return others.length === 0 ? FIGURINES[piece] : "";
  });
}

/** The ways to read a bare move in one language, if its first letter is a piece there. `c2c4` is a pawn's move in all. */
export function patternsIn(letters: PieceLetters, move: string): Pattern[] {
  const [letter, rest] = splitLetter(move);
  const piece = letters.get(letter);
  if (!piece || /^[a-h][1-8]/.test(move)) return [];
  return withPiece(piece, rest.toLowerCase()).filter(({ promotion }) => promotion === undefined);
}
