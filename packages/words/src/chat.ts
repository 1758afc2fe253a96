import type * as english from "./en/chat/index.js";
import type { Grammar } from "./grammar.js";

export type { Grammar };

/** What a member may mean. English is the model, and every language has phrases for each. */
export type Intent = keyof typeof english.phrases;

/** The lists by which a sentence's mood and details are read. `en/chat/vocabulary.ts` explains each. */
export type WordList = keyof typeof english.lists;

/** Entries such as `lvl=level`, separated by commas. */
type Table = string;

/**
 * All that chat knows of a language: what `chat/index.ts` in its folder exports. The bot's code holds no word of any.
 *
 * Write everything as it is spelled. Phrases, lists and members' messages are then all read alike: capitals and accents
 * are dropped, a hyphen or an apostrophe parts words ("est-ce", "l'adversaire"), `¿` counts as `?` and `¡` as `!`, and
 * `spellings` are applied.
 */
export interface ChatLanguage {
  readonly grammar: Grammar;
  /**
   * What the classifier learns from. A `;` or a new line ends a phrase, `(a|b)` is a choice, and `[a|b]` one that may be
   * left out. `@member` stands for a mention or a name, and `@unknown` for any word that no phrase has.
   */
  readonly phrases: Readonly<Record<Intent, string>>;
  /**
   * Sentences that ask for nothing, whichever request takes the place of their `*`. The classifier sees which words stand
   * before and after a negation, and what ends a clause, so it learns "ich gebe nicht auf" from such phrases under `none`.
   */
  readonly idleFrames: string;
  /** Sentences that mean the same as the request in the place of their `*`. */
  readonly politeFrames: string;
  /** Remarks that may stand before or after any message, and change nothing in what it asks. */
  readonly asides: string;
  /**
   * Entries are separated by commas, and may have several words. In an entry:
   * - `…` skips any words of the same clause, for a separable verb ("melde … an") or a negation in two parts ("ne … plus");
   * - `^` and `$` are the start and the end of a clause, as its punctuation marks them ("oder $");
   * - `@number`, `@clock`, `@square`, `@move` and `@member` stand for any of their kind.
   *
   * Members drop the "ne" of "ne … pas", so "pas" needs an entry of its own. The lists of a sentence's mood, but for
   * `requestStart` and `howTo`, are looked for once `filler` is taken out, so their entries must hold no filler.
   */
  readonly lists: Readonly<Record<WordList, string>>;
  /** Each is a list of single words that count as alike, so that a phrase with one teaches the others. */
  readonly synonyms: readonly string[];
  /**
   * Contractions and slang, written out. What is replaced may be:
   * - a word, which is also found without its apostrophe (`dont=do not`);
   * - an elision (`j'=je`);
   * - a word with an accent, which is found only with it, and so is kept apart from its twin (`sí=vale`, beside "si");
   * - several words (`niveau un=niveau 1`), which the lists must then have in their new form. `^` and `$` work as in
   *   the lists (`si $=vale`).
   */
  readonly spellings: Table;
  /** Leave out a word that is also an article, such as "un", and give `spellings` the places where it counts. */
  readonly numbers: Table;
  /** Words for the engine's levels. */
  readonly levels: Table;
  /** Words for a time control, with what the option `time` would take. */
  readonly speeds: Table;
  /** The language's names for common openings, with the English ones. A word is also found with a longer ending. */
  readonly openings: Table;
}

/**
 * For the `locale` of a speaker. It is loaded on demand, since most programs that speak never listen. A language that
 * has no `chat/` yet understands English.
 */
export function loadChatLanguage(locale: string): Promise<ChatLanguage> {
  return import(`./${locale}/chat/index.js`).catch((error) => {
    if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
    return import("./en/chat/index.js");
  });
}
