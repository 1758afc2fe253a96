/** From each meaning to its words, which have commas between them. */
export type WordLists = Readonly<Record<string, string>>;

/** With plain spaces and apostrophes too, since phones and `Intl` write others. */
export function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ß", "ss").replaceAll("’", "'").replace(/\s+/g, " ");
}

function keyOf(words: string): string {
  return withoutAccents(words)
    .toLowerCase()
    .replace(/[ '-]+/g, " ")
    .replace(/(?<=.)\.$/, "")
    .trim();
}

/** A pattern for any of these entries, the longest first. */
export function anyOf(entries: Iterable<string>): string {
  const keys = [...entries].map(keyOf).filter(Boolean);
  const patterns = keys.sort((one, other) => other.length - one.length).map((key) => key.replace(/[.$()]/g, "\\$&"));
  return patterns.length > 0 ? `(?:${patterns.join("|").replaceAll(" ", "[ '-]+")})` : "(?!)";
}

export function entriesOf(list: string): string[] {
  return list.split(",").flatMap((entry) => entry.trim() || []);
}

/** The English for some languages' words. Where two lists have the same word, the first decides. */
export class Glossary {
  readonly #meanings: Map<string, string> = new Map();
  readonly #words: RegExp;

  /** `kept` is a pattern for text that stays as it is, whatever words it holds. */
  constructor(lists: readonly WordLists[], kept: string = "(?!)") {
    for (const [meaning, words] of lists.toReversed().flatMap((list) => Object.entries(list)))
      for (const entry of entriesOf(words)) this.#meanings.set(keyOf(entry), meaning);
    // The dot is an abbreviation's, and "jeden 2" is not the start of "jeden 20.".
    const word = String.raw`(?<!\p{L})${anyOf(this.#meanings.keys())}(?!\p{L})(?!(?<=\d)\d)(?:\.(?!\d))?`;
    this.#words = new RegExp(`(${kept})|${word}`, "giu");
  }

  /** Of the text as a whole. */
  meaningOf(text: string): string | undefined {
    return this.#meanings.get(keyOf(text));
  }

  /** Word by word. Unknown words stay, and so are refused by whatever reads the English. */
  translate(text: string, write: (meaning: string, word: string) => string = (meaning) => meaning): string {
    return withoutAccents(text).replace(this.#words, (word, kept) => kept ?? write(this.meaningOf(word) ?? word, word));
  }
}
