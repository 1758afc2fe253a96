import { readFileSync } from "node:fs";
import type { PosedPuzzle } from "./posed.js";

export interface GradedPuzzle extends PosedPuzzle {
  /** The weakest level that solves it. */
  readonly level: number;
}

/** The engine lab's `puzzles` command writes it, from games between the levels. */
export const STARTER_FILE: URL = new URL("../../data/starter-puzzles.tsv", import.meta.url);

export function starterLine({ level, startFen, error, solution, sequel }: GradedPuzzle): string {
  return `${[level, startFen, error, solution.join(" "), sequel.join(" ")].join("\t").trimEnd()}\n`;
}

function readLine(line: string): GradedPuzzle {
  const [level, startFen = "", error = "", solution = "", sequel] = line.split("\t");
  return { level: Number(level), startFen, error, solution: solution.split(" "), sequel: sequel?.split(" ") ?? [] };
}

let starters: readonly GradedPuzzle[] | undefined;

/** The puzzles that every club has, before it has played a game. */
export function starterPuzzles(): readonly GradedPuzzle[] {
  starters ??= readFileSync(STARTER_FILE, "utf8").trimEnd().split(/\r?\n/).map(readLine);
  return starters;
}
