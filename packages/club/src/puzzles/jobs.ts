import type { JobHandlers } from "../outbox/kinds.js";
import type { PuzzleJobs } from "./contract.js";
import { postWhenDue } from "./daily.js";
import { mineNextGame } from "./mining.js";

export const puzzleJobs: JobHandlers<PuzzleJobs> = {
  "puzzle-mining": mineNextGame,
  "daily-puzzle-due": postWhenDue,
};
