import { ClubError } from "@rookery/club";
import { checkDirector } from "@rookery/club/clubs";
import { getBoardCard, type Ruled, setResult } from "@rookery/club/events";
import type { Say } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import { type Handlers, oneOf, updating } from "../../discord/actions.js";
import { choice, optional, text } from "../../discord/commands.js";
import type { Context } from "../../discord/context.js";
import { button, type Message, menu } from "../../discord/message.js";
import { bold, clip, lines } from "../../discord/text.js";
import {
  deskButton,
  OTHER_RESULT,
  PANEL_RESULT,
  PICK_RESULT,
  REMOVE,
  REPAIR,
  RESULTS,
  RULE,
  UNDO,
} from "../buttons.js";
import { boardOption, eventCommand, roundOption } from "../options.js";
import { boardSummary, boardValues, cardNames, claimText } from "../words/cards.js";
import { ALL_SCORES, resultText } from "../words/results.js";
import { boardPicker, enteredText, resultsPanel, undoButton } from "./results-panel.js";

function ruledText(say: Say, ruled: Ruled): string {
  const { event, before, isCorrection, pairedSince, ratingOnly } = ruled;
  const values = boardValues(say, ruled);
  if (ratingOnly) return say("rulings.correctedForRatings", values);
  if (ruled.isUpheld) return say("rulings.upheld", values);
  return lines(
    isCorrection ? say("rulings.corrected", { ...values, before: resultText(say, before) }) : boardSummary(say, ruled),
    pairedSince > 0 && say("rulings.pairedSince", { count: pairedSince, latest: event.round }),
  );
}

/** What a director may want right after a result. */
function followUps(say: Say, { event, absent, notBegun }: Ruled): APIButtonComponent[] {
  const withdrawals = absent.map(({ id, name }) =>
    button(REMOVE({ event: event.id, player: id, annul: "" }), say("rulings.withdraw", { name: clip(name, 30) })),
  );
  if (notBegun < 2) return withdrawals;
  const again = REPAIR({ event: event.id, round: event.round, boards: "not-begun", relax: "" });
  return [...withdrawals, button(again, say("rulings.pairAgain", { count: notBegun }), "danger")];
}

/** The panel, unless there is more to decide. `page` is the one that the ruling was made on, if any. */
async function afterRuling(
  context: Context,
  ruled: Ruled,
  page: string,
  feedback: string = ruledText(context.say, ruled),
): Promise<Message> {
  const { say } = context;
  const event = ruled.event.id;
  const choices = followUps(say, ruled);
  if (choices.length === 0) return resultsPanel(context, event, page, { feedback, ruled });
  return {
    content: lines(bold(ruled.event.name), feedback),
    rows: [
      [undoButton(say, ruled, page), ...choices],
      [button(RESULTS({ event, page }), say("eventButtons.enterResults"), "primary"), deskButton(say, event)],
    ],
  };
}

async function resultMenu({ services, actor, say }: Context, board: string, page: string): Promise<Message> {
  await checkDirector(services, actor);
  const card = await getBoardCard(services, actor, board);
  if (!card) throw new ClubError("pairing-gone", {});
  const options = ALL_SCORES.map((value) => ({ label: say(`scoreChoices.${value}`), value }));
  const nameOf = cardNames(say, card);
  return {
    content: lines(
      say("rulings.boardState", {
        ...boardValues(say, card),
        white: nameOf(card.white.id),
        black: nameOf(card.black.id),
        result: resultText(say, card.board),
      }),
      claimText(say, card),
    ),
    rows: [
      [menu(PICK_RESULT({ board, page }), say("rulings.pickResult"), options)],
      [button(RESULTS({ event: card.event.id, page }), say("eventButtons.back"))],
    ],
  };
}

export const resultsHandlers: Handlers = [
  eventCommand({
    name: "director result",
    started: true,
    rewrites: true,
    whole: "any",
    description: "rulings.command",
    options: {
      board: boardOption,
      result: choice(
        "rulings.resultOption",
        ALL_SCORES.map((value) => ({ name: `scoreChoices.${value}` as const, value })),
      ),
      round: roundOption("rulings.roundOption"),
      reason: optional(text("rulings.reasonOption")),
    },
    async run(context, { id: eventId }, { board, result: score, round, reason }): Promise<Message> {
      const ruled = await setResult(context.services, context.actor, { eventId, board, round, score, reason });
      return afterRuling(context, ruled, "");
    },
  }),
  updating(RESULTS, (context, { event, page }) => resultsPanel(context, event, page)),
  updating(RULE, async (context, { board, score, page }) => {
    const ruling = { boardId: board, score: oneOf(score, ALL_SCORES), from: "*" } as const;
    const ruled = await setResult(context.services, context.actor, ruling);
    return afterRuling(context, ruled, page, page ? enteredText(context.say, ruled) : undefined);
  }),
  updating(UNDO, async (context, { board, from, to, page }) => {
    const ruling = { boardId: board, score: oneOf(to, ALL_SCORES), from: oneOf(from, ALL_SCORES) };
    const ruled = await setResult(context.services, context.actor, ruling);
    // No Undo is offered after an undo, so that a double tap does not put the result back.
    const feedback = page && !ruled.pairedSince ? enteredText(context.say, ruled) : ruledText(context.say, ruled);
    return resultsPanel(context, ruled.event.id, page, { feedback });
  }),
  updating(OTHER_RESULT, (context, { board }) => resultMenu(context, board, "")),
  updating(PANEL_RESULT, (context, { event, page, board }) =>
    board ? resultMenu(context, board, page) : boardPicker(context, event, page),
  ),
  updating(PICK_RESULT, async (context, { board, page }, { picked }) => {
    const ruling = { boardId: board, score: oneOf(picked[0], ALL_SCORES) };
    return afterRuling(context, await setResult(context.services, context.actor, ruling), page);
  }),
];
