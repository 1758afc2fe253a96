import type { PuzzleRefusals } from "@rookery/club/puzzles";
import type { Say } from "@rookery/words";
import type { Wording } from "../discord/errors.js";
import { button, type Message } from "../discord/message.js";
import { bareSan } from "../games/words.js";
import { MOVE, START_PUZZLE } from "./buttons.js";

function withAnother(say: Say, content: string): Message {
  return { content, buttons: [button(START_PUZZLE({ kind: "regular" }), say("puzzle.anotherButton"), "primary")] };
}

export const puzzleRefusals: Wording<PuzzleRefusals> = {
  "unknown-puzzle": (_details, say) => say("puzzle.unknown"),
  "no-puzzle": (_details, say) => say("puzzle.none"),
  "puzzle-in-play": (_details, say) => withAnother(say, say("puzzle.inPlay")),
  "no-mistakes": (details, say) => withAnother(say, say("puzzle.noMistakes", details)),
  "no-daily-puzzle": (_details, say) => withAnother(say, say("puzzle.noDaily")),
  "which-puzzle-move": ({ attemptId: attempt, plies, candidates }, say) => ({
    content: say("puzzle.whichMove"),
    // A sign for check or mate would give the answer away.
    buttons: candidates.map((move) => button(MOVE({ attempt, plies, move: move.uci }), bareSan(say, move), "primary")),
  }),
};
