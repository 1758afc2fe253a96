import { everything } from "@rookery/bot/features";
import { toDefinitions } from "@rookery/bot/registration";
import type { Say } from "@rookery/words";

const LONGEST_TEXT = 100;
/** Of a command's names, descriptions and choices together, each counted in its longest language. */
const LONGEST_COMMAND = 8000;

type Translations = Partial<Record<string, string | null>> | null | undefined;

/** A command, an option or a choice. */
interface Part {
  readonly name: string;
  readonly name_localizations?: Translations;
  readonly description?: string;
  readonly description_localizations?: Translations;
  readonly value?: string | number;
  readonly options?: readonly Part[] | undefined;
  readonly choices?: readonly Part[] | undefined;
}

/** Each field of a command, with its text in every language. */
function fieldsOf(part: Part, above: string): { path: string; texts: [tag: string, text: string][] }[] {
  const path = `${above}${part.value ?? part.name}`;
  const field = (english: string, others?: Translations): ReturnType<typeof fieldsOf>[number] => ({
    path,
    texts: Object.entries({ en: english, ...others }),
  });
  return [
    field(part.name, part.name_localizations),
    field(part.description ?? String(part.value), part.description_localizations),
    ...[...(part.options ?? []), ...(part.choices ?? [])].flatMap((inner) => fieldsOf(inner, `${path} `)),
  ];
}

/** Discord refuses every command if one is too long. The total depends on all languages; the rest is told for `checked`. */
export function commandSizeFaults(speakers: readonly Say[], checked: readonly string[]): string[] {
  return toDefinitions(everything.commands, speakers).flatMap((command) => {
    const fields = fieldsOf(command, "/");
    const faults = fields.flatMap(({ path, texts }) =>
      texts.flatMap(([tag, text]) => {
        const language = checked.find((each) => `${tag}-`.startsWith(`${each}-`));
        const isTooLong = language && text.length > LONGEST_TEXT;
        return isTooLong ? `${language}: ${path} has ${text.length} characters of ${LONGEST_TEXT}: ${text}` : [];
      }),
    );
    const total = fields.reduce((sum, { texts }) => sum + Math.max(...texts.map(([, text]) => text.length)), 0);
    if (total > LONGEST_COMMAND)
      faults.push(`/${command.name} has ${total} characters of ${LONGEST_COMMAND}, each text in its longest language`);
    return [...new Set(faults)];
  });
}
