import type * as english from "./en/chat/index.js";

/** What a member may mean. English is the model, and every language has phrases for each. */
export type Intent = keyof typeof english.phrases;

/** The lists by which a sentence's mood and details are read. `en/chat/vocabulary.ts` explains each. */
export type WordList = keyof typeof english.lists;

/** Entries such as `lvl=level`, separated by commas. */
type Table = string;

/** All that chat knows of a language: what `chat/index.ts` in its folder exports. */
export interface ChatLanguage {
  /**
   * What the classifier learns from. A `;` or a new line ends a phrase, `(a|b)` is a choice, and `[a|b]` one that may be
   * left out. `@member` stands for a mention or a name, and `@unknown` for any word that no phrase has.
   */
  readonly phrases: Readonly<Record<Intent, string>>;
  /** Sentences that ask for nothing, whichever request takes the place of their `*`. */
  readonly idleFrames: string;
  /** Sentences that mean the same as the request in the place of their `*`. */
  readonly politeFrames: string;
  /** Remarks that may stand before or after any message, and change nothing in what it asks. */
  readonly asides: string;
  /** Entries are separated by commas, and may have several words. */
  readonly lists: Readonly<Record<WordList, string>>;
  /** Each is a list of single words that count as alike, so that a phrase with one teaches the others. */
  readonly synonyms: readonly string[];
  /** Contractions and slang, written out. */
  readonly spellings: Table;
  readonly numbers: Table;
  /** Words for the engine's levels. */
  readonly levels: Table;
  /** Words for a time control, with what the option `time` would take. */
  readonly speeds: Table;
}

/** For the `locale` of a speaker. It is loaded on demand, since most programs that speak never listen. */
export function loadChatLanguage(locale: string): Promise<ChatLanguage> {
  return import(`./${locale}/chat/index.js`);
}
