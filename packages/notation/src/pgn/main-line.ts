import { NotationError, type NotationProblem } from "../error.js";
import { positionOf } from "../fen.js";
import { ENGLISH, OTHER_LANGUAGES, type PieceLetters, splitLetter } from "../letters.js";
import { findWrittenMove } from "../parse-move.js";
import type { Candidate, Position } from "../position.js";
import { bareMove, FIGURINES } from "../spelling.js";
import { NULL_MOVE, type Word } from "./scan.js";

/** A game's moves, as far as they could be played. */
export interface MainLine {
  /** In UCI. */
  readonly moves: readonly string[];
  /** Whether an electronic board's signal of the result was left out at the end. */
  readonly signal: boolean;
  /** `move` is the word with its number, as in `12... Nf6`. */
  readonly failure?: { readonly problem: NotationProblem; readonly line: number; readonly move: string };
}

/** An assessment may be written against its move: Nf3+-, e4±. */
const ASSESSMENT = /[±∓⩲⩱∞□⨀→↑⇆~]/g;
const PIECE_DROP = /^[PNBRQ]?@[a-h][1-8]/;
const PROMOTION = /(?<=[a-h][18])\p{L}$/u;
/** Players tell an electronic board the result by putting both kings in the center, which it may record as moves. */
const KING_TO_CENTER = /^[K♔]([a-h][1-8])?x?[de][45]$/;

/** A small letter from a to h is a file, unless no pawn could go so far across, as in `cf3`. */
function pieceLetterOf(move: string): string | undefined {
  const [letter, rest] = splitLetter(move);
  const across = /^[a-h]x?[a-h][1-8]/.test(move) ? move.charCodeAt(0) - rest.replace("x", "").charCodeAt(0) : 1;
  const isFile = /^[a-h]/.test(move) && Math.abs(across) === 1;
  return letter && !isFile && /[a-h][1-8]/.test(rest) ? letter : undefined;
}

function promotionLetterOf(move: string): string | undefined {
  return PROMOTION.exec(move)?.[0].toUpperCase();
}

/**
 * The languages that have every piece letter of a game. English is also the last resort, since it forgives `Pe4` and
 * `Cxd4` for pawns, though not in a game that writes its other pawn moves bare and has only Dutch letters.
 */
function languagesOf(moves: readonly string[]): PieceLetters[] {
  const used = [...new Set(moves.flatMap((move) => [pieceLetterOf(move) ?? [], promotionLetterOf(move) ?? []].flat()))];
  const fitting = [ENGLISH, ...OTHER_LANGUAGES].filter((letters) => used.every((letter) => letters.has(letter)));
  const isDutch = fitting.length > 0 && used.includes("P") && moves.some((move) => /^[a-h][1-8]$/.test(move));
  return isDutch || fitting.includes(ENGLISH) ? fitting : [...fitting, ENGLISH];
}

/** Figurines mean the same in every language. */
function withFigurines(move: string, letters: PieceLetters): string {
  const figurine = (letter: string): string => FIGURINES[letters.get(letter.toUpperCase()) ?? "pawn"];
  const [letter, rest] = splitLetter(move);
  return (pieceLetterOf(move) ? figurine(letter) + rest : move).replace(PROMOTION, figurine);
}

function readWord(position: Position, text: string): Candidate {
  if (NULL_MOVE.test(text)) throw new NotationError({ code: "null-move" });
  if (PIECE_DROP.test(text)) throw new NotationError({ code: "unsupported-variant", variant: "Crazyhouse" });
  return findWrittenMove(position, text.replace(ASSESSMENT, ""));
}

function play(startFen: string, words: readonly Word[], spelled: readonly string[], isDecided: boolean): MainLine {
  let position = positionOf(startFen);
  const moves: string[] = [];
  for (const [ply, { text, line }] of words.entries()) {
    try {
      const move = readWord(position, spelled[ply] ?? text);
      moves.push(move.uci);
      position = position.play(move);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      const rest = spelled.slice(ply);
      if (isDecided && rest.length <= 2 && rest.every((move) => KING_TO_CENTER.test(bareMove(move)))) {
        return { moves, signal: true };
      }
      const move = `${position.moveNumber}${position.turn === "white" ? "." : "..."} ${text.slice(0, 12)}`;
      return { moves, signal: false, failure: { problem: error.details, line, move } };
    }
  }
  return { moves, signal: false };
}

/**
 * Plays a game with one language's piece letters throughout: the first in which every move is legal, or else the one
 * that gets furthest. `isDecided`: the game has a result.
 */
export function playMainLine(startFen: string, words: readonly Word[], isDecided: boolean): MainLine {
  const bareMoves = words.map(({ text }) => bareMove(text.replace(ASSESSMENT, "")));
  let best: MainLine | undefined;
  for (const letters of languagesOf(bareMoves)) {
    const spelled = words.map(({ text }, ply) => {
      const move = bareMoves[ply] ?? "";
      return letters !== ENGLISH && /[a-h][1-8]/.test(move) ? withFigurines(move, letters) : text;
    });
    const line = play(startFen, words, spelled, isDecided);
    if (!line.failure) return line;
    if (!best || line.moves.length > best.moves.length) best = line;
  }
  return best ?? { moves: [], signal: false };
}
