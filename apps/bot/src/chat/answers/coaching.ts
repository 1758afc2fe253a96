import { assessPosition, type GameAdvice, lookUpOpening, nameOpening, watchGame } from "@rookery/club/games";
import { START_FEN } from "@rookery/notation";
import type { PlainKey, Say } from "@rookery/words";
import { lineWords, scoreWords } from "../../games/engine-words.js";
import { outcomeLine } from "../../games/words.js";
import { moveText } from "./playing.js";
import { type Answer, gameOf, privately, runCommand, type Turn } from "./turn.js";

/** The least advantage that each word stands for, in hundredths of a pawn. */
const ADVANTAGES = [
  { size: "winning", least: 300 },
  { size: "clear", least: 120 },
  { size: "slight", least: 50 },
] as const;

/**
 * In a casual game between members the opponent reads along, so advice goes behind a button. In a rated game the
 * command refuses, and everybody may see that.
 */
async function advise(turn: Turn, label: PlainKey, command: string, move?: string): Promise<Answer> {
  const { game } = await watchGame(turn.context.services, turn.context.actor, gameOf(turn));
  const run = (now: Turn): Promise<Answer> => runCommand(now, command, { game: game.id, move });
  const isOverheard = game.kind !== "engine" && game.state === "live" && !game.serious;
  return isOverheard ? privately(turn, label, run) : run(turn);
}

export function hint(turn: Turn): Promise<Answer> {
  return advise(turn, "chat.choice.hint", "game hint");
}

export function whyMove(turn: Turn): Promise<Answer> {
  return advise(turn, "chat.choice.why-move", "game why");
}

export async function consider(turn: Turn): Promise<Answer> {
  const { move } = turn.details;
  return advise(turn, "chat.choice.consider", "game hint", move && (await moveText(turn, move)));
}

function advantageWords(say: Say, score: GameAdvice["score"]): string {
  const lead = score.type === "mate" ? Number.POSITIVE_INFINITY : Math.abs(score.value);
  const size = ADVANTAGES.find(({ least }) => lead >= least)?.size;
  const values = { side: score.value > 0 ? "white" : "black", score: scoreWords(say, score) } as const;
  return size ? say("chat.advantage", { ...values, size }) : say("chat.levelPosition", values);
}

export async function evaluate(turn: Turn): Promise<Answer> {
  const { services, actor, say } = turn.context;
  const { game, score } = await assessPosition(services, actor, gameOf(turn));
  return score ? advantageWords(say, score) : outcomeLine(say, game);
}

export async function opening(turn: Turn): Promise<Answer> {
  const { services, actor, say, place } = turn.context;
  const { openingWords: text, unknownWords } = turn.details;
  if (text !== undefined) {
    const found = await lookUpOpening(services, actor, { text, threadId: place.threadId });
    if (found) {
      const { eco, name, moves } = found;
      return say("chat.openingLine", { eco, name, line: lineWords(say, START_FEN, moves, moves.length) });
    }
    if (unknownWords.length > 0) return say("chat.unknownOpening");
  }
  const named = await nameOpening(services, actor, gameOf(turn));
  return named.opening ? say("chat.opening", named.opening) : say("chat.noOpening");
}

export function review(turn: Turn): Promise<Answer> {
  const { pasted, link } = turn.details;
  if (pasted?.kind === "position") return runCommand(turn, "analyze", { fen: pasted.text });
  return runCommand(turn, "game review", { moves: pasted?.text ?? link });
}
