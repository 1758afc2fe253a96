import { cancelEvent, finishEvent, reopenEvent } from "@rookery/club/events";
import { type Handlers, oneOf, smallNumber, updating, wholeNumber } from "../../discord/actions.js";
import type { Context } from "../../discord/context.js";
import type { Message } from "../../discord/message.js";
import { bold, channelLink } from "../../discord/text.js";
import { CANCEL, FINISH, FINISH_OPEN, REOPEN } from "../buttons.js";
import { eventCommand } from "../options.js";
import { finishAll } from "../sections/desk.js";
import { askToCancelAll, reopenAll } from "../sections/together.js";
import { deskMessage } from "./desk.js";

async function finish({ services, actor, say }: Context, request: Parameters<typeof finishEvent>[2]): Promise<string> {
  const { name, round, channelId } = await finishEvent(services, actor, request);
  return say("eventEnding.finished", { event: bold(name), rounds: round, channel: channelLink(channelId) });
}

async function cancel({ services, actor, say }: Context, eventId: string, confirmed: boolean): Promise<string> {
  const { name } = await cancelEvent(services, actor, eventId, confirmed);
  return say("eventEnding.canceled", { event: bold(name) });
}

async function reopen(context: Context, eventId: string): Promise<Message> {
  const { name } = await reopenEvent(context.services, context.actor, eventId);
  return deskMessage(context, eventId, context.say("eventEnding.reopened", { event: bold(name) }));
}

export const endingHandlers: Handlers = [
  eventCommand({
    name: "director finish",
    started: true,
    description: "eventEnding.finishCommand",
    whole: (context, sections) => finishAll(context, sections[0].id, sections),
    run: (context, event) => finish(context, { eventId: event.id }),
  }),
  eventCommand({
    name: "director reopen",
    description: "eventEnding.reopenCommand",
    whole: reopenAll,
    run: (context, event) => reopen(context, event.id),
  }),
  eventCommand({
    name: "director cancel",
    description: "eventEnding.cancelCommand",
    whole: askToCancelAll,
    run: (context, event) => cancel(context, event.id, false),
  }),
  updating(FINISH, (context, { event, round }) => finish(context, { eventId: event, round: smallNumber(round) })),
  updating(FINISH_OPEN, (context, { event: eventId, open, version }) => {
    const score = oneOf(open, ["draw", "forfeit"]) === "draw" ? "==" : "--";
    return finish(context, { eventId, open: { score, version: wholeNumber(version) } });
  }),
  updating(CANCEL, (context, { event }) => cancel(context, event, true)),
  updating(REOPEN, (context, { event }) => reopen(context, event)),
];
