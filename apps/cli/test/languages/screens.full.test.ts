import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { everything } from "@rookery/bot/features";
import { toDefinitions } from "@rookery/bot/registration";
import { LANGUAGES, speaker } from "@rookery/words";
import { expect, test, vi } from "vitest";
import { temporaryFolder } from "../harness.js";
import { KEYS, keysIn, PSEUDO, pseudoCatalog } from "./pseudo.js";
import { type Shown, tour } from "./tour.js";

const SLOW = { timeout: 900_000 };

/** Where the bot would shorten a text for Discord, and so hide its end. */
const LIMITS: [field: RegExp, longest: number][] = [
  [/^\.data\.(title|components\.label)$/, 45],
  [/components\.components\.label$/, 80],
  [/(options|choices)\.\w+$|^\.data\.components\.(description|component\.placeholder)$/, 100],
  [/components\.placeholder$/, 150],
];

function isClipped({ field, text }: Shown) {
  return text.endsWith("…") && LIMITS.some(([pattern, longest]) => pattern.test(field) && text.length >= longest);
}

const NOT_OURS = [
  // Commands, addresses, files' names, Discord's markup, the scripts' placeholders, moves, dates and time zones.
  /`[^`]*`|https?:\S+|\w+\.(csv|pgn|trf)|<[@#t][^>]*>|\{\w+\}|\b[KQRBN]?[a-h]?x?[a-h][1-8]\b|\d+\.\d+(\.\d+|, \d+:)|[A-Z]\w+\/[A-Z]\w+/g,
  // Names and codes that are the same in every language.
  /\b(Rookery|Discord|Lichess|CC BY-SA|3\.0|[A-Z]{2,6})/g,
  // Openings' names are data.
  /([A-Z][\w'-]+ )+(Opening|Game|Defense|Gambit)(:( [A-Z][\w',-]+)+)?/g,
  // What the tour's members typed.
  /Oakes( [A-Z]\w+)?|Oak?e?…|Benedikt|Cyrus|Dee|Ève|Fay|Kit|Lou|Oslo|Open|Another|Riverside Club|Our club|Long ago/g,
  /(New|Unsaved) Person|Somebody Else|somebody|Quarrelers|sworn statement by|veteran|senior|no move|(Name|Rating)(?=\s?[→»“”])/g,
];

test("every screen fits Discord's limits in its longest words, and no English is left in the code", SLOW, async () => {
  const file = join(temporaryFolder(), `${PSEUDO}.json`);
  writeFileSync(file, JSON.stringify(pseudoCatalog));
  vi.stubEnv("ROOKERY_TRIAL_CATALOG", file);
  // The club fails the test for a message that was cut or refused.
  const shown = await tour(PSEUDO);
  expect.soft(new Set(shown.filter(isClipped).map(({ text }) => text))).toEqual(new Set());
  expect.soft(shown.filter(({ field, text }) => field === "lang" && text !== PSEUDO)).toEqual([]);

  JSON.stringify(toDefinitions(everything.commands, [speaker(PSEUDO)]), (key, text) => {
    if (key === PSEUDO) shown.push({ field: "command", text, after: "registering" });
    return text;
  });

  const english = new Map<string, string>();
  for (const { field, text, after } of shown.filter(({ field }) => field !== "lang")) {
    // A language is offered under its own name.
    if (LANGUAGES.some((language) => text === speaker(language)("clubSettings.ownLanguage"))) continue;
    const words = NOT_OURS.reduce((left, pattern) => left.replace(pattern, " "), text);
    for (const { 0: word, index } of words.matchAll(/[A-Za-z]{2,}|\b\d+\.\d+\b/g))
      english.set(word, `${after} ${field}: ${words.slice(Math.max(0, index - 25), index + 30)}`);
  }
  const reached = keysIn(JSON.stringify(shown));
  console.log(`The tour shows ${reached.size} of ${KEYS.length} messages.`);
  expect(english).toEqual(new Map());
  expect(reached.size / KEYS.length).toBeGreaterThan(0.5);
});
