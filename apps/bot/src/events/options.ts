import { isRefusal } from "@rookery/club";
import { searchTimeZones } from "@rookery/club/clubs";
import {
  type ClubEvent,
  dateOf,
  type EventSettings,
  findEvent,
  getOwnPlayers,
  isLive,
  LONGEST_DESCRIPTION,
  MOST_ROUNDS,
  searchEntries,
  searchEvents,
} from "@rookery/club/events";
import type { Say } from "@rookery/words";
import { isCup } from "../cups/settings.js";
import {
  type Choice,
  type Command,
  type Completion,
  command,
  integer,
  type Option,
  type Options,
  optional,
  text,
  type Values,
} from "../discord/commands.js";
import type { Answering, Context } from "../discord/context.js";
import type { Message } from "../discord/message.js";
import type { Phrase } from "../discord/text.js";
import { typistFor } from "../discord/typed.js";
import { labelsOf } from "./words/names.js";
import { nameOfRound } from "./words/rounds.js";

/** A fixed table gives its number to its board, so this is also the highest board. */
export const HIGHEST_TABLE = 9999;

export function stageOf(say: Say, { state, round, settings }: ClubEvent): string {
  if (state === "running" && isCup(settings)) return nameOfRound(say, { settings }, round);
  return say("eventTerms.stage", { state, round, rounds: settings.rounds });
}

export function dayText(say: Say, date: number, timeZone: string): string {
  return say.date(date, { dateStyle: "medium", timeZone });
}

export function eventChoice(say: Say, event: ClubEvent): Choice {
  const day = dayText(say, dateOf(event), event.settings.zone);
  return { name: `${event.name} (${day}, ${stageOf(say, event)})`, value: event.id };
}

export function eventOption(description: Phrase, directing: boolean): Option<string | undefined> {
  return optional(
    text(description, {
      complete: async ({ services, actor, say }, typed) =>
        (await searchEvents(services, actor, typed, directing)).map((each) => eventChoice(say, each)),
    }),
  );
}

/** Which event a command means where several could be meant. */
interface Preference {
  /** The command is about play, so it prefers the running event to the next one, which is open for sign-up. */
  readonly started?: boolean;
  /** The command brings an event to this channel, so it ignores the event that is here already. */
  readonly elsewhere?: boolean;
  /** The command can change a finished event, so it asks which one is meant while another is running. */
  readonly rewrites?: boolean;
  /** The command is only for some kinds of event, so it passes over the others. */
  readonly suits?: (settings: EventSettings) => boolean;
}

function eventHere(
  { services, actor, place }: Context,
  typed: string | undefined,
  directing: boolean,
  { started, elsewhere, rewrites, suits }: Preference = {},
  player?: string,
): Promise<ClubEvent> {
  return findEvent(services, actor, { typed, place, directing, started, elsewhere, rewrites, suits, player });
}

/** The sections of one event. The first is one that is still going on, if any is. */
export type Sections = readonly [ClubEvent, ...ClubEvent[]];

/** Whether these are all sections of one event. */
export function areSections(events: readonly ClubEvent[]): boolean {
  return events.every(({ section }) => section && section.parentId === events[0]?.section?.parentId);
}

/** What is found where a command names an event in sections, and none of them. Any other failure is thrown on. */
function asSections(error: unknown): Sections {
  const events = isRefusal(error, "which-event") ? error.details.events : [];
  const [first, ...others] = events.toSorted((one, other) => Number(isLive(other)) - Number(isLive(one)));
  if (!first || !areSections(events)) throw error;
  return [first, ...others];
}

/** For suggestions, which come from all of an event's sections. */
export function anyEventHere(...search: Parameters<typeof eventHere>): Promise<ClubEvent> {
  return eventHere(...search).catch((error) => asSections(error)[0]);
}

/** Makes options suggest from the event that the command will act on. */
function suggestingFrom(options: Options, directing: boolean, preference: Preference): Options {
  const entries = Object.entries(options).map(([name, option]): [string, Option<unknown>] => {
    const { complete } = option;
    if (!complete) return [name, option];
    const inThatEvent: Completion = async (context, typed, others) => {
      const { id } = await anyEventHere(context, others.event, directing, { ...preference, rewrites: false });
      return complete(context, typed, { ...others, event: id });
    };
    return [name, { ...option, complete: inThatEvent }];
  });
  return Object.fromEntries(entries);
}

interface EventCommand<Declared extends Options> extends Omit<Command<Declared>, "run">, Preference {
  /** For a director's command that is not under /director. */
  readonly directing?: boolean;
  /** `isWhole`: the event is a section that stands for all of them. */
  run(context: Answering, event: ClubEvent, values: Values<Declared>, isWhole: boolean): Promise<Message | string>;

  /**
   * What it does for an event in sections when none is named: something for them all, or with `any` the same as in one of
   * them. By default it asks which.
   */
  readonly whole?:
    | "any"
    | ((context: Answering, sections: Sections, values: Values<Declared>) => Promise<Message | string>);
}

/** A command about one event. It gains the `event` option, and under /director refuses others at once. */
export function eventCommand<Declared extends Options>(declared: EventCommand<Declared>): Command {
  const { whole, started, suits, options = {} } = declared;
  const directing = declared.directing ?? declared.name.startsWith("director ");
  return command({
    ...declared,
    options: {
      ...(started || suits ? suggestingFrom(options, directing, declared) : options),
      event: eventOption("eventTerms.eventOption", directing),
    },
    run(context, all): Promise<Message | string> {
      const values = all as Values<Declared>;
      const { player, white } = all as { player?: string; white?: string };
      return eventHere(context, all.event, directing, declared, player ?? white).then(
        (event) => declared.run(context, event, values, false),
        (error) => {
          if (!whole) throw error;
          const sections = asSections(error);
          return whole === "any" ? declared.run(context, sections[0], values, true) : whole(context, sections, values);
        },
      );
    },
  });
}

/** Any player in the event. */
export function entryOption(description: Phrase, directing: boolean = true): Option<string> {
  return text(description, {
    async complete(context, typed, others): Promise<Choice[]> {
      const event = await anyEventHere(context, others.event, directing);
      const entries = await searchEntries(context.services, context.actor, event.id, typed);
      const labelOf = labelsOf(context.say, entries);
      return entries.map(({ id, status }) => ({
        name: context.say("eventTerms.entryChoice", { name: labelOf(id), status }),
        value: id,
      }));
    },
  });
}

export const ownPlayerOption: Option<string | undefined> = optional(
  text("eventTerms.ownPlayerOption", {
    async complete(context, _typed, others): Promise<Choice[]> {
      const event = await anyEventHere(context, others.event, false);
      const players = await getOwnPlayers(context.services, context.actor, event.id);
      return players.map(({ id, name }) => ({ name, value: id }));
    },
  }),
);

export const boardOption: Option<number> = integer("rulings.boardOption", { min: 1, max: HIGHEST_TABLE });

export function roundOption(description: Phrase): Option<number | undefined> {
  return optional(integer(description, { min: 1, max: MOST_ROUNDS }));
}

export const descriptionOption: Option<string | undefined> = optional(
  text("settingHints.description", { kind: "text", maxLength: LONGEST_DESCRIPTION }),
);

export async function zoneChoices(context: Context, typed: string): Promise<Choice[]> {
  return searchTimeZones((await typistFor(context)).inEnglish("zone", typed)).map((zone) => ({
    name: zone,
    value: zone,
  }));
}

export function zoneOption(description: Phrase): Option<string | undefined> {
  return optional(
    text(description, {
      kind: "zone",
      complete: zoneChoices,
    }),
  );
}
