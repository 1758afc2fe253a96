import type { ChatLanguage, Grammar } from "@rookery/words/chat";
import { correctTypo } from "./typos.js";

/** Without capitals and accents, which members often leave out. */
export function plainWord(typed: string): string {
  // Most words have nothing to drop, and training reads a great many.
  if (/^[a-z]*$/.test(typed)) return typed;
  return typed.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("ß", "ss").replaceAll("œ", "oe");
}

/** With one form for each letter, and one apostrophe. */
export function normalText(text: string): string {
  // `´` comes first, since normalizing would part it into a space and an accent.
  return text.replace(/[’‘´]/g, "'").normalize("NFKC");
}

export function entriesOf(list: string): string[] {
  return list.split(",").flatMap((entry) => entry.trim().replace(/\s+/g, " ") || []);
}

export function tableOf(table: string, keyOf: (written: string) => string = plainWord): Map<string, string> {
  const pairs = entriesOf(table).map((entry) => entry.split("="));
  return new Map(pairs.map(([key = "", value = ""]) => [keyOf(key), plainWord(value)]));
}

/** Below this many letters, the part of a word is too likely to be a known word by chance. */
const LEAST_PART = 4;

/** How a language's words are written, and miswritten. */
export class Spelling {
  /** Every word of the phrases and the lists. Any other is a typo, a name, or about something else. */
  readonly known: ReadonlySet<string>;
  /** The spellings of several words. */
  readonly idioms: readonly { readonly said: readonly string[]; readonly meant: readonly string[] }[];
  readonly #spellings: ReadonlyMap<string, string>;
  readonly #grammar: Grammar;
  readonly #endings: readonly string[];
  readonly #ordinalEndings: readonly string[];

  // The openings' table is left out, since its English "king" must not pass for a word of the language.
  constructor({ grammar, phrases, lists, synonyms, openings: _, ...others }: ChatLanguage) {
    const texts = [...Object.values(phrases), ...Object.values(lists), ...synonyms, ...Object.values(others)];
    this.known = new Set(plainWord(texts.join(" ")).match(/\p{L}+/gu));
    this.#spellings = tableOf(others.spellings, (key) => normalText(key).toLowerCase());
    this.#grammar = grammar;
    this.#endings = entriesOf(plainWord(grammar.endings));
    this.#ordinalEndings = entriesOf(plainWord(grammar.ordinalEndings));
    this.idioms = [...this.#spellings]
      .filter(([said]) => said.includes(" "))
      .map(([said, meant]) => ({
        said: said.split(" ").flatMap((word) => this.wordsIn(word)),
        meant: meant.split(" "),
      }));
  }

  /** What the language's spellings make of a word, if they have it. */
  writtenOut(typed: string): string[] | undefined {
    const plain = plainWord(typed);
    const spellings = this.#spellings;
    // An elision keeps its apostrophe: `d'` is not the `d` of "3d".
    const bare = plain.includes("'") ? plain.replace(/(?<=.)'(?=.)/g, "") : plain;
    return (spellings.get(typed.toLowerCase()) ?? spellings.get(plain) ?? spellings.get(bare))?.split(" ");
  }

  /** `l'adversaire` is `l'` and `adversaire`, and `Ben's` is `Ben` and `s`. A contraction of the spellings stays whole. */
  partsOf(typed: string): string[] {
    if (!typed.includes("'") || this.writtenOut(typed)) return [typed];
    return typed.split(/(?<=')/).map((part) => (this.writtenOut(part) ? part : part.replace("'", "")));
  }

  /** A word of the language's own data, as the same word in a message is read. */
  wordsIn(written: string): string[] {
    const parts = normalText(written)
      .split("-")
      .flatMap((word) => this.partsOf(word));
    return parts.flatMap((part) => this.writtenOut(part) ?? plainWord(part));
  }

  isOrdinalEnding(ending: string): boolean {
    return this.#ordinalEndings.includes(ending);
  }

  #withoutEnding(word: string): string | undefined {
    const stems = this.#endings.filter((ending) => word.endsWith(ending)).map(({ length }) => word.slice(0, -length));
    return [word, ...stems].find((stem) => stem.length >= LEAST_PART && this.known.has(stem));
  }

  #compound(word: string): string[] | undefined {
    for (let cut = LEAST_PART; cut <= word.length - LEAST_PART; cut++) {
      const [head, tail] = [this.#withoutEnding(word.slice(0, cut)), this.#withoutEnding(word.slice(cut))];
      if (head && tail) return [head, tail];
    }
    return undefined;
  }

  /** The known words that a strange one probably stands for. */
  guess(plain: string): string[] | undefined {
    const word = this.#withoutEnding(plain) ?? correctTypo(plain, this.known, this.#grammar.vowels);
    if (word) return [word];
    return this.#grammar.joinsWords ? this.#compound(plain) : undefined;
  }
}
