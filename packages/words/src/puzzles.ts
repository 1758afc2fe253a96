import type { Catalog } from "./keys.js";
import { inOwnLetters } from "./moves.js";
import { describeReasons } from "./reasons.js";
import type { Say } from "./say.js";

interface Origin {
  /** Null for the engine. */
  readonly white: string | null;
  readonly black: string | null;
  readonly level: number | null;
  readonly eventName: string | null;
  readonly moveNumber: number;
  readonly isOwnMiss: boolean;
}

interface Answer {
  readonly line: string;
  readonly themes: readonly (keyof Catalog["theme"])[];
  readonly reason: Parameters<typeof describeReasons>[1][number] | null;
  readonly rating: number;
}

/** The part of the club's `PuzzleView` that is put into words. */
interface ShownPuzzle {
  readonly kind: string;
  readonly side: string;
  readonly position: { readonly history: readonly { readonly san: string }[] };
  readonly wrongMove: string | null;
  readonly hint: { readonly piece: string; readonly from: string } | null;
  readonly gaveUp: boolean;
  readonly result: string | null;
  readonly answer: Answer | null;
  readonly origin: Origin | null;
  readonly ratingChange: number | null;
  readonly solver: { readonly rating: number; readonly streak: number; readonly bestStreak: number };
}

/** Plain text, with players' names as they are. */
export interface PuzzleWords {
  readonly title: string;
  readonly headline: string;
  /** What to do now, or the solution. */
  readonly news: string;
  /** The reason, the themes and the game, as far as they may be told. */
  readonly notes: readonly string[];
  /** The member's rating and streak. */
  readonly standing: string;
}

function progressWords(say: Say, puzzle: ShownPuzzle): Pick<PuzzleWords, "headline" | "news"> {
  const { side, position, wrongMove, hint, gaveUp, result, answer } = puzzle;
  if (answer)
    return {
      headline: gaveUp ? say("puzzle.shown") : say("puzzle.found", { result: result ?? "" }),
      news: inOwnLetters(say, answer.line),
    };
  const [move = "", own] = position.history.map(({ san }) => inOwnLetters(say, san)).reverse();
  const hinted = hint && say("puzzle.hint", hint);
  if (wrongMove)
    return {
      headline: say("puzzle.wrong", { move: inOwnLetters(say, wrongMove) }),
      news: hinted ?? say("puzzle.tryAgain"),
    };
  if (own) return { headline: say("puzzle.right", { move: own }), news: hinted ?? say("puzzle.goOn", { move }) };
  return { headline: say("puzzle.toMove", { side }), news: hinted ?? say("puzzle.findBest", { move }) };
}

function answerNotes(say: Say, { reason, themes, rating }: Answer): string[] {
  const named = themes.map((theme) => say(`theme.${theme}`)).join(", ");
  const graded = named ? say("puzzle.themes", { rating, themes: named }) : say("puzzle.rated", { rating });
  return reason ? [describeReasons(say, [reason]), graded] : [graded];
}

function originNote(say: Say, { white, black, level, eventName, moveNumber, isOwnMiss }: Origin): string {
  const engine = say("puzzle.engine", { level: level ?? 0 });
  const game = { white: white ?? engine, black: black ?? engine, move: moveNumber };
  const from = eventName ? say("puzzle.fromEvent", { ...game, event: eventName }) : say("puzzle.fromGame", game);
  return isOwnMiss ? `${from} ${say("puzzle.ownMiss")}` : from;
}

function standingWords(say: Say, { ratingChange: change, solver }: ShownPuzzle): string {
  const { rating, streak, bestStreak: best } = solver;
  return [
    change === null ? say("puzzle.rating", { rating }) : say("puzzle.ratingChanged", { rating, change }),
    best > streak ? say("puzzle.streakAndBest", { streak, best }) : say("puzzle.streak", { streak }),
  ].join(" · ");
}

/** How a member's puzzle stands, in the same words for Discord and the browser. */
export function describePuzzle(say: Say, puzzle: ShownPuzzle): PuzzleWords {
  const { kind, answer, origin } = puzzle;
  return {
    title: say("puzzle.title", { kind }),
    ...progressWords(say, puzzle),
    notes: [...(answer ? answerNotes(say, answer) : []), ...(origin ? [originNote(say, origin)] : [])],
    standing: standingWords(say, puzzle),
  };
}
