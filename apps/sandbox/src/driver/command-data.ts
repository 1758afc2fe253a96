import { type Command, type CommandOption, OptionType, type ValueOption } from "../schemas/commands.js";
import { localized } from "../schemas/locales.js";
import { bitsOf, permissionsIn } from "../world/permissions.js";
import type { ChannelRecord } from "../world/records.js";
import type { World } from "../world/world.js";
import { badInput, idOf, type Resolver, type Value } from "./resolver.js";

export type OptionValues = Readonly<Record<string, Value | undefined>>;

/** Something that can be run: a command without subcommands, or one subcommand. */
export interface Runnable {
  readonly command: Command;
  /** Such as "director create". */
  readonly name: string;
  readonly description: string;
  readonly options: readonly ValueOption[];
}

function isValueOption(option: CommandOption): option is ValueOption {
  return option.type !== OptionType.subcommand && option.type !== OptionType.group;
}

function inLanguage(option: ValueOption, locale: string): ValueOption {
  const choices = option.choices?.map((each) => ({
    ...each,
    name: localized(each.name, each.name_localizations, locale),
  }));
  const description = localized(option.description, option.description_localizations, locale);
  return { ...option, description, ...(choices && { choices }) };
}

function leaves(
  command: Command,
  node: Command | Exclude<CommandOption, ValueOption>,
  name: string,
  locale: string,
): Runnable[] {
  const options: readonly CommandOption[] = node.options ?? [];
  if (options.every(isValueOption)) {
    const description = localized(node.description, node.description_localizations, locale);
    return [{ command, name, description, options: options.map((option) => inLanguage(option, locale)) }];
  }
  return options.flatMap((option) =>
    isValueOption(option) ? [] : leaves(command, option, `${name} ${option.name}`, locale),
  );
}

/** What Discord would offer this user in this channel, described in their language. */
export function runnables(world: World, channel: ChannelRecord, userId: string): Runnable[] {
  const held = permissionsIn(world, channel, userId);
  const isOffered = ({ contexts, dm_permission, default_member_permissions: required }: Command): boolean => {
    if (!channel.guildId) return contexts ? contexts.includes(1) : dm_permission !== false;
    const needed = required === "0" ? bitsOf("Administrator") : BigInt(required ?? 0);
    return (contexts?.includes(0) ?? true) && (held & needed) === needed;
  };
  return ["global", channel.guildId ?? ""]
    .flatMap((scope) => world.commands.get(scope)?.commands ?? [])
    .filter(isOffered)
    .flatMap((command) => leaves(command, command, command.name, world.user(userId).locale ?? "en-US"));
}

export function checkRange(what: string, amount: number, least: number, most: number): void {
  if (amount < least) badInput(`${what} must be at least ${least}.`);
  if (amount > most) badInput(`${what} must be at most ${most}.`);
}

function optionValue(option: ValueOption, value: Value, resolver: Resolver): string | number | boolean {
  const { name, type, choices = [] } = option;
  if (choices.length > 0) {
    const choice = choices.find((item) => item.value === value) ?? choices.find((item) => item.name === value);
    return choice?.value ?? badInput(`"${name}" must be one of ${choices.map((item) => item.value).join(", ")}.`);
  }
  switch (type) {
    case OptionType.string:
      if (typeof value !== "string") return badInput(`"${name}" must be text.`);
      checkRange(`The length of "${name}"`, value.trim().length, option.min_length || 1, option.max_length ?? 6000);
      return value.trim();
    case OptionType.integer:
    case OptionType.number:
      if (typeof value !== "number" || !Number.isFinite(value)) return badInput(`"${name}" must be a number.`);
      if (type === OptionType.integer && !Number.isSafeInteger(value)) badInput(`"${name}" must be a whole number.`);
      checkRange(`"${name}"`, value, option.min_value ?? -Infinity, option.max_value ?? Infinity);
      return value;
    case OptionType.boolean:
      return typeof value === "boolean" ? value : badInput(`"${name}" must be true or false.`);
    case OptionType.user:
      return resolver.user(value);
    case OptionType.channel:
      return resolver.channel(value, option.channel_types);
    case OptionType.role:
      return resolver.role(value);
    case OptionType.mentionable:
      return resolver.mentionable(value);
    case OptionType.attachment:
      return resolver.file(value);
  }
}

/** A command interaction's data. With `focused` it is a completion's, where options may be missing or half typed. */
export function commandData(runnable: Runnable, values: OptionValues, resolver: Resolver, focused?: string): object {
  const { command, options } = runnable;
  const stray = Object.keys(values).find((key) => !options.some(({ name }) => name === key));
  if (stray) {
    badInput(`/${runnable.name} has no option "${stray}". It has: ${options.map(({ name }) => name).join(", ")}.`);
  }
  const given = options.flatMap((option): object[] => {
    const { name, type } = option;
    const value = values[name];
    if (value === undefined) return option.required && !focused ? badInput(`/${runnable.name} needs "${name}".`) : [];
    if (name === focused) return [{ name, type, value: String(value), focused: true }];
    if (focused) return [{ name, type, value: typeof value === "object" ? idOf(value) : value }];
    return [{ name, type, value: optionValue(option, value, resolver) }];
  });
  const nested = runnable.name
    .split(" ")
    .slice(1)
    .reverse()
    .reduce((inner, name, depth) => {
      return [{ name, type: depth === 0 ? OptionType.subcommand : OptionType.group, options: inner }];
    }, given);
  const { id, name, type, guild_id } = command;
  return { id, name, type, guild_id, options: nested, resolved: resolver.resolved };
}
