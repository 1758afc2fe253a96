import { searchTimeZones } from "@rookery/club/clubs";
import {
  type ClubEvent,
  dateOf,
  findEvent,
  getOwnPlayers,
  LONGEST_DESCRIPTION,
  MOST_ROUNDS,
  searchEntries,
  searchEvents,
} from "@rookery/club/events";
import type { Say } from "@rookery/words";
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
import { labelsOf } from "./words/names.js";

/** A fixed table gives its number to its board, so this is also the highest board. */
export const HIGHEST_TABLE = 9999;

export function stageOf(say: Say, { state, round, settings }: ClubEvent): string {
  return say("eventTerms.stage", { state, round, rounds: settings.rounds });
}

export function dayText(say: Say, date: number, timeZone: string): string {
  return new Date(date).toLocaleDateString(say.locale, { dateStyle: "medium", timeZone });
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
}

function eventHere(
  { services, actor, place }: Context,
  typed: string | undefined,
  directing: boolean,
  { started, elsewhere, rewrites }: Preference = {},
): Promise<ClubEvent> {
  return findEvent(services, actor, { typed, place, directing, started, elsewhere, rewrites });
}

/** Makes options suggest from the event that a command about play acts on, and not from the next one's sign-up. */
function aboutPlay(options: Options, directing: boolean): Options {
  const entries = Object.entries(options).map(([name, option]): [string, Option<unknown>] => {
    const { complete } = option;
    if (!complete) return [name, option];
    const inRunningEvent: Completion = async (context, typed, others) => {
      const { id } = await eventHere(context, others.event, directing, { started: true });
      return complete(context, typed, { ...others, event: id });
    };
    return [name, { ...option, complete: inRunningEvent }];
  });
  return Object.fromEntries(entries);
}

interface EventCommand<Declared extends Options> extends Omit<Command<Declared>, "run">, Preference {
  /** For a director's command that is not under /director. */
  readonly directing?: boolean;
  run(context: Answering, event: ClubEvent, values: Values<Declared>): Promise<Message | string>;
}

/** A command about one event. It gains the `event` option, and under /director refuses others at once. */
export function eventCommand<Declared extends Options>(declared: EventCommand<Declared>): Command {
  const directing = declared.directing ?? declared.name.startsWith("director ");
  return command({
    ...declared,
    options: {
      ...(declared.started ? aboutPlay(declared.options ?? {}, directing) : declared.options),
      event: eventOption("eventTerms.eventOption", directing),
    },
    run: async (context, values) =>
      declared.run(context, await eventHere(context, values.event, directing, declared), values as Values<Declared>),
  });
}

/** Any player in the event. */
export function entryOption(description: Phrase, directing: boolean = true): Option<string> {
  return text(description, {
    async complete(context, typed, others): Promise<Choice[]> {
      const event = await eventHere(context, others.event, directing);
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
      const event = await eventHere(context, others.event, false);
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
  text("settingHints.description", { maxLength: LONGEST_DESCRIPTION }),
);

export function zoneOption(description: Phrase): Option<string | undefined> {
  return optional(
    text(description, {
      complete: (_context, typed) => searchTimeZones(typed).map((zone) => ({ name: zone, value: zone })),
    }),
  );
}
