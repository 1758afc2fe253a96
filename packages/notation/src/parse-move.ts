import { NotationError } from "./error.js";
import { positionOf } from "./fen.js";
import { castlingObjection, nearest, type Objection, objection } from "./illegal.js";
import { ENGLISH, lettersOf, type PieceLetters, splitLetter } from "./letters.js";
import { type Candidate, isCastling, type Position } from "./position.js";
import {
  bareMove,
  type CastlingSide,
  castlingSides,
  foreignPatterns,
  type Pattern,
  patterns,
  patternsIn,
  withLastPiece,
} from "./spelling.js";
import type { Move } from "./types.js";

const PROMOTIONS = ["queen", "rook", "bishop", "knight"] as const;

function illegalMove(objection: Objection): NotationError {
  return new NotationError({ code: "illegal-move", ...objection });
}

function matches(position: Position, pattern: Pattern): Candidate[] {
  const { piece, fromFile, fromRank, to, capture, captured, promotion } = pattern;
  return position.legal({ piece, to }).filter(
    (move) =>
      move.from[0] === (fromFile ?? move.from[0]) &&
      move.from[1] === (fromRank ?? move.from[1]) &&
      move.captured === (captured ?? move.captured) &&
      move.promotion === (promotion ?? move.promotion) &&
      // A bare square is a pawn's step, never its capture.
      (piece !== "pawn" || fromFile !== undefined || Boolean(capture) === (move.captured !== null)),
  );
}

/** Castling, written as the king's move of two squares or onto its rook. */
function castlingByKing(
  position: Position,
  { piece, fromFile, fromRank, to, capture, promotion }: Pattern,
): CastlingSide[] | undefined {
  const rank = position.turn === "white" ? "1" : "8";
  const king = position.at(`e${rank}`);
  const byKing = fromFile ? `${fromFile}${fromRank}` === `e${rank}` && (piece ?? "king") === "king" : piece === "king";
  if (!byKing || capture || promotion || king?.piece !== "king" || king.color !== position.turn) return undefined;
  if (to === `g${rank}` || (fromFile && to === `h${rank}`)) return ["kingside"];
  return to === `c${rank}` || (fromFile && to === `a${rank}`) ? ["queenside"] : undefined;
}

function castlings(position: Position, sides: readonly CastlingSide[]): Candidate[] {
  const found = position
    .legal({ piece: "king" })
    .filter((move) => isCastling(move) && sides.includes(move.to[0] === "g" ? "kingside" : "queenside"))
    .sort((one, other) => other.to.localeCompare(one.to));
  if (found.length > 0) return found;
  throw illegalMove(nearest(sides.map((side) => castlingObjection(position, side))));
}

/** Narrows the two readings of a leading `b` as far as the spelling allows. */
function bishopOrPawn(
  position: Position,
  move: string,
  [bishop, file]: [Pattern, Pattern],
  trustCase: boolean,
): Pattern[] {
  const capital = /^B.*[a-z]/.test(move);
  if (!capital) {
    const meansFile = file.fromRank !== undefined || (trustCase && matches(position, file).length > 0);
    return meansFile ? [file] : [bishop, file];
  }
  if (matches(position, bishop).length > 0) return [bishop];
  // Phones capitalize the first letter, but a bishop that is only pinned or blocked was meant, and no pawn may move.
  const { reason } = objection(position, bishop);
  return ["cannot-reach", "none-can-reach", "no-such-piece"].includes(reason) ? [bishop, file] : [bishop];
}

function candidates(position: Position, text: string, trustCase: boolean): Candidate[] {
  const move = bareMove(text);
  const read = patterns(move);
  const [first, second] = read;
  const sides = first ? castlingByKing(position, first) : castlingSides(move);
  if (sides) return castlings(position, sides);
  if (!first) throw new NotationError({ code: "unreadable-move", text });
  const meant = second ? bishopOrPawn(position, move, [first, second], trustCase) : read;
  const found = new Map(meant.flatMap((pattern) => matches(position, pattern)).map((match) => [match.uci, match]));
  if (found.size > 0) return [...found.values()];
  throw illegalMove(nearest(meant.map((pattern) => objection(position, pattern))));
}

function ambiguousMove(position: Position, text: string, found: readonly Candidate[]): NotationError {
  return new NotationError({ code: "ambiguous-move", text, candidates: found.map((move) => position.describe(move)) });
}

function onlyMove(position: Position, text: string, found: readonly Candidate[]): Candidate {
  const [first] = found;
  if (first && found.length === 1) return first;
  if (first && found.every(({ from, to }) => from === first.from && to === first.to)) {
    const choices = PROMOTIONS.flatMap((piece) => found.filter(({ promotion }) => promotion === piece));
    throw new NotationError({ code: "promotion-missing", candidates: choices.map((move) => position.describe(move)) });
  }
  throw ambiguousMove(position, text, found);
}

/** As in a PGN file: the letters are English, and `bxc3` is the pawn's move wherever the pawn has it. */
export function findWrittenMove(position: Position, text: string): Candidate {
  return onlyMove(position, text, candidates(position, text, true));
}

