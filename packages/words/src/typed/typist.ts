import { languageOf } from "../languages.js";
import { anyOf, entriesOf, Glossary, type WordLists, withoutAccents } from "./glossary.js";
import { type ReadingLanguage, readingOf } from "./language.js";
import { hasDecimalComma, PrizeWords, withDecimalPoints } from "./numbers.js";
import { TimeWords } from "./times.js";

/** What an option or a form's field holds. `word` may be any reserved word, and `text` only `off` or `none`. */
export type TypedKind =
  | "text"
  | "word"
  | "numbers"
  | "places"
  | "time"
  | "dates"
  | "zone"
  | "clock"
  | "move"
  | "grouping"
  | "playOffs"
  | "prizes"
  | "categories"
  | "sections";

function countriesOf(locale: string): WordLists {
  const [own, english] = [locale, "en"].map(
    (each) => new Intl.DisplayNames(each, { type: "region", fallback: "none" }),
  );
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  return Object.fromEntries(codes.map((code) => [english?.of(code) ?? "", own?.of(code) ?? ""]));
}

/**
 * Puts what a member types into the English that the club reads. What it does not know, it leaves, so that English
 * always works, and anything else is refused by the club in its usual words.
 */
export class Typist {
  /** For `parseMove`. */
  readonly letters: readonly string[];
  readonly #locales: readonly string[];
  readonly #languages: readonly ReadingLanguage[];
  readonly #readsCommas: boolean;
  readonly #own: string;
  readonly #readers: Map<TypedKind, (typed: string) => string> = new Map();
  #reserved: Glossary | undefined;
  #times: TimeWords | undefined;

  constructor(locales: readonly string[]) {
    this.#own = locales[0] ?? "en";
    // Half of Latin America writes a decimal comma, so a region types as its language does.
    this.#locales = [...new Set(locales.map(languageOf))].filter((language) => language !== "en");
    this.#languages = this.#locales.map(readingOf);
    this.#readsCommas = this.#locales.some(hasDecimalComma);
    this.letters = this.#locales.length === 0 ? [] : locales.map((locale) => readingOf(locale).pieceLetters);
  }

  #glossary(listsOf: (language: ReadingLanguage) => readonly WordLists[]): Glossary {
    return new Glossary(this.#languages.flatMap(listsOf));
  }

  #numbers(typed: string): string {
    return this.#readsCommas ? withDecimalPoints(typed) : typed;
  }

  #timeWords(): TimeWords {
    this.#times ??= new TimeWords(this.#locales, this.#own);
    return this.#times;
  }

  #moveReader(): (typed: string) => string {
    const glossary = this.#glossary(({ moves: { to: _to, ...others } }) => [others]);
    // By itself a letter is a file or a piece: "a x b5".
    const to = anyOf(this.#languages.flatMap(({ moves }) => entriesOf(moves.to)));
    const beforeSquare = new RegExp(`(?<=\\S )${to}(?= [a-h][1-8])`, "giu");
    return (typed) => {
      const english = glossary.translate(withoutAccents(typed).replace(beforeSquare, "to"));
      // Some languages' piece letters have accents.
      return english === withoutAccents(typed) ? typed : english;
    };
  }

  #clockReader(): (typed: string) => string {
    const glossary = this.#glossary(({ clocks, units }) => [clocks, units]);
    return (typed) =>
      glossary
        .translate(this.#numbers(typed))
        .replace(/ ?\/ ?per move/, " per move")
        .replace(/^(\d+) ?weeks\b/, (_, weeks) => `${7 * weeks} days`);
  }

  #reader(kind: TypedKind): (typed: string) => string {
    if (kind === "word" || kind === "text") return (typed) => typed;
    if (kind === "numbers") return (typed) => this.#numbers(typed);
    // There is always more than one place, so `10,8` is two.
    if (kind === "places") return (typed) => (/^\d+,\d$/.test(typed) ? typed : this.#numbers(typed));
    if (kind === "move") return this.#moveReader();
    if (kind === "clock") return this.#clockReader();
    if (kind === "time") return (typed) => this.#timeWords().inEnglish(typed);
    if (kind === "dates") return (typed) => this.#timeWords().asIsoDates(typed);
    if (kind === "zone") {
      const places = new Glossary(this.#locales.flatMap((locale) => [readingOf(locale).zones, countriesOf(locale)]));
      return (typed) => places.meaningOf(typed) ?? typed;
    }
    if (kind === "grouping") {
      const glossary = this.#glossary(({ groupings }) => [groupings]);
      return (typed) => glossary.meaningOf(typed) ?? typed;
    }
    if (kind === "playOffs") {
      const glossary = this.#glossary(({ playOffs }) => [playOffs]);
      return (typed) => glossary.translate(typed);
    }
    const words = new PrizeWords(this.#languages, this.#readsCommas);
    if (kind === "categories") return (typed) => typed.replace(/[^;,]+/g, (each) => words.category(each));
    return (typed) => words[kind](typed);
  }

  inEnglish(kind: TypedKind, typed: string): string {
    if (this.#locales.length === 0) return typed;
    this.#reserved ??= this.#glossary(({ reserved }) => [reserved]);
    const read = this.#readers.get(kind) ?? this.#reader(kind);
    this.#readers.set(kind, read);
    const word = kind === "move" ? undefined : this.#reserved.meaningOf(typed);
    return word && (kind !== "text" || word === "off" || word === "none") ? word : read(typed);
  }

  /** A time that is stored in English, as it would be typed in the typist's own language. */
  ownTime(english: string): string {
    return this.#own === "en" ? english : this.#timeWords().inOwnWords(english);
  }

  /** The same for a prize list, which a comma for a decimal sign must not turn into another. */
  ownPrizes(english: string): string {
    if (!this.#readsCommas) return english;
    const spaced = english.replace(/, */g, ", ");
    const [unrated] = entriesOf(readingOf(this.#own).categories.unrated);
    const named = spaced.replace(/\bunrated\b(?=[^;"]*:)/g, unrated ?? "$&");
    const own = hasDecimalComma(this.#own) ? named.replace(/(?<=\d)\.(?=\d)/g, ",") : named;
    return this.inEnglish("prizes", own) === spaced ? own : spaced;
  }
}

const typists: Map<string, Typist> = new Map();

/** For the `locale` of each speaker whose language a member may be typing in, their own first. */
export function typistOf(...locales: readonly string[]): Typist {
  const key = [...new Set(locales)].join();
  const typist = typists.get(key) ?? new Typist([...new Set(locales)]);
  typists.set(key, typist);
  return typist;
}
