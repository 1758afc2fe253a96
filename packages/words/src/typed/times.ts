import { anyOf, entriesOf, Glossary, type WordLists, withoutAccents } from "./glossary.js";
import { readingOf } from "./language.js";

// Times are put into English, and not given to chrono's other locales. Those read "3. April 20 Uhr" as a day in 2020 and
// "8 de la tarde" as morning, and the club's checks for what is unclear would be needed once for each language.

/** Any Monday, and any January. */
const [MONDAY, YEAR] = [1, 2024];

function namesOf(locale: string, unit: "weekday" | "month", style: "long" | "short"): string[] {
  const format = new Intl.DateTimeFormat(locale, { [unit]: style, timeZone: "UTC" });
  return Array.from({ length: unit === "month" ? 12 : 7 }, (_, index) =>
    format.format(unit === "month" ? Date.UTC(YEAR, index, 1) : Date.UTC(YEAR, 0, MONDAY + index)),
  );
}

function lower(name: string): string {
  return name.toLowerCase();
}

function calendarOf(locale: string): WordLists {
  const english = [...namesOf("en", "weekday", "short"), ...namesOf("en", "month", "short")].map(lower);
  const lists = (["weekday", "month"] as const).flatMap((unit) => {
    const [long, short] = [namesOf(locale, unit, "long"), namesOf(locale, unit, "short")];
    return namesOf("en", unit, "long").map((meaning, index) => {
      // The plural is for "los sábados". What English has too is left to `withSharedWeekday`.
      const names = [long[index], unit === "weekday" && `${long[index]}s`, short[index]?.replace(".", "")];
      return [lower(meaning), names.filter((name) => name && !english.includes(lower(withoutAccents(name)))).join()];
    });
  });
  return Object.fromEntries(lists);
}

function isDayFirst(locale: string): boolean {
  return new Intl.DateTimeFormat(locale).formatToParts(0)[0]?.type === "day";
}

const WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const MONTH = `(?:${namesOf("en", "month", "short").join("|")})`;
const ORDINALS: readonly string[] = ["first", "second", "third", "fourth"];
/** A zone's name, and English that has words of other languages in it: the "am" of "am Freitag", the "a" of "a las 8". */
const KEPT = String.raw`[a-z]+(?:/[a-z_-]{2,})+|(?<![\d:.])(?:0?\d|1[0-2])(?:[:.]\d\d)? ?[ap]\.?m\b|\b(?:in|of) an?\b`;

/** `31.12.2027`, `3.4.`, `3/4`, and `3.4` where an hour follows. */
const NUMERIC_DATE =
  /(?<![\d:./+-])(\d\d?)(?:([./-])(\d\d?)\2 ?(\d{4}|(?<! )\d\d)|\/(\d\d?)|\.(\d\d?)(?:\.|(?=,? (?:at )?\d)))(?![\d:/])/gu;

function withMonthNames(text: string, readsSlashes: boolean): string {
  return text.replace(NUMERIC_DATE, (date, day, _sign, ...parts: (string | undefined)[]) => {
    const [before, year = "", slashed, dotted] = parts;
    const month = namesOf("en", "month", "long")[Number(before ?? slashed ?? dotted) - 1];
    if (!month || (!readsSlashes && !date.includes("."))) return date;
    return ` ${day} ${month} ${year.length === 2 ? `20${year}` : year} `;
  });
}

const HOUR = new RegExp(
  String.raw`(?<![\d:.+-])(\d\d?)(?:[:.](\d\d))? ?(hours|oclock|h)(?![a-z])(?: ?(\d\d)(?![\d:]|(?:th)? ?${MONTH}))?`,
  "gi",
);

/** `20h30`, `20 oclock` and `20:30 hours` become `20:30`. In "in 2h30" they are a length of time. */
function withClock(text: string, isEnglish: boolean): string {
  return text.replace(HOUR, (all, hours, before, sign, after, index) => {
    const lead = text.slice(0, index);
    const followsDays = !isEnglish && sign === "h" && /(days|weeks),? $/.test(lead);
    const isLength = /^in\b(?!.*\bat\b)/i.test(lead) && sign !== "oclock" && !followsDays;
    if (!isLength) return `${hours}:${before ?? after ?? "00"}`;
    return after && !/^ ?min/i.test(text.slice(index + all.length)) ? `${hours} hours ${after} minutes` : all;
  });
}

/** What is no clear hour at that time of day stays as it is, and is refused. */
function withPartOfDay(text: string): string {
  const [words, part] = /(?:\bam )?\b(morning|evening|night)\b/.exec(text) ?? [];
  if (!words) return text;
  const rest = text.replace(`this ${part}`, "today").replace(words, "");
  const [clock, at, before, minutes = "00"] = /\bat (\d\d?)(?![\d:.])|(\d\d?)[:.](\d\d)/.exec(rest) ?? [];
  const hour = Number(at ?? before);
  const written = (time: string): string => rest.replace(clock ?? "", ` ${time} `);
  if (hour > 12 && part !== "morning") return rest;
  if (part === "night" && (hour === 12 || hour < 6)) return written(`${hour % 12}:${minutes} am at night`);
  const ofTheDay = String(part === "morning" ? hour : hour + 12).padStart(2, "0");
  return hour < 12 ? written(`${ofTheDay}:${minutes}`) : text;
}

