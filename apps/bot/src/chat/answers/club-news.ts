import {
  type BoardCard,
  type ClubEvent,
  getOwnPlayers,
  getRoundSheet,
  isLive,
  listEvents,
  teamOfEntry,
} from "@rookery/club/events";
import { listRecurrences } from "@rookery/club/recurring";
import type { Say } from "@rookery/words";
import { button } from "../../discord/message.js";
import type { Given } from "../../discord/questions.js";
import { bold, channelLink, dotted, lines, timestamp } from "../../discord/text.js";
import { JOIN, joinButton, myGameButton } from "../../events/buttons.js";
import { stageOf } from "../../events/options.js";
import { boardHeading, otherSide } from "../../events/words/cards.js";
import { byeText } from "../../events/words/results.js";
import { type Answer, type Handler, privately, runCommand, type Turn } from "./turn.js";
import { eventNamed, ownEvent } from "./which-event.js";

const MOST_SHOWN = 5;

async function aboutEvent(turn: Turn, command: string, options: Given = {}): Promise<Answer> {
  return runCommand(turn, command, { ...options, event: await eventNamed(turn, false) });
}

/** A command whose answer anybody could get, and so may be shown to all. */
export function showing(command: string): Handler {
  return (turn) => aboutEvent(turn, command);
}

export function pairings(turn: Turn): Promise<Answer> {
  const { round } = turn.details;
  return aboutEvent(turn, "event pairings", { round: round === "next" ? undefined : round });
}

/** The member's own team's match, or all matches for whoever is in none. A child's team would give its guardian away. */
export async function teamMatch(turn: Turn): Promise<Answer> {
  const { services, actor } = turn.context;
  const event = await ownEvent(turn);
  const entry = (await getOwnPlayers(services, actor, event.id)).find(({ own }) => own)?.entry;
  const round = turn.details.round === "next" ? event.round + 1 : turn.details.round;
  return runCommand(turn, "team match", { event: event.id, team: entry && teamOfEntry(event, entry.id)?.id, round });
}

/** A director's answer tells who is kept apart. */
export function whyPairing(turn: Turn): Promise<Answer> {
  const about = turn.details.isAboutPlace ? "place" : "pairing";
  return privately(turn, "chat.choice.why-pairing", (now) => aboutEvent(now, "event why", { about }));
}

function pairingLines(say: Say, card: BoardCard): string {
  const { event, board, me, game } = card;
  const opponent = otherSide(card, me?.id ?? "");
  const pairing = say("myGame.pairing", {
    own: me?.own === true,
    name: bold(me?.name ?? ""),
    isWhite: board.white === me?.id,
    opponent: bold(opponent.name),
    rating: opponent.rating ?? say("common.unrated"),
    account: "",
  });
  return lines(
    pairing,
    `-# ${dotted(bold(event.name), boardHeading(say, card), game?.threadId && channelLink(game.threadId))}`,
  );
}

async function withoutOpponent(turn: Turn): Promise<Answer> {
  const { services, actor, say } = turn.context;
  const event = await ownEvent(turn);
  const entry = (await getOwnPlayers(services, actor, event.id)).find((player) => player.entry)?.entry;
  const named = { event: bold(event.name) };
  if (!entry)
    return { content: say("myGame.notEntered", named), buttons: [isLive(event) && joinButton(say, event.id)] };
  if (!entry.own && turn.isPublic) return privately(turn, "chat.choice.opponent", withoutOpponent);
  const who = { own: entry.own, name: bold(entry.name) };
  if (entry.status !== "active") return say(`myGame.${entry.status}`, who);
  if (event.round === 0) return say("myGame.signedUp", who);
  const bye = (await getRoundSheet(services, actor, event.id)).byes.find(({ entryId }) => entryId === entry.id);
  const content = bye ? say("myGame.hasBye", { ...who, bye: byeText(say, event, bye) }) : say("chat.noOpenGame", named);
  return { content, buttons: [myGameButton(say, event.id)] };
}

/** The pairing is public already. Links to the game and buttons for its result are behind **My game**. */
export async function opponent(turn: Turn): Promise<Answer> {
  const { say } = turn.context;
  const cards = turn.boards.slice(0, MOST_SHOWN);
  if (!cards[0]) return withoutOpponent(turn);
  return {
    content: lines(...cards.map((card) => pairingLines(say, card))),
    buttons: [myGameButton(say, cards[0].event.id)],
  };
}

function wholeName({ name, section }: ClubEvent): string {
  return section?.eventName ?? name;
}

function comingLine(say: Say, event: ClubEvent): string {
  const { start, rounds } = event.settings;
  const name = bold(wholeName(event));
  if (event.state !== "open") return dotted(name, stageOf(say, event));
  if (start === null) return say("chat.openEvent", { event: name, rounds });
  return say("chat.comingEvent", { event: name, rounds, time: timestamp(start, "F"), when: timestamp(start, "R") });
}

export async function nextEvent(turn: Turn): Promise<Answer> {
  const { services, actor, say } = turn.context;
  const live = (await listEvents(services, actor, 0)).events.map(({ event }) => event).filter(isLive);
  const wholes = [...new Map(live.map((event) => [event.section?.parentId ?? event.id, event])).values()];
  const startOf = ({ settings }: ClubEvent): number => settings.start ?? Number.MAX_SAFE_INTEGER;
  const open = wholes.filter(({ state }) => state === "open").sort((one, other) => startOf(one) - startOf(other));
  const shown = [...open, ...wholes.filter(({ state }) => state !== "open")].slice(0, MOST_SHOWN);
  const content = lines(...shown.map((event) => comingLine(say, event)));
  if (open.length > 0) {
    const buttons = open
      .slice(0, MOST_SHOWN)
      .map((event) =>
        button(JOIN({ event: event.id, player: "" }), say("chat.joinButton", { event: wholeName(event) }), "success"),
      );
    return { content, buttons };
  }
  const recurs = (await listRecurrences(services, actor)).some(({ stopped }) => !stopped);
  if (!recurs) return lines(say("chat.noNextEvent"), content || false);
  const recurring = await runCommand(turn, "recurring list");
  return typeof recurring === "string" ? recurring : { ...recurring, content };
}

export function rating(turn: Turn): Promise<Answer> {
  const { people, details } = turn;
  const [person] = people;
  const whose = person?.hasAccount ? { member: { accountId: person.id } } : { player: person?.id ?? details.stranger };
  return runCommand(turn, "rating", { ...whose, list: details.isAboutBlitz ? "blitz" : undefined });
}

export function leaderboard(turn: Turn): Promise<Answer> {
  return runCommand(turn, "leaderboard", { list: turn.details.isAboutBlitz ? "blitz" : undefined });
}
