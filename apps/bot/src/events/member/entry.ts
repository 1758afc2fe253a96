import {
  allowsOwnByes,
  type ClubEvent,
  checkIn,
  checkinTime,
  getOwnPlayers,
  isLeague,
  type Joined,
  joinEvent,
  leaveEvent,
  playInsteadOfBye,
  tournamentSystem,
} from "@rookery/club/events";
import { isRoundRobin } from "@rookery/tournament";
import { type Say, scoreValues } from "@rookery/words";
import { isCup } from "../../cups/settings.js";
import { isKnockedOut, staysOutText } from "../../cups/withdrawal.js";
import { type ActionId, type Handlers, smallNumber, updating } from "../../discord/actions.js";
import type { Command } from "../../discord/commands.js";
import type { Context } from "../../discord/context.js";
import { button, type Message, MOST_OPTIONS } from "../../discord/message.js";
import { bold, lines, type Phrase, timestamp } from "../../discord/text.js";
import { ASK_LICHESS_NAME } from "../../members/link.js";
import { welcomeOffer } from "../../members/welcome.js";
import { ASK_ZONE, BYES, CHECK_IN, JOIN, LEAVE, myGameButton, PLAY_LATECOMER } from "../buttons.js";
import { lacksLichessAccount } from "../lichess/words.js";
import { eventCommand, ownPlayerOption } from "../options.js";
import { OWN_SECTIONS } from "../sections/buttons.js";

type PlayerAction = ActionId<"event" | "player">;

/** Asks a member who acts for several players which one is meant. Undefined if there is no need to ask. */
export async function whichPlayer(
  { services, actor, say }: Context,
  event: string,
  action: PlayerAction,
  question: string,
): Promise<Message | undefined> {
  const players = await getOwnPlayers(services, actor, event);
  const joining = action === JOIN;
  const choices = players.filter(
    ({ entry }) => joining || (entry && (entry.status !== "withdrawn" || action === CHECK_IN)),
  );
  if (choices.length < 2 && !(joining && choices[0] && !choices[0].own)) return undefined;
  const buttons = choices.map(({ id, name }) => button(action({ event, player: id }), name, "primary"));
  if (joining && !players.some(({ own }) => own))
    buttons.push(button(action({ event, player: actor.accountId }), say("entry.myself")));
  return { content: question, rows: [buttons.slice(0, MOST_OPTIONS)] };
}

export function joinedText(say: Say, { event, entry, outcome, latePoints, asked }: Joined): string {
  const { start, rounds } = event.settings;
  const who = { own: entry.own, name: bold(entry.name), event: bold(event.name) };
  const from = event.round < rounds && !isCup(event.settings) ? event.round + 1 : 0;
  if (outcome === "returned") return say("entry.returned", { ...who, from });
  if (outcome === "late") {
    return lines(
      say("entry.joinedLate", { ...who, from, ...scoreValues(latePoints) }),
      asked && say(asked.accountId ? "entry.byeHolderAsked" : "entry.byeHolderOffline", { name: bold(asked.name) }),
    );
  }
  if (event.state === "open" && event.checkinOpen) return say("entry.checkedIn", who);
  const checkinAt = event.state === "open" ? checkinTime(event.settings) : null;
  return lines(
    say(outcome === "unchanged" ? "entry.alreadyIn" : "entry.joined", who),
    event.state === "open" && start !== null && say("entry.startsAt", { time: timestamp(start, "F") }),
    checkinAt !== null && say("entry.checkinFrom", { time: timestamp(checkinAt, "t") }),
  );
}

