import { expect, test } from "vitest";
import { shortList } from "./phrases.js";
import { makeSpeaker } from "./say.js";

test.each([
  ["en", "Iván", "Ana, Luis and Iván"],
  ["es", "Eva", "Ana, Luis y Eva"],
  ["es", "Iván", "Ana, Luis e Iván"],
])("a list in %s that ends with %s has the right joiner", (locale, last, expected) => {
  expect(shortList(makeSpeaker(locale, {}), ["Ana", "Luis", last])).toBe(expected);
});
