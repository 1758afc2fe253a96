import { looksLikeMove } from "@rookery/notation";
import type { Situation } from "./decide.js";
import type { Details } from "./reading/details.js";
import type { SaidMove } from "./reading/move-words.js";
import { hasQuestionMark, isDistanced } from "./reading/tokens.js";

export interface BareMove {
  readonly move: SaidMove;
  /** `point`: say where and how to move. */
  readonly step: "do" | "confirm" | "point" | "ignore";
}

/** Notation that nobody chats in: `Nf3`, `12. exd6 e.p.`. */
const NOTATION = /^(\d+\.+ ?)?[^\s!]*[a-hасе][1-8][^\s!]*( e\.?p\.?)?$/iu;
/** Beside the board this is a move too. Elsewhere `e4!` may be praise for somebody else's. */
const NOTATION_AT_BOARD = /^\S*[a-h][1-8]\S*$/iu;
/** Such as `Nf9`, which should be told that it is no move. */
const MISTYPED = /^(?=.*\d)\p{L}\S{1,7}$/u;

/** What to do with a message that is a move and nothing else. Undefined for any other, and for a question. */
export function decideBareMove(
  said: string,
  details: Details,
  { isAtBoard, isReply }: Pick<Situation, "isAtBoard" | "isReply">,
): BareMove | undefined {
  if (hasQuestionMark(said) || isDistanced(said) || /\p{Emoji_Presentation}/u.test(said)) return undefined;
  const text = said.replace(/[`*_]/g, "").replace(/\s+/g, " ");
  const isReadable = looksLikeMove(text);
  const typed = { text, hasRivals: false, isBare: true };
  if (!isReadable && !details.move?.isBare) {
    const isMistyped =
      isAtBoard && !isReply && MISTYPED.test(text) && !(details.level ?? details.round ?? details.time);
    return isMistyped ? { move: typed, step: "confirm" } : undefined;
  }
  const move = details.move && (!isReadable || details.move.capture) ? details.move : typed;
  // `Nxd5!` praises the move on the board, and may well be legal again as the recapture.
  if (isReply && text.includes("!")) return { move, step: "ignore" };
  const isPlain = details.move?.isBare || NOTATION.test(text);
  if (isAtBoard) return { move, step: isPlain || NOTATION_AT_BOARD.test(text) ? "do" : "confirm" };
  // Away from the board `0-0` may be a score.
  return { move, step: isPlain && !isReply && !text.startsWith("0") ? "do" : "point" };
}
