import { describe, expect, it } from "vitest";
import { playOut, positionsOf, temporaryFolder } from "../test/knowledge.js";
import { KIWIPETE } from "../test/positions.js";
import { connectUci } from "../test/uci-client.js";
import { START_FEN } from "./board.js";
import { acceptsDraw, LEVELS, playLevel } from "./levels.js";
import { Engine } from "./search.js";
import { makeTables, probeTablebase } from "./tablebase.js";

const folder = temporaryFolder();
makeTables("KPvK", folder);
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const share = (level: number, fen: string, move: string, moves: string[] = []) =>
  seeds(100).filter((seed) => playLevel({ level, fen, moves, seed }).move === move).length;

it("lists thirteen levels in rising order, at least four of them below 1320", () => {
  expect(LEVELS.map(({ level }) => level)).toEqual(seeds(13).map((index) => index + 1));
  expect(LEVELS.every(({ rating }, index) => rating > (LEVELS[index - 1]?.rating ?? 0))).toBe(true);
  expect(LEVELS[3]!.rating).toBeLessThan(1320);
});

it.each([1, 5, 8, 10])("gives level %i's same move for the same request, whatever came between", (level) => {
  const first = playLevel({ level, fen: KIWIPETE, seed: 3 });
  playLevel({ level: 9, fen: KIWIPETE, seed: 4 });
  expect(playLevel({ level, fen: KIWIPETE, seed: 3 })).toEqual(first);
});

it.each([1, 12])("varies its openings at level %i", (level) => {
  const replies = seeds(40).map((seed) => playLevel({ level, moves: ["e2e4"], seed }));
  expect(new Set(replies.map(({ source }) => source))).toEqual(new Set(["book"]));
  expect(new Set(replies.map(({ move }) => move)).size).toBeGreaterThanOrEqual(4);
});

it("misses a far capture more often than a near one, and both less as the level rises", () => {
  const near = "rnb1kbnr/pppp1ppp/8/4p3/4P1q1/7P/PPPP1PP1/RNB1KBNR w KQkq - 0 9";
  const far = "rnb1kbnr/pppp1ppp/q7/4p3/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 0 9";
  const [nearAt2, farAt2, farAt6] = [share(2, near, "h3g4"), share(2, far, "f1a6"), share(6, far, "f1a6")];
  expect(farAt2).toBeGreaterThan(0);
  expect(nearAt2).toBeGreaterThan(farAt2 + 20);
  expect(farAt6).toBeGreaterThan(farAt2 + 30);
});

it("nearly always takes back, even at level 1", () => {
  expect(
    share(1, "rnb1kbnr/pppp1ppp/8/4p3/4P1q1/5Q1P/PPPP1PP1/RNB1KB1R b KQkq - 0 9", "g2f3", ["g4f3"]),
  ).toBeGreaterThan(80);
});

it("wins from three levels up", () => {
  const wins = seeds(4).filter((seed) => {
    const levelAt = (ply: number) => (ply % 2 === seed % 2 ? 5 : 2);
    const { game, moves } = playOut(
      START_FEN,
      (played) => playLevel({ level: levelAt(played.length), moves: played, seed }).move,
    );
    return game.isCheckmate() && levelAt(moves.length - 1) === 5;
  });
  expect(wins).toHaveLength(4);
});

describe("in a won ending, against the longest defense", () => {
  const play = (level: number, fen: string) =>
    playOut(
      fen,
      (moves) =>
        playLevel({ fen, moves, ...(moves.length % 2 ? { level: 12, tablebaseFolder: folder } : { level }) }).move,
    );

  it.each([3, 4, 7, 8])("level %i mates with queen and with rook", (level) => {
    for (const fen of ["KQk", "KRk"].map((men) => positionsOf(men, level, "w").at(-1)!)) {
      expect(play(level, fen).game.isCheckmate(), fen).toBe(true);
    }
  });

  it.each([1, 2, 3, 6])("level %i never returns to a position", (level) => {
    const { game } = play(level, "8/8/8/4k3/8/8/8/R3K3 w - - 0 1");
    const reached = game
      .history({ verbose: true })
      .flatMap(({ color, after }) => (color === "w" ? after.split(" ", 1) : []));
    expect(new Set(reached).size).toBe(reached.length);
  });
});

