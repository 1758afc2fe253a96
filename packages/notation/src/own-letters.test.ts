import fc from "fast-check";
import { expect, test } from "vitest";
import { completeMove, NotationError, parseMove, replay, START_FEN } from "./index.js";

const [EN, ES, DE, FR] = ["K Q R B N", "R D T A C", "K D T L S", "R D T F C"];
/** The king and the rook both reach f1. Only the king reaches e2, and only the rook h5. */
const KING_AND_ROOK = "k7/8/8/8/8/8/8/4K2R w - - 0 1";
const PAWN_OR_QUEEN = "7k/8/8/4p3/3P4/8/4Q3/K7 w - - 0 1";
const QUEEN_ALONE = "7k/8/8/4p3/8/8/4Q3/K7 w - - 0 1";
const PROMOTE = "7k/4P3/8/8/8/8/8/K7 w - - 0 1";
const OPEN = replay(["d2d4", "d7d5", "e2e4", "e7e5"]).fen;

/** The move that is played, those that are asked about, or why there is none. */
function outcome(fen, text, letters) {
  try {
    return parseMove(fen, text, letters).uci;
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    const { details } = error;
    if ("candidates" in details) return details.candidates.map(({ uci }) => uci);
    return "reason" in details ? `${details.reason} ${details.kind ?? details.piece?.piece}` : details.code;
  }
}

test.each([
  [START_FEN, "Cf3", [ES], "g1f3"],
  [START_FEN, "cf3", [FR], "g1f3"],
  [START_FEN, "Nf3", [ES], "g1f3"],
  [START_FEN, "sf3", [EN, DE], "g1f3"],
  [START_FEN, "Cf4", [ES], "none-can-reach knight"],
  [START_FEN, "c2c4", [ES], "c2c4"],
  [START_FEN, "C4", [ES], "c2c4"],
  [START_FEN, "cc3", [ES], ["b1c3", "c2c3"]],
  [START_FEN, "dd4", [DE], ["d2d4"]],
  [OPEN, "ac4", [ES], "f1c4"],
  [OPEN, "fg5", [FR], "c1g5"],
  [OPEN, "dxe5", [DE], "d4e5"],
  [OPEN, "Dxe5", [DE], ["d4e5"]],
  [KING_AND_ROOK, "Rf1", [ES], ["e1f1", "h1f1"]],
  [KING_AND_ROOK, "Re2", [FR], "e1e2"],
  [KING_AND_ROOK, "Rh5", [ES], ["h1h5"]],
  [KING_AND_ROOK, "Th5", [ES], "h1h5"],
  [KING_AND_ROOK, "Rf1", [DE], "h1f1"],
  [KING_AND_ROOK, "Rf1", [], "h1f1"],
  [KING_AND_ROOK, "Rf1", [EN, ES], ["h1f1", "e1f1"]],
  [KING_AND_ROOK, "Rh5", [EN, ES], "h1h5"],
  [KING_AND_ROOK, "Re2", [EN, ES], ["e1e2"]],
  [PAWN_OR_QUEEN, "dxe5", [DE], ["d4e5", "e2e5"]],
  [PAWN_OR_QUEEN, "Dxe5", [DE], ["e2e5", "d4e5"]],
  [PAWN_OR_QUEEN, "cxe5", [ES], ["d4e5"]],
  [QUEEN_ALONE, "Dxe5", [DE], "e2e5"],
  [QUEEN_ALONE, "dxe5", [DE], ["e2e5"]],
  [PROMOTE, "e8=D", [DE], "e7e8q"],
  [PROMOTE, "e8c", [ES], "e7e8n"],
  [PROMOTE, "e8=F+", [FR], "e7e8b"],
  [PROMOTE, "e8=R", [ES], "e7e8r"],
  [PROMOTE, "e8=N", ["R D T N C"], ["e7e8q", "e7e8r", "e7e8b", "e7e8n"]],
  [PROMOTE, "e7e8n", ["R D T N C"], "e7e8n"],
])("%s: %s in %j", (fen, text, letters, expected) => {
  expect(outcome(fen, text, letters)).toEqual(expected);
});

test("a move in the typist's letters is played or offered, and no other is played, even in small letters", () => {
  const game = fc.array(fc.nat(), { minLength: 10, maxLength: 50 });
  const property = fc.property(game, fc.constantFrom(ES, DE, FR), (picks, row) => {
    let record = replay([]);
    for (const pick of picks) {
      const next = record.legalMoves[pick % record.legalMoves.length];
      if (next) record = replay([next.uci], record.fen);
    }
    for (const { san, uci } of record.legalMoves) {
      const own = san.replace(/[KQRBN]/, (letter) => row.split(" ")["KQRBN".indexOf(letter)]);
      // `c3d5` names two squares, and `Bxc3` is refused if a bishop is only blocked.
      const small = /^.\d\D/.test(own) ? own : own.toLowerCase();
      for (const text of [own, small, own.replace(/^[ac-h]/, (file) => file.toUpperCase()), san])
        expect([outcome(record.fen, text, [row])].flat(), `${text} in ${record.fen}`).toContain(uci);
      expect(outcome(record.fen, uci, [row])).toBe(uci);
    }
  });
  fc.assert(property, { seed: 23, endOnFailure: true, numRuns: 8 });
});

test("suggestions follow the typist's letters", () => {
  const suggested = (text, letters) => completeMove(START_FEN, text, letters).map(({ san }) => san);
  expect(suggested("S", [DE])).toEqual(["Na3", "Nc3", "Nf3", "Nh3"]);
  expect(suggested("C", [ES]).slice(0, 4)).toEqual(["Na3", "Nc3", "Nf3", "Nh3"]);
  expect(suggested("cf", [ES])).toEqual(["Nf3"]);
  expect(completeMove(KING_AND_ROOK, "R", [ES])[0].piece).toBe("king");
});
