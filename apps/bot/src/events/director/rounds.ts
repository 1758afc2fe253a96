import { checkDirector } from "@rookery/club/clubs";
import {
  type EventSettings,
  eventVenue,
  getDesk,
  getRoundSheet,
  isLeague,
  type PairRequest,
  pairRound,
  pauseEvent,
  publishDraft,
  type Reseated,
  repairBoards,
  setBoard,
  unpaired,
  unpairRound,
} from "@rookery/club/events";
import type { PlainKey } from "@rookery/words";
import { describeFlag } from "@rookery/words/pairing";
import { isCup } from "../../cups/settings.js";
import { type Handlers, smallNumber, updating } from "../../discord/actions.js";
import { flag, optional, text } from "../../discord/commands.js";
import type { Context } from "../../discord/context.js";
import { button, type Message } from "../../discord/message.js";
import { pageButtons, pageOf } from "../../discord/paging.js";
import { retryingShortly } from "../../discord/posting.js";
import { channelLink, excerpt, fitted, lines } from "../../discord/text.js";
import {
  DISCARD,
  DRAFT,
  deskButton,
  PAIR,
  PAUSE,
  PUBLISH,
  pairUnseatedButton,
  REPAIR,
  relaxations,
  SEAT,
  UNPAIR,
} from "../buttons.js";
import { entryOption, eventCommand, roundOption } from "../options.js";
import { pairAll, parentDesk } from "../sections/desk.js";
import { publishAll, unpairAll } from "../sections/together.js";
import { withdrawDeparted } from "../server-members.js";
import { namesOf } from "../words/names.js";
import { boardLine } from "../words/results.js";
import { BOARDS_PER_PAGE, sheetEmbed } from "../words/sheet.js";
import { deskMessage } from "./desk.js";

/** So that the list still fits in a button's id, should the pairing need a decision. */
const MOST_NAMED_BOARDS = 8;

async function draftMessage(context: Context, event: string, wanted: string, feedback: string = ""): Promise<Message> {
  const { services, actor, say } = context;
  const { sheet } = await getDesk(services, actor, event);
  if (!sheet || sheet.round.publishedAt !== null) return deskMessage(context, event, say("eventRounds.noDraft"));
  const { id, number: round } = sheet.round;
  const page = pageOf(sheet.boards, BOARDS_PER_PAGE, wanted);
  return {
    content: lines(feedback, say("eventRounds.draftNote")),
    embeds: [sheetEmbed(say, sheet, page)],
    rows: [
      [
        button(PUBLISH({ event, id, force: "" }), say("eventButtons.publish"), "success"),
        unpaired(sheet).length > 0 && pairUnseatedButton(say, event, round),
        button(DISCARD({ event, id }), say("eventButtons.discard"), "danger"),
      ],
      [...pageButtons(say, page, (number) => DRAFT({ event, page: number })), deskButton(say, event)],
    ],
  };
}

async function pair(context: Context, request: PairRequest): Promise<Message> {
  const { services, actor, say } = context;
  const { eventId } = request;
  await checkDirector(services, actor);
  await retryingShortly(() => withdrawDeparted(context, eventId));
  const { event, round, flags } = await pairRound(services, actor, request);
  const nameOf = namesOf(say, flags.length > 0 ? (await getDesk(services, actor, eventId)).entries : []);
  const warnings = flags.map((each) => `⚠️ ${describeFlag(say, each, nameOf)}`);
  const notes = fitted(say, warnings, 1200);
  if (request.draft) return draftMessage(context, eventId, "0", notes);
  const paired = say(isCup(event.settings) ? "cup.begun" : "eventRounds.paired", {
    round,
    channel: channelLink(event.channelId),
  });
  return deskMessage(context, eventId, lines(paired, notes));
}

async function publish(context: Context, request: Parameters<typeof publishDraft>[2]): Promise<Message> {
  const round = await publishDraft(context.services, context.actor, request);
  return deskMessage(context, request.eventId, context.say("eventRounds.published", { round }));
}

async function unpair(context: Context, request: Parameters<typeof unpairRound>[2]): Promise<Message> {
  const { round, wasDraft } = await unpairRound(context.services, context.actor, request);
  const feedback = context.say(wasDraft ? "eventRounds.discarded" : "eventRounds.unpaired", { round });
  return deskMessage(context, request.eventId, feedback);
}

async function reseated(context: Context, { event, round, boardIds }: Reseated): Promise<Message> {
  const { services, actor, say } = context;
  if (round > event.round) return draftMessage(context, event.id, "0");
  const { boards, entries } = await getRoundSheet(services, actor, event.id, round);
  const nameOf = namesOf(say, entries);
  const changed = boards.filter(({ id }) => boardIds.includes(id)).map((board) => boardLine(say, board, nameOf, true));
  if (changed.length === 0) return deskMessage(context, event.id, say("eventRounds.unchanged"));
  return deskMessage(context, event.id, lines(say("eventRounds.reseated", { round }), fitted(say, changed, 1500)));
}

