import { listArenas } from "@rookery/club/arenas";
import { dateOf, getParent, type Listed, listEvents, listPlayerEvents } from "@rookery/club/events";
import { type Say, scoreValues } from "@rookery/words";
import { type Handlers, replying, smallNumber, updating } from "../../discord/actions.js";
import { command, optional } from "../../discord/commands.js";
import type { Context } from "../../discord/context.js";
import { button, type Message, menu } from "../../discord/message.js";
import { turnButtons } from "../../discord/paging.js";
import { bold, channelLink, dotted, fitted, lines, plain, timestamp } from "../../discord/text.js";
import { playerOption } from "../../members/records.js";
import { livePageButtons } from "../../pages/buttons.js";
import { LIST, OPEN_EVENT } from "../buttons.js";
import { stageOf } from "../options.js";
import { wholePost } from "../sections/post.js";

/** Stands in a button's id where a player's id would, for whoever taps it. */
const MINE = "me";

function eventLine(say: Say, { event, points }: Listed): string {
  const score =
    points !== undefined && event.round > 0 && say("eventList.score", { ...scoreValues(points), rounds: event.round });
  return lines(
    bold(event.name),
    dotted(timestamp(dateOf(event), "D"), stageOf(say, event), score, event.channelId && channelLink(event.channelId)),
  );
}

async function showList({ services, actor, say }: Context, player: string, page: number): Promise<Message> {
  const own = player
    ? await listPlayerEvents(services, actor, { player: player === MINE ? undefined : player, page })
    : undefined;
  const { events, hasMore } = own ?? (await listEvents(services, actor, page));
  const title = own
    ? say("eventList.playerTitle", { name: plain(own.player?.name ?? actor.name) })
    : say("eventList.title");
  const empty = say(own ? "eventList.noneForPlayer" : "eventList.none");
  const choices = events.map(({ event }) => ({ label: event.name, description: stageOf(say, event), value: event.id }));
  const whose = own?.player?.id ?? (own ? MINE : "");
  const arenas = (own || page > 0 ? [] : await listArenas(services, actor, 0)).map(({ name, channelId }) =>
    say("arena.listed", { name: bold(name), channel: channelLink(channelId) }),
  );
  return {
    content: fitted(say, arenas, 1000),
    embeds: [{ title, description: events.map((each) => eventLine(say, each)).join("\n") || empty }],
    rows: [
      [menu(OPEN_EVENT({}), say("eventList.pick"), choices)],
      [
        ...turnButtons(say, page, hasMore, (number) => LIST({ player: whose, page: number })),
        button(LIST({ player: own ? "" : MINE, page: 0 }), say(own ? "eventList.all" : "eventList.mine")),
      ],
    ],
  };
}

export const listHandlers: Handlers = [
  command({
    name: "event list",
    description: "eventList.command",
    options: { player: optional(playerOption("eventList.playerOption", "members")) },
    run: (context, { player }) => showList(context, player ?? "", 0),
  }),
  updating(LIST, (context, { player, page }) => showList(context, player, smallNumber(page))),
  replying(OPEN_EVENT, async (context, _values, { picked: [eventId = ""] }) =>
    wholePost(
      context.say,
      await getParent(context.services, context.actor, eventId),
      await livePageButtons(context, eventId),
    ),
  ),
];
