// A language that has the longest of each message's translations, in Cyrillic letters. So a screen that fits in it fits in
// every language, and whatever the bot writes in Latin letters has not come from the catalog.
import { catalogOf, LANGUAGES } from "@rookery/words";
import * as english from "@rookery/words/en";

/** Its dates are Cyrillic too, and its numbers have a decimal comma. */
export const PSEUDO = "bg";

const CYRILLIC = "абцдефгхийклмнопящрстувшъыз";
/** A message's first letter is replaced by the Chinese character this far on, plus its place in `KEYS`. */
const FIRST_MARK = 0x4e00;

/** ICU's syntax stands at an odd depth of braces, and commands between backticks. */
function translate(message: string, mark: string) {
  let [depth, isCode] = [0, false];
  const text = message.replace(/(?<=\d)\.(?=\d)/g, ",").replace(/[{}`a-z]/gi, (character) => {
    if (character === "{" || character === "}") depth += character === "{" ? 1 : -1;
    if (character === "`") isCode = !isCode;
    const index = character.toLowerCase().charCodeAt(0) - 97;
    return depth % 2 === 1 || isCode || index < 0 || index > 25 ? character : CYRILLIC[index]!;
  });
  return /^[^{]*\p{sc=Cyrillic}/u.test(text) ? text.replace(/\p{sc=Cyrillic}/u, mark) : mark + text;
}

const translations = LANGUAGES.slice(1).map(catalogOf);

export const KEYS: string[] = [];

export const pseudoCatalog = Object.fromEntries(
  Object.entries(english).map(([subject, messages]) => [
    subject,
    Object.fromEntries(
      Object.entries<string>(messages).map(([name, message]) => {
        if (name === "clockLocale") return [name, PSEUDO];
        const texts = [message, ...translations.map((catalog) => catalog[subject]?.[name] ?? "")];
        const longest = texts.reduce((best, text) => (text.length > best.length ? text : best));
        const mark = String.fromCharCode(FIRST_MARK + KEYS.push(`${subject}.${name}`) - 1);
        return [name, longest && translate(longest, mark)];
      }),
    ),
  ]),
);

export function keysIn(text: string) {
  return new Set(text.match(/\p{sc=Han}/gu)?.map((mark) => KEYS[mark.charCodeAt(0) - FIRST_MARK]!));
}
