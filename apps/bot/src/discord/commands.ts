import type { TypedKind } from "@rookery/words";
import { ApplicationCommandOptionType, ChannelType, type CommandInteractionOption, type GuildMember } from "discord.js";
import type { Answering, Context } from "./context.js";
import { outdatedRequest } from "./errors.js";
import type { Message } from "./message.js";
import type { Phrase } from "./text.js";
import { inEnglish, type Kinds } from "./typed.js";

export type Options = Readonly<Record<string, Option<unknown>>>;

export type Values<Declared extends Options> = {
  readonly [Name in keyof Declared]: ReturnType<Declared[Name]["read"]>;
};

/** A command's answer is private. What the channel should see, the club posts through its outbox. */
export interface Command<Declared extends Options = Options> {
  /** As typed, without the slash: `play`, `director create`. */
  readonly name: string;
  readonly description: Phrase;
  /** Required ones first. */
  readonly options?: Declared;
  run(context: Answering, values: Values<Declared>): Promise<Message | string>;
}

/** Gives `run` the types of the options, and in English those that have a `kind`. */
export function command<Declared extends Options>(declared: Command<Declared>): Command {
  const kinds = Object.fromEntries(Object.entries(declared.options ?? {}).map(([name, { kind }]) => [name, kind]));
  const run: Command<Declared>["run"] = (context, values) =>
    inEnglish(context, values, kinds as Kinds<Values<Declared>>, (english) => declared.run(context, english));
  return { ...declared, run } as Command;
}

/** A suggestion, made for one member and so in their language already. */
export interface Choice<Value = string> {
  readonly name: string;
  readonly value: Value;
}

/**
 * `others` holds the command's other options, which may be missing or half typed. A label must be among the suggestions
 * for its own beginning, up to " (" or " · ", since that is how it is traced back to its value.
 */
export type Completion = (
  context: Context,
  typed: string,
  others: Readonly<Record<string, string | undefined>>,
) => readonly Choice[] | Promise<readonly Choice[]>;

/** One of an option's fixed values. */
export interface FixedChoice<Value = string | number> {
  readonly name: Phrase;
  readonly value: Value;
}

/** What Discord is told about an option, before it is put into words. */
export interface Definition {
  readonly type: ApplicationCommandOptionType;
  readonly description: Phrase;
  readonly choices?: readonly FixedChoice[];
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly max_length?: number;
  readonly min_value?: number;
  readonly max_value?: number;
  readonly channel_types?: readonly ChannelType[];
}

/** One option of a command: what Discord is told about it, and how its value is read. */
export interface Option<Value> {
  readonly definition: Definition;
  readonly complete?: Completion;
  /** The command understands a suggestion's label as typed text, so none is traced back to its value. */
  readonly readsLabels?: boolean;
  /** What it holds, if that is written differently from one language to another. */
  readonly kind?: TypedKind | undefined;
  read(given: CommandInteractionOption | undefined): Value;
}

export interface Member {
  readonly accountId: string;
  readonly name: string;
  readonly isBot: boolean;
}

export interface Attached {
  readonly name: string;
  readonly url: string;
  readonly size: number;
}

function option<Value>(
  definition: Definition,
  read: (given: CommandInteractionOption) => Value | undefined,
): Option<Value> {
  return {
    definition: { ...definition, required: true },
    read(given: CommandInteractionOption | undefined): Value {
      const value = given?.type === definition.type && given ? read(given) : undefined;
      if (value === undefined) throw outdatedRequest();
      return value;
    },
  };
}

export function optional<Value>(required: Option<Value>): Option<Value | undefined> {
  return {
    ...required,
    definition: { ...required.definition, required: false },
    read: (given) => given && required.read(given),
  };
}

/** With `complete`, members can still send text that was never suggested. */
export function text(
  description: Phrase,
  more: { maxLength?: number; complete?: Completion; readsLabels?: boolean; kind?: TypedKind } = {},
): Option<string> {
  const { maxLength = 100, complete, readsLabels = false, kind } = more;
  const type = ApplicationCommandOptionType.String;
  return {
    ...option({ type, description, max_length: maxLength, ...(complete && { autocomplete: true }) }, ({ value }) =>
      String(value).replaceAll("\0", "").trim(),
    ),
    ...(complete && { complete, readsLabels }),
    kind,
  };
}

export function integer(description: Phrase, { min, max }: { min: number; max: number }): Option<number> {
  return option(
    { type: ApplicationCommandOptionType.Integer, description, min_value: min, max_value: max },
    ({ value }) => (typeof value === "number" && value >= min && value <= max ? value : undefined),
  );
}

export function choice<const Value extends string | number>(
  description: Phrase,
  choices: readonly FixedChoice<Value>[],
): Option<Value> {
  const numeric = typeof choices[0]?.value === "number";
  const type = numeric ? ApplicationCommandOptionType.Integer : ApplicationCommandOptionType.String;
  return option({ type, description, choices }, ({ value }) => choices.find((known) => known.value === value)?.value);
}

export function flag(description: Phrase): Option<boolean> {
  return option({ type: ApplicationCommandOptionType.Boolean, description }, ({ value }) => value === true);
}

export function member(description: Phrase): Option<Member> {
  return option(
    { type: ApplicationCommandOptionType.User, description },
    ({ user, member }) =>
      user && {
        accountId: user.id,
        name: (member as GuildMember | null)?.displayName ?? user.displayName,
        isBot: user.bot,
      },
  );
}

/** Gives the role's id. */
export function role(description: Phrase): Option<string> {
  return option({ type: ApplicationCommandOptionType.Role, description }, (given) => given.role?.id);
}

/** Gives a text channel's id. */
export function channel(description: Phrase): Option<string> {
  const type = ApplicationCommandOptionType.Channel;
  return option({ type, description, channel_types: [ChannelType.GuildText] }, (given) => given.channel?.id);
}

export function file(description: Phrase): Option<Attached> {
  return option(
    { type: ApplicationCommandOptionType.Attachment, description },
    ({ attachment }) => attachment && { name: attachment.name, url: attachment.url, size: attachment.size },
  );
}
