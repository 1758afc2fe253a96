import { type ClubEvent, checkIn, getOwnPlayers, isLive, joinEvent, listEvents } from "@rookery/club/events";
import { bold } from "../../discord/text.js";
import { CHECK_IN, JOIN } from "../../events/buttons.js";
import { joinedMessage, joinedText } from "../../events/member/entry.js";
import { anyEventHere } from "../../events/options.js";
import { type Answer, doOrAsk, type Handler, privately, runCommand, type Turn } from "./turn.js";
import { eventNamed, namesSomethingElse, ownEvent } from "./which-event.js";

const WAYS_IN = {
  join: { command: "event join", enter: joinEvent, again: JOIN, question: "chat.askJoin" },
  "check-in": { command: "event checkin", enter: checkIn, again: CHECK_IN, question: "chat.askCheckIn" },
} as const;

/** Whom a guardian acts for is asked in private, and always asked: "sign me up" may well mean the child. */
async function isGuardian({ context }: Turn, event: ClubEvent): Promise<boolean> {
  return (await getOwnPlayers(context.services, context.actor, event.id)).some(({ own }) => !own);
}

/** With one event running and the next open, whoever asks to join means the next. */
async function eventToJoin(turn: Turn): Promise<ClubEvent> {
  const { context } = turn;
  const live = (await listEvents(context.services, context.scope, 0)).events.filter(({ event }) => isLive(event));
  const open = live.filter(({ event }) => event.state === "open");
  const isPlain = open.length === 1 && live.every(({ event }) => event.channelId === open[0]?.event.channelId);
  return anyEventHere(context, (await eventNamed(turn, true)) ?? (isPlain ? open[0]?.event.id : undefined), false);
}

export function entering(way: keyof typeof WAYS_IN): Handler {
  const { command, enter, again, question } = WAYS_IN[way];
  return async (turn, isSure) => {
    const { services, actor, say } = turn.context;
    const event = await (way === "join" ? eventToJoin(turn) : ownEvent(turn));
    async function run(now: Turn): Promise<Answer> {
      if (!now.isPublic) return runCommand(now, command, { event: event.id });
      const joined = await enter(services, actor, { eventId: event.id });
      const rest = (later: Turn): Promise<Answer> => joinedMessage(later.context, joined, again);
      return privately(now, "chat.ownEntryButton", rest, joinedText(say, joined));
    }
    const asked = say(question, { event: bold(event.section?.eventName ?? event.name) });
    const isClear = isSure && !namesSomethingElse(turn, event) && !(await isGuardian(turn, event));
    return doOrAsk(turn, isClear, asked, [{ label: say(`chat.choice.${way}`), run }]);
  };
}

export async function leave(turn: Turn): Promise<Answer> {
  const { services, actor, say } = turn.context;
  const event = await ownEvent(turn);
  const named = { event: bold(event.name) };
  const players = await getOwnPlayers(services, actor, event.id);
  if (!players.some(({ entry }) => entry && entry.status !== "withdrawn")) return say("myGame.notEntered", named);
  const run = (now: Turn): Promise<Answer> => runCommand(now, "event leave", { event: event.id });
  return doOrAsk(turn, false, say("chat.askLeave", named), [{ label: say("chat.leaveButton"), style: "danger", run }]);
}

/** Without a round, the answer is the menu of rounds. */
export function asksBye(cancel: boolean): Handler {
  return async (turn, isSure) => {
    const { say } = turn.context;
    const event = await ownEvent(turn);
    const round = turn.details.round === "next" ? event.round + 1 : turn.details.round;
    const run = (now: Turn): Promise<Answer> => runCommand(now, "event bye", { event: event.id, round, cancel });
    if (await isGuardian(turn, event))
      return privately(turn, "chat.choice.bye", (now) => runCommand(now, "event bye", { event: event.id }));
    if (round === undefined) return run(turn);
    const question = say(cancel ? "chat.askCancelBye" : "chat.askBye", { round, event: bold(event.name) });
    const label = say(cancel ? "ownByes.cancelChoice" : "chat.byeButton", { round });
    return doOrAsk(turn, isSure && !namesSomethingElse(turn, event), question, [{ label, run }]);
  };
}