export async function joinedMessage(context: Context, joined: Joined, again: PlayerAction): Promise<Message> {
  const { services, actor, say } = context;
  const { event, entry } = joined;
  const staysOut = await staysOutText(context, event, entry, entry.own);
  if (staysOut) return { content: staysOut };
  const ids = { event: event.id, player: entry.playerId };
  const welcome = entry.own ? await welcomeOffer(context) : undefined;
  const needsZone = isLeague(event.settings) && entry.timeZone === null;
  const needsLink = entry.own && lacksLichessAccount(event.settings, entry);

  const hasOthers = (await getOwnPlayers(services, actor, event.id)).length > 1 || !entry.own;
  const buttons = [
    needsZone && button(ASK_ZONE({}), say("entry.setZone"), "primary"),
    needsLink && button(ASK_LICHESS_NAME, say("eventButtons.linkLichess"), "primary"),
    hasOthers && button(again({ event: event.id, player: "" }), say("entry.anotherPlayer")),
    event.section?.isQuad === false && !entry.seeded && button(OWN_SECTIONS(ids), say("sections.change")),
    allowsOwnByes(event.settings, event.round) && button(BYES(ids), say("entry.takeBye")),
    button(LEAVE(ids), say("eventButtons.leave")),
  ];
  return {
    content: lines(
      joinedText(say, joined),
      needsZone && say("entry.needsZone"),
      needsLink && say("entry.needsLichess"),
      welcome && `\n${welcome.content}`,
    ),
    rows: [buttons, ...(welcome?.rows ?? [])],
  };
}

async function join(context: Context, eventId: string, player?: string): Promise<Message> {
  const question = player ? undefined : await whichPlayer(context, eventId, JOIN, context.say("entry.whoJoins"));
  return (
    question ?? joinedMessage(context, await joinEvent(context.services, context.actor, { eventId, player }), JOIN)
  );
}

async function arrive(context: Context, eventId: string, player?: string): Promise<Message> {
  const question = player ? undefined : await whichPlayer(context, eventId, CHECK_IN, context.say("entry.whoIsHere"));
  return (
    question ?? joinedMessage(context, await checkIn(context.services, context.actor, { eventId, player }), CHECK_IN)
  );
}

function consequenceOfLeaving(say: Say, { settings }: ClubEvent): string {
  if (isCup(settings)) return say("cup.left");
  return say(isRoundRobin(tournamentSystem(settings)) ? "entry.resultsMayNotCount" : "entry.resultsStay");
}

async function leave(context: Context, eventId: string, player?: string): Promise<Message> {
  const { services, actor, say } = context;
  const question = player ? undefined : await whichPlayer(context, eventId, LEAVE, say("entry.whoLeaves"));
  if (question) return question;
  const { event, entry, openBoard } = await leaveEvent(services, actor, { eventId, player });
  const isOut = await isKnockedOut(context, event, entry);
  return {
    content: lines(
      say("entry.left", {
        own: entry.own,
        name: bold(entry.name),
        event: bold(event.name),
      }),
      event.round > 0 && !isOut && consequenceOfLeaving(say, event),
      openBoard && say("entry.gameStillOpen", { board: openBoard.number }),
    ),
    buttons: [
      openBoard && myGameButton(say, eventId),
      !isOut && button(JOIN({ event: eventId, player: entry.playerId }), say("entry.joinAgain")),
    ],
  };
}

function ownCommand(name: string, description: Phrase, run: typeof join): Command {
  return eventCommand({
    name,
    description,
    whole: "any",
    options: { player: ownPlayerOption },
    run: (context, event: ClubEvent, { player }) => run(context, event.id, player),
  });
}

export const entryHandlers: Handlers = [
  ownCommand("event join", "entry.joinCommand", join),
  ownCommand("event leave", "entry.leaveCommand", leave),
  ownCommand("event checkin", "entry.checkinCommand", arrive),
  updating(JOIN, (context, { event, player }) => join(context, event, player)),
  updating(LEAVE, (context, { event, player }) => leave(context, event, player)),
  updating(CHECK_IN, (context, { event, player }) => arrive(context, event, player)),
  updating(PLAY_LATECOMER, async ({ services, actor, say }, { event, round, entry }) => {
    const seated = await playInsteadOfBye(services, actor, {
      eventId: event,
      round: smallNumber(round),
      entryId: entry,
    });
    return say("entry.playsInsteadOfBye", { round: seated.round });
  }),
];
