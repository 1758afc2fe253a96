import type { ChatLanguage } from "@rookery/words/chat";
import { isSmallTalk, type PromptAction } from "../intents.js";
import { classify, type Guess, type Model } from "./classifier.js";
import { type Details, detailsOf } from "./details.js";
import { featuresOf } from "./features.js";
import { MOST_CHARACTERS, type Mood, moodOf } from "./mood.js";
import { Strays } from "./strays.js";
import { clausesOf, type Token, tokenize, wordsOf } from "./tokens.js";
import { isPause, Vocabulary } from "./vocabulary.js";
import { WordOrder } from "./word-order.js";

/** A sentence as it reads by itself, before the member's situation is taken into account. */
export interface Reading {
  readonly guesses: readonly Guess[];
  readonly mood: Mood;
  readonly details: Details;
  /** Whether it has sure words for this action, or a cue and, in all or in one clause, hardly a word foreign to it. */
  isPlainly(intent: PromptAction, isLoose: boolean): boolean;
  /** Whether one clause asks for it, with no hedge of its own: "That was close, rematch". */
  hasClauseFor(intent: PromptAction): boolean;
  /** Whether all of it is worded as requests for this action are, so that no part can mean something else. */
  isUsualFor(intent: PromptAction): boolean;
}

/** Who is writing, and about whom. */
export interface People {
  readonly author: string;
  /** The account of each name in the text, by its plain spelling. */
  readonly named: ReadonlyMap<string, string>;
}

/** The chance from which one clause counts as a request by itself, and how much it then weighs. */
const LEAST_FOR_CLAUSE = 0.7;
const CLAUSE_SHARE = 0.45;

/** In "Oh no, I hung my queen, undo", the request is in one clause. So the surest such clause has a say beside the whole. */
function blended(whole: readonly Guess[], clauses: readonly (readonly Guess[])[]): readonly Guess[] {
  const sureness = (guesses: readonly Guess[]): number =>
    Math.max(...guesses.map(({ intent, chance }) => (isSmallTalk(intent) ? 0 : chance)));
  const [surest] = clauses.toSorted((one, other) => sureness(other) - sureness(one));
  if (!surest || sureness(surest) < LEAST_FOR_CLAUSE) return whole;
  return whole.map(({ intent, chance }, index) => ({
    intent,
    chance: (1 - CLAUSE_SHARE) * chance + CLAUSE_SHARE * (surest[index]?.chance ?? 0),
  }));
}

/** Reads members' sentences in one language. */
export class Reader {
  readonly #vocabulary: Vocabulary;
  readonly #strays: Strays;
  readonly #wordOrder: WordOrder;

  constructor(language: ChatLanguage) {
    this.#vocabulary = new Vocabulary(language);
    this.#strays = new Strays(this.#vocabulary, language);
    this.#wordOrder = new WordOrder(this.#vocabulary, language);
  }

  #tokens(text: string, people?: People): Token[] {
    const tokens = tokenize(this.#vocabulary, text.slice(0, MOST_CHARACTERS), people?.named);
    const self = this.#vocabulary.first("self");
    return tokens.map((token) =>
      token.word === "@member" && token.value === people?.author ? { word: self, value: self } : token,
    );
  }

  /** As they are written: those that the language lacks, or has only in another spelling. */
  strangeWords(text: string): string[] {
    return [...new Set(this.#tokens(text).flatMap(({ value, isStrange }) => (isStrange ? value : [])))];
  }

  isNegation(word: string): boolean {
    return this.#vocabulary.has("negation", wordsOf(this.#tokens(word)));
  }

  /** These need no model, so a bare move never waits for one. */
  details(text: string): Details {
    return detailsOf(this.#vocabulary, this.#tokens(text), text);
  }

  read(model: Model, text: string, people?: People): Reading {
    const tokens = this.#tokens(text, people);
    const words = wordsOf(tokens);
    const suspect = this.#vocabulary.without("harmless", words);
    const guessesFor = (part: readonly Token[]): Guess[] =>
      classify(model, featuresOf(this.#vocabulary, wordsOf(part)));
    const clauses = clausesOf(this.#vocabulary, tokens);
    const saysItAll = (intent: PromptAction, clause: readonly Token[]): boolean =>
      this.#strays.areFewFor(intent, clause) &&
      guessesFor(clause).some((guess) => guess.intent === intent && guess.chance >= LEAST_FOR_CLAUSE);
    const isBareAnswer = (clause: readonly Token[]): boolean =>
      moodOf(this.#vocabulary, "", wordsOf(clause)).answer !== undefined;
    // "Yes, it is raining here too" may answer anything, so what follows the yes has to belong to the offer.
    const answersSomethingElse = (intent: PromptAction): boolean =>
      (intent === "accept" || intent === "decline") &&
      clauses.some(isBareAnswer) &&
      !this.#strays.areNoneFor(intent, tokens) &&
      !clauses.some((clause) => !isBareAnswer(clause) && saysItAll(intent, clause));
    return {
      isPlainly: (intent, isLoose) => {
        if (this.#vocabulary.has("veto.any", suspect) || this.#vocabulary.has(`veto.${intent}`, suspect)) return false;
        if (answersSomethingElse(intent)) return false;
        if (clauses.some((clause) => this.#strays.isSureIn(intent, clause))) return true;
        if (!this.#vocabulary.has(`cue.${intent}`, words)) return false;
        return this.#strays.areFewFor(intent, tokens, isLoose) || clauses.some((clause) => saysItAll(intent, clause));
      },
      hasClauseFor: (intent) =>
        clauses.some(
          (clause) =>
            this.#vocabulary.has(`cue.${intent}`, wordsOf(clause)) &&
            !moodOf(this.#vocabulary, text, wordsOf(clause)).isRemote &&
            saysItAll(intent, clause),
        ),
      isUsualFor: (intent) => this.#wordOrder.isUsualFor(intent, clauses),
      guesses: words.every(isPause)
        ? [{ intent: text.trim() === "" ? "greeting" : "none", chance: 1 }]
        : blended(guessesFor(tokens), clauses.map(guessesFor)),
      mood: moodOf(this.#vocabulary, text, words),
      details: detailsOf(this.#vocabulary, tokens, text),
    };
  }
}
