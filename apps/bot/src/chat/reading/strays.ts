import type { ChatLanguage, Intent } from "@rookery/words/chat";
import { ACTIONS, type PromptAction } from "../intents.js";
import { hasCapitalOfName, type Token, tokenize, withoutFillers, wordsOf } from "./tokens.js";
import { isPause, type Vocabulary } from "./vocabulary.js";

/** A request may have one stray word in so many. */
const WORDS_PER_STRAY = 5;
/** Asked loosely, it may have a stray for every two of its own words, once it has enough of those to be told by. */
const LOOSELY = { ownPerStray: 2, leastOwn: 4 } as const;

/**
 * Knows which words each action is ever asked for with. A classifier finds "I'm in the kitchen" very like "I'm in",
 * and only the stray word shows that it is something else.
 */
export class Strays {
  readonly #ownWords: Map<string, ReadonlySet<string>> = new Map();

  constructor(
    private readonly vocabulary: Vocabulary,
    { phrases, politeFrames }: ChatLanguage,
  ) {
    for (const action of Object.keys(ACTIONS)) {
      const words = wordsOf(tokenize(vocabulary, `${phrases[action as Intent]} ${politeFrames}`));
      this.#ownWords.set(
        action,
        new Set(words.filter((word) => word !== "@unknown").map((word) => vocabulary.conceptOf(word))),
      );
    }
  }

  #isStray(intent: Intent, word: string): boolean {
    return !this.#ownWords.get(intent)?.has(this.vocabulary.conceptOf(word));
  }

  #wordsThatCount(tokens: readonly Token[]): string[] {
    // A capital inside a sentence marks a name, such as an event's.
    const common = tokens.filter(
      ({ word, value }, index) => word !== "@unknown" || !hasCapitalOfName(this.vocabulary, value, index),
    );
    return withoutFillers(this.vocabulary, wordsOf(common)).filter((word) => !isPause(word));
  }

  /** As "Sign me up for a nap" is. */
  #isAboutStray(intent: Intent, words: readonly string[]): boolean {
    return words.some(
      (word, index) => this.#isStray(intent, word) && this.vocabulary.isBefore("preposition", words, index),
    );
  }

  /** Whether a clause has sure words for the action, and no stray leads up to them as in "Only cowards skip round 3". */
  isSureIn(intent: PromptAction, clause: readonly Token[]): boolean {
    const words = this.#wordsThatCount(clause);
    const at = this.vocabulary.find(`sure.${intent}`, words);
    const hasStrayBefore = words.slice(0, at).some((word) => this.#isStray(intent, word));
    return at >= 0 && !hasStrayBefore && !this.#isAboutStray(intent, words);
  }

  areNoneFor(intent: Intent, tokens: readonly Token[]): boolean {
    return !this.#wordsThatCount(tokens).some((word) => this.#isStray(intent, word));
  }

  areFewFor(intent: Intent, tokens: readonly Token[], isLoose = false): boolean {
    const words = this.#wordsThatCount(tokens);
    if (this.#isAboutStray(intent, words)) return false;
    const strays = words.filter((word) => this.#isStray(intent, word));
    // Any talk about a game has moves in it, and a stray first word may be whoever or whatever is talked about.
    if (intent === "move" || strays[0] === words[0]) return strays.length === 0;
    const own = words.length - strays.length;
    if (isLoose && own >= LOOSELY.leastOwn) return strays.length * LOOSELY.ownPerStray <= own;
    return strays.length * WORDS_PER_STRAY <= words.length;
  }
}
