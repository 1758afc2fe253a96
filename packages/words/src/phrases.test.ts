import { expect, test } from "vitest";
import * as en from "./en/index.js";
import * as fr from "./fr/index.js";
import { scoreValues, shortList } from "./phrases.js";
import { explainAward } from "./prizes.js";
import { makeSpeaker } from "./say.js";

test.each([
  ["en", "Iván", "Ana, Luis and Iván"],
  ["es", "Eva", "Ana, Luis y Eva"],
  ["es", "Iván", "Ana, Luis e Iván"],
])("a list in %s that ends with %s has the right joiner", (locale, last, expected) => {
  expect(shortList(makeSpeaker(locale, {}), ["Ana", "Luis", last])).toBe(expected);
});

const [english, french] = [makeSpeaker("en", en), makeSpeaker("fr", fr)];

test("a score takes its language's plural, which in French begins at 2", () => {
  const told = (say: typeof english) => [0, 0.5, 1, 1.5, 2].map((each) => say("eventTerms.points", scoreValues(each)));
  expect(told(english)).toEqual(["0 points", "½ point", "1 point", "1½ points", "2 points"]);
  expect(told(french)).toEqual(["0 point", "½ point", "1 point", "1½ point", "2 points"]);
});

test("the prize for unrated players is named in the reader's language", () => {
  const trophy = { name: "livre", category: "unrated", place: 1, isUndecided: false };
  const award = { cents: 0, pool: null, byTiebreak: null, trophy };
  expect(explainAward(french, {} as never, award as never)).toEqual(["livre (1er prix sans Elo)"]);
});
