import { type Color, writePgn } from "@rookery/notation";
import { type GameEnd, movesOf } from "./game.js";
import { shownOpening } from "./opening.js";
import type { GameView } from "./view.js";

/** The PGN standard's words (section 9.8.1), where they are not `normal`. */
const TERMINATIONS: Partial<Record<GameEnd, string>> = {
  time: "time forfeit",
  "time-without-mate": "time forfeit",
  "no-show": "abandoned",
  "called-off": "abandoned",
};

function terminationOf({ ending, ruling }: GameView): string {
  if (ruling) return "adjudication";
  return ending === null ? "unterminated" : (TERMINATIONS[ending] ?? "normal");
}

/** Section 9.6 has no way to give the sides different times. `%clk` shows those. */
function timeControlOf({ realTime, moveTime }: GameView): string {
  if (realTime) return `${realTime.base.white / 1000}+${realTime.increment / 1000}`;
  return moveTime === null ? "-" : `1/${Math.round(moveTime / 1000)}`;
}

export interface PgnDetails {
  readonly site: string;
  /** As 2027-03-01. */
  readonly date: string;
  /** How it ended, in words. */
  readonly comment: string;
}

export function gamePgn(game: GameView, { site, date, comment }: PgnDetails): string {
  const name = (side: Color): string => game[side]?.name ?? `Rookery level ${game.level}`;
  const opening = shownOpening(game);
  return writePgn({
    moves: movesOf(game.position),
    clocks: game.timesLeft,
    result: game.result ?? "*",
    comment,
    tags: {
      Event: game.board?.eventName ?? (game.rated ? "Rated game" : "Casual game"),
      Site: site,
      Date: date.replaceAll("-", "."),
      Round: game.board?.round ? `${game.board.round}.${game.board.board}` : "-",
      White: name("white"),
      Black: name("black"),
      ECO: opening?.eco,
      Opening: opening?.name,
      TimeControl: timeControlOf(game),
      Termination: terminationOf(game),
    },
  });
}
