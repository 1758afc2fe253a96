import type { ChatLanguage, WordList } from "@rookery/words/chat";

/** Without capitals and accents, which members often leave out. */
export function plainWord(typed: string): string {
  return typed.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("ß", "ss");
}

function entriesOf(list: string): string[] {
  return list.split(",").map((entry) => plainWord(entry).trim().replace(/\s+/g, " "));
}

function byFirstWord(list: string): Map<string, string[][]> {
  const entries = new Map<string, string[][]>();
  for (const entry of entriesOf(list)) {
    const [first = "", ...rest] = entry.split(" ");
    entries.set(first, [...(entries.get(first) ?? []), [first, ...rest]]);
  }
  return entries;
}

function tableOf(table: string): Map<string, string> {
  return new Map(entriesOf(table).map((entry) => entry.split("=") as [string, string]));
}

/** A language's word lists, ready to be looked up. */
export class Vocabulary {
  readonly spellings: ReadonlyMap<string, string>;
  readonly numbers: ReadonlyMap<string, string>;
  readonly levels: ReadonlyMap<string, string>;
  readonly speeds: ReadonlyMap<string, string>;
  /** From a word to the first of its synonyms. */
  readonly #concepts: ReadonlyMap<string, string>;
  /** Every word of the phrases and the lists. Any other is a typo, a name, or about something else. */
  readonly known: ReadonlySet<string>;
  /** Each list's entries, by their first word. */
  readonly #lists: ReadonlyMap<string, ReadonlyMap<string, readonly (readonly string[])[]>>;

  constructor(language: ChatLanguage) {
    this.spellings = tableOf(language.spellings);
    this.numbers = tableOf(language.numbers);
    this.levels = tableOf(language.levels);
    this.speeds = tableOf(language.speeds);
    const { king, queen, rook, bishop, knight, pawn } = language.lists;
    const pieces = [pawn, king, queen, rook, bishop, knight].join();
    const groups = [...language.synonyms.map(entriesOf), entriesOf(pieces), [...this.levels.keys()]];
    this.#concepts = new Map(groups.reverse().flatMap((words) => words.map((word) => [word, words[0] ?? word])));
    this.#lists = new Map(Object.entries(language.lists).map(([name, list]) => [name, byFirstWord(list)]));
    const { phrases, lists, synonyms, ...others } = language;
    const texts = [...Object.values(phrases), ...Object.values(lists), ...synonyms, ...Object.values(others)];
    this.known = new Set(plainWord(texts.join(" ")).match(/\p{L}+/gu));
  }

  /** How many words the list's longest entry has that begins at `index`; 0 if none does. */
  lengthAt(list: WordList, words: readonly string[], index: number): number {
    let longest = 0;
    for (const entry of this.#lists.get(list)?.get(words[index] ?? "") ?? []) {
      if (entry.length <= longest) continue;
      if (entry.every((word, at) => words[index + at] === word)) longest = entry.length;
    }
    return longest;
  }

  isAt(list: WordList, words: readonly string[], index: number): boolean {
    return this.lengthAt(list, words, index) > 0;
  }

  /** Whether an entry ends just before `index`. */
  isBefore(list: WordList, words: readonly string[], index: number): boolean {
    return words.some((_, start) => start < index && this.lengthAt(list, words, start) === index - start);
  }

  /** Where the list's first entry in the words begins, or -1. */
  find(list: WordList, words: readonly string[]): number {
    return words.findIndex((_, index) => this.isAt(list, words, index));
  }

  has(list: WordList, words: readonly string[]): boolean {
    return this.find(list, words) >= 0;
  }

  without(list: WordList, words: readonly string[]): string[] {
    let end = 0;
    return words.filter((_, index) => {
      end = Math.max(end, index + this.lengthAt(list, words, index));
      return index >= end;
    });
  }

  /** What a word has in common with its synonyms. */
  conceptOf(word: string): string {
    return word === "@square" ? "@move" : (this.#concepts.get(word) ?? word);
  }

  first(list: WordList): string {
    const [entries] = this.#lists.get(list)?.values() ?? [];
    return entries?.[0]?.join(" ") ?? "";
  }
}
