import {
  answerOffer,
  claimGame,
  type GameChoice,
  getOwnGame,
  type OfferOutcome,
  offerDraw,
  resign,
  takeBack,
  takeSeek,
} from "@rookery/club/games";
import { type Action, type Handlers, replying, updating } from "../discord/actions.js";
import type { Answering, Context } from "../discord/context.js";
import { button, type Message } from "../discord/message.js";
import { claimButton } from "./board.js";
import { ACCEPT, ASK_RESIGN, CLAIM, DECLINE, DRAW, KEEP_PLAYING, RESIGN, TAKE_BACK } from "./buttons.js";
import { gameCommand, isInRoom, positionTapped } from "./choosing.js";
import { startedAnswer } from "./starting.js";
import { nameOf, outcomeLine, withDeadline } from "./words.js";

export async function outcomeWords(
  context: Context,
  { offer, outcome, game }: OfferOutcome,
): Promise<Message | string> {
  const { say } = context;
  if (outcome === "withdrawn") return say("offers.challengeWithdrawn");
  if (outcome === "declined") return game.kind === "engine" ? say("offers.engineDeclined") : say("offers.declined");
  if (outcome === "offered") return say(offer === "draw" ? "offers.drawOffered" : "offers.takeBackAsked");
  if (offer === "challenge") return startedAnswer(context, game);
  return offer === "draw" ? outcomeLine(say, game) : say("offers.takenBack");
}

/** Beside the board, what the thread shows anyway needs no private answer. */
async function answerTap(context: Answering, outcome: OfferOutcome): Promise<Message | string | undefined> {
  const unseen = outcome.offer === "challenge" || (outcome.game.kind === "engine" && outcome.outcome === "declined");
  if (unseen || !isInRoom(context, outcome.game)) return outcomeWords(context, outcome);
  return context.dismiss();
}

function answering(id: typeof ACCEPT, accept: boolean): Action {
  return updating(id, async (context, { game, offer, version }) => {
    if (accept && offer === "seek")
      return startedAnswer(context, await takeSeek(context.services, context.actor, game));
    const input = { gameId: game, offer, offerVersion: version === "" ? undefined : Number(version), accept };
    return answerTap(context, await answerOffer(context.services, context.actor, input));
  });
}

async function claim({ services, actor, say }: Context, choice: GameChoice): Promise<string> {
  const game = await claimGame(services, actor, choice);
  const told = say("offers.claimed", { name: nameOf(game, game.turn) });
  return `${withDeadline(say, game, told)} ${say("offers.claimConsequence")}`;
}

export const offersHandlers: Handlers = [
  gameCommand("game accept", "offers.acceptCommand", async (context, game) =>
    outcomeWords(context, await answerOffer(context.services, context.actor, { ...game, accept: true })),
  ),
  gameCommand("game decline", "offers.declineCommand", async (context, game) =>
    outcomeWords(context, await answerOffer(context.services, context.actor, { ...game, accept: false })),
  ),
  gameCommand("game resign", "offers.resignCommand", async ({ services, actor, say }, game) =>
    outcomeLine(say, await resign(services, actor, { ...game, repost: true })),
  ),
  gameCommand("game draw", "offers.drawCommand", async (context, game) =>
    outcomeWords(context, await offerDraw(context.services, context.actor, game)),
  ),
  gameCommand("game takeback", "offers.takeBackCommand", async (context, game) =>
    outcomeWords(context, await takeBack(context.services, context.actor, { ...game, repost: true })),
  ),
  gameCommand("game claim", "offers.claimCommand", claim),
  answering(ACCEPT, true),
  answering(DECLINE, false),
  updating(DRAW, async (context, at) =>
    answerTap(context, await offerDraw(context.services, context.actor, positionTapped(at))),
  ),
  updating(TAKE_BACK, async (context, at) =>
    answerTap(context, await takeBack(context.services, context.actor, positionTapped(at))),
  ),
  // The button asks first, because it lies next to others under a thumb.
  replying(ASK_RESIGN, async (context, at) => {
    const { services, actor, say } = context;
    const game = await getOwnGame(services, actor, { gameId: at.game });
    const isWaiting = game[game.turn]?.accountId !== actor.accountId;
    return {
      content: say("offers.confirmResign"),
      rows: [
        [
          button(RESIGN(at), say("offers.resignButton"), "danger"),
          button(KEEP_PLAYING({}), say("offers.keepPlayingButton")),
        ],
        [isWaiting && claimButton(context, game)],
      ],
    };
  }),
  updating(RESIGN, async (context, at) => {
    const game = await resign(context.services, context.actor, { gameId: at.game });
    if (!isInRoom(context, game)) return outcomeLine(context.say, game);
    return context.dismiss();
  }),
  updating(KEEP_PLAYING, (context) => context.dismiss()),
  updating(CLAIM, (context, { game }) => claim(context, { gameId: game })),
];
