import { type ClubEvent, isLive, listEvents, listPlayerEvents } from "@rookery/club/events";
import { anyEventHere } from "../../events/options.js";
import { plainWord } from "../reading/spelling.js";
import type { Turn } from "./turn.js";

/** The words of a name that the sentence has too. */
export function wordsShared({ details }: Turn, name: string): string[] {
  return plainWord(name)
    .split(/[^\p{L}\d]+/u)
    .filter((word) => details.nameWords.includes(word));
}

/** As "the pottery league" does, where the event is the Winter Open. */
export function namesSomethingElse({ details }: Turn, { name, section }: ClubEvent): boolean {
  const fullName = plainWord(`${section?.eventName ?? ""} ${name}`);
  return details.unknownWords.some((word) => !fullName.includes(word));
}

/**
 * The recent event whose name the sentence has most words of, as the option `event` takes it. Where several fit alike,
 * that is those words, so that the club asks which, or knows them for the sections of one event.
 */
export async function eventNamed(turn: Turn, onlyLive: boolean): Promise<string | undefined> {
  const { context, given } = turn;
  if (given.event) return given.event as string;
  const { events } = await listEvents(context.services, context.scope, 0);
  const fits = events
    .filter(({ event }) => !onlyLive || isLive(event))
    .map(({ event }) => ({ event, shared: wordsShared(turn, event.name) }));
  const most = Math.max(1, ...fits.map(({ shared }) => shared.length));
  const best = fits.filter(({ shared }) => shared.length === most);
  const live = best.filter(({ event }) => isLive(event));
  return live.length > 1 ? live[0]?.shared.join(" ") : (live[0] ?? best[0])?.event.id;
}

/** The event that is named, or else the only one that the member is in, or else the one that a command would mean. */
export async function ownEvent(turn: Turn): Promise<ClubEvent> {
  const { context } = turn;
  const { events } = await listPlayerEvents(context.services, context.actor, { page: 0 });
  const entered = events.filter(({ event }) => isLive(event));
  const only = entered.length === 1 ? entered[0]?.event.id : undefined;
  return anyEventHere(context, (await eventNamed(turn, true)) ?? only, false);
}
