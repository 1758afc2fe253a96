import { h } from "./dom.js";
import { state } from "./session.js";

const FORMATS: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNIT_SECONDS = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60 } as const;

function relative(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = Object.entries(UNIT_SECONDS).find(([, length]) => Math.abs(seconds) >= length) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(state().locale).format(
    Math.round(seconds / size),
    unit as Intl.RelativeTimeFormatUnit,
  );
}

/** A time in the reader's zone and language, in one of Discord's styles. */
export function timeElement(date: Date, style: string): HTMLTimeElement {
  const properties = { dateTime: date.toISOString(), title: date.toLocaleString(state().locale, FORMATS.F) };
  if (style === "R") return h("time.relative", properties, relative(date));
  return h("time", properties, date.toLocaleString(state().locale, FORMATS[style]));
}

export function updateRelativeTimes(): void {
  for (const element of document.querySelectorAll<HTMLTimeElement>("time.relative")) {
    element.textContent = relative(new Date(element.dateTime));
  }
}
