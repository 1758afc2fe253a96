import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import * as en from "./en/index.js";
import { type Messages, makeSpeaker, type Say } from "./say.js";

/** Written by `build/catalogs.ts`. The way there is the same from `src/` and from `dist/`. */
const CATALOGS: URL = new URL("../dist/catalogs/", import.meta.url);

/** The names of the languages' folders, English first. */
export const LANGUAGES: readonly string[] = ["en", ...readdirSync(CATALOGS).map((file) => file.replace(".json", ""))];

const english: Say = makeSpeaker("en", en);
const speakers: Map<string, Say> = new Map([["en", english]]);

/** Discord's tags that share a catalog, but not its decimal sign. */
export const REGIONS: readonly string[] = ["es-419"];

/** The folder that serves a language tag. */
export function languageOf(tag: string): string {
  return [tag, tag.split("-")[0]].find((each) => each && LANGUAGES.includes(each)) ?? "en";
}

/** The messages of one of the `LANGUAGES`. */
export function catalogOf(language: string): Messages {
  return language === "en" ? en : JSON.parse(readFileSync(new URL(`${language}.json`, CATALOGS), "utf8"));
}

function load(locale: string, catalog: Messages = catalogOf(languageOf(locale))): Say {
  const say = makeSpeaker(locale, catalog, english);
  speakers.set(locale, say);
  return say;
}

/** For a language tag such as `es-ES`. A language that has no catalog gets English, and so does a missing message. */
export function speaker(tag: string = "en"): Say {
  // The tests' pseudo-language, such as `bg.json`. Only the environment reaches the pool's threads too.
  const trial = process.env.ROOKERY_TRIAL_CATALOG;
  if (trial && tag === basename(trial, ".json"))
    return speakers.get(tag) ?? load(tag, JSON.parse(readFileSync(trial, "utf8")));
  const locale = REGIONS.includes(tag) ? tag : languageOf(tag);
  return speakers.get(locale) ?? load(locale);
}
