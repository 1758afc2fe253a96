import type { Board } from "@rookery/core/board";
import { type Color, type Move, PIECES, type Piece } from "./types.js";

/** A move before the work of writing its SAN. */
export type Candidate = Omit<Move, "san">;

export interface Occupant {
  readonly square: string;
  readonly color: Color;
  readonly piece: Piece;
}

/** As a FEN lists them: from a8 to h1. */
const SQUARES: readonly string[] = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));

export function isCastling({ piece, from, to }: Candidate): boolean {
  return piece === "king" && from[0] === "e" && (to[0] === "g" || to[0] === "c");
}

/** A legal position, which never changes. Core's `Board` knows the rules, and this gives its moves their pieces. */
export class Position {
  readonly #board: Board;
  #legalUci: readonly string[] | undefined;

  constructor(board: Board) {
    this.#board = board;
  }

  /** Names an en passant square only if the capture is legal, as the rule of repetition needs. */
  get fen(): string {
    return this.#board.fen;
  }

  get turn(): Color {
    return this.#board.turn;
  }

  get moveNumber(): number {
    return Number(this.fen.split(" ")[5]);
  }

  get inCheck(): boolean {
    return this.#board.inCheck;
  }

  at(square: string): Occupant | undefined {
    const found = this.#board.pieceAt(square);
    return found && { square, color: found.color, piece: found.role };
  }

  occupants(): Occupant[] {
    return SQUARES.map((square) => this.at(square)).filter((found) => found !== undefined);
  }

  /** The legal moves whose UCI has `from` as its origin and `to` at the start of its target, where those are given. */
  legal(filter: { piece?: Piece | undefined; from?: string | undefined; to?: string | undefined } = {}): Candidate[] {
    const { piece, from = "", to = "" } = filter;
    this.#legalUci ??= this.#board.legalMoves();
    return this.#legalUci
      .filter((uci) => uci.startsWith(from) && uci.startsWith(to, 2))
      .map((uci) => this.#candidate(uci))
      .filter((move) => move.piece === (piece ?? move.piece));
  }

  legalMoves(): Move[] {
    return this.legal().map((candidate) => this.describe(candidate));
  }

  play({ uci }: Candidate): Position {
    return new Position(this.#board.play(uci));
  }

  describe(move: Candidate): Move {
    return { ...move, san: this.#board.san(move.uci) };
  }

  #candidate(uci: string): Candidate {
    const [from, to] = [uci.slice(0, 2), uci.slice(2, 4)];
    const piece = this.at(from)?.piece ?? "pawn";
    const enPassant = piece === "pawn" && from[0] !== to[0] ? "pawn" : null;
    const promotion = uci.length > 4 ? PIECES[uci.charAt(4) as keyof typeof PIECES] : null;
    return { from, to, piece, captured: this.at(to)?.piece ?? enPassant, promotion, uci };
  }
}
