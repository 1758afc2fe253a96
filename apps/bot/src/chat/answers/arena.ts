import { isLive as isLiveArena, searchArenas } from "@rookery/club/arenas";
import { isLive, listEvents } from "@rookery/club/events";
import { type Answer, type Handler, privately, runCommand, type Turn } from "./turn.js";
import { eventNamed, wordsShared } from "./which-event.js";

/** Without `arena`, the command takes the likeliest. */
type ArenaAnswer = (turn: Turn, arena: string | undefined) => Promise<Answer>;

/** This waits for a tap, since the way in comes with the member's own link. */
export function arenaJoin(turn: Turn, arena: string | undefined): Promise<Answer> {
  return privately(turn, "chat.choice.arena-join", (now) => runCommand(now, "arena join", { arena }));
}

export function arenaPause(turn: Turn, arena: string | undefined): Promise<Answer> {
  const run = (now: Turn): Promise<Answer> => runCommand(now, "arena pause", { arena });
  return privately(turn, "chat.choice.arena-pause", run, turn.context.say("chat.askAnswer"));
}

export function arenaTable(turn: Turn, arena: string | undefined): Promise<Answer> {
  return runCommand(turn, "arena table", { arena });
}

/** Whether any arena is open or running, and the one of them whose name the sentence fits best. */
async function liveArenas(turn: Turn): Promise<{ isAny: boolean; named: string | undefined }> {
  const live = (await searchArenas(turn.context.services, turn.context.scope, "")).filter(isLiveArena);
  const fits = live.map(({ id, name }) => ({ id, count: wordsShared(turn, name).length }));
  const most = Math.max(1, ...fits.map(({ count }) => count));
  const best = fits.filter(({ count }) => count === most);
  return { isAny: live.length > 0, named: best.length === 1 ? best[0]?.id : undefined };
}

export function inArena(answer: ArenaAnswer): Handler {
  return async (turn) => answer(turn, (await liveArenas(turn)).named);
}

/** "Sign me up" and "the table" mean an arena if they name one and no event, or if nothing else is on. */
export function orInArena(inEvent: Handler, answer: ArenaAnswer): Handler {
  return async (turn, isSure) => {
    const { isAny, named } = await liveArenas(turn);
    if (!isAny || (await eventNamed(turn, named !== undefined))) return inEvent(turn, isSure);
    const { events } = await listEvents(turn.context.services, turn.context.scope, 0);
    return named || !events.some(({ event }) => isLive(event)) ? answer(turn, named) : inEvent(turn, isSure);
  };
}
