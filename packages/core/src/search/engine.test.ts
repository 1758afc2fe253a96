import { Chess } from "chess.js";
import { beforeEach, describe, expect, it } from "vitest";
import { flipColors, KIWIPETE } from "../../test/positions.js";
import { Engine, type Line, type SearchRequest } from "../search.js";
import { bootPrivate } from "../wasm/load.js";
import { Searcher } from "./searcher.js";

const engine = new Engine({ hash: 2 });
beforeEach(() => engine.newGame());

describe.each(["nnue", "classical"] as const)("with the %s evaluation", (evaluator) => {
  const search = (request: SearchRequest) => engine.search({ eval: evaluator, ...request });

  it.each([
    ["6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", 1, "a1a8"],
    ["kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", 2, "a1a6"],
    ["r6k/6pp/8/6N1/2Q5/8/8/6K1 w - - 0 1", 4, "g5f7"],
  ])("finds the mate in %s", (fen, moves, first) => {
    const result = search({ fen, mate: moves, nodes: 3_000_000 });
    expect(result).toMatchObject({ bestMove: first, score: { type: "mate", value: moves } });
    expect(search({ fen: flipColors(fen), mate: moves, nodes: 3_000_000 }).score).toEqual(result.score);
  });

  it("underpromotes to win the queen", () => {
    expect(search({ fen: "8/2q1P1k1/8/8/8/8/P7/4K3 w - - 0 1", depth: 8 }).bestMove).toBe("e7e8n");
  });

  it.each(["8/8/8/4k3/8/8/8/R3K3 w - - 0 1", "8/8/8/4k3/8/8/8/1Q2K3 w - - 0 1"])(
    "mates the bare king from %s",
    (fen) => {
      const referee = new Chess(fen);
      const moves: string[] = [];
      while (!referee.isGameOver()) moves.push(referee.move(search({ fen, moves, nodes: 5000 }).bestMove!).lan);
      expect(referee.isCheckmate()).toBe(true);
    },
  );

  it("repeats itself exactly after newGame", () => {
    const first = search({ fen: KIWIPETE, nodes: 20_000 });
    engine.newGame();
    const second = search({ fen: KIWIPETE, nodes: 20_000 });
    expect([second.lines[0]!.moves, second.score, second.nodes]).toEqual([
      first.lines[0]!.moves,
      first.score,
      first.nodes,
    ]);
    // A few moves are made while the search unwinds.
    expect(Math.floor(first.nodes / 100)).toBe(200);
  });
});

describe("draws", () => {
  const draw = { type: "cp", value: 0 };

  it("takes a third repetition when losing, but knows that a second is no draw", () => {
    const fen = "6k1/8/8/8/8/8/r1q5/5N1K b - - 0 1";
    const round = ["g8h8", "f1g3", "h8g8", "g3f1"];
    const moves = [...round, ...round].slice(0, -1);
    expect(engine.search({ fen, moves, depth: 6 })).toMatchObject({ bestMove: "g3f1", score: draw });
    engine.newGame();
    expect(engine.search({ fen, moves: round.slice(0, -1), depth: 6 }).score.value).toBeLessThan(0);
  });

  it("knows the fifty-move rule, and that mate comes first", () => {
    expect(engine.search({ fen: "7k/8/8/8/8/8/8/RK6 w - - 99 90", depth: 6 }).score).toEqual(draw);
    expect(engine.search({ fen: "7k/8/6K1/8/8/8/8/R7 w - - 99 90", depth: 6 }).score).toEqual({
      type: "mate",
      value: 1,
    });
  });

  it("knows that a lone bishop cannot win", () => {
    expect(engine.search({ fen: "7k/8/8/8/8/8/8/BK6 b - - 0 1", depth: 6 }).score).toEqual(draw);
  });
});

it("has no move in checkmate or stalemate", () => {
  const mated = engine.search({ moves: ["f2f3", "e7e5", "g2g4", "d8h4"], depth: 3 });
  expect(mated).toMatchObject({ bestMove: null, score: { type: "mate", value: 0 }, lines: [] });
  const stalemated = engine.search({ fen: "7k/5Q2/8/8/8/8/8/K7 b - - 0 1", depth: 3 });
  expect(stalemated).toMatchObject({ bestMove: null, score: { type: "cp", value: 0 } });
});

it("counts the moves until it is mated", () => {
  expect(engine.search({ fen: "7k/8/6K1/8/8/8/8/R7 b - - 0 1", depth: 6 }).score).toEqual({ type: "mate", value: -1 });
});

