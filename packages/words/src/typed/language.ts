import { readFileSync } from "node:fs";
import * as english from "../en/reading.js";
import { languageOf } from "../languages.js";

/** What `reading.ts` in a language's folder exports. `en/reading.ts` explains it. */
export type ReadingLanguage = {
  readonly [Name in keyof typeof english]: (typeof english)[Name] extends string ? string : (typeof english)[Name];
};

/** Written by `build/catalogs.ts`. The way there is the same from `src/` and from `dist/`. */
const READINGS: URL = new URL("../../dist/readings.json", import.meta.url);

let readings: Readonly<Record<string, ReadingLanguage>> | undefined;

/** For the `locale` of a speaker. */
export function readingOf(locale: string): ReadingLanguage {
  if (locale === "en") return english;
  readings ??= JSON.parse(readFileSync(READINGS, "utf8"));
  return readings?.[languageOf(locale)] ?? english;
}