/** Whether English gives the text a meaning in some position. No pawn goes from the c-file to f3. */
function isConceivable({ piece, fromFile, fromRank, to = "" }: Pattern): boolean {
  return (
    piece !== "pawn" || !fromFile || Boolean(fromRank) || Math.abs(fromFile.charCodeAt(0) - to.charCodeAt(0)) === 1
  );
}

/**
 * As an English speaker types it, or somebody whose language is not known. A letter with several meanings is played only in its likeliest one, and only
 * if no other is legal. Anything less sure is asked about, even where there is just one move to offer.
 */
function findInAnyLanguage(position: Position, text: string): Candidate {
  const move = bareMove(text);
  const english = patterns(move).filter(isConceivable);
  // `dxe5` is standard, but a phone makes `Dxe5` of it, which is also a German queen's move.
  const foreign = english.length > 0 && /^[a-h]/.test(move) ? [] : foreignPatterns(move);
  const [likeliest, ...others] = [...english, ...foreign];
  if (!likeliest || foreign.length === 0) return onlyMove(position, text, candidates(position, text, false));
  const meant = matches(position, likeliest);
  const rivals = others
    .flatMap((other) => matches(position, other))
    .filter(({ uci }) => !meant.some((own) => own.uci === uci));
  if (rivals.length > 0) throw ambiguousMove(position, text, [...meant, ...rivals]);
  if (meant.length === 0 && english.length === 0) throw illegalMove(objection(position, likeliest));
  if (meant.length === 0) return onlyMove(position, text, candidates(position, text, false));
  // In small letters it may be a slip, as `dd4` for `d4`. And a piece that is only pinned may be the one meant.
  const maybeSlip = english.length === 0 && /^\p{Ll}/u.test(move);
  const maybePinned = others.some((other) => objection(position, other).reason === "pinned");
  if (maybeSlip || maybePinned) throw ambiguousMove(position, text, meant);
  return onlyMove(position, text, meant);
}

/**
 * A move whose first letter is a piece in one of the typist's languages. `readings` has the likeliest first, and only
 * that one is played, if no other is legal.
 */
function findAmong(position: Position, text: string, readings: readonly [Pattern, ...Pattern[]]): Candidate {
  const [likeliest] = readings;
  const meant = matches(position, likeliest);
  const found = new Map(readings.flatMap((each) => matches(position, each)).map((match) => [match.uci, match]));
  if (found.size > meant.length) throw ambiguousMove(position, text, [...found.values()]);
  if (meant.length > 0) return onlyMove(position, text, meant);
  const sides = castlingByKing(position, likeliest);
  if (sides) return onlyMove(position, text, castlings(position, sides));
  throw illegalMove(objection(position, likeliest));
}

/** The readings of a first letter that is a piece in these languages and not in English, or another piece there. */
function readingsIn(position: Position, move: string, languages: readonly PieceLetters[]): Pattern[] {
  const [letter] = splitLetter(move);
  const pieces = languages.flatMap((letters) => patternsIn(letters, move));
  if (pieces.every(({ piece }) => piece === ENGLISH.get(letter))) return [];
  const english = patterns(move).filter(isConceivable);
  const [pawn] = english.filter(({ piece }) => piece === "pawn");
  if (!/^[a-h]/.test(move)) return [...pieces, ...english];
  // In small letters `dxe5` is the pawn's move, and `dd4` may be a slip for `d4`.
  if (move[0] === move[1]) return [...pieces, ...patterns(move.slice(1))];
  // So may `dxd5` be for `exd5`.
  if (!pawn && /^.x[a-h][1-8]$/.test(move)) return [...pieces, ...patterns(move.slice(1))];
  // A pawn's capture is seldom written without its `x`, so `fg5` is the French bishop's unless a pawn might have made it.
  const isPawns = pawn && (pawn.capture || matches(position, pawn)[0] || objection(position, pawn).reason === "pinned");
  return isPawns ? [...english, ...pieces] : [...pieces, ...english];
}

/** As a person types it. `letters` are as for `parseMove`. */
export function findTypedMove(position: Position, text: string, letters: readonly string[] = []): Candidate {
  if (letters.length === 0) return findInAnyLanguage(position, text);
  const languages = letters.map(lettersOf);
  const move = withLastPiece(bareMove(text), languages);
  const [likeliest, ...others] = readingsIn(position, move, languages);
  if (likeliest) return findAmong(position, text, [likeliest, ...others]);
  return findInAnyLanguage(position, move === bareMove(text) ? text : move);
}

/**
 * The legal move that someone's text means. Throws `unreadable-move`, `ambiguous-move`, `promotion-missing` or
 * `illegal-move`. A move's UCI is never ambiguous, so use that as the value of a button or a completion.
 * @param letters for each language that the person may be typing in, their own first: the letters of its king, queen,
 * rook, bishop and knight, such as `R D T A C`. English letters are read in any case.
 */
export function parseMove(fen: string, text: string, letters: readonly string[] = []): Move {
  const position = positionOf(fen);
  return position.describe(findTypedMove(position, text, letters));
}

/** Whether text has the form of a move in some position, which tells a move from chat. */
export function looksLikeMove(text: string): boolean {
  const move = bareMove(text);
  const read = [...patterns(move), ...foreignPatterns(move)];
  return castlingSides(move) !== undefined || read.some(({ to }) => to?.length !== 1 || /x/i.test(move));
}
