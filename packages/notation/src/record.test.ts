import { Chess } from "chess.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  canMate,
  checkFen,
  completeMove,
  parseMove,
  readPgn,
  refereeMove,
  replay,
  START_FEN,
  sanLine,
  writePgn,
} from "./index.js";

const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const line = (text) => text.split(" ").filter(Boolean);

test("random games agree with chess.js's public moves, and survive typing and PGN", () => {
  const games = fc.tuple(fc.constantFrom(START_FEN, KIWIPETE), fc.array(fc.nat(), { maxLength: 90, size: "max" }));
  fc.assert(
    fc.property(games, ([start, picks]) => {
      const chess = new Chess(start);
      const played = [];
      for (const pick of picks) {
        const sans = chess.moves();
        if (sans.length > 0) played.push(chess.move(sans[pick % sans.length]));
      }
      const moves = played.map(({ lan }) => lan);
      const game = replay(moves, start);
      expect(game.history.map(({ san, fen }) => [san, fen])).toEqual(played.map(({ san, after }) => [san, after]));
      expect(game.legalMoves.map(({ san }) => san).sort()).toEqual(chess.moves().sort());
      if (start === START_FEN && moves.length > 0) {
        const refereed = refereeMove(game.history.slice(0, -1), moves.at(-1));
        expect(refereed).toEqual({ move: game.history.at(-1), ending: game.ending });
      }
      expect(game.check).toBe(chess.isCheck());
      for (const move of game.legalMoves) {
        expect(parseMove(game.fen, move.uci)).toEqual(move);
        if (!move.san.startsWith("bx")) expect(parseMove(game.fen, move.san)).toEqual(move);
      }
      for (const move of game.legalMoves.slice(0, 2)) {
        expect(completeMove(game.fen, move.san.slice(0, 2).toLowerCase())).toContainEqual(move);
      }
      const pgn = writePgn({ moves, startFen: start });
      expect(readPgn(pgn).games).toMatchObject([{ moves, startFen: start }]);
      const other = new Chess();
      other.loadPgn(pgn, { strict: true });
      expect(other.fen()).toBe(game.fen);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test.each([
  ["checkmate", "0-1", START_FEN, "f2f3 e7e5 g2g4 d8h4"],
  ["stalemate", "1/2-1/2", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "g1g6"],
  ["insufficient-material", "1/2-1/2", "7k/8/8/8/8/8/r7/KB6 w - - 0 1", "a1a2"],
  ["threefold-repetition", "1/2-1/2", START_FEN, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8"],
  // The pawn on d4 is pinned, so the position after e4 counts as the first of three.
  [
    "threefold-repetition",
    "1/2-1/2",
    "3k4/8/8/8/3p4/8/4P3/K2R4 w - - 0 1",
    "e2e4 d8d7 a1a2 d7d8 a2a1 d8d7 a1a2 d7d8 a2a1",
  ],
  ["fifty-moves", "1/2-1/2", "7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a2"],
  ["checkmate", "1-0", "7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a8"],
])("a game ends by %s, %s, and not a move sooner", (reason, result, fen, moves) => {
  expect(replay(line(moves), fen).ending).toMatchObject({ reason, result });
  expect(replay(line(moves).slice(0, -1), fen).ending).toBeNull();
});

test.each(["e2e5", "e7e5", "zz", "", "e2e4q"])("a replay refuses %j", (move) => {
  expect(() => replay([move])).toThrow(expect.objectContaining({ code: "illegal-move" }));
});

test.each([
  ["a bare king", "k7/q7/8/8/8/8/8/7K", false],
  ["a pawn", "k7/8/8/8/8/8/P7/7K", true],
  ["a knight against a queen", "k7/q7/8/8/8/8/N7/7K", false],
  ["a knight against a rook", "k7/r7/8/8/8/8/N7/7K", true],
  ["two knights", "k7/8/8/8/8/8/NN6/7K", true],
  ["a bishop against a rook", "k7/r7/8/8/8/8/B7/7K", false],
  ["a bishop against a pawn", "k7/p7/8/8/8/8/B7/7K", true],
  ["bishops of one shade", "k7/8/8/8/8/1b6/B7/7K", false],
  ["bishops of opposite shades", "k7/8/8/8/8/b7/B7/7K", true],
  ["a wall of locked pawns", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3", false],
  ["a wall with a way round", "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3", true],
  ["a wall and a pawn that can move", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/1P6/4K3", true],
  ["a wall and its king beyond it", "4k3/8/K7/p1p1p1p1/P1P1P1P1/8/8/8", true],
  ["a zigzag wall", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - -", false],
  ["a wall that en passant opens", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - c6", true],
  ["a wall and bishops that meet no pawn", "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3", false],
  ["a wall and a bishop that can take a pawn", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/3BK3", true],
  ["a wall and a rook that can be given up", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/R3K3", true],
  ["a wall and a bishop beyond it that can only check", "4k3/4B3/8/1p1p1p1p/1P1P1P1P/8/8/4K3 b", false],
  ["the same, and bishops to hem the king in", "k1b5/1b2B3/8/1p1p1p1p/1P1P1P1P/8/8/4K3 b", true],
  ["a queen that has to be taken", "7k/6Q1/8/8/8/8/8/K7 b", false],
  ["a queen that may be taken", "6k1/7Q/8/8/8/8/8/K7 b", true],
  ["a rook, when the forced capture of the queen is mate", "7r/6Qk/8/8/8/8/6P1/6RK b", false],
])("whether White can mate with %s", (_, placement, expected) => {
  expect(canMate(checkFen(placement), "white")).toBe(expected);
});

test("SAN names the file, the rank or both, as the rivals demand", () => {
  const fen = "7K/8/1k6/8/4Q2Q/8/8/7Q w - - 0 1";
  const toE1 = replay([], fen).legalMoves.filter(({ to }) => to === "e1");
  expect(toE1.map(({ san }) => san).sort()).toEqual(["Q1e1", "Qee1", "Qh4e1"]);
});

test("a line is numbered from its position", () => {
  expect(sanLine(line("e7e5 g1f3 b8c6"), replay(["e2e4"]).fen)).toBe("1... e5 2. Nf3 Nc6");
});

test.each([
  ["hello", "letter"],
  ["8/8", "ranks"],
  ["", "empty"],
  ["k7/8/8/8/8/8/8/K6X w - - 0 1", "letter"],
  ["k7/8/8/8/8/8/8/K6 w - - 0 1", "rank-length"],
  ["8/8/8/8/8/8/8/K7 w - - 0 1", "kings"],
  ["k7/8/8/8/8/8/8/K6K w - - 0 1", "kings"],
  ["k7/8/8/8/8/8/8/K6P w - - 0 1", "pawn-on-edge"],
  ["k7/8/8/8/8/P7/PPPPPPPP/K7 w - - 0 1", "too-many-pawns"],
  ["k6R/8/8/8/8/8/8/K7 w - - 0 1", "opponent-in-check"],
  ["kK6/8/8/8/8/8/8/8 w - - 0 1", "opponent-in-check"],
  ["k6R/8/1N6/8/8/8/R7/K7 b - - 0 1", "impossible-check"],
  ["k7/8/8/8/8/8/8/K7 x - - 0 1", "turn"],
  ["k7/8/8/8/8/8/8/K7 w yes - 0 1", "castling"],
  ["k7/8/8/3P4/8/8/8/K7 w - e3 0 1", "en-passant"],
  ["k7/8/8/8/8/8/8/K7 w - - -1 1", "counter"],
  ["k7/8/8/8/8/8/8/K7 w - - 0 1 more", "fields"],
])("the FEN %j is refused for its %s", (fen, reason) => {
  expect(() => checkFen(fen)).toThrow(
    expect.objectContaining({ code: "bad-fen", details: expect.objectContaining({ reason }) }),
  );
});

test("a FEN is forgiven its wrapping, missing counters and stale castling rights", () => {
  for (const fen of [
    `[FEN "${START_FEN}"]`,
    ` \`${START_FEN}\` `,
    START_FEN.replaceAll(" ", "_"),
    START_FEN.slice(0, -4),
  ]) {
    expect(checkFen(fen)).toBe(START_FEN);
  }
  expect(checkFen("4k3/8/8/8/8/8/8/4K2R w KQkq - 0 0")).toBe("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  expect(checkFen("k7/8/8/3P4/8/8/8/K7 w - e6 0 1")).toBe("k7/8/8/3P4/8/8/8/K7 w - - 0 1");
});
