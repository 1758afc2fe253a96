import { type Judgment, judge, surveyGame, type TurningPoint } from "@rookery/coach";
import { openingOf } from "@rookery/coach/openings";
import { Engine } from "@rookery/core/search";
import { type Color, type PgnGame, parseMove, replay } from "@rookery/notation";
import { tableText } from "@rookery/render/table-text";
import { describeReasons, speaker } from "@rookery/words";
import type { Command } from "commander";
import { type FileReport, runFileTool } from "../file-tool.js";
import { playersOf, readGames, withProgress } from "../pgn-input.js";

/** The fields that a fault gives its move. */
function faultJson({ kind, fen, betterLine, themes, reasons }: TurningPoint): {
  judgment: string;
  better: string;
  themes: readonly string[];
  reason: string | null;
} {
  const better = parseMove(fen, betterLine[0] ?? "").san;
  return { judgment: kind, better, themes, reason: describeReasons(speaker(), reasons) || null };
}

const SOUND = { judgment: null, better: null, themes: [], reason: null } as const;

function gameReport(game: PgnGame, { accuracy, turningPoints }: Judgment): FileReport {
  const record = replay(game.moves, game.startFen);
  const [players, opening] = [playersOf(game), openingOf(record)];
  const moves = record.history.map(({ san }, index) => {
    const point = turningPoints.find(({ ply }) => ply === index + 1);
    return { san, ...(point ? faultJson(point) : SOUND) };
  });

  function text(): string {
    const title = `${game.number}. ${players.white} – ${players.black}, ${game.result}`;
    if (moves.length === 0) return `${title}\nThere are no moves to review.`;
    const percent = (side: Color): string => (accuracy[side] === null ? "no moves" : `${accuracy[side]}%`);
    const rows = turningPoints.map((point) => {
      const { moveNumber, color, san } = point.played;
      const { judgment, better, reason } = faultJson(point);
      return { cells: [`${moveNumber}${color === "white" ? "." : "..."} ${san}`, judgment, better, reason ?? ""] };
    });
    const headers = rows.length > 0 ? ["Move", "Judgment", "Better", "Why"] : ["No mistakes found"];
    return tableText({
      title,
      subtitle: opening ? `${opening.eco} ${opening.name}` : "",
      columns: headers.map((header) => ({ header, kind: "name" })),
      rows,
      notes: [`Accuracy: White ${percent("white")}, Black ${percent("black")}.`],
    });
  }

  return { json: { ...players, result: game.result, opening, moves, accuracy }, text };
}

function reviewFile(engine: Engine, bytes: Uint8Array, warn: (message: string) => void): FileReport {
  const entries = readGames(bytes, warn);
  const reports = entries.map((entry): FileReport => {
    if ("error" in entry) return { json: { error: entry.error }, text: () => `${entry.number}. Not read.` };
    const evaluations = withProgress(entry, entries.length, (onProgress) => surveyGame(engine, entry, onProgress));
    return gameReport(entry, judge(entry, evaluations));
  });
  return {
    json: { games: reports.map(({ json }) => json) },
    text: () => reports.map(({ text }) => text()).join("\n\n"),
  };
}

export function register(program: Command): void {
  program
    .command("review")
    .description("name the mistakes in games, with a reason and a better move for each")
    .argument("<files...>", "PGN")
    .option("--json", "print one line of JSON per file")
    .action((files: string[], flags: { readonly json?: boolean }) => {
      const engine = new Engine();
      return runFileTool(files, flags.json === true, (bytes, warn) => reviewFile(engine, bytes, warn));
    });
}
