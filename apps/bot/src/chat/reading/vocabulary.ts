import type { ChatLanguage, Grammar, WordList } from "@rookery/words/chat";
import { entriesOf, plainWord, Spelling, tableOf } from "./spelling.js";

type Entry = readonly string[];

const [GAP, CLAUSE_START, CLAUSE_END] = ["…", "^", "$"];

export function isPause(word: string): boolean {
  return word === "," || word === "?";
}

/** Where each of the entry's words after the first `done` stands, if they begin at `index`. */
export function placesOf(entry: Entry, words: readonly string[], index: number, done = 0): number[] | undefined {
  const next = entry[done];
  if (next === undefined) return [];
  if (next === CLAUSE_START)
    return isPause(words[index - 1] ?? ",") ? placesOf(entry, words, index, done + 1) : undefined;
  const isAtEnd = isPause(words[index] ?? ",");
  if (next === CLAUSE_END) return isAtEnd ? [] : undefined;
  if (next === GAP)
    return placesOf(entry, words, index, done + 1) ?? (isAtEnd ? undefined : placesOf(entry, words, index + 1, done));
  const later = words[index] === next ? placesOf(entry, words, index + 1, done + 1) : undefined;
  return later && [index, ...later];
}

/** A language's word lists, ready to be looked up. */
export class Vocabulary {
  readonly grammar: Grammar;
  readonly spelling: Spelling;
  readonly numbers: ReadonlyMap<string, string>;
  readonly levels: ReadonlyMap<string, string>;
  readonly speeds: ReadonlyMap<string, string>;
  readonly openings: ReadonlyMap<string, string>;
  /** From a word to the first of its synonyms. */
  readonly #concepts: ReadonlyMap<string, string>;
  /** Each list's entries, by their first word. */
  readonly #lists: ReadonlyMap<string, ReadonlyMap<string, readonly Entry[]>>;

  constructor(language: ChatLanguage) {
    this.grammar = language.grammar;
    this.spelling = new Spelling(language);
    this.numbers = tableOf(language.numbers);
    this.levels = tableOf(language.levels);
    this.speeds = tableOf(language.speeds);
    this.openings = tableOf(language.openings);
    const { king, queen, rook, bishop, knight, pawn } = language.lists;
    const pieces = [pawn, king, queen, rook, bishop, knight].join();
    const groups = [...language.synonyms, pieces, [...this.levels.keys()].join()].map(plainWord).map(entriesOf);
    this.#concepts = new Map(groups.reverse().flatMap((words) => words.map((word) => [word, words[0] ?? word])));
    this.#lists = new Map(Object.entries(language.lists).map(([name, list]) => [name, this.#byFirstWord(list)]));
  }

  #byFirstWord(list: string): Map<string, Entry[]> {
    const entries = new Map<string, Entry[]>();
    for (const written of entriesOf(list)) {
      const words = written.split(" ").flatMap((word) => (word === GAP ? word : this.spelling.wordsIn(word)));
      // By itself a word keeps its other sense, as "second" does.
      const entry = words.map((word) => (words.length > 1 && this.numbers.has(word) ? "@number" : word));
      const first = entry.find((word) => word !== CLAUSE_START) ?? "";
      entries.set(first, [...(entries.get(first) ?? []), entry]);
    }
    return entries;
  }

  /** The places of the words of the list's longest entry that begins at `index`. */
  #placesAt(list: WordList, words: readonly string[], index: number): readonly number[] {
    let longest: readonly number[] = [];
    for (const entry of this.#lists.get(list)?.get(words[index] ?? "") ?? []) {
      const places = placesOf(entry, words, index);
      if (places && places.length > longest.length) longest = places;
    }
    return longest;
  }

  /** Over how many words the list's longest entry that begins at `index` reaches; 0 if none does. */
  lengthAt(list: WordList, words: readonly string[], index: number): number {
    return (this.#placesAt(list, words, index).at(-1) ?? index - 1) + 1 - index;
  }

  isAt(list: WordList, words: readonly string[], index: number): boolean {
    return this.lengthAt(list, words, index) > 0;
  }

  /** Whether an entry ends just before `index`. */
  isBefore(list: WordList, words: readonly string[], index: number): boolean {
    return words.some((_, start) => start < index && this.lengthAt(list, words, start) === index - start);
  }

  /** Whether an entry fits with its `*` in the place of the word at `index`. */
  isAround(list: WordList, words: readonly string[], index: number): boolean {
    return this.has(list, this.without("filler", words.with(index, "*")));
  }

  /** Where the list's first entry in the words begins, or -1. */
  find(list: WordList, words: readonly string[]): number {
    return words.findIndex((_, index) => this.isAt(list, words, index));
  }

  has(list: WordList, words: readonly string[]): boolean {
    return this.find(list, words) >= 0;
  }

  without(list: WordList, words: readonly string[]): string[] {
    const taken: number[] = [];
    return words.filter((_, index) => {
      taken.push(...this.#placesAt(list, words, index));
      return !taken.includes(index);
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
