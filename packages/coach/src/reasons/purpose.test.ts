import { readPgn, replay } from "@rookery/notation";
import { expect, test } from "vitest";
import { stepsOf } from "../tactics/steps.js";
import { purposeOf } from "./purpose.js";

test.each([
  ["e4", "Nf6 e5 Nd5", { kind: "attack", piece: "pawn", square: "e4" }],
  ["e4 Nf6", "e5 Nd5 d4", { kind: "rescue", piece: "pawn", square: "e4" }],
  ["e4 d5 exd5", "Qxd5 Nc3 Qa5", { kind: "recapture", piece: "pawn", square: "d5" }],
  ["e4 e5 Nf3 Qg5", "Nxg5 h6 Nf3", { kind: "hanging", piece: "queen", square: "g5" }],
  ["d4 d5 e3", "Nf6 Nf3 e6", { kind: "development", piece: "knight", square: "g8" }],
  ["d4 d5 Nf3 Nf6 e3 e6 Bd3 Be7", "O-O O-O b3", { kind: "castling" }],
  ["d4 e6 c4 Bb4+", "Nd2 Nf6 Nf3", { kind: "checkAnswer" }],
  ["e4 e5 Nf3 Nf6", "Nxe5 d6 Nf3 Nxe4 d4", { kind: "hanging", piece: "pawn", square: "e5" }],
])("after %s, the line %s has its purpose", (played, sans, reason) => {
  const { moves } = readPgn(`1. ${played} ${sans}`).games[0]!;
  const plies = played.split(" ").length;
  const previous = stepsOf(replay([]).fen, moves)[plies - 1]!;
  const evaluation = { score: { type: "cp", value: 0 }, line: moves.slice(plies) } as const;
  expect(purposeOf(previous.fen, evaluation, previous)).toMatchObject(reason);
});
