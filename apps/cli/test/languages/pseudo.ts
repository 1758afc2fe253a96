// A language made of English, in Cyrillic letters and half as long again. Whatever the bot then writes in Latin letters
// has not come from the catalog.
import * as english from "@rookery/words/en";

/** Its dates are Cyrillic too, and its numbers have a decimal comma. */
export const PSEUDO = "bg";

const CYRILLIC = "абцдефгхийклмнопящрстувшъыз";

/** ICU's syntax stands at an odd depth of braces, and commands between backticks. */
function translate(message: string) {
  let [depth, isCode] = [0, false];
  return message.replace(/(?<=\d)\.(?=\d)/g, ",").replace(/[{}`a-z]/gi, (character) => {
    if (character === "{" || character === "}") depth += character === "{" ? 1 : -1;
    if (character === "`") isCode = !isCode;
    const index = character.toLowerCase().charCodeAt(0) - 97;
    if (depth % 2 === 1 || isCode || index < 0 || index > 25) return character;
    return CYRILLIC[index]!.repeat(/[aeiouy]/i.test(character) ? 2 : 1);
  });
}

export const KEYS: string[] = [];

/** Each message begins with its place in `KEYS`, as in ⟨17⟩. */
export const pseudoCatalog = Object.fromEntries(
  Object.entries(english).map(([subject, messages]) => [
    subject,
    Object.fromEntries(
      Object.entries<string>(messages).map(([name, message]) => {
        if (name === "clockLocale") return [name, PSEUDO];
        return [name, message && `⟨${KEYS.push(`${subject}.${name}`) - 1}⟩${translate(message)}`];
      }),
    ),
  ]),
);

export function keysIn(text: string) {
  return new Set([...text.matchAll(/⟨(\d+)⟩/g)].map(([, index]) => KEYS[Number(index)]!));
}
