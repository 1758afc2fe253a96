import { replay } from "@rookery/notation";
import type { Puzzle } from "./mine.js";

/** `reply` is the defender's answer, in UCI, after which the solver moves again. */
export type Attempt = { readonly outcome: "solved" | "wrong" } | { readonly outcome: "right"; readonly reply: string };

/** Checks a legal move, in UCI, made after `plies` of the solution. Any mate solves a puzzle. */
export function tryMove({ fen, solution }: Pick<Puzzle, "fen" | "solution">, plies: number, uci: string): Attempt {
  const { history } = replay([...solution.slice(0, plies), uci], fen);
  if (history.at(-1)?.san.endsWith("#")) return { outcome: "solved" };
  if (uci !== solution[plies]) return { outcome: "wrong" };
  const reply = solution[plies + 1];
  return reply === undefined ? { outcome: "solved" } : { outcome: "right", reply };
}
