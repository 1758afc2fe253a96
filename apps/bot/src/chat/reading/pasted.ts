import { looksLikeMove } from "@rookery/notation";

/** A game or a position inside a message, as `/game review` and `/analyze` take it. */
export interface Pasted {
  readonly kind: "game" | "position";
  readonly text: string;
}

const FEN = /(?:[1-8pnbrqk]{1,8}\/){7}[1-8pnbrqk]{1,8}(?: [wb]\b(?: [kq-]{1,4} (?:-|[a-h][36])(?: \d+ \d+)?)?)?/i;
const PGN_TAG = /\[\w{1,40} "[^"\n]{0,200}"\]/;
const MOVE_NUMBER = /^\d+\.+/;
const RESULT = /^(?:1-0|0-1|1\/2-1\/2|½-½)$/;
/** A pawn's or a knight's, in any language's letters. */
const FIRST_MOVE = /^\p{L}?(?:[a-h][12]-?)?[a-h][34]$/u;
/** Fewer moves in a row are talk about moves: "e4 d4 c4". */
const LEAST_MOVES = { numbered: 3, unnumbered: 4 } as const;
/** Notation is short, and a longer word is not worth parsing. */
const LONGEST_MOVE = 10;

function isMove(word: string): boolean {
  return word.length <= LONGEST_MOVE && /[1-8]|^[oO0]-[oO0]/.test(word) && looksLikeMove(word);
}

/** From the first run of moves that can begin a game to the last move, so that comments between them stay. */
function movesIn(text: string): string | undefined {
  const words = [...text.matchAll(/[^\s,:]+/g)]
    .map(({ 0: written, index }) => ({
      move: written.replace(MOVE_NUMBER, "").replace(/[.!?]+$/, ""),
      start: index,
      end: index + written.replace(/\.+$/, "").length,
    }))
    .filter(({ move }) => move !== "");
  const least = /(?<!\d)1\./.test(text) ? LEAST_MOVES.numbered : LEAST_MOVES.unnumbered;
  const first = words.find(
    ({ move }, at) =>
      FIRST_MOVE.test(move) && words.slice(at, at + least).filter((word) => isMove(word.move)).length === least,
  );
  const last = first && words.findLast(({ move }) => RESULT.test(move) || isMove(move));
  return last && text.slice(first.start, last.end);
}

export function pastedIn(message: string): Pasted | undefined {
  const tagsAt = message.search(PGN_TAG);
  // What follows the end of a code block is the member's own remark.
  if (tagsAt >= 0) return { kind: "game", text: message.slice(tagsAt).replace(/`.*/s, "") };
  const text = message.replace(/[`*_]/g, " ");
  const [fen] = FEN.exec(text) ?? [];
  if (fen) return { kind: "position", text: fen };
  const moves = movesIn(text);
  return moves === undefined ? undefined : { kind: "game", text: moves };
}
