import { Chess } from "chess.js";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { KIWIPETE, picks, wander } from "../test/positions.js";
import { currentSnapshot, loadGame } from "./board/game.js";
import { Board, START_FEN } from "./board.js";
import { bootPrivate } from "./wasm/load.js";

const failure = (code: string, message: RegExp) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

describe("perft", () => {
  // The counts published on the Chess Programming Wiki.
  it.each([
    ["the start", START_FEN, 5, 4_865_609],
    ["Kiwipete", KIWIPETE, 4, 4_085_603],
    ["pins along a rank", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624],
    ["promotions", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333],
    ["Chess960", "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 4, 326_672],
    ["no depth", START_FEN, 0, 1],
  ])("counts %s", (_, fen, depth, leaves) => expect(new Board(fen).perft(depth)).toBe(leaves));

  it.each([-1, 1.5, 21, Number.NaN])("refuses a depth of %s", (depth) => {
    expect(() => new Board().perft(depth)).toThrow(failure("bad-option", /depth/));
  });
});

it.each([START_FEN, KIWIPETE])("agrees with chess.js through random games from %s", (fen) => {
  const instance = bootPrivate(0);
  const property = fc.property(picks(70), (choices) => {
    let board = new Board(fen);
    const moves: string[] = [];
    wander(fen, choices, (referee, move) => {
      board = board.play(move);
      moves.push(move);
      expect([board.fen, board.inCheck]).toEqual([referee.fen(), referee.inCheck()]);
      expect(board.legalMoves().sort()).toEqual(
        referee
          .moves({ verbose: true })
          .map(({ lan }) => lan)
          .sort(),
      );
    });
    // The key that was updated move by move, against one computed afresh.
    loadGame(instance, { fen, moves });
    expect(currentSnapshot(instance).key).toBe(board.key);
  });
  fc.assert(property, { seed: 1, numRuns: 3 });
});

it("gives bitboards with a1 as the lowest bit", () => {
  const board = new Board();
  expect(board.bitboard()).toBe(0xffff00000000ffffn);
  expect(board.bitboard({ color: "black" })).toBe(0xffff000000000000n);
  expect(board.bitboard({ color: "white", role: "king" })).toBe(0x10n);
  expect(board.bitboard({ role: "rook" })).toBe(0x8100000000000081n);
});

it("keys a position by its pieces, turn and rights, not by its history", () => {
  const start = new Board();
  expect(start.play("g1f3", "g8f6", "f3g1", "f6g8").key).toBe(start.key);
  const others = [START_FEN, START_FEN.replace(" w ", " b "), START_FEN.replace("KQkq", "Kkq")];
  expect(new Set(others.map((fen) => new Board(fen).key)).size).toBe(3);
});

describe("castling", () => {
  const open = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";

  it("is written as the king taking its rook in Chess960, and read either way", () => {
    expect(new Board(open).legalMoves()).toContain("e1g1");
    expect(new Board(open, { chess960: true }).legalMoves()).toContain("e1h1");
    expect(new Board(open).play("e1h1").fen).toBe(new Board(open).play("e1g1").fen);
  });

  it("lets king and rook change places", () => {
    const board = new Board("4k3/8/8/8/8/8/8/5KR1 w K - 0 1", { chess960: true });
    expect(board.fen).toBe("4k3/8/8/8/8/8/8/5KR1 w G - 0 1");
    expect(board.play("f1g1").fen).toBe("4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
  });

  it("is illegal when the rook was shielding the king's new square", () => {
    expect(new Board("4k3/8/8/8/8/8/8/rRK5 w B - 0 1").legalMoves()).not.toContain("c1b1");
  });

  it("drops rights that the pieces contradict", () => {
    expect(new Board("4k2r/8/8/8/8/8/8/1R2K3 w KQkq - 0 1").fen).toBe("4k2r/8/8/8/8/8/8/1R2K3 w k - 0 1");
  });
});

describe("FEN", () => {
  it("may lack its last fields, and have stray spaces", () => {
    expect(new Board(` ${START_FEN.replace(" - 0 1", "").replace(" ", "  ")}\r\n`).fen).toBe(START_FEN);
  });

  it("forgets an en passant square with no pawn to take", () => {
    expect(new Board("4k3/8/8/3P4/8/8/8/4K3 w - e6 0 1").legalMoves()).not.toContain("d5e6");
  });

  it.each([
    ["", /empty/],
    ["8/8/8/8 w", /4 ranks/],
    ["4k4/8/8/8/8/8/8/4K3 w", /rank 8 has 9 squares/],
    ["4k3/8/8/8/8/8/8/4X3 w", /"X" is not a piece/],
    ["4k3/8/8/8/8/8/8/8 w", /0 white kings/],
    ["3kk3/8/8/8/8/8/8/4K3 w", /2 black kings/],
    ["4k3/8/8/8/8/NNNNNNNN/PPPPPPPP/4K3 w", /17 white pieces/],
    ["4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", /9 white pawns/],
    ["k6R/8/1N6/8/8/8/R7/K7 b", /more than two pieces give check/],
    ["P3k3/8/8/8/8/8/8/4K3 w", /pawn stands on a8/],
    ["4k3/8/8/8/8/8/8/4K3", /side to move/],
    ["4k3/8/8/8/8/8/8/4K3 w XY", /castling/],
    ["4k3/8/8/8/8/8/8/4K3 w - e3", /en passant/],
    ["4k3/8/8/8/8/8/8/4K3 w - - -1 1", /halfmove clock/],
    ["4k3/8/8/8/8/8/8/4K3 w - - 0 1 x", /follows/],
    ["4k3/8/8/8/8/8/4R3/4K3 w", /not to move is in check/],
    ["8/8/8/8/8/8/4k3/4K3 w", /not to move is in check/],
  ])("refuses %j", (fen, reason) => expect(() => new Board(fen)).toThrow(failure("bad-fen", reason)));
});

it("names an illegal move and stays as it was", () => {
  const board = new Board();
  expect(() => board.play("e2e4", "e2e4")).toThrow(failure("illegal-move", /"e2e4" is not legal/));
  expect(() => board.play("knight")).toThrow(failure("illegal-move", /SAN or UCI notation/));
  expect(board.fen).toBe(START_FEN);
});

it("tells what stands on a square", () => {
  const board = new Board().play("e2e4");
  expect(["e4", "d8", "e2", "z9"].map((square) => board.pieceAt(square))).toEqual([
    { color: "white", role: "pawn" },
    { color: "black", role: "queen" },
    undefined,
    undefined,
  ]);
});

it("keeps up with a game of more moves than it remembers", () => {
  const moves = Array.from({ length: 400 }, () => ["g1f3", "g8f6", "f3g1", "f6g8"]).flat();
  expect(new Board().play(...moves).fen).toBe(new Chess().fen().replace("0 1", "1600 801"));
});

it("plays on past the highest counters that a FEN may give", () => {
  expect(new Board("7k/8/8/8/8/8/P7/7K b - - 9999 9999").play("h8g8").fen).toBe("6k1/8/8/8/8/8/P7/7K w - - 9999 9999");
});
