import fc from "fast-check";
import { expect, test } from "vitest";
import { NotationError, readPgn, sanLine, writePgn } from "../index.js";

const MOVES = ["e2e4", "e7e5", "g1f3", "b8c6", "f1c4", "f8c5", "e1g1"];
const TAGS = '[Event "Club – A"]\n[White "Šárka"]\n[Result "1-0"]\n\n';
const PLAIN = `${TAGS}1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0\n`;
const GAME = { moves: MOVES, result: "1-0", tags: { Event: "Club – A", White: "Šárka" } };

test.each([
  ["a byte-order mark and CRLF", `\uFEFF${PLAIN.replaceAll("\n", "\r\n")}`],
  ["CR", PLAIN.replaceAll("\n", "\r")],
  ["UTF-16", Buffer.from(`\uFEFF${PLAIN}`, "utf16le")],
  ["big-endian UTF-16 with no mark", Buffer.from(PLAIN, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(PLAIN.replace("Š", "\x8a").replace("–", "\x96"), "latin1")],
  ["curly quotes and no-break spaces", PLAIN.replace(/"(.*)"/g, "“$1”").replaceAll(" ", "\u00a0")],
  ["lower-case tags on one line", PLAIN.replace(/\[\w+/g, (name) => name.toLowerCase()).replaceAll("\n", " ")],
  ["a title, a fence and a signature", `My 2 games (e4!), 1-0\n\`\`\`pgn\n${PLAIN}\`\`\`\nSent from my phone\n\x1a`],
  ["comments", `${TAGS}{a\n[%clk 1]} 1. e4 {x} {(y} 1... e5 ; ) 0-1\n% skip\n2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0 {end}`],
  ["variations and signs", `${TAGS}1.e4! $1 (1.d4 -- (1...d5 {)} *)) e5= 2.Nf3 N Nc6 +- 3.Bc4± 3…Bc5 4.0–0 1–0`],
  ["Spanish letters, all small", `${TAGS}1. e4 e5 2. cf3 cc6 3. ac4 ac5 4. 0-0`],
  ["figurines, long moves and no result", `${TAGS}1 e2-e4 e7e5 2 ♘f3 ♞c6 3 bc4 Bf8-c5 4 0-0`],
])("a game saved with %s reads the same", (_, file) => {
  expect(readPgn(Buffer.from(file))).toMatchObject({ games: [GAME], refused: [] });
});

test.each(["remis", "Tablas", "nulle"])("a game that ends in %s is a draw", (word) => {
  expect(readPgn(`1. e4 e5 ${word}`).games).toMatchObject([{ moves: ["e2e4", "e7e5"], result: "1/2-1/2" }]);
});

test("names in Windows-1251 are read", () => {
  const tags =
    '[White "\xce\xf0\xeb\xee\xe2\xe0, \xc2\xe5\xf1\xed\xe0"]\r\n[Black "\xcf\xe5\xeb\xeb\xe0\xec\xee\xe2, \xc8\xe4\xf0\xe8\xf1"]';
  const file = Buffer.from(`[Event "Club night"]\r\n${tags}\r\n\r\n1. e4 e5 2. Bc4 Nc6 1-0\r\n`, "latin1");
  expect(readPgn(file).games[0].tags).toMatchObject({ White: "Орлова, Весна", Black: "Пелламов, Идрис" });
});

test("games with no tags are parted by results or empty lines", () => {
  const { games } = readPgn("Game 1\n1. e4 e5 ½-½ 1. d4 d5\n\n1. c4");
  expect(games.map(({ moves, result }) => [moves.length, result])).toEqual([
    [2, "1/2-1/2"],
    [2, "*"],
    [1, "*"],
  ]);
});

function read(text) {
  const { games, refused } = readPgn(text);
  expect(refused).toEqual([]);
  return { ...games[0], line: sanLine(games[0].moves, games[0].startFen) };
}

const EVERY_PIECE = "1. e4 d5 2. exd5 Nf6 3. Bc4 c6 4. dxc6 Qd6 5. cxb7 Kd8 6. bxa8=N Rg8 7. Ke2 Bf5";

test.each(
  [
    "KDTLS",
    "KDTLP",
    "RDTFC",
    "RDTAC",
    "RDTBC",
    "KHWGS",
    "KDVSJ",
    "KVBFH",
    "ŞVKFA",
    "RDTNC",
    "KDTLR",
    ["Кр", ..."ФЛСК"],
  ].map((letters) => [letters]),
)("a game is read with the piece letters %s", (letters) => {
  expect(read(EVERY_PIECE.replace(/[KQRBN]/g, (letter) => letters["KQRBN".indexOf(letter)])).line).toBe(EVERY_PIECE);
});

test.each([
  ["1. e4 e5 2. Pf3 Pc6 3. d4 exd4 4. c3 dxc3 1/2-1/2", "1. e4 e5 2. Nf3 Nc6 3. d4 exd4 4. c3 dxc3"],
  ["1. e4 e5 2. Lc4 Sc6 3. Dh5 Sf6 4. Dxf7# 1-0", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#"],
  ["1. Cc3 Cf6", "1. Nc3 Nf6"],
  ["1. e4 e5 2. Sc4", "1. e4 e5 2. Bc4"],
  ["1. Pe4 Pe5 2. Pf3", "1. e4 e5 2. f3"],
  ["1. e4 e5 2. Nf3 Pf6", "1. e4 e5 2. Nf3 f6"],
  ["1. e4 c5 2. d4 Cxd4", "1. e4 c5 2. d4 cxd4"],
])("the letters of %s are decided for the whole game", (text, line) => {
  expect(read(text).line).toBe(line);
});

const CAN_CASTLE = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";

test.each([
  ['[Result "0-0"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. c3 Qh4 0-0', 8, "*", ["double-forfeit"]],
  [`[Result "0-0"] ${CAN_CASTLE} 4. 0-0 0-0`, 7, "*", ["double-forfeit"]],
  [`[Result "0-0"] ${CAN_CASTLE} 4. 0-0 0-0 0-0`, 8, "*", ["double-forfeit"]],
  [`[Result "0-0"] ${CAN_CASTLE} 4. 0-0 0-0 *`, 8, "*", ["double-forfeit"]],
  [`${CAN_CASTLE} 0-0`, 6, "*", ["double-forfeit"]],
  [`${CAN_CASTLE} 4. 0-0 0-0`, 8, "*", []],
  ["e4 e5 Nf3 Nf6 Bc4 Bc5 0-0", 7, "*", []],
  [`${CAN_CASTLE} 0-1/2`, 6, "*", []],
  ['[Result "1-0"] 1. e4 e5 2. Nf3 Qg5 3. Nxg5 h6 4. Nf3 d6 5. Ke4 1-0', 8, "1-0", ["king-signal"]],
  [`${CAN_CASTLE} 4. Kd4 Kxe4 0-1`, 6, "0-1", ["king-signal"]],
])("the end of %s is told from a move", (text, plies, result, notes) => {
  expect(read(text)).toMatchObject({ moves: { length: plies }, result, notes });
});

test("in a file, bxc3 is the pawn's move", () => {
  expect(readPgn('[FEN "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"] 1. bxc3 *').games[0].moves).toEqual(["b2c3"]);
});

test.each([
  ["illegal-move", `${TAGS}1. e4 e5 2. Ke3 Nc6 1-0`, { reason: "cannot-reach" }, { game: 2, line: 10, move: "2. Ke3" }],
  ["unreadable-move", `${TAGS}1. e4 e5 2. Yf3 1-0`, { text: "Yf3" }, {}],
  ["unreadable-move", `${TAGS}1. e4 e5 2. Nf3 Sc6 1-0`, { text: "Sc6" }, {}],
  ["illegal-move", `${TAGS}1. e4 e5 2. Pf3 Pd6 1-0`, { kind: "knight" }, { move: "2... Pd6" }],
  ["illegal-move", `${TAGS}1. e4 e5 2. Ke4 Nc6 1-0`, {}, { move: "2. Ke4" }],
  ["null-move", `${TAGS}1. e4 -- 2. d4 1-0`, {}, {}],
  ["bad-pgn", `${TAGS}1. e4 {oops e5 1-0`, { reason: "open-comment" }, { line: 10 }],
  ["bad-pgn", `${TAGS}1. e4 (1. d4 e5 1-0`, { reason: "open-variation" }, { line: 10 }],
  ["bad-fen", '[FEN "8/8/8/8/8/8/8/8 w - - 0 1"] *', { reason: "kings", count: 0 }, {}],
  ["unsupported-variant", '[Variant "Atomic"] 1. e4 *', { variant: "Atomic" }, {}],
  [
    "unsupported-variant",
    '[FEN "nbbrknrq/pppppppp/8/8/8/8/PPPPPPPP/NBBRKNRQ w KQkq - 0 1"] 1. e4 *',
    { variant: "Chess960" },
    {},
  ],
])("a game refused as %s costs no other", (code, bad, details, place) => {
  const { games, refused } = readPgn(`${PLAIN}${bad}\n\n${PLAIN.replace("e5", "e5 {fine}")}`);
  expect(games).toMatchObject([GAME, { ...GAME, number: 3 }]);
  expect(refused).toMatchObject([{ number: 2, problem: { code, ...details }, place }]);
});

test("files with no game or too many are named as such", () => {
  for (const file of ["", "Name,Rating\nAnn,1500", "%PDF-1.4\ne4"]) {
    expect(() => readPgn(Buffer.from(file))).toThrow(expect.objectContaining({ code: "no-games" }));
  }
  expect(() => readPgn(new Uint8Array(6e6))).toThrow(expect.objectContaining({ code: "file-too-large" }));
  expect(readPgn(PLAIN.repeat(3), { maxGames: 2 })).toMatchObject({ games: [GAME, GAME], truncated: true });
});

test("damaged files give games or a coded error", () => {
  const edits = fc.array(fc.tuple(fc.nat(PLAIN.length), fc.constantFrom(...'{}()[]"\\;%$*.\n01x')), { maxLength: 6 });
  fc.assert(
    fc.property(edits, (changes) => {
      const text = changes.reduce((file, [at, sign]) => file.slice(0, at) + sign + file.slice(at + 1), PLAIN);
      try {
        const { games, refused } = readPgn(text);
        return games.length + refused.length > 0;
      } catch (error) {
        return error instanceof NotationError;
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a written game has the seven tags in order, and names stay text", () => {
  const tags = { WhiteElo: 1500, BlackElo: null, White: 'A "x"] \\\nB', Date: new Date("2026-03-04T23:00Z") };
  const pgn = writePgn({ moves: ["e2e4"], result: "1-0", tags, comment: "Black} resigned." });
  expect(pgn).toBe(
    '[Event "?"]\n[Site "?"]\n[Date "2026.03.04"]\n[Round "?"]\n[White "A \\"x\\"] \\\\ B"]\n[Black "?"]\n' +
      '[Result "1-0"]\n[WhiteElo "1500"]\n\n1. e4 {Black resigned.} 1-0\n\n',
  );
  expect(readPgn(pgn).games[0].tags.White).toBe('A "x"] \\ B');
});