it("resigns when it has been hopeless for a while, but not at the lowest levels, nor before a mate in one", () => {
  const fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1N2K1N1 w kq - 0 20";
  expect([4, 5, 10].map((level) => playLevel({ level, fen }).resign)).toEqual([false, true, true]);
  expect(playLevel({ level: 8, fen: KIWIPETE }).resign).toBe(false);
  expect(playLevel({ level: 8, fen: "8/8/8/8/8/1k6/7r/K7 w - - 0 70" }).resign).toBe(false);
  const blunder = { fen: "3r2k1/5ppp/2n5/8/8/8/5PPP/Q5K1 w - - 0 30", moves: ["a1d4", "c6d4"] };
  expect(playLevel({ level: 8, ...blunder }).resign).toBe(false);
});

it.each<[string, string, boolean]>([
  ["the start", START_FEN, false],
  ["rook against rook", "8/8/3k1r2/8/8/2R5/4K3/8 w - - 0 60", true],
  ["opposite bishops", "8/5k2/4bp2/6p1/6P1/2B2P2/5K2/8 b - - 10 50", true],
  ["a locked board", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - - 0 30", true],
  ["a queen down", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR b KQkq - 0 5", true],
  ["a rook up", "8/8/8/4k3/8/8/8/R3K3 b - - 60 80", false],
])("answers a draw offer in %s", (_, fen, accepts) => {
  expect([1, 12].map((level) => acceptsDraw({ level, fen, color: "white" }))).toEqual([accepts, accepts]);
});

it("knows a drawn pawn ending from a won one by the tables, and asks for those that it lacks", () => {
  const offer = (turn: string) => ({
    fen: `8/8/4k3/8/4K3/4P3/8/8 ${turn} - - 0 1`,
    level: 12,
    tablebaseFolder: folder,
  });
  expect(probeTablebase({ ...offer("w"), folder })).toMatchObject({ outcome: "draw" });
  expect(["w", "b"].map((turn) => acceptsDraw({ ...offer(turn), color: "white" }))).toEqual([true, false]);
  expect([playLevel(offer("b")).source, playLevel({ ...offer("b"), level: 6 }).source]).toEqual([
    "tablebase",
    "search",
  ]);
  expect(playLevel({ ...offer("w"), level: 11, fen: "8/8/3k1r2/8/8/2R5/4K3/8 w" }).missingEnding).toBe("KRvKR");
});

it.each<[object, string]>([
  [{ level: 0 }, "bad-option"],
  [{ level: 2.5 }, "bad-option"],
  [{ level: "3" }, "bad-option"],
  [{ seed: 0.5 }, "bad-option"],
  [{ pastGames: [{ moves: [] }] }, "bad-option"],
  [{ moves: ["e2e5"] }, "illegal-move"],
  [{ moves: ["f2f3", "e7e5", "g2g4", "d8h4"] }, "game-over"],
])("refuses %j", (request, code) => {
  expect(() => playLevel({ level: 3, ...request })).toThrow(expect.objectContaining({ code }));
});

it("keeps to the moves that it is given", () => {
  const engine = new Engine({ hash: 1 });
  for (const seed of seeds(20)) expect(engine.search({ level: 1, seed, searchMoves: ["h2h4"] }).bestMove).toBe("h2h4");
});

it("does a level's work over UCI, however much time it has", async () => {
  const uci = connectUci();
  const nodesAt = async (level: number) => {
    uci.send(`setoption name Level value ${level}`, "go movetime 600000");
    return Number((await uci.until(/^bestmove [a-h]/)).match(/ nodes (\d+)/)![1]);
  };
  expect(await nodesAt(1)).toBeLessThan(100);
  expect(await nodesAt(10)).toBeGreaterThan(await nodesAt(9));
  uci.send("setoption name Level value 14");
  expect(await uci.until(/error/)).toContain("from 0 to 13");
  await uci.end();
});
