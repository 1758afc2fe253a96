import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../test/knowledge.js";
import { connectUci } from "../test/uci-client.js";
import { Board, START_FEN } from "./board.js";
import { Book, openBook, polyglotKey } from "./book.js";
import { type PastGame, playLevel } from "./levels.js";
import { Engine } from "./search.js";

const folder = temporaryFolder();
const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);
const CASTLES = "r3k2r/1P6/8/8/8/8/8/R3K2R w KQkq - 0 1";

/** Written by the format's description, and not by our encoder. */
function bookOf(...entries: [fen: string, move: string, weight: number][]) {
  const square = (name: string) => name.charCodeAt(0) - 97 + 8 * (Number(name[1]) - 1);
  const records = entries.map(([fen, move, weight]) => {
    const record = Buffer.alloc(16);
    record.writeBigUInt64BE(polyglotKey(fen));
    record.writeUInt16BE(square(move.slice(2)) + 64 * square(move) + 4096 * " nbrq".indexOf(move[4] ?? " "), 8);
    record.writeUInt16BE(weight, 10);
    return record;
  });
  return Buffer.concat(records.sort(Buffer.compare));
}

it("reads castling and promotion, and passes over illegal and weightless moves", () => {
  const moves: [string, number][] = [
    ["e1h1", 5],
    ["e1a1", 9],
    ["b7a8n", 2],
    ["a1h8", 50],
    ["a1a2", 0],
  ];
  const book = new Book(bookOf(...moves.map(([move, weight]): [string, string, number] => [CASTLES, move, weight])));
  expect(book.moves(CASTLES)).toEqual([
    { move: "e1c1", weight: 9 },
    { move: "e1g1", weight: 5 },
    { move: "b7a8n", weight: 2 },
  ]);
  expect(book.moves(START_FEN)).toEqual([]);
});

it.each([
  ["", /empty/],
  ["[Event]", /7 bytes/],
  ["z".repeat(16) + "a".repeat(16), /entry 2 is out of order/],
])("refuses %j as a book", (text, reason) => {
  expect(() => new Book(Buffer.from(text))).toThrow(
    expect.objectContaining({ code: "bad-book", message: expect.stringMatching(reason) }),
  );
});

it.each([
  "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6",
  "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5",
  "e2e4 c7c5 g1f3 d7d6 d2d4 c5d4",
  "e2e4 e7e6 d2d4 d7d5",
  "e2e4 c7c6 d2d4 d7d5",
  "d2d4 d7d5 c2c4 e7e6",
  "d2d4 d7d5 c2c4 c7c6",
  "d2d4 g8f6 c2c4 e7e6 b1c3 f8b4",
  "d2d4 g8f6 c2c4 g7g6 b1c3 f8g7",
  "c2c4 e7e5",
  "g1f3 d7d5",
])("has %s in its own book", (line) => {
  const book = openBook();
  let board = new Board();
  for (const move of line.split(" ")) {
    expect(book.moves(board.fen).map((entry) => entry.move)).toContain(move);
    board = board.play(move);
  }
});

describe("against one opponent", () => {
  const fenAfter = (...moves: string[]) => new Board().play(...moves).fen;
  const book = join(folder, "small.bin");
  writeFileSync(
    book,
    bookOf(
      [START_FEN, "e2e4", 100],
      [START_FEN, "d2d4", 100],
      [fenAfter("e2e4", "e7e5"), "g1f3", 999],
      [fenAfter("e2e4", "e7e5"), "f1c4", 1],
    ),
  );
  const engine = new Engine({ hash: 1 });
  const choices = (moves: string[], ...pastGames: PastGame[]) =>
    [...new Set(SEEDS.map((seed) => engine.search({ moves, book, seed, pastGames, depth: 1 }).bestMove))].sort();
  const game = (result: PastGame["result"], line: string): PastGame => ({
    moves: line.split(" "),
    color: "white",
    result,
  });

  it("varies from the last game with that color", () => {
    expect(choices([])).toEqual(["d2d4", "e2e4"]);
    expect(
      choices([], { ...game("win", "d2d4 d7d5"), color: "black" }, game("win", "e2e4"), game("win", "d2d4")),
    ).toEqual(["d2d4"]);
  });

  it("would sooner repeat itself than walk into a loss", () => {
    expect(choices([], game("win", "e2e4"), game("loss", "d2d4"))).toEqual(["e2e4"]);
  });

  it("turns off later if every first move has lost", () => {
    const losses = [game("loss", "d2d4 d7d5"), game("loss", "e2e4 e7e5 g1f3 b8c6")];
    expect([choices([], ...losses), choices(["e2e4", "e7e5"], ...losses)]).toEqual([["e2e4"], ["f1c4"]]);
  });

  it("leaves a lost game's path beyond the book too, but gives nothing away for it", () => {
    const replay = (moves: string[]) => {
      const { move } = playLevel({ level: 9, moves });
      return [
        move,
        playLevel({ level: 9, moves, pastGames: [{ moves: [...moves, move], color: "white", result: "loss" }] }).move,
      ];
    };
    expect(new Set(replay(["a2a3", "h7h6"])).size).toBe(2);
    expect(replay(["h2h3", "e7e6", "g1f3", "d8h4"])).toEqual(["f3h4", "f3h4"]);
  });
});

it("plays from a book over UCI only when told to", async () => {
  const path = join(folder, "odd.bin");
  writeFileSync(path, bookOf([START_FEN, "g2g4", 1]));
  const uci = connectUci();
  const move = async (...commands: string[]) => {
    uci.send(...commands, "go depth 4");
    return uci.until(/^bestmove/);
  };
  expect(await move("setoption name Threads value 2", `setoption name BookFile value ${path}`)).not.toContain(
    "bestmove g2g4",
  );
  expect(await move("setoption name OwnBook value true")).toContain("bestmove g2g4");
  expect(await move(`setoption name BookFile value ${path}.gone`)).toMatch(
    /error: The book .*gone cannot.*bestmove g2g4/s,
  );
  expect(await move("position startpos moves a2a3")).toContain("info depth 4");
  uci.send("position startpos", "go infinite");
  await uci.until(/^info depth 4/);
  uci.send("stop");
  expect(await uci.until(/^bestmove/)).not.toContain("bestmove g2g4");

  // New threads read the book at isready, and not on the clock.
  uci.send("setoption name Threads value 1", "isready");
  await uci.until(/^readyok/);
  rmSync(path);
  expect(await move()).toContain("bestmove g2g4");
  await uci.end();
});

it.each(["book.bin", new ArrayBuffer(16)])("says that a book is bytes, and not %s", (bytes) => {
  expect(() => new Book(bytes as never)).toThrow(
    expect.objectContaining({ code: "bad-book", message: expect.stringContaining("Uint8Array") }),
  );
});
