import { readPgn, START_FEN } from "@rookery/notation";
import { expect, test } from "vitest";
import { judge } from "./judge.js";

const uci = (fen: string, sans: string) => readPgn(`[FEN "${fen}"]\n\n${sans} *`).games[0]!.moves;
const score = (given: number | string) =>
  typeof given === "number" ? { type: "cp", value: given } : { type: "mate", value: Number(given.slice(1)) };

/** Judges the first move of `played`. Each line comes with its score for the side that begins it, a mate as "#2". */
function verdict(fen: string, [best, before], [played, after]) {
  const [move, ...reply] = uci(fen, played);
  const evaluations = [
    { score: score(before), line: uci(fen, best) },
    { score: score(after), line: reply },
  ];
  return judge({ startFen: fen, moves: [move!] }, evaluations as never).turningPoints[0];
}

test.each([
  [
    "hangingPiece",
    "4k3/8/3p4/8/8/5N2/8/4K3 w - - 0 1",
    "Ne5 dxe5 Ke2 Ke7",
    { kind: "hanging", move: "dxe5", piece: "knight", square: "e5" },
  ],
  [
    "fork",
    "r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1",
    "h6 Nc7+ Kd7 Nxa8 Kc6 Ke2",
    { kind: "fork", move: "Nc7+", piece: "king", otherPiece: "rook", otherSquare: "a8" },
  ],
  [
    "skewer",
    "8/7p/8/2k3q1/8/8/8/R3K3 b - - 0 1",
    "h6 Ra5+ Kb4 Rxg5 hxg5 Kf2",
    { kind: "skewer", move: "Ra5+", piece: "king", otherPiece: "queen", otherSquare: "g5" },
  ],
  [
    "pin",
    "4k3/7p/3p4/4n3/8/8/5P2/4R1K1 b - - 0 1",
    "h6 f4 Kd7 fxe5 dxe5 Rxe5",
    { kind: "pin", move: "f4", piece: "knight", square: "e5" },
  ],
  [
    "discoveredAttack",
    "3q2k1/p7/8/8/8/3B4/8/3R2K1 b - - 0 1",
    "a6 Bc4+ Kg7 Rxd8 Kf6 Kf2",
    { kind: "discovery", move: "Bc4+", piece: "queen", square: "d8", otherPiece: "rook", otherSquare: "d1" },
  ],
])("a move that allows a %s gets that theme, and a reason with the pieces", (theme, fen, line, reason) => {
  const point = verdict(fen, [fen.includes(" w ") ? "Kd2" : fen.includes("2k3q1") ? "Kb6" : "Kf7", 0], [line, 500]);
  expect(point).toMatchObject({ kind: "blunder", themes: [theme], reasons: [{ ...reason, angle: "allowed" }] });
});

test("a mate on the last rank is a back-rank mate only behind the king's own pieces", () => {
  const walled = verdict("6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1", ["Kf8", -1500], ["a6 Re8#", "#1"]);
  expect(walled).toMatchObject({ kind: "blunder", themes: ["mateIn1", "backRankMate"] });
  const opposed = verdict("6k1/p7/6K1/8/8/8/8/4R3 b - - 0 1", ["Kf8", -1500], ["a6 Re8#", "#1"]);
  expect(opposed).toMatchObject({ kind: "blunder", themes: ["mateIn1"] });
});

test("a missed mate and a lost queen are both named, however far ahead the player stays", () => {
  const fen = "6k1/5ppp/8/8/8/8/1Q6/RR4K1 w - - 0 1";
  expect(verdict(fen, ["Qb8#", "#1"], ["Qxg7+ Kxg7 Ra6 h5", -1500])).toMatchObject({
    kind: "blunder",
    reasons: [
      { kind: "mate", angle: "missed", move: "Qb8#" },
      { kind: "hanging", piece: "queen", square: "g7" },
    ],
  });
  expect(verdict(fen, ["Qb8#", "#1"], ["Ra8#", "#0"])).toBeUndefined();
});

test("material counts as thrown away in a won game, unless it is a trade or was lost anyway", () => {
  const won = "6k1/5pp1/7p/8/8/5N2/1Q6/RR4K1 w - - 0 1";
  expect(verdict(won, ["Kf2", 2500], ["Ng5 hxg5 Kf2 g4", -2200])).toMatchObject({ kind: "mistake" });
  const trade = "6k1/5pp1/7p/6n1/8/5N2/1Q6/RR4K1 w - - 0 1";
  expect(verdict(trade, ["Kf2", 2500], ["Nxg5 hxg5 Kf2 g4", -2200])).toBeUndefined();
  const forked = "6k1/8/8/8/8/8/1Qn5/R3K2R w - - 0 1";
  expect(verdict(forked, ["Kd1 Nxa1 Rh2 Kf7", 1800], ["Kf1 Nxa1 Rh2 Kf7", -1600])).toBeUndefined();
});

test("a lost player who gives away a rook is told, also where the engine then sees a long mate", () => {
  const lost = "r5k1/5pp1/7p/8/8/8/1Q6/1R4K1 b - - 0 1";
  expect(verdict(lost, ["Kh7 Kf2 Kg6", -1500], ["Ra2 Qxa2 Kh7 Kf2", "#8"])).toMatchObject({ kind: "blunder" });
});

test("a pin that only leads to an even trade is not given as the reason", () => {
  const fen = "r2q2kr/p4pp1/4b2p/n1Qn4/5B2/4P3/PP3PPP/2KR1BNR w - - 0 1";
  expect(verdict(fen, ["Ba6", 0], ["Bc7 Qxc7 Qxc7 Nxc7 Kb1 Nd5", 300])).toMatchObject({
    themes: [],
    reasons: [{ kind: "material", won: "bishop", given: "nothing", line: "Qxc7 Qxc7 Nxc7" }],
  });
});

test("a quiet mistake gets the term that differs, and a large one with no visible cause gets no reason", () => {
  const lines = (after: number) => verdict(START_FEN, ["e4 e5 Nf3", 40], ["a3 e5 h3", after]);
  expect(lines(40)).toMatchObject({ kind: "inaccuracy", reasons: [{ kind: "quality", move: "e4" }] });
  expect(lines(600)).toMatchObject({ kind: "blunder", reasons: [] });
});
