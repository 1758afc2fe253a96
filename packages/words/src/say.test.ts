import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import * as en from "./en/index.js";
import { makeSpeaker, speaker, withHalves } from "./index.js";
import { money } from "./prizes.js";

test("every message is valid ICU", () => {
  const messages = Object.values(en).flatMap((subject) => Object.values<string>(subject));
  expect(messages.length).toBeGreaterThan(0);
  for (const message of messages)
    expect(() => new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }), message).not.toThrow();
});

test("a language without a catalog gets English", () => {
  const say = speaker("tlh-Latn");
  expect([say.locale, say("common.days", { count: 1 }), say("common.days", { count: 2 })]).toEqual([
    "en",
    "1 day",
    "2 days",
  ]);
  expect(say.list(["a", "b"], "or")).toBe("a or b");
});

test("a translation writes numbers its own way, and leaves what it lacks to English", () => {
  const days = "{count, plural, one {{count} Tag} other {{count} Tage}}";
  const say = makeSpeaker("de", { common: { days } }, speaker());
  expect([1, 1.5, 1500].map((count) => say("common.days", { count }))).toEqual(["1 Tag", "1,5 Tage", "1500 Tage"]);
  expect(say("common.hours", { count: 2 })).toBe("2 hours");
  expect([0.5, -2.5, 3.25].map((points) => withHalves(say, points))).toEqual(["½", "-2½", "3,25"]);
  expect([say, speaker()].map((each) => money(each, { currency: "$" }, 123_450))).toEqual([
    "1.234,50\u00a0$",
    "$1,234.50",
  ]);
});

test("only the first of a month is an ordinal in French", () => {
  const options = { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" } as const;
  const dates = (language: string) =>
    [1, 11].map((day) => speaker(language).date(Date.UTC(2027, 2, day, 1, 1), options));
  expect(dates("fr")).toEqual(["1er mars 2027, 01:01", "11 mars 2027, 01:01"]);
  expect(dates("de")).toEqual(["01.03.2027, 01:01", "11.03.2027, 01:01"]);
});
