import { Board } from "@rookery/core/board";
import { type Move, replay } from "@rookery/notation";
import { Diagram, WORTH } from "../tactics/diagram.js";
import { costOf } from "../tactics/material.js";
import type { Step } from "../tactics/steps.js";
import { type Angle, type Reason, reasonOf } from "./reason.js";

/** What the other side could play if the side to move could pass. */
function movesAfterPass(fen: string): readonly Move[] {
  if (new Board(fen).inCheck) return [];
  const [placement, turn, castling] = fen.split(" ");
  const passed = `${placement} ${turn === "w" ? "b" : "w"} ${castling} - 0 1`;
  return replay([], passed).legalMoves;
}

/** In SAN. */
function mateThreat(fen: string): string | undefined {
  return movesAfterPass(fen).find(({ san }) => san.endsWith("#"))?.san;
}

/** What the side that has just moved threatens, in SAN: a mate in one, or else the capture that gains most. */
export function directThreat(fen: string): string | null {
  const diagram = new Diagram(fen);
  const gainOf = ({ piece, to }: Move): number => {
    const target = diagram.at(to);
    return target ? WORTH[target.piece] - (diagram.isDefended(target) ? WORTH[piece] : 0) : 0;
  };
  const [capture] = movesAfterPass(fen)
    .filter((move) => gainOf(move) > 0)
    .sort((one, other) => gainOf(other) - gainOf(one));
  return mateThreat(fen) ?? capture?.san ?? null;
}

export function recapture([first]: readonly Step[], previous: Step | undefined, angle: Angle): Reason | null {
  if (!first?.captured || !previous?.captured || first.captured.square !== previous.mover.square) return null;
  return reasonOf({ kind: "recapture", piece: first.captured.piece, square: first.captured.square }, angle, first.san);
}

/** The threat that a line's first move meets. The line must not end in that side being mated. */
export function defense(fen: string, line: readonly Step[]): Reason | null {
  const [first] = line;
  if (!first) return null;
  const threat = mateThreat(fen);
  if (threat) return first.san.endsWith("+") ? null : reasonOf({ kind: "stopsMate", threat }, "played", first.san);
  const { before, after, color, from, mover } = first;
  const saved = before.army(color).find((own) => {
    return own.piece !== "king" && before.isInDanger(own) && !after.isInDanger(own.square === from ? mover : own);
  });
  if (!saved || first.captured || costOf(line) > 0) return null;
  return reasonOf({ kind: "rescue", piece: saved.piece, square: saved.square }, "played", first.san);
}

export function checkAnswer(fen: string, [first]: readonly Step[]): Reason | null {
  return first && new Board(fen).inCheck ? reasonOf({ kind: "checkAnswer" }, "played", first.san) : null;
}