/** What a pause holds in an event with these settings. */
function pauseText(settings: EventSettings, paused: boolean): PlainKey {
  if (eventVenue(settings).isRealTime) return paused ? "liveEvent.paused" : "liveEvent.resumed";
  if (eventVenue(settings).hostsGames && settings.clock)
    return paused ? "eventRounds.clocksPaused" : "eventRounds.clocksResumed";
  if (isLeague(settings)) return paused ? "eventRounds.leaguePaused" : "eventRounds.leagueResumed";
  if (settings.countdownMinutes === null) return "eventRounds.nothingToPause";
  return paused ? "eventRounds.paused" : "eventRounds.resumed";
}

async function pause(context: Context, eventId: string, paused: boolean): Promise<Message> {
  const { settings, section } = await pauseEvent(context.services, context.actor, eventId, paused);
  return (section ? parentDesk : deskMessage)(context, eventId, context.say(pauseText(settings, paused)));
}

function boardsNamed(typed: string): number[] | "not-begun" | undefined {
  if (/^(all|not[- ]begun)$/i.test(typed)) return "not-begun";
  if (/^(none|0)$/i.test(typed)) return [];
  const numbers = /^\d{1,4}(?:[\s,;]+\d{1,4})*$/.test(typed) ? typed.split(/\D+/).map(Number) : [];
  return numbers.length > 0 && numbers.length <= MOST_NAMED_BOARDS ? numbers : undefined;
}

export const roundsHandlers: Handlers = [
  eventCommand({
    name: "director pair",
    description: "eventRounds.pairCommand",
    options: { draft: optional(flag("eventRounds.draftOption")) },
    whole: (context, [{ id }], { draft }) => pairAll(context, { eventId: id, draft }),
    run: (context, event, { draft }) => pair(context, { eventId: event.id, draft }),
  }),
  eventCommand({
    name: "director publish",
    description: "eventRounds.publishCommand",
    whole: (context, [{ id }]) => publishAll(context, id),
    run: (context, event) => publish(context, { eventId: event.id }),
  }),
  eventCommand({
    name: "director unpair",
    description: "eventRounds.unpairCommand",
    whole: unpairAll,
    run: (context, event) => unpair(context, { eventId: event.id }),
  }),
  eventCommand({
    name: "director board",
    description: "eventRounds.boardCommand",
    options: {
      white: optional(entryOption("eventRounds.whiteOption")),
      black: optional(entryOption("eventRounds.blackOption")),
      round: roundOption("eventRounds.roundOption"),
      again: optional(text("eventRounds.againOption", { kind: "word" })),
    },
    async run(context, { id: eventId }, { white, black, round, again }): Promise<Message | string> {
      const { services, actor, say } = context;
      if (white && black && !again)
        return reseated(context, await setBoard(services, actor, { eventId, white, black, round }));
      if (white || black || !again) return say("eventRounds.boardUsage");
      const boards = boardsNamed(again);
      if (!boards) return say("eventRounds.badBoardList", { typed: excerpt(again), most: MOST_NAMED_BOARDS });
      return reseated(context, await repairBoards(services, actor, { eventId, boards, ...(round && { round }) }));
    },
  }),
  eventCommand({
    name: "director pause",
    description: "eventRounds.pauseCommand",
    whole: "any",
    run: (context, event) => pause(context, event.id, true),
  }),
  eventCommand({
    name: "director resume",
    description: "eventRounds.resumeCommand",
    whole: "any",
    run: (context, event) => pause(context, event.id, false),
  }),
  updating(PAIR, (context, { event, round, draft, relax }) =>
    pair(context, { eventId: event, round: smallNumber(round), draft: draft !== "", relax: relaxations(relax) }),
  ),
  updating(DRAFT, (context, { event, page }) => draftMessage(context, event, page)),
  updating(PUBLISH, (context, { event, id, force }) =>
    publish(context, { eventId: event, roundId: id, asItIs: force !== "" }),
  ),
  updating(DISCARD, (context, { event, id }) => unpair(context, { eventId: event, roundId: id, onlyDraft: true })),
  updating(UNPAIR, (context, { event, id }) => unpair(context, { eventId: event, roundId: id })),
  updating(REPAIR, async (context, { event, round, boards, relax }) => {
    const chosen =
      boards === "not-begun" ? boards : boards.split(".").filter(Boolean).slice(0, MOST_NAMED_BOARDS).map(smallNumber);
    const request = { eventId: event, round: smallNumber(round), boards: chosen, relax: relaxations(relax) } as const;
    return reseated(context, await repairBoards(context.services, context.actor, request));
  }),
  updating(SEAT, async (context, { event, round, white, black, others }) => {
    const seating = { eventId: event, round: smallNumber(round), white, black, approvedWith: others };
    return reseated(context, await setBoard(context.services, context.actor, seating));
  }),
  updating(PAUSE, (context, { event, paused }) => pause(context, event, paused !== "")),
];
