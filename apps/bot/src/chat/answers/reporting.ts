import type { BoardCard, Report } from "@rookery/club/events";
import { bold, lines } from "../../discord/text.js";
import { REPORT } from "../../events/buttons.js";
import { otherSide } from "../../events/words/cards.js";
import { roundOfBoard } from "../../events/words/rounds.js";
import type { Details } from "../reading/details.js";
import { type Deed, doOrAsk, type Handler, hidingChildren, MOST_DEEDS, type Turn, tapButton } from "./turn.js";

/** What a score such as 1-0 says of the member's own game. */
function reportByScore({ board, me }: BoardCard, winner: Details["winner"]): Report | undefined {
  if (!winner) return undefined;
  if (winner === "nobody") return "draw";
  return (winner === "white") === (board.white === me?.id) ? "won" : "lost";
}

function reportDeed({ context }: Turn, card: BoardCard, entryId: string, report: Report): Deed {
  const { say } = context;
  const values = { report, own: card.me?.own === true, name: card.me?.name ?? "", round: card.board.round };
  return {
    label: say("chat.reportButton", { ...values, opponent: otherSide(card, entryId).name }),
    style: report === "lost" ? "danger" : "primary",
    run: (now) => tapButton(now, REPORT, { board: card.board.id, entry: entryId, report }),
  };
}

/** The open boards that fit the round and the opponent, as far as the sentence names them. */
function boardsMeant({ boards, details, people }: Turn): BoardCard[] {
  return boards.filter(
    ({ board, white, black, game }) =>
      !game &&
      (typeof details.round !== "number" || board.round === details.round) &&
      people.every(({ id }) => [white, black].some(({ accountId, playerId }) => [accountId, playerId].includes(id))),
  );
}

/** A result always waits for a tap, on a button that names the game. Without `said`, every result is offered. */
export function reporting(said?: Report): Handler {
  return hidingChildren("chat.choice.report", async (turn) => {
    const { say } = turn.context;
    const cards = boardsMeant(turn);
    if (cards.length === 0) return say("chat.nothingToReport");
    const deeds = cards.flatMap((card) => {
      const report = said ?? reportByScore(card, turn.details.winner);
      const reports = report ? [report] : (["won", "draw", "lost"] as const);
      return reports.map((each) => reportDeed(turn, card, card.me?.id ?? "", each));
    });
    if (deeds.length > MOST_DEEDS) return say("chat.whichRound");
    const games = cards.map(({ event, board }) =>
      say("chat.askReport", {
        event: bold(event.name),
        roundName: roundOfBoard(say, event, board),
        board: board.number,
      }),
    );
    return doOrAsk(turn, false, lines(...games), deeds);
  });
}
