import { loadChatLanguage } from "@rookery/words/chat";
import { expect, test } from "vitest";
import { Reader } from "./reader.js";
import { whichLanguage } from "./which-language.js";

const [german, english] = [new Reader(await loadChatLanguage("de")), new Reader(await loadChatLanguage("en"))];

test.each([
  ["melde mich bitte an", false, {}],
  ["sign me up for the next event", true, {}],
  ["ok", false, { isEnglishToo: true }],
  ["please sign me up lieber nicht", true, { isMixed: true }],
  ["melde mich bitte never an", false, { isMixed: true }],
])("in a German club, “%s”", (text, isEnglish, doubts) => {
  expect(whichLanguage(text, german, english)).toMatchObject({ isEnglish, isMixed: false, ...doubts });
});
