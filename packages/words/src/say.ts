import { IntlMessageFormat } from "intl-messageformat";
import type { Key, PlainKey, Values } from "./keys.js";

/** Speaks one language. Values go in as they are, so users' text must have been made safe for where it is shown. */
export interface Say {
  <Of extends Key>(
    key: Of,
    ...values: keyof Values<Of> extends never ? [values?: object] : [values: Values<Of>]
  ): string;
  /** A tag for `Intl`, which may name a region. It is plain data, by which a worker thread gets the same speaker. */
  readonly locale: string;
  readonly decimalSign: string;
  /** With the language's decimal sign, and like a rating without marks between thousands. */
  number(value: number, decimals?: number): string;
  list(items: readonly string[], joiner?: "and" | "or"): string;
  /** As `toLocaleString` writes it, with the language's own form of the day. */
  date(time: number, options: Intl.DateTimeFormatOptions): string;
}

/** By subject, and then by name. */
export type Messages = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** The type that the parser gives a bare `{name}`. */
const PLAIN_ARGUMENT = 1;

/** Renames each `{name}` to `{$name}`, so that a number can be written out there, and still be counted in a plural. */
function markShown(elements: ReturnType<IntlMessageFormat["getAst"]>): void {
  for (const element of elements) {
    if (element.type === PLAIN_ARGUMENT) element.value = `$${element.value}`;
    if ("options" in element) for (const { value } of Object.values(element.options)) markShown(value);
  }
}

/** `fallback` says the messages that the catalog lacks. */
export function makeSpeaker(locale: string, catalog: Messages, fallback?: Say): Say {
  const formats = new Map<string, IntlMessageFormat>();
  // The first use of `Intl` is slow, and a file tool may need none.
  const decimalSign = locale === "en" ? "." : (1.5).toLocaleString(locale).charAt(1);
  const number: Say["number"] = (value, decimals) =>
    (decimals === undefined ? String(value) : value.toFixed(decimals)).replace(".", decimalSign);

  function withShown(values: object = {}): Record<string, string> {
    const all: Record<string, unknown> = { ...values };
    for (const [name, value] of Object.entries(values))
      all[`$${name}`] = typeof value === "number" ? number(value) : value;
    return all as Record<string, string>;
  }

  function compile(key: string): IntlMessageFormat | undefined {
    const dot = key.indexOf(".");
    const message = catalog[key.slice(0, dot)]?.[key.slice(dot + 1)];
    if (message === undefined) return undefined;
    // Angle brackets are text here, as in Discord's mentions.
    const format = new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
    markShown(format.getAst());
    formats.set(key, format);
    return format;
  }

  function say(key: string, values?: object): string {
    const format = formats.get(key) ?? compile(key);
    if (format) return String(format.format(withShown(values)));
    if (fallback) return fallback(key as PlainKey, values);
    throw new Error(`There is no message ${key}.`);
  }
  const list: Say["list"] = (items, joiner = "and") =>
    new Intl.ListFormat(locale, { type: joiner === "or" ? "disjunction" : "conjunction" }).format(items);
  const date: Say["date"] = (time, options) => {
    const text = new Date(time).toLocaleString(locale, options);
    // `Intl` has no ordinal days, such as the French "1er". The day is the first short number that stands alone.
    return text.replace(/(?<!\S)[1-9]\d?(?= )/, (day) => say("common.dayOfMonth", { day: Number(day) }));
  };
  return Object.assign(say, { locale, decimalSign, number, list, date }) as Say;
}
