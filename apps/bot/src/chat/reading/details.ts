import { LEVELS } from "@rookery/club/games";
import { type Color, opposite } from "@rookery/notation";
import type { WordList } from "@rookery/words/chat";
import { MOST_CHARACTERS } from "./mood.js";
import { moveIn, type SaidMove } from "./move-words.js";
import { type Pasted, pastedIn } from "./pasted.js";
import { normalText, plainWord } from "./spelling.js";
import { hasCapitalOfName, type Token, wordsOf } from "./tokens.js";
import type { Vocabulary } from "./vocabulary.js";

/** What a sentence says beside its intent. Each intent takes what concerns it, and ignores the rest. */
export interface Details {
  readonly move: SaidMove | undefined;
  /** The accounts of the members who are mentioned or named. */
  readonly members: readonly string[];
  /** The words that the language does not have, or that have a capital inside the sentence. */
  readonly possibleNames: readonly string[];
  /** A name that is nobody's, in a sentence that is not about the member. */
  readonly stranger: string | undefined;
  /** The words that are neither the language's, nor a slip for one, nor a member's name. */
  readonly unknownWords: readonly string[];
  /** The words that may be part of an event's name. */
  readonly nameWords: readonly string[];
  readonly level: number | undefined;
  /** The member's own. */
  readonly color: Color | undefined;
  /** As the option `time` takes it. */
  readonly time: string | undefined;
  readonly rated: boolean | undefined;
  readonly isForAnybody: boolean;
  readonly offer: "draw" | "takeback" | "challenge" | undefined;
  readonly round: number | "next" | undefined;
  /** Who has won by a score such as 1-0. */
  readonly winner: Color | "nobody" | undefined;
  readonly isAboutPlace: boolean;
  readonly isAboutBlitz: boolean;
  /** "Why did you play that?", as against a "Why?" that may follow a hint. */
  readonly isAboutLastMove: boolean;
  /** "Do it". */
  readonly takesAdvice: boolean;
  /** The text, with the English name of any opening in it. Undefined if it points to a game, as "Is this the French?" does. */
  readonly openingWords: string | undefined;
  readonly link: string | undefined;
  readonly pasted: Pasted | undefined;
}

class Sentence {
  readonly words: readonly string[];

  constructor(
    readonly vocabulary: Vocabulary,
    readonly tokens: readonly Token[],
  ) {
    this.words = wordsOf(tokens);
  }

  has(list: WordList): boolean {
    return this.vocabulary.has(list, this.words);
  }

  valuesOf(kind: string): string[] {
    return this.tokens.filter(({ word }) => word === kind).map(({ value }) => value);
  }

  #numberWhere(fits: (index: number) => boolean): number | undefined {
    const token = this.tokens.find(({ word }, index) => word === "@number" && fits(index));
    return token && Number(token.value);
  }

  /** As in "10 minutes". */
  numberBefore(list: WordList): number | undefined {
    return this.#numberWhere((index) => this.vocabulary.isAt(list, this.words, index + 1));
  }

  /** As in "round 3" or "third round". */
  numberBeside(list: WordList): number | undefined {
    return this.#numberWhere((index) => this.vocabulary.isBefore(list, this.words, index)) ?? this.numberBefore(list);
  }

  lookUp(table: ReadonlyMap<string, string>): string | undefined {
    return this.words.map((word) => table.get(word)).find(Boolean);
  }
}

/** A number from here up is a rating, and no level. */
const LEAST_RATING = 200;

function levelIn(sentence: Sentence): number | undefined {
  const rating = sentence
    .valuesOf("@number")
    .map(Number)
    .find((number) => number >= LEAST_RATING);
  if (rating !== undefined)
    return LEVELS.toSorted((one, other) => Math.abs(one.rating - rating) - Math.abs(other.rating - rating))[0]?.level;
  const named = sentence.lookUp(sentence.vocabulary.levels);
  return sentence.numberBeside("level") ?? (named ? Number(named) : undefined);
}

function colorIn({ vocabulary, words }: Sentence): Color | undefined {
  for (const index of words.keys()) {
    const color = (["white", "black"] as const).find((each) => vocabulary.isAt(each, words, index));
    if (color) return vocabulary.isAround("yourColor", words, index) ? opposite(color) : color;
  }
  return undefined;
}

function timeIn(sentence: Sentence): string | undefined {
  const [clock] = sentence.valuesOf("@clock");
  if (clock) return clock;
  const [minutes, hours, days] = (["minutes", "hours", "days"] as const).map((unit) => sentence.numberBefore(unit));
  if (days !== undefined) return `${days}d`;
  if (hours !== undefined) return sentence.has("perMove") ? `${hours}h` : `${hours * 60}+0`;
  if (minutes === undefined) return sentence.lookUp(sentence.vocabulary.speeds);
  const increment = sentence.numberBefore("seconds");
  return increment === undefined && sentence.has("perMove") ? `${minutes}m` : `${minutes}+${increment ?? 0}`;
}

function winnerIn(sentence: Sentence): Details["winner"] {
  const [score] = sentence.valuesOf("@score");
  if (!score) return undefined;
  if (/[25]/.test(score)) return "nobody";
  return score.startsWith("1") ? "white" : "black";
}

function mayBeName(vocabulary: Vocabulary, { word, value, isStrange }: Token, index: number): boolean {
  return isStrange === true || (!word.startsWith("@") && hasCapitalOfName(vocabulary, value, index));
}

function withEnglishOpenings({ openings }: Vocabulary, text: string): string {
  const said = plainWord(normalText(text.slice(0, MOST_CHARACTERS)));
  return [said, ...[...openings].flatMap(([own, english]) => (said.includes(own) ? english : []))].join(" ");
}

const OFFERS = { draw: "drawOffer", takeback: "takeBackOffer", challenge: "challengeOffer" } as const;

export function detailsOf(vocabulary: Vocabulary, tokens: readonly Token[], text: string): Details {
  const sentence = new Sentence(vocabulary, tokens);
  const written = tokens.filter(({ word }) => word !== "@member").map(({ value }) => plainWord(value));
  return {
    move: moveIn(vocabulary, tokens),
    members: [...new Set(sentence.valuesOf("@member"))],
    possibleNames: tokens.filter((token, index) => mayBeName(vocabulary, token, index)).map(({ value }) => value),
    stranger: sentence.has("self") ? undefined : sentence.valuesOf("@unknown")[0],
    unknownWords: sentence.valuesOf("@unknown").map(plainWord),
    nameWords: written.filter((word, index) => /^\p{L}{3}/u.test(word) && !vocabulary.isAt("anyEvent", written, index)),
    level: levelIn(sentence),
    color: colorIn(sentence),
    time: timeIn(sentence),
    rated: sentence.has("casual") ? false : sentence.has("rated") || undefined,
    isForAnybody: sentence.has("anybody"),
    offer: (["draw", "takeback", "challenge"] as const).find((kind) => sentence.has(OFFERS[kind])),
    round: sentence.numberBeside("round") ?? (sentence.has("nextRound") ? "next" : undefined),
    winner: winnerIn(sentence),
    isAboutPlace: sentence.has("place"),
    isAboutBlitz: sentence.has("blitzList"),
    isAboutLastMove: sentence.has("lastMove"),
    takesAdvice: sentence.has("takeAdvice"),
    openingWords: sentence.has("thisGame") ? undefined : withEnglishOpenings(vocabulary, text),
    link: sentence.valuesOf("@link")[0],
    pasted: pastedIn(text),
  };
}