/** "mar" is March in English, and a Tuesday in Spanish and French. It is the weekday before an hour or a whole date. */
function withSharedWeekday(text: string, locales: readonly string[]): string {
  const month = new RegExp(String.raw`^(${MONTH})\.?(?=,? (?:at |\d\d?:|\d\d?(?:th)? ${MONTH}))`, "i");
  return text.replace(month, (all, name: string) => {
    const days = locales.map((locale) => namesOf(locale, "weekday", "short").map((day) => lower(day).replace(".", "")));
    const index = Math.max(...days.map((names) => names.indexOf(name.toLowerCase())));
    return namesOf("en", "weekday", "long")[index] ?? all;
  });
}

function withRepeats(text: string): string {
  return (
    text
      .replace(new RegExp(`\\b([1-4])th (?=${WEEKDAY})`), (_, place) => `${ORDINALS[place - 1]} `)
      .replace(/\balternate\b/, /\bmonthly\b/.test(text) ? "second" : "every other")
      // As in "un lundi sur deux".
      .replace(new RegExp(`\\b1 (${WEEKDAY}|weeks)(?= every other)`), (_, day) => (day === "weeks" ? "" : day))
      .replace(/\bevery weeks\b/, "every")
  );
}

/** Puts days, hours and schedules into the English that the club reads. */
export class TimeWords {
  readonly #glossary: Glossary;
  readonly #fillers: RegExp;
  readonly #ordinals: RegExp;
  readonly #compounds: RegExp;
  /** `3/4` is the 3rd of April, and not too unclear to read. */
  readonly #readsSlashes: boolean;

  /** `own` is the typist's language, and `locales` are all that they may be typing in, but for English. */
  constructor(
    private readonly locales: readonly string[],
    own: string,
  ) {
    this.#readsSlashes = isDayFirst(own);
    const languages = locales.map(readingOf);
    const lists = locales.flatMap((locale) => {
      const { times, units, zones, timeFillers } = readingOf(locale);
      return [times, units, zones, calendarOf(locale), { "": timeFillers }];
    });
    const all = (listOf: (language: (typeof languages)[number]) => string): string =>
      anyOf(languages.flatMap((language) => entriesOf(listOf(language))));
    const meanings = anyOf(lists.flatMap((list) => Object.keys(list)).filter((meaning) => !meaning.includes("/")));
    const weekdays = anyOf(locales.flatMap((locale) => namesOf(locale, "weekday", "long")));
    this.#glossary = new Glossary(lists, KEPT);
    // Before any other word a filler is part of a name, as in "La Paz".
    this.#fillers = new RegExp(String.raw`(?:\0[^\0]*\0 ?)+(?=\d|${meanings}\b|[a-z]+/)`, "giu");
    this.#ordinals = new RegExp(String.raw`(?<![\d:.])(\d\d?)${all((each) => each.ordinalEndings)}(?= \p{L})`, "giu");
    const parts = all(({ times }) => [times.morning, times.evening, times.night].join());
    this.#compounds = new RegExp(`(${weekdays})(?=${parts})`, "giu");
  }

  /** The way back, for a time that is stored as text. It stays English unless that would be read the same again. */
  inOwnWords(english: string): string {
    const [locale = "en"] = this.locales;
    const { times, ordinalEndings } = readingOf(locale);
    const lists = Object.entries({ ...times, ...calendarOf(locale) });
    const words = new Glossary(lists.map(([meaning, list]) => ({ [entriesOf(list)[0] ?? meaning]: meaning })));
    const day = new RegExp(String.raw`(?<=(?<![\d:])\d\d?)(?:th)?(?= ${MONTH})`, "i");
    const own = words.translate(english.replace(day, ordinalEndings === "." ? "." : ""));
    const [before, after] = [english, this.inEnglish(own)].map((time) => lower(time).replace(/(?<=\d)th\b/, ""));
    return before === after ? own : english;
  }

  /** For a list of whole dates, such as `31.12.2027, 7.1.2028`. */
  asIsoDates(typed: string): string {
    return typed.replace(/(?<![\d./-])(\d\d?)([./-])(\d\d?)\2(\d{4})/g, (date, day, sign, month, year) =>
      sign === "." || this.#readsSlashes ? `${year}-${month}-${day}` : date,
    );
  }

  inEnglish(typed: string): string {
    const plain = withoutAccents(typed)
      .replace(/\b([ap])\. m\./gi, "$1m")
      .replace(this.#compounds, "$1 ");
    const words = this.#glossary
      .translate(plain, (meaning, word) => meaning || `\0${word}\0`)
      .replace(this.#fillers, "")
      .replaceAll("\0", "");
    const isEnglish = words.toLowerCase() === plain.toLowerCase();
    const dated = withMonthNames(words, this.#readsSlashes)
      .replace(this.#ordinals, "$1th")
      .replace(/(?<=^in \d+),(?=\d )/, ".");
    const timed = withSharedWeekday(withClock(dated, isEnglish), this.locales)
      .replace(new RegExp(`(${WEEKDAY}) next\\b(?! week)`), "next $1")
      .replace("12:00 noon", "noon")
      .replace("overmorrow", "in 2 days");
    // English has its own ways with "in the evening".
    const english = isEnglish ? timed : withRepeats(withPartOfDay(timed));
    return english.replace(/ +/g, " ").trim();
  }
}
