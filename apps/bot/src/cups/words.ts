import { type BoardCard, boardSettings } from "@rookery/club/events";
import type { Say } from "@rookery/words";
import { bold, lines } from "../discord/text.js";
import { cardGame } from "../events/words/cards.js";
import { roundOfBoard } from "../events/words/rounds.js";
import { clockText } from "../events/words/settings.js";

/** 2.4 minutes as "2:24". */
function minutesAndSeconds(minutes: number): string {
  const seconds = Math.round(minutes * 60);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The clock that a board is played with, which in a play-off is not the event's. */
export function boardClockText(say: Say, { event, board }: BoardCard): string | undefined {
  const clock = clockText(say, boardSettings(event, board));
  if (!clock || board.blackMinutes === undefined) return clock;
  return say("cup.oddsClock", { clock, time: minutesAndSeconds(board.blackMinutes) });
}

/** What the players of a play-off need to know. */
export function playOffText(say: Say, card: BoardCard): string | undefined {
  const { stage = "match", whiteResult } = card.board;
  if (stage === "match" || whiteResult !== "pending") return undefined;
  return lines(
    say(`cup.stage-${stage}`, { clock: boardClockText(say, card) ?? "" }),
    stage === "armageddon" && card.board.blackMinutes === undefined && say("cup.colorsByLot"),
  );
}

/** Calls the players to a game that has been added to a round. */
export function nextGameText(say: Say, card: BoardCard): string {
  const { event, board } = card;
  const heading = say("cup.heading", { round: roundOfBoard(say, event, board), event: bold(event.name) });
  return lines(
    say("cup.nextGame", { heading, board: board.number, game: cardGame(say, card) }),
    playOffText(say, card),
  );
}
