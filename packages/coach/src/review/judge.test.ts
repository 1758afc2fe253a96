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

test("a blunder whose cost comes later is shown the checks and captures that punish it", () => {
  const fen = "8/2bq2pk/7p/p4n2/2Q5/P2PP1P1/7P/5RK1 b - - 0 32";
  expect(verdict(fen, ["Bb6 Qe4 g6", -36], ["Nxe3 Qe4+ Kg8 Qxe3 Bd6 Re1 Bxa3 Kg2", 334])).toMatchObject({
    reasons: [{ kind: "forcing", line: "Qe4+ Kg8 Qxe3" }],
  });
});

test("a player who has taken the bishop is told of the attack that follows, not of a bishop missed", () => {
  const fen = "4r1k1/ppqb3p/6B1/3pb2Q/8/2P5/PP1B2PP/5RK1 b - - 0 20";
  expect(verdict(fen, ["Qb6+ Be3 Qxg6 Qd1 Qd6", 223], ["hxg6 Qxg6+ Bg7 Rf7 Qe5 Rxd7 Rf8 h3", 330])).toMatchObject({
    reasons: [{ kind: "forcing", line: "Qxg6+" }],
  });
});

test("a new queen is named, though a pawn falls elsewhere", () => {
  const fen = "8/8/5p2/p1p2P1p/k1K4P/6P1/8/8 w - - 0 41";
  expect(verdict(fen, ["Kc3 Ka3", -397], ["g4 hxg4 Kxc5 g3 Kd6 g2 Ke6 g1=Q Kxf6 Kb4", 1336])).toMatchObject({
    reasons: [{ kind: "promotion", line: "hxg4 Kxc5 g3 Kd6 g2 Ke6 g1=Q" }],
  });
});

test("a pin is not the reason where the pinned piece takes the pinning one, and is not taken back", () => {
  const fen = "r2qr1k1/ppp2pp1/7p/5P2/3n4/P3B3/1PP1Q1PP/3RKB1R b K - 0 15";
  const best = "Rxe3 Qxe3 Nxc2+ Ke2 Qxd1+ Kxd1 Nxe3+ Kd2 Nxf5";
  expect(verdict(fen, [best, 209], ["Nxe2 Rxd8 Raxd8 Kxe2 Re5", 18])).toMatchObject({
    reasons: [{ kind: "discovery", move: "Nxc2+", piece: "rook", square: "d1" }],
  });
});

test("a piece that captures next is not said to be unable to", () => {
  const fen = "r1b1kbnr/2p3pp/p1p5/4qp2/4P3/8/PPP2PPP/RNBQR1K1 b kq - 0 10";
  expect(verdict(fen, ["Be6", -200], ["Bd6 exf5 Qxe1+ Qxe1+ Ne7 Bg5 O-O", 900])).toMatchObject({
    reasons: [{ kind: "material", won: "material", line: "exf5 Qxe1+ Qxe1+" }],
  });
});

test("a capture is no quiet move, so no classical term is given against it", () => {
  const fen = "8/6pk/8/5RpP/3pp3/8/3r1PPK/8 w - - 0 49";
  expect(verdict(fen, ["Kg3 Kh6 Re5 Re2 Rd5", -136], ["Rxg5 Rxf2 Rd5 Rd2 Kg1", 284])).toMatchObject({ reasons: [] });
});
