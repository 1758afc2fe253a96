import { check, checkInteger } from "../error.js";
import type { Instance } from "../wasm/instance.js";
import { scratchInstance } from "../wasm/load.js";
import { findEnding, type Past } from "./ending.js";
import { formatFen, parseFen, type Setup, START_FEN } from "./fen.js";
import { currentSnapshot, loadSetup, restorePosition } from "./game.js";
import { formatMove } from "./moves.js";
import { formatSan, readMove } from "./san.js";
import type { SavedPosition } from "./snapshot.js";
import { COLORS, type Color, NO_PIECE, NO_SQUARE, parseSquare, ROLES, type Role } from "./squares.js";
import type { Ending } from "./types.js";

export const MAX_PERFT_DEPTH = 20;

function indexIn(names: readonly string[], option: string, name: string): number {
  check.choice(option, name, names);
  return names.indexOf(name);
}

function savedPosition(setup: Setup): SavedPosition {
  const instance = scratchInstance();
  loadSetup(instance, setup);
  instance.wasm.dropIllegalEnPassant();
  return currentSnapshot(instance).save();
}

let start: SavedPosition | undefined;

/**
 * A legal position. It never changes: `play` returns a new one, which remembers enough to see a repetition.
 * Every method takes moves in SAN (`Nf3`) or UCI (`g1f3`), and throws `illegal-move` with a `MoveFault` in its details.
 */
export class Board {
  #position: SavedPosition;
  /** Counted from 0, for White's first move. */
  #ply = 0;
  #past: Past | undefined;
  #cachedSetup: Setup | undefined;
  readonly #chess960: boolean;

  /**
   * With `chess960`, `KQkq` may mean rooks on any file, and castling is written as the king taking its rook.
   * @throws EngineError `bad-fen`
   */
  constructor(fen: string = START_FEN, options: { readonly chess960?: boolean } = {}) {
    this.#chess960 = options.chess960 ?? false;
    if (fen === START_FEN) {
      start ??= savedPosition(parseFen(START_FEN, false));
      this.#position = start;
      return;
    }
    const setup = parseFen(fen, this.#chess960);
    this.#position = savedPosition(setup);
    this.#ply = 2 * (setup.moveNumber - 1) + setup.turn;
  }

  /** Names an en passant square only if the capture is legal. */
  get fen(): string {
    return formatFen(this.#setup);
  }

  get turn(): Color {
    return this.#ply % 2 === 0 ? "white" : "black";
  }

  get inCheck(): boolean {
    return this.#load().wasm.isInCheck() !== 0;
  }

  /** How the game has ended, or null while it goes on. Moves can still be played after a draw. */
  get ending(): Ending | null {
    return findEnding(this.#load(), this.#past);
  }

  /** The 64-bit Zobrist key. It may differ between releases, so do not store it. */
  get key(): bigint {
    return currentSnapshot(this.#load()).key;
  }

  /** What stands on a square such as `e4`. Undefined if it is empty, or no square. */
  pieceAt(square: string): { readonly color: Color; readonly role: Role } | undefined {
    const piece = this.#setup.pieces[parseSquare(square) ?? NO_SQUARE] ?? NO_PIECE;
    const role = ROLES[piece >> 1];
    return role && { color: piece % 2 === 0 ? "white" : "black", role };
  }

  /** The squares of the pieces that match, with a1 as bit 0 and h8 as bit 63. */
  bitboard({ color, role }: { readonly color?: Color; readonly role?: Role } = {}): bigint {
    const position = currentSnapshot(this.#load());
    const squares = color
      ? position.ofColor(indexIn(COLORS, "color", color))
      : position.ofColor(0) | position.ofColor(1);
    return role ? squares & position.ofRole(indexIn(ROLES, "role", role)) : squares;
  }

  /** In UCI notation. None means checkmate or stalemate. */
  legalMoves(): string[] {
    return this.#load()
      .legalMoves()
      .map((move) => formatMove(move, this.#chess960));
  }

  /**
   * The position after these moves.
   * @throws EngineError `illegal-move`
   */
  play(...moves: readonly string[]): Board {
    const next = new Board(START_FEN, { chess960: this.#chess960 });
    const instance = this.#load();
    let past = this.#past;
    let position = currentSnapshot(instance);
    for (const move of moves) {
      const before = position;
      instance.wasm.playMove(readMove(instance, move));
      instance.wasm.dropIllegalEnPassant();
      position = currentSnapshot(instance);
      past = position.halfmoveClock === 0 ? undefined : { key: before.key, earlier: past };
    }
    next.#position = position.save();
    next.#ply = this.#ply + moves.length;
    next.#past = past;
    return next;
  }

  /** A legal move in SAN, such as `Nbd7` or `exd8=Q#`. */
  san(move: string): string {
    const instance = this.#load();
    return formatSan(instance, readMove(instance, move));
  }

  /** A legal move in UCI notation. */
  uci(move: string): string {
    return formatMove(readMove(this.#load(), move), this.#chess960);
  }

  /** Moves that follow one another from here, such as an engine's line, in SAN. */
  sanLine(moves: readonly string[]): string[] {
    return this.#rewrite(moves, formatSan);
  }

  /** The same in UCI notation, which an engine's request takes. */
  uciLine(moves: readonly string[]): string[] {
    return this.#rewrite(moves, (_, move) => formatMove(move, this.#chess960));
  }

  /** How many series of exactly `depth` legal moves there are. */
  perft(depth: number): number {
    checkInteger("depth", depth ?? Number.NaN, 0, MAX_PERFT_DEPTH);
    return this.#load().wasm.perft(depth);
  }

  get #setup(): Setup {
    this.#cachedSetup ??= currentSnapshot(this.#load()).toSetup(1 + (this.#ply >> 1));
    return this.#cachedSetup;
  }

  #rewrite(moves: readonly string[], format: (instance: Instance, move: number) => string): string[] {
    check.list("moves", moves);
    const instance = this.#load();
    return moves.map((text) => {
      const move = readMove(instance, text);
      const written = format(instance, move);
      instance.wasm.playMove(move);
      return written;
    });
  }

  #load(): Instance {
    const instance = scratchInstance();
    restorePosition(instance, this.#position);
    return instance;
  }
}
