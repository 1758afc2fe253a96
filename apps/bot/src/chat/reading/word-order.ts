import type { ChatLanguage } from "@rookery/words/chat";
import type { PromptAction } from "../intents.js";
import { patternsOf } from "./examples.js";
import { type Token, tokenize, wordsOf } from "./tokens.js";
import { isPause, type Vocabulary } from "./vocabulary.js";

/** The start or the end of a clause. */
const EDGE = ",";
/** Where a polite frame has its request. */
const REQUEST = "*";
/** Terms such as a level and a color come in any order, so inside a clause one pair in so many words may be new. */
const WORDS_PER_NEW_PAIR = 4;

/** "Play Ben" is a challenge, and "challenge level 3" a game against the bot. */
const WORDED_LIKE: Partial<Record<PromptAction, readonly PromptAction[]>> = {
  challenge: ["play"],
  play: ["challenge"],
};

/** Two words, with a space between them. */
type Pairs = ReadonlySet<string>;

/** `a (b|c) [d]` gives a, then b or c, then d or nothing. */
function choicesOf(pattern: string): string[][] {
  return pattern.split(/(\(.*?\)|\[.*?\]|\*)/).map((part) => {
    if (part.startsWith("(")) return part.slice(1, -1).split("|");
    return part.startsWith("[") ? ["", ...part.slice(1, -1).split("|")] : [part];
  });
}

/**
 * Knows which word follows which when an action is asked for. Chatter can be made of a request's own words, as "3+2 is 5"
 * is, or add a clause that takes it all back. No list of such remarks is ever complete, so this knows the requests instead.
 */
export class WordOrder {
  readonly #actions: Map<PromptAction, Pairs> = new Map();
  readonly #frames: Pairs;
  readonly #asides: Pairs;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly language: ChatLanguage,
  ) {
    this.#frames = this.#pairsOf(language.politeFrames);
    this.#asides = this.#pairsOf(language.asides);
  }

  #concepts(tokens: readonly Token[]): string[] {
    const words = this.vocabulary.without("filler", wordsOf(tokens));
    return words.map((word) => (isPause(word) ? EDGE : this.vocabulary.conceptOf(word)));
  }

  #pairsOf(phrases: string): Pairs {
    const pairs = new Set<string>();
    const follow = (lasts: readonly string[], word: string): string[] => {
      if (word !== "@unknown") for (const last of lasts) pairs.add(`${last} ${word}`);
      return [word];
    };
    const wordsIn = (choice: string): string[] =>
      choice === REQUEST ? [REQUEST] : this.#concepts(tokenize(this.vocabulary, choice));
    for (const pattern of patternsOf(phrases)) {
      let lasts = [EDGE];
      for (const choices of choicesOf(pattern))
        lasts = [...new Set(choices.flatMap((choice) => wordsIn(choice).reduce(follow, lasts)))];
      follow(lasts, EDGE);
    }
    return pairs;
  }

  #phrasesFor(intent: PromptAction): string {
    return [intent, ...(WORDED_LIKE[intent] ?? [])].map((each) => this.language.phrases[each]).join("\n");
  }

  #isUsual(pairs: Pairs, one: string, other: string): boolean {
    if (pairs.has(`${one} ${other}`) || this.#frames.has(`${one} ${other}`)) return true;
    const [mayEnd, mayBegin] = [pairs.has(`${one} ${EDGE}`), pairs.has(`${EDGE} ${other}`)];
    // Members leave out the comma in "oops undo".
    if (mayEnd && mayBegin) return true;
    return (mayBegin && this.#frames.has(`${one} ${REQUEST}`)) || (mayEnd && this.#frames.has(`${REQUEST} ${other}`));
  }

  #fits(pairs: Pairs, words: readonly string[]): boolean {
    // "I want to join the circus" is worded just like a request, but for what it is about.
    if (words.at(-1) === "@unknown") return false;
    const isUsual = [...words, EDGE].map((word, index) => this.#isUsual(pairs, words[index - 1] ?? EDGE, word));
    const newPairs = isUsual.filter((each) => !each).length;
    return isUsual[0] === true && isUsual.at(-1) === true && newPairs * WORDS_PER_NEW_PAIR < words.length;
  }

  /** Whether every clause is worded as the action is asked for, or as a harmless aside. */
  isUsualFor(intent: PromptAction, clauses: readonly (readonly Token[])[]): boolean {
    const pairs = this.#actions.get(intent) ?? this.#pairsOf(this.#phrasesFor(intent));
    this.#actions.set(intent, pairs);
    return clauses.every((clause) => {
      const words = this.#concepts(clause);
      return words.length === 0 || this.#fits(pairs, words) || this.#fits(this.#asides, words);
    });
  }
}
