import { readPgn, replay } from "@rookery/notation";
import { expect, test } from "vitest";
import { directThreat } from "./defensive.js";

test.each([
  ["a mate before a capture", "e4 e5 Bc4 a6 Qh5", "Qxf7#"],
  ["an undefended pawn", "e4 e5 Nf3", "Nxe5"],
  ["a defended piece, by a cheaper one", "e4 Nf6 e5", "exf6"],
  ["no even trade", "d4 d5 c4", null],
  ["no capture by a pinned piece", "d4 e5 Nc3 Bb4 e3 e4 h3", null],
  ["nothing beside a check", "e4 d5 Bb5+", null],
])("the threat: %s", (_, moves, threat) => {
  expect(directThreat(replay(readPgn(`1. ${moves}`).games[0]!.moves).fen)).toBe(threat);
});
