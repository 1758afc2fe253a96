import { z } from "zod";
import { LOCALES, type Translations } from "./locales.js";
import { allDifferent, text } from "./parse.js";

export const OptionType = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  mentionable: 9,
  number: 10,
  attachment: 11,
} as const;

/** A translation obeys the limits of the text that it stands for. */
function translations(each: z.ZodType<string>): z.ZodOptional<z.ZodType<Translations>> {
  const locale = z.string().refine((tag) => LOCALES.some((known) => known === tag), "is not one of Discord's locales");
  return z.record(locale, each).nullable().optional();
}

const nameSchema = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u, "must be 1 to 32 letters, digits, -, _ or '")
  .refine((name) => name === name.toLowerCase(), "must be lower case");
const naming = {
  name: nameSchema,
  name_localizations: translations(nameSchema),
  description: text(100),
  description_localizations: translations(text(100)),
};

export const choicesSchema = z
  .array(
    z.strictObject({
      name: text(100),
      name_localizations: translations(text(100)),
      value: z.union([z.string().max(100), z.number()]),
    }),
  )
  .max(25);

const valueOption = z
  .strictObject({
    type: z.literal([3, 4, 5, 6, 7, 8, 9, 10, 11]),
    ...naming,
    required: z.boolean().optional(),
    choices: choicesSchema.optional(),
    autocomplete: z.boolean().optional(),
    channel_types: z.array(z.int()).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine((option) => !(option.autocomplete && option.choices?.length), "autocomplete excludes choices")
  .refine((option) => choicesFit(option.type, option.choices ?? []), "a choice's value has the wrong type");

export function choicesFit(type: number, choices: readonly Choice[]): boolean {
  return choices.every(({ value }) => {
    if (type === OptionType.integer) return Number.isInteger(value);
    return typeof value === (type === OptionType.string ? "string" : "number");
  });
}

function isBranch({ type }: { type: number }): boolean {
  return type === OptionType.subcommand || type === OptionType.group;
}

function level<T extends { type: number; name: string; required?: boolean | undefined }>(
  item: z.ZodType<T>,
): z.ZodOptional<z.ZodType<T[]>> {
  return z
    .array(item)
    .max(25)
    .refine((items) => allDifferent(items.map(({ name }) => name)), "names must differ")
    .refine((items) => items.every(isBranch) || !items.some(isBranch), "subcommands exclude other options")
    .refine(
      (items) => items.every(({ required }, index) => !required || index === 0 || items[index - 1]?.required),
      "required options must come first",
    )
    .optional();
}

const subcommand = z.strictObject({ type: z.literal(OptionType.subcommand), ...naming, options: level(valueOption) });
const group = z.strictObject({ type: z.literal(OptionType.group), ...naming, options: level(subcommand) });

interface Described {
  name: string;
  name_localizations?: Translations;
  description: string;
  description_localizations?: Translations;
  options?: readonly Described[] | undefined;
  choices?: readonly Choice[] | undefined;
}

function longest(text: string, others: Translations): string {
  return Object.values(others ?? {}).reduce((most, each) => (each.length > most.length ? each : most), text);
}

/** Each text counts in its longest language. */
function characterCount(described: Described): number {
  const { name, name_localizations, description, description_localizations, options = [], choices = [] } = described;
  const own = [
    longest(name, name_localizations),
    longest(description, description_localizations),
    ...choices.map((choice) => longest(choice.name, choice.name_localizations) + choice.value),
  ];
  return options.reduce((sum, option) => sum + characterCount(option), own.join("").length);
}

const availability = {
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  dm_permission: z.boolean().nullish(),
  contexts: z.array(z.literal([0, 1, 2])).nullish(),
  integration_types: z.array(z.literal([0, 1])).nullish(),
  nsfw: z.boolean().optional(),
};

const command = z
  .strictObject({
    type: z.literal(1, "the sandbox has slash commands only").default(1),
    ...naming,
    options: level(z.discriminatedUnion("type", [subcommand, group, valueOption])),
    ...availability,
  })
  .refine((value) => characterCount(value) <= 8000, "over 8000 characters in all");

export const ENTRY_POINT = 4;

/** The command that launches an app's Activity. */
const entryPoint = z.strictObject({
  type: z.literal(ENTRY_POINT),
  ...naming,
  ...availability,
  handler: z.literal([1, 2]),
});

export const commandsSchema = z
  .array(z.discriminatedUnion("type", [command, entryPoint]))
  .max(100)
  .refine((commands) => allDifferent(commands.map(({ name }) => name)), "names must differ");

export type Choice = z.infer<typeof choicesSchema>[number];
export type ValueOption = z.infer<typeof valueOption>;
export type Command = z.infer<typeof command> & { id: string; guild_id?: string };
export type EntryPoint = z.infer<typeof entryPoint> & { id: string };
export type CommandOption = NonNullable<Command["options"]>[number];
