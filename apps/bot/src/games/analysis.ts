import { type Analysis, analyze } from "@rookery/club/games";
import { opposite, sanLine } from "@rookery/notation";
import { inOwnLetters, type Say } from "@rookery/words";
import type { Handlers } from "../discord/actions.js";
import { choice, command, optional, text } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { footer, type Message } from "../discord/message.js";
import { runTask } from "../run-task.js";
import { adviceHandlers } from "./advice.js";
import { lineWords, scoreWords } from "./engine-words.js";

const SHOWN_PLIES = 8;
const SEARCHES = [
  { name: "analysis.alphaBetaChoice", value: "alphabeta" },
  { name: "analysis.monteCarloChoice", value: "mcts" },
] as const;

function verdict(say: Say, { position, solution }: Analysis): string {
  const { turn, fen, check } = position;
  if (position.legalMoves.length === 0)
    return check ? say("analysis.checkmate", { winner: opposite(turn) }) : say("analysis.stalemate");
  const toMove = say("analysis.toMove", { side: turn });
  if (!solution) return toMove;
  if (solution.outcome === "draw") return `${toMove} ${say("analysis.solvedDraw")}`;
  const solved = say("analysis.solvedWin", {
    winner: solution.outcome === "win" ? turn : opposite(turn),
    moves: solution.mateIn ?? 0,
    tooSlow: solution.exceedsFiftyMoves,
  });
  return `${toMove} ${solved}\n${lineWords(say, fen, solution.line, 12)}`;
}

async function analysisMessage(context: Context, analysis: Analysis, note?: string): Promise<Message> {
  const { say } = context;
  const { position, opening, lines, solution } = analysis;
  const { fen, turn, check } = position;
  const best = solution?.line[0] ?? lines[0]?.moves[0];
  const view = { fen, orientation: turn, check, arrows: best ? [{ move: best }] : [] };
  // Beside a solved win, the search's guesses would only contradict it.
  const shown = solution?.mateIn ? [] : lines;
  const described = shown.map(({ score, moves }) => {
    const forWhite = { ...score, value: turn === "white" ? score.value : -score.value };
    return `**${scoreWords(say, forWhite)}** · ${inOwnLetters(say, sanLine(moves.slice(0, SHOWN_PLIES), fen))}`;
  });
  const remark = note ?? (shown[0] && say("analysis.depth", { depth: shown[0].depth }));
  return {
    embeds: [
      {
        title: opening ? say("analysis.opening", opening) : say("analysis.title"),
        description: [verdict(say, analysis), ...described].join("\n"),
        image: { url: "attachment://board.png" },
        ...footer(remark),
      },
    ],
    files: [{ name: "board.png", ...(await runTask(context, "boardPicture", view)) }],
  };
}

export const analysisHandlers: Handlers = [
  ...adviceHandlers,
  command({
    name: "analyze",
    description: "analysis.command",
    options: {
      fen: text("analysis.fenOption", { maxLength: 6000 }),
      search: optional(choice("analysis.searchOption", SEARCHES)),
    },
    async run(context, { fen, search }) {
      const whileSolving = async (partial: Analysis): Promise<void> =>
        context.progress(await analysisMessage(context, partial, context.say("analysis.solving")));
      return analysisMessage(context, await analyze(context.services, context.actor, fen, whileSolving, search));
    },
  }),
];
