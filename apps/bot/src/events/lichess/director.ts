import { ClubError } from "@rookery/club";
import { checkDirector } from "@rookery/club/clubs";
import {
  acceptLichessGame,
  type BoardCard,
  getBoardCard,
  getMarkedEntry,
  type LichessRefusals,
  onLichess,
} from "@rookery/club/events";
import type { Say } from "@rookery/words";
import { type ActionId, actionId, type Handlers, replying, updating } from "../../discord/actions.js";
import { text } from "../../discord/commands.js";
import type { Wording } from "../../discord/errors.js";
import { button, linkButton } from "../../discord/message.js";
import { bold } from "../../discord/text.js";
import { setResultButton } from "../buttons.js";
import { boardOption, eventCommand, roundOption } from "../options.js";
import { boardValues } from "../words/cards.js";

/** `token` is empty, or answers a cup's question about later games. */
export const ACCEPT: ActionId<"board" | "game" | "token"> = actionId("li-accept", "board", "game", "token");
export const SHOW_ODDITY: ActionId<"board"> = actionId("li-why", "board");
export const SHOW_MARKED: ActionId<"event" | "entry"> = actionId("li-marked", "event", "entry");

function acceptedText(say: Say, card: BoardCard): string {
  const isPlaying = onLichess(card.board)?.state === "playing";
  return say("lichessRulings.accepted", { ...boardValues(say, card), isPlaying });
}

export const lichessRefusals: Wording<LichessRefusals> = {
  "lichess-game-differs": ({ boardId, gameId, mismatches }, say) => ({
    content: say("lichessRulings.gameDiffers", {
      oddities: say.list(mismatches.map((each) => say(`lichessOddities.${each}`))),
    }),
    buttons: [
      button(ACCEPT({ board: boardId, game: gameId, token: "" }), say("lichessRulings.acceptAnyway"), "danger"),
    ],
  }),
};

export const lichessHandlers: Handlers = [
  eventCommand({
    name: "director accept",
    started: true,
    rewrites: true,
    whole: "any",
    description: "lichessRulings.command",
    options: {
      board: boardOption,
      game: text("lichessRulings.gameOption"),
      round: roundOption("rulings.roundOption"),
    },
    run: async ({ services, actor, say }, { id: eventId }, values) =>
      acceptedText(say, await acceptLichessGame(services, actor, { eventId, ...values })),
  }),
  updating(ACCEPT, async ({ services, actor, say }, { board, game, token }) =>
    acceptedText(say, await acceptLichessGame(services, actor, { boardId: board, game, confirmed: token })),
  ),
  replying(SHOW_ODDITY, async ({ services, actor, say }, { board }) => {
    await checkDirector(services, actor);
    const card = await getBoardCard(services, actor, board);
    const { hold, url } = (card && onLichess(card.board)) ?? {};
    if (!card || !hold) throw new ClubError("pairing-gone", {});
    return {
      content: say("lichessRulings.held", { ...boardValues(say, card), oddity: say(`lichessOddities.${hold}`) }),
      buttons: [url !== undefined && linkButton(url, say("lichessRulings.seeGame")), setResultButton(say, board)],
    };
  }),
  replying(SHOW_MARKED, async ({ services, actor, say }, { event, entry }) => {
    const { name } = await getMarkedEntry(services, actor, event, entry);
    return say("lichessRulings.marked", { name: bold(name) });
  }),
];
