import { IntlMessageFormat } from "intl-messageformat";
import type { Key, PlainKey, Values } from "./keys.js";

/** Speaks one language. Values go in as they are, so users' text must have been made safe for where it is shown. */
export interface Say {
  <Of extends Key>(
    key: Of,
    ...values: keyof Values<Of> extends never ? [values?: object] : [values: Values<Of>]
  ): string;
  /** Plain data, by which a worker thread gets the same speaker. */
  readonly locale: string;
  list(items: readonly string[], joiner?: "and" | "or"): string;
}

/** By subject, and then by name. */
export type Messages = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** `fallback` says the messages that the catalog lacks. */
export function makeSpeaker(locale: string, catalog: Messages, fallback?: Say): Say {
  const formats = new Map<string, IntlMessageFormat>();

  function compile(key: string): IntlMessageFormat | undefined {
    const dot = key.indexOf(".");
    const message = catalog[key.slice(0, dot)]?.[key.slice(dot + 1)];
    if (message === undefined) return undefined;
    // Angle brackets are text here, as in Discord's mentions.
    const format = new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
    formats.set(key, format);
    return format;
  }

  function say(key: string, values?: object): string {
    const format = formats.get(key) ?? compile(key);
    if (format) return String(format.format(values as Record<string, string>));
    if (fallback) return fallback(key as PlainKey, values);
    throw new Error(`There is no message ${key}.`);
  }
  const list: Say["list"] = (items, joiner = "and") =>
    new Intl.ListFormat(locale, { type: joiner === "or" ? "disjunction" : "conjunction" }).format(items);
  return Object.assign(say, { locale, list }) as Say;
}
