import { LANGUAGES, type Say, speaker } from "@rookery/words";
import {
  type APIApplicationCommand,
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  type LocalizationMap,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from "discord.js";
import type { Command } from "./commands.js";
import { BotError } from "./errors.js";
import { type Phrase, worded } from "./text.js";

const GROUPS: Readonly<Record<string, Phrase>> = {
  director: "discord.groupDirector",
  event: "discord.groupEvent",
  game: "discord.groupGame",
  sections: "sections.group",
  cup: "cup.group",
  team: "teamCommands.group",
  arena: "arena.group",
  club: "discord.groupClub",
  series: "series.group",
  recurring: "recurring.group",
  privacy: "discord.groupPrivacy",
};

/** A new app also lets members install it for themselves, which would offer the commands in servers without the bot. */
const IN_SERVERS: Pick<RESTPostAPIChatInputApplicationCommandsJSONBody, "contexts" | "integration_types"> = {
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
};

type Translators = readonly (readonly [tag: Locale, say: Say])[];

/** A language's words go under each of Discord's tags for it, such as `es-ES` and `es-419`. */
function translatorsAmong(speakers: readonly Say[]): Translators {
  return Object.values(Locale).flatMap((tag) => {
    const say = speakers.findLast(({ locale }) => locale !== "en" && `${tag}-`.startsWith(`${locale}-`));
    return say ? [[tag, say] as const] : [];
  });
}

function translated(translators: Translators, phrase: Phrase): LocalizationMap {
  return Object.fromEntries(translators.map(([tag, say]) => [tag, worded(say, phrase)]));
}

function described(
  translators: Translators,
  phrase: Phrase,
): { description: string; description_localizations: LocalizationMap } {
  return { description: worded(speaker(), phrase), description_localizations: translated(translators, phrase) };
}

function optionsOf(translators: Translators, { options = {} }: Command): APIApplicationCommandBasicOption[] {
  return Object.entries(options).map(([name, { definition }]) => {
    const choices = definition.choices?.map((each) => ({
      value: each.value,
      name: worded(speaker(), each.name),
      name_localizations: translated(translators, each.name),
    }));
    const option = {
      ...definition,
      ...described(translators, definition.description),
      ...(choices && { choices }),
      name,
    };
    return option as APIApplicationCommandBasicOption;
  });
}

/**
 * The names of commands and options stay English, so that the manual and help between members work everywhere.
 * No default permissions are set, since they would hide /director from the director role. Use cases check instead.
 */
export function toDefinitions(
  commands: readonly Command[],
  speakers: readonly Say[] = LANGUAGES.map(speaker),
): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  const translators = translatorsAmong(speakers);
  const definitions = new Map<string, RESTPostAPIChatInputApplicationCommandsJSONBody>();
  for (const each of commands) {
    const [name = "", subcommand] = each.name.split(" ");
    const group = described(translators, GROUPS[name] ?? each.description);
    const definition = definitions.get(name) ?? { name, ...group, ...IN_SERVERS };
    definitions.set(name, definition);
    const options = optionsOf(translators, each);
    const type = ApplicationCommandOptionType.Subcommand;
    definition.options = subcommand
      ? [
          ...(definition.options ?? []),
          { type, name: subcommand, ...described(translators, each.description), options },
        ]
      : options;
  }
  return [...definitions.values()];
}

/** Without the fields that only Discord sets. */
function asDefinition(command: APIApplicationCommand): object {
  const { id: _id, application_id: _application, version: _version, ...definition } = command;
  return definition;
}

/**
 * Replaces the application's commands. Switching Activities on gives it an entry-point command, and Discord refuses
 * the whole list unless that one is sent back.
 */
export async function registerCommands(rest: REST, applicationId: string, commands: readonly Command[]): Promise<void> {
  const route = Routes.applicationCommands(applicationId);
  try {
    const query = new URLSearchParams({ with_localizations: "true" });
    const present = (await rest.get(route, { query })) as APIApplicationCommand[];
    const entryPoints = present.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
    await rest.put(route, { body: [...toDefinitions(commands), ...entryPoints.map(asDefinition)] });
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, " ").replace(/\.$/, "");
    throw new BotError(
      "registration-failed",
      `Discord accepted the token, but did not register the commands: ${cause}.`,
    );
  }
}