it("gives distinct legal lines, best first, at each depth", () => {
  const seen: Line[] = [];
  const { lines } = engine.search({ fen: KIWIPETE, depth: 7, multiPv: 4 }, { onLine: (line) => seen.push(line) });
  expect(seen.map(({ depth, rank }) => depth * 10 + rank)).toEqual(
    [1, 2, 3, 4, 5, 6, 7].flatMap((d) => [1, 2, 3, 4].map((r) => d * 10 + r)),
  );
  expect(new Set(lines.map(({ moves }) => moves[0])).size).toBe(4);
  const scores = lines.map(({ score }) => score.value);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  for (const { moves } of lines) {
    const referee = new Chess(KIWIPETE);
    expect(moves.map((move) => referee.move(move).lan)).toEqual(moves);
  }
});

it("keeps to searchMoves, and gives no more lines than moves", () => {
  const { lines } = engine.search({ depth: 5, searchMoves: ["a2a3", "h2h4", "a2a3"], multiPv: 9 });
  expect(lines.map(({ moves }) => moves[0]).sort()).toEqual(["a2a3", "h2h4"]);
});

it("still has a legal move when stopped at once", () => {
  const legal = new Chess(KIWIPETE).moves({ verbose: true }).map(({ lan }) => lan);
  for (const limit of [{ nodes: 1 }, { moveTime: 0 }, { clock: { remaining: 0 } }]) {
    expect(legal).toContain(engine.search({ fen: KIWIPETE, ...limit }).bestMove);
  }
  expect(legal).toContain(engine.search({ fen: KIWIPETE }, { shouldStop: () => true }).bestMove);
});

it("misjudges by the seed, and leaves no trace of it in the next search", () => {
  const choice = (seed: number) => engine.search({ depth: 2, noise: { amplitude: 200, seed } }).bestMove;
  const clean = engine.search({ depth: 6 });
  const choices = [1, 2, 3, 4, 5, 6].map(choice);
  expect(new Set(choices).size).toBeGreaterThan(2);
  expect([1, 2, 3, 4, 5, 6].map(choice)).toEqual(choices);
  expect(engine.search({ depth: 6 }).nodes).toBe(clean.nodes);
});

it("believes an oracle inside the search", () => {
  const searcher = new Searcher(bootPrivate(1));
  // It calls the capture of the queen lost, which no evaluation would.
  searcher.oracle = { maxPieces: 3, probeWdl: () => 1 };
  const fen = "4k3/8/8/8/8/8/q7/R3K3 w - - 0 1";
  expect(engine.search({ fen, depth: 3 }).bestMove).toBe("a1a2");
  expect(searcher.search({ fen, depth: 3 }, {}).bestMove).not.toBe("a1a2");
});

it.each([
  [{}, "bad-option"],
  [{ depth: 0 }, "bad-option"],
  [{ nodes: 1.5 }, "bad-option"],
  [{ moveTime: Number.NaN }, "bad-option"],
  [{ clock: {} }, "bad-option"],
  [{ depth: 1, multiPv: 0 }, "bad-option"],
  [{ depth: 1, eval: "magic" }, "bad-option"],
  [{ depth: 1, searchMoves: [] }, "bad-option"],
  [{ depth: 1, moves: "e2e4" }, "bad-option"],
  [{ depth: 1, searchMoves: ["e2e5"] }, "illegal-move"],
  [{ depth: 1, moves: ["e7e5"] }, "illegal-move"],
  [{ depth: 1, fen: "8/8" }, "bad-fen"],
])("refuses %j and carries on", (request, code) => {
  expect(() => engine.search(request as SearchRequest)).toThrow(expect.objectContaining({ code }));
  expect(engine.search({ depth: 1 }).bestMove).not.toBeNull();
});

it("passes on an error from shouldStop, and plays as ever afterwards", () => {
  const clean = engine.search({ depth: 11 }).nodes;
  for (const patience of [10, 20, 30]) {
    let asked = 0;
    const shouldStop = () => {
      if (++asked === patience) throw new Error("hook");
      return false;
    };
    engine.newGame();
    expect(() => engine.search({ depth: 30 }, { shouldStop })).toThrow("hook");
  }
  engine.newGame();
  expect(engine.search({ depth: 11 }).nodes).toBe(clean);
});

it.each(["default.nnue", new ArrayBuffer(100), null])("says that a network is bytes, and not %s", (network) => {
  expect(() => new Engine({ network: network as never })).toThrow(
    expect.objectContaining({ code: "bad-network", message: expect.stringContaining("Uint8Array") }),
  );
});

it("refuses a bad hash size or network", () => {
  expect(() => new Engine({ hash: 0 })).toThrow(expect.objectContaining({ code: "bad-option" }));
  expect(() => new Engine({ network: new Uint8Array(100) })).toThrow(expect.objectContaining({ code: "bad-network" }));
});
