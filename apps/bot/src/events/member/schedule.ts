import { zoneLabel } from "@rookery/club/clubs";
import { acceptTime, getBoardCard, proposeTime, setOwnTimeZone } from "@rookery/club/events";
import type { Say } from "@rookery/words";
import { type Handlers, opening, updating, wholeNumber } from "../../discord/actions.js";
import { flag, optional, text } from "../../discord/commands.js";
import { type Message, modal, type TextField } from "../../discord/message.js";
import { bold } from "../../discord/text.js";
import { inEnglish, typistFor } from "../../discord/typed.js";
import { ACCEPT_TIME, ASK_TIME, ASK_ZONE, PROPOSE_TIME, SAVE_ZONE } from "../buttons.js";
import { eventCommand, ownPlayerOption, roundOption, zoneOption } from "../options.js";
import { timeWords } from "../words/cards.js";
import { myGame } from "./my-game.js";

function zoneField(say: Say): TextField {
  return {
    id: "zone",
    label: say("schedule.zoneLabel"),
    description: say("schedule.zoneHint"),
    placeholder: "Europe/Oslo",
  };
}

function zoneSaved(say: Say, zone: string): string {
  return say("schedule.zoneSaved", { zone: bold(zoneLabel(zone)) });
}

export const scheduleHandlers: Handlers = [
  eventCommand({
    name: "event schedule",
    started: true,
    description: "schedule.command",
    options: {
      time: optional(text("schedule.timeOption", { kind: "time" })),
      accept: optional(flag("schedule.acceptOption")),
      zone: zoneOption("schedule.zoneOption"),
      round: roundOption("myGame.roundOption"),
      player: ownPlayerOption,
    },
    async run(context, { id: eventId }, { time, accept, zone, round, player }): Promise<Message | string> {
      const { services, actor, place, say } = context;
      const seat = { eventId, round, player, threadId: place.threadId };
      if (time) return timeWords(say, await proposeTime(services, actor, { ...seat, time, zone }));
      if (accept) return timeWords(say, await acceptTime(services, actor, seat));
      return zone ? zoneSaved(say, await setOwnTimeZone(services, actor, zone)) : myGame(context, eventId);
    },
  }),
  opening(ASK_TIME, async ({ services, actor, say }, { board }) => {
    const card = await getBoardCard(services, actor, board);
    const zone = [card?.white, card?.black].find((entry) => entry?.accountId === actor.accountId)?.timeZone;
    return modal(PROPOSE_TIME({ board: card?.board.id ?? "" }), say("eventButtons.proposeTime"), [
      {
        id: "time",
        label: say("schedule.timeLabel"),
        description: say("schedule.timeHint"),
        placeholder: say("schedule.timeExample"),
      },
      { ...zoneField(say), ...(zone && { value: zoneLabel(zone) }) },
    ]);
  }),
  updating(PROPOSE_TIME, (context, { board }, { fields: { time = "", zone } }) =>
    inEnglish(context, { time, zone }, { time: "time", zone: "zone" }, async (typed) =>
      timeWords(context.say, await proposeTime(context.services, context.actor, { boardId: board, ...typed })),
    ),
  ),
  updating(ACCEPT_TIME, async ({ services, actor, say }, { board, time }) =>
    timeWords(say, await acceptTime(services, actor, { boardId: board, time: wholeNumber(time) })),
  ),
  opening(ASK_ZONE, async ({ say }) => modal(SAVE_ZONE({}), say("schedule.zoneLabel"), [zoneField(say)])),
  updating(SAVE_ZONE, async (context, _values, { fields }) => {
    const zone = (await typistFor(context)).inEnglish("zone", fields.zone ?? "");
    return zoneSaved(context.say, await setOwnTimeZone(context.services, context.actor, zone));
  }),
];
