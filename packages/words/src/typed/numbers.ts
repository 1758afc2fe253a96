import { anyOf, entriesOf, Glossary, withoutAccents } from "./glossary.js";
import type { ReadingLanguage } from "./language.js";

export function hasDecimalComma(locale: string): boolean {
  return new Intl.NumberFormat(locale).format(0.5).includes(",");
}

/** One number or a list of them. In `1,5` and `1; 0,5; 0` the comma is a decimal sign, and in `10,8,6` it parts the list. */
export function withDecimalPoints(typed: string): string {
  return typed.replace(/(?<![\d,.])(\d+),(\d)(?![\d.]|,\d)/g, "$1.$2");
}

/** `1.000`, and `1 000` with any kind of space. */
const GROUPED = /(?<![\d.])[1-9]\d{0,2}(?:[. '’]\d{3})+(?!\d)/g;

/**
 * The amounts of one category, with a space after each comma that parts them. `50,25` is two prizes, unless its
 * currency follows, or other commas have their space, or the second would be no prize or a higher one.
 */
function amountsInEnglish(list: string): string {
  const isSpaced = list.includes(", ") && !/\d,\d{3}|\d,\d+,\d/.test(list);
  const hasOneComma = list.split(",").length === 2;
  const decimal = /(?<![\d,.])(\d[\d. '’]*),(\d\d?|[-–]+)(?![\d.]|,\d)( ?\p{Sc}| ?[A-Z]{3})?/gu;
  return list
    .replace(decimal, (all, whole: string, cents: string, currency = "") => {
      if (!/\d/.test(cents)) return whole + currency;
      const isNoList = /\D/.test(whole) || cents.startsWith("0") || Number(cents) > Number(whole);
      return isNoList || isSpaced || (currency && hasOneComma) ? `${whole}.${cents}${currency}` : all;
    })
    .replace(GROUPED, (number) => number.replace(/\D/g, ""))
    .replace(/, */g, ", ");
}

/** Puts prize lists, and the categories that they have in common with sections and series, into English. */
export class PrizeWords {
  readonly #categories: Glossary;
  readonly #under: RegExp;
  readonly #unrated: RegExp;
  readonly #currencies: Glossary;
  readonly #trophy: RegExp;

  constructor(
    languages: readonly ReadingLanguage[],
    private readonly readsCommas: boolean,
  ) {
    this.#categories = new Glossary(languages.map(({ categories }) => categories));
    const under = anyOf(languages.flatMap(({ categories }) => entriesOf(categories.under)));
    // "Sub 12" is an age, and so a label.
    this.#under = new RegExp(String.raw`(?<!\p{L})${under}[ -]?(?=\d{3,4}\b)`, "giu");
    const unrated = anyOf(languages.flatMap(({ categories }) => entriesOf(categories.unrated)));
    this.#unrated = new RegExp(String.raw`(?<!\p{L})${unrated}(?!\p{L})`, "iu");
    this.#currencies = new Glossary(languages.map(({ currencies }) => currencies));
    const trophies = anyOf(languages.flatMap((language) => entriesOf(language.trophies)));
    this.#trophy = new RegExp(`^(?:[\\p{L}']+ )*${trophies}(?: [\\p{L}']+)*$`, "iu");
  }

  /** Labels are the club's own words, and stay. */
  category(typed: string): string {
    const parts = typed.replace(this.#under, "U").split("/");
    const english = parts.map((part) => this.#categories.meaningOf(part) ?? part).join("/");
    // As in "Jugend ohne Wertung". Accents make no difference to a label.
    const bare = withoutAccents(english);
    return this.#unrated.test(bare) ? bare.replace(this.#unrated, "unrated") : english;
  }

  #prize(typed: string): string {
    const prize = typed.trim();
    if (this.#trophy.test(withoutAccents(prize))) return typed.replace(prize, `"${prize}"`);
    return typed;
  }

  prizes(typed: string): string {
    const text = typed.replace(/[^\S\n]+/g, " ").replace(/[„«»] ?([^„“”«»]*?) ?[“”«»]/g, '"$1"');
    return text.replace(/[^;\n]+/g, (part) => {
      const [, space, name, list = ""] = /^( ?)(?:([^:"]*?) ?:)?(.*)$/.exec(part) ?? [];
      const signed = list.replace(
        /(?<=[\d-] ?)\p{L}[\p{L} ]*\p{L}/gu,
        (word) => this.#currencies.meaningOf(word) ?? word,
      );
      const amounts = this.readsCommas ? amountsInEnglish(signed) : signed;
      const prizes = amounts.replace(/[^,+]+/g, (prize) => this.#prize(prize));
      return `${space}${name === undefined ? "" : `${this.category(name)}:`}${prizes}`;
    });
  }

  /** A section keeps the name that it was given: `Sub 1600` becomes `Sub 1600: U1600`. */
  sections(typed: string): string {
    return typed.replace(/[^;,\n]+/g, (part) => {
      const [name = "", bounds, ...more] = part.split(":");
      const english = this.category(bounds ?? name);
      const isSame = english === (bounds ?? name) || more.length > 0 || (bounds === undefined && english === "overall");
      // In "Open B Sub 1600" the other words are no label.
      return isSame ? part : `${name}: ${(bounds === undefined && /U\d{3,4}/.exec(english)?.[0]) || english.trim()}`;
    });
  }
}
