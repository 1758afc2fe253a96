import { Chess } from "chess.js";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { KIWIPETE, picks, wander } from "../../test/positions.js";
import { Board, START_FEN } from "../board.js";
import { Engine } from "../search.js";

const THREE_QUEENS = "1k6/8/8/8/4Q2Q/8/8/K6Q w - - 0 1";
const PROMOTIONS = "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1";
const SEVENTH_RANK = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1";
const EN_PASSANT = "4k3/8/8/3Pp3/8/8/8/4K3 w - e6 0 1";

// The benchmark `replay` makes this comparison in 100,000 positions.
it.each([START_FEN, KIWIPETE, PROMOTIONS, THREE_QUEENS])(
  "reads and writes every move as chess.js does, from %s",
  (fen) => {
    const property = fc.property(picks(60), (choices) => {
      wander(fen, choices, (referee) => {
        const board = new Board(referee.fen());
        const moves = board.legalMoves();
        const written = moves.map((move) => board.san(move));
        expect(written.toSorted()).toEqual(referee.moves().sort());
        expect(written.map((move) => board.uci(move))).toEqual(moves);
      });
    });
    fc.assert(property, { seed: 2, numRuns: 2 });
  },
);

it.each([
  [START_FEN, "Ng1-f3", "Nf3"],
  [START_FEN, "Ngf3!?", "Nf3"],
  [START_FEN, "e2-e4", "e4"],
  [START_FEN, "B1C3", "Nc3"],
  [KIWIPETE, "0-0", "O-O"],
  [KIWIPETE, "O-O-O+", "O-O-O"],
  [KIWIPETE, "e1h1", "O-O"],
  [KIWIPETE, "Qf6", "Qxf6"],
  [KIWIPETE, "de6", "dxe6"],
  [EN_PASSANT, "dxe6 e.p.", "dxe6"],
  [SEVENTH_RANK, "exd8Q", "exd8=Q+"],
  [SEVENTH_RANK, "e8=n", "e8=N"],
  [THREE_QUEENS, "h4e1", "Qh4e1"],
  [THREE_QUEENS, "h1e1", "Q1e1"],
  [THREE_QUEENS, "e4e1", "Qee1"],
])("in %s, reads %s as %s", (fen, text, san) => expect(new Board(fen).san(text)).toBe(san));

it.each([
  [START_FEN, "", { reason: "invalid" }],
  [START_FEN, "e9", { reason: "invalid" }],
  [START_FEN, "e4 e5", { reason: "invalid" }],
  [START_FEN, undefined, { reason: "invalid" }],
  [START_FEN, "e5", { reason: "illegal" }],
  [START_FEN, "e4=Q", { reason: "illegal" }],
  [START_FEN, "O-O", { reason: "illegal" }],
  [KIWIPETE, "e6", { reason: "illegal" }],
  [KIWIPETE, "Kh1", { reason: "illegal" }],
  [START_FEN, "Nd2", { reason: "illegal" }],
  // A pinned piece, a check that is ignored, a king that retreats along its attacker's line, and a guarded piece.
  ["4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", { reason: "illegal" }],
  ["4r1k1/8/8/8/8/8/8/1N2K3 w - - 0 1", "Nc3", { reason: "illegal" }],
  ["4r1k1/8/8/8/8/8/4K3/8 w - - 0 1", "Ke1", { reason: "illegal" }],
  ["4r1k1/8/8/8/8/8/4n3/4K3 w - - 0 1", "Kxe2", { reason: "illegal" }],
  [THREE_QUEENS, "Qhe1", { reason: "ambiguous", candidates: ["Q1e1", "Qh4e1"] }],
  [SEVENTH_RANK, "e8", { reason: "promotion-missing", candidates: ["e8=Q+", "e8=R+", "e8=B", "e8=N"] }],
  [SEVENTH_RANK, "e7d8", { reason: "promotion-missing" }],
])("in %s, refuses %j with %j", (fen, move, fault) => {
  const details = expect.objectContaining({ move, ...fault });
  expect(() => new Board(fen).play(move)).toThrow(expect.objectContaining({ code: "illegal-move", details }));
});

it("tells castling from a king's step to the same square in Chess960", () => {
  const board = new Board("4k3/8/8/8/8/8/8/5K1R w K - 0 1", { chess960: true });
  expect([board.uci("O-O"), board.uci("Kg1"), board.san("f1h1")]).toEqual(["f1h1", "f1g1", "O-O"]);
});

it("takes a game to the engine, and gives its line in SAN", () => {
  const game = ["e4", "e5", "Nf3", "d6", "Bc4", "Bg4", "Nc3", "g6", "Nxe5", "Bxd1"];
  const { lines } = new Engine({ hash: 1 }).search({ moves: new Board().uciLine(game), depth: 6 });
  expect(new Board().play(...game).sanLine(lines[0].moves)).toEqual(["Bxf7+", "Ke7", "Nd5#"]);
});

describe("the ending", () => {
  const draw = (reason) => ({ reason, winner: null, result: "1/2-1/2" });

  it.each([
    [START_FEN, "f3 e5 g4", null],
    [START_FEN, "f3 e5 g4 Qh4#", { reason: "checkmate", winner: "black", result: "0-1" }],
    ["7k/8/6K1/8/8/8/8/R7 w - - 99 90", "Ra8#", { reason: "checkmate", winner: "white", result: "1-0" }],
    ["7k/8/6K1/8/8/8/8/R7 w - - 99 90", "Ra2", draw("fifty-moves")],
    ["7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", draw("stalemate")],
    ["7k/8/6K1/8/8/8/1r6/B7 w - - 0 1", "Bxb2+", draw("insufficient-material")],
    [START_FEN, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", null],
    [START_FEN, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", draw("threefold-repetition")],
    // The first time, a pawn could be taken en passant, so it is another position. Not so if the taker is pinned.
    ["6k1/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "d5 Ke2 Kh8 Ke1 Kg8 Ke2 Kh8 Ke1 Kg8", null],
    ["4r1k1/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "d5 Ke2 Kh8 Ke1 Kg8 Ke2 Kh8 Ke1 Kg8", draw("threefold-repetition")],
  ])("from %s after %s is %j", (fen, line, ending) => {
    const moves = line.split(" ");
    expect(new Board(fen).play(...moves).ending).toEqual(ending);
    expect(moves.reduce((board, move) => board.play(move), new Board(fen)).ending).toEqual(ending);
  });

  // The engine has room for 512 positions, and then moves the latest to the front.
  it.each([126, 127])("is seen in a game of %i shuffles and more", (times) => {
    const opening = [...Array(times).fill(["Nf3", "Nf6", "Ng1", "Ng8"]).flat(), "e4"];
    const shuffle = ["Nf6", "Nf3", "Ng8", "Ng1"];
    expect(new Board().play(...opening, ...shuffle).ending).toBeNull();
    expect(new Board().play(...opening, ...shuffle, ...shuffle).ending).toEqual(draw("threefold-repetition"));
  });

  it("leaves earlier boards as they were", () => {
    const twice = new Board().play("Nf3", "Nf6", "Ng1", "Ng8");
    const referee = new Chess(twice.fen);
    expect(twice.play("Nf3", "Nf6", "Ng1", "Ng8").ending).not.toBeNull();
    expect([twice.ending, twice.play("e4").fen]).toEqual([null, referee.move("e4").after]);
  });
});
