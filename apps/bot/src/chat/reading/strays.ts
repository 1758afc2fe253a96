import type { ChatLanguage, Intent } from "@rookery/words/chat";
import { ACTIONS } from "../intents.js";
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

  areFewFor(intent: Intent, tokens: readonly Token[], isLoose = false): boolean {
    // A capital inside a sentence marks a name, such as an event's.
    const common = tokens.filter(
      ({ word, value }, index) => word !== "@unknown" || !hasCapitalOfName(this.vocabulary, value, index),
    );
    const words = withoutFillers(this.vocabulary, wordsOf(common)).filter((word) => !isPause(word));
    const isStray = (word: string): boolean => !this.#ownWords.get(intent)?.has(this.vocabulary.conceptOf(word));
    if (words.some((word, index) => isStray(word) && this.vocabulary.isBefore("preposition", words, index)))
      return false;
    const strays = words.filter(isStray);
    // Any talk about a game has moves in it, and a strange first word may be the name of whoever is talked about.
    if (intent === "move" || words[0] === "@unknown") return strays.length === 0;
    const own = words.length - strays.length;
    if (isLoose && own >= LOOSELY.leastOwn) return strays.length * LOOSELY.ownPerStray <= own;
    return strays.length * WORDS_PER_STRAY <= words.length;
  }
}
