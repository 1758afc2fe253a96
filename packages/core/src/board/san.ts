import { EngineError } from "../error.js";
import type { Instance } from "../wasm/instance.js";
import { currentSnapshot } from "./game.js";
import { formatMove, isCastling, isEnPassant, originOf, promotionOf, targetOf } from "./moves.js";
import { FILE_LETTERS, NO_PIECE, squareName } from "./squares.js";
import type { MoveFault } from "./types.js";

// Standard algebraic notation (PGN standard, 8.2.3), in the instance's current position.

/** A role's number is its place here. */
const ROLE_LETTERS = "PNBRQK";
const PAWN = 0;
/** For a part of a move that its text leaves out. */
const ANY = -1;

/** What a text says of a move that is not castling. */
interface Pattern {
  readonly role: number;
  readonly file: number;
  readonly rank: number;
  readonly target: number;
  readonly promotion: number;
}

const CASTLING = /^[O0o]-[O0o](-[O0o])?[+#]?[!?]{0,2}$/;
/** SAN, and with a whole origin also long algebraic and UCI. */
const MOVE = /^([NBRQK])?([a-h])?([1-8])?[x-]?([a-h][1-8])(?:=?([NBRQnbrq]))?(?: ?e\.p\.)?[+#]?[!?]{0,2}$/;
const UCI = /^([a-h][1-8]){2}[nbrq]?$/i;

function fileIn(text: string): number {
  return text.charCodeAt(0) - "a".charCodeAt(0);
}

function rankIn(text: string, index = 0): number {
  return text.charCodeAt(index) - "1".charCodeAt(0);
}

function parsePattern(text: string): Pattern | undefined {
  const parts = MOVE.exec(text);
  if (!parts) return undefined;
  const { 1: letter, 2: file, 3: rank, 4: target = "", 5: promotion } = parts;
  const role = letter ? ROLE_LETTERS.indexOf(letter) : file && rank ? ANY : PAWN;
  return {
    role,
    // A pawn that names no file is no capture.
    file: file ? fileIn(file) : role === PAWN ? fileIn(target) : ANY,
    rank: rank ? rankIn(rank) : ANY,
    target: fileIn(target) + 8 * rankIn(target, 1),
    promotion: promotion ? ROLE_LETTERS.indexOf(promotion.toUpperCase()) : ANY,
  };
}

function movesLike(instance: Instance, { role, file, rank, target, promotion }: Pattern): number[] {
  return instance.listedMoves(instance.wasm.listMovesLike(role, file, rank, target, promotion));
}

function isKingside(castling: number): boolean {
  return targetOf(castling) > originOf(castling);
}

/** Castling, and UCI in capitals. Undefined if the text is neither. */
function rarerMoves(instance: Instance, text: string): number[] | undefined {
  const castling = CASTLING.exec(text);
  if (castling) return instance.legalMoves().filter((move) => isCastling(move) && isKingside(move) === !castling[1]);
  if (!UCI.test(text)) return undefined;
  const uci = text.toLowerCase();
  return instance.legalMoves().filter((move) => formatMove(move, true) === uci || formatMove(move, false) === uci);
}

function refusal(move: unknown, fault: MoveFault, cause: string): EngineError {
  return new EngineError("illegal-move", `"${String(move).slice(0, 40)}" ${cause}.`, { move, ...fault });
}

/** Finds a move in SAN or UCI among the legal ones. Its signs for capture and check are not held against it. */
export function readMove(instance: Instance, text: string): number {
  const pattern = parsePattern(text);
  const usual = pattern && movesLike(instance, pattern);
  const found = usual?.length ? usual : (rarerMoves(instance, String(text)) ?? usual);
  if (!found) throw refusal(text, { reason: "invalid" }, "is not a move in SAN or UCI notation, such as Nf3 or g1f3");
  const move = found[0];
  if (move === undefined) throw refusal(text, { reason: "illegal" }, "is not legal in its position");
  if (found.length === 1) return move;
  const candidates = found.map((each) => formatSan(instance, each));
  const reason = promotionOf(move) === PAWN ? "ambiguous" : "promotion-missing";
  throw refusal(text, { reason, candidates }, `could be ${candidates.join(" or ")}`);
}

/** As much of a piece's origin as tells it from its rivals: the file, else the rank, else both. */
function distinctOrigin(instance: Instance, move: number, role: number): string {
  const from = squareName(originOf(move));
  const rivals = movesLike(instance, { role, file: ANY, rank: ANY, target: targetOf(move), promotion: ANY })
    .filter((rival) => rival !== move)
    .map((rival) => squareName(originOf(rival)));
  if (rivals.length === 0) return "";
  return [...from].find((part) => rivals.every((rival) => !rival.includes(part))) ?? from;
}

function withoutCheckSign(instance: Instance, move: number): string {
  if (isCastling(move)) return isKingside(move) ? "O-O" : "O-O-O";
  const position = currentSnapshot(instance);
  const role = position.pieceAt(originOf(move)) >> 1;
  const capture = isEnPassant(move) || position.pieceAt(targetOf(move)) !== NO_PIECE ? "x" : "";
  const arrival = capture + squareName(targetOf(move));
  if (role !== PAWN) return ROLE_LETTERS.charAt(role) + distinctOrigin(instance, move, role) + arrival;
  const promotion = promotionOf(move) === PAWN ? "" : `=${ROLE_LETTERS.charAt(promotionOf(move))}`;
  return (capture && FILE_LETTERS.charAt(originOf(move) & 7)) + arrival + promotion;
}

function checkSign({ wasm }: Instance, move: number): string {
  if (!wasm.givesCheck(move)) return "";
  return wasm.repliesTo(move) > 0 ? "+" : "#";
}

export function formatSan(instance: Instance, move: number): string {
  return withoutCheckSign(instance, move) + checkSign(instance, move);
}
