import { getOwnByes, type OwnByes, requestOwnBye } from "@rookery/club/events";
import { type Say, scoreValues } from "@rookery/words";
import { type Handlers, smallNumber, updating } from "../../discord/actions.js";
import { flag, optional } from "../../discord/commands.js";
import type { Context } from "../../discord/context.js";
import { type Message, MOST_OPTIONS, menu } from "../../discord/message.js";
import { bold, lines } from "../../discord/text.js";
import { BYES, PICK_BYE } from "../buttons.js";
import { eventCommand, ownPlayerOption, roundOption } from "../options.js";
import { byeText } from "../words/results.js";
import { whichPlayer } from "./entry.js";

function byesMessage(say: Say, { event, entry, coming, left, rounds }: OwnByes, lead?: string): Message {
  const free = left > 0 ? rounds : [];
  const options = [
    ...coming
      .filter(({ source }) => source === "member")
      .map(({ round }) => ({ label: say("ownByes.cancelChoice", { round }), value: `-${round}` })),
    ...free.map((round) => ({ label: say("eventTerms.round", { round }), value: String(round) })),
  ].slice(0, MOST_OPTIONS);
  const held = say.list(
    coming.slice(0, 20).map((bye) => say("ownByes.heldBye", { round: bye.round, bye: byeText(say, event, bye) })),
  );
  const content = lines(
    lead,
    coming.length > 0 &&
      say("ownByes.sitsOut", { own: entry.own, name: bold(entry.name), rounds: held, event: bold(event.name) }),
    free.length > 0
      ? say("ownByes.offer", { ...scoreValues(event.settings.points.halfBye), left })
      : say("ownByes.noneLeft"),
  );
  return { content, rows: [[menu(PICK_BYE({ event: event.id, player: entry.id }), say("ownByes.pick"), options)]] };
}

async function showByes(context: Context, eventId: string, player?: string): Promise<Message> {
  const question = player ? undefined : await whichPlayer(context, eventId, BYES, context.say("ownByes.who"));
  return question ?? byesMessage(context.say, await getOwnByes(context.services, context.actor, { eventId, player }));
}

async function changeBye(
  { services, actor, say }: Context,
  request: Parameters<typeof requestOwnBye>[2],
): Promise<Message> {
  const { isChanged, ...byes } = await requestOwnBye(services, actor, request);
  if (!request.cancel) return byesMessage(say, byes);
  const values = {
    own: byes.entry.own,
    name: bold(byes.entry.name),
    round: request.round,
    event: bold(byes.event.name),
  };
  return byesMessage(say, byes, say(isChanged ? "ownByes.cancelled" : "ownByes.noneToCancel", values));
}

export const byesHandlers: Handlers = [
  eventCommand({
    name: "event bye",
    description: "ownByes.command",
    options: {
      round: roundOption("ownByes.roundOption"),
      cancel: optional(flag("ownByes.cancelOption")),
      player: ownPlayerOption,
    },
    async run(context, event, { round, cancel, player }): Promise<Message> {
      if (round === undefined) return showByes(context, event.id, player);
      return changeBye(context, { eventId: event.id, player, round, cancel });
    },
  }),
  updating(BYES, (context, { event, player }) => showByes(context, event, player)),
  updating(PICK_BYE, (context, { event, player }, { picked: [value = ""] }) => {
    const round = smallNumber(value.replace(/^-/, ""));
    return changeBye(context, { eventId: event, player, round, cancel: value.startsWith("-") });
  }),
];
