import { minePuzzles, type Puzzle } from "@rookery/coach";
import { Engine } from "@rookery/core/search";
import { sanLine } from "@rookery/notation";
import { tableText } from "@rookery/render/table-text";
import { speaker } from "@rookery/words";
import type { Command } from "commander";
import { type FileReport, runFileTool } from "../file-tool.js";
import { readGames, withProgress } from "../pgn-input.js";

interface FoundPuzzle extends Puzzle {
  /** The game's place in the file, from 1. */
  readonly game: number;
}

function puzzlesText(puzzles: readonly FoundPuzzle[]): string {
  if (puzzles.length === 0) return "No position has one clearly best line that mates or wins material.";
  const say = speaker();
  return tableText({
    title: `${puzzles.length} ${puzzles.length === 1 ? "puzzle" : "puzzles"}`,
    subtitle: "",
    columns: [
      { header: "Game", kind: "rank" },
      { header: "Position", kind: "name" },
      { header: "Solution", kind: "name" },
      { header: "Themes", kind: "name" },
    ],
    rows: puzzles.map(({ game, fen, solution, themes }) => ({
      cells: [game, fen, sanLine(solution, fen), themes.map((theme) => say(`theme.${theme}`)).join(", ")],
    })),
    notes: [],
  });
}

function mineFile(engine: Engine, bytes: Uint8Array, warn: (message: string) => void): FileReport {
  const entries = readGames(bytes, warn);
  const puzzles = entries.flatMap((entry): FoundPuzzle[] => {
    if ("error" in entry) return [];
    const found = withProgress(entry, entries.length, (onProgress) => minePuzzles(engine, entry, onProgress));
    return found.map((puzzle) => ({ ...puzzle, game: entry.number }));
  });
  return {
    json: { puzzles: puzzles.map(({ fen, solution, themes, game }) => ({ fen, solution, themes, game })) },
    text: () => puzzlesText(puzzles),
  };
}

export function register(program: Command): void {
  program
    .command("puzzles")
    .description("find the positions in games that have one clearly best line")
    .argument("<files...>", "PGN")
    .option("--json", "print one line of JSON per file")
    .action((files: string[], flags: { readonly json?: boolean }) => {
      const engine = new Engine();
      return runFileTool(files, flags.json === true, (bytes, warn) => mineFile(engine, bytes, warn));
    });
}
