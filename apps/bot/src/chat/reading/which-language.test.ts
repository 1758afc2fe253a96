import { loadChatLanguage } from "@rookery/words/chat";
import { expect, test } from "vitest";
import { Reader } from "./reader.js";
import { whichLanguage, withCare } from "./which-language.js";

const [german, english] = [new Reader(await loadChatLanguage("de")), new Reader(await loadChatLanguage("en"))];

test.each([
  ["melde mich bitte an", false, "do"],
  ["sign me up for the next event", true, "do"],
  ["ok", false, "do"],
  ["please sign me up lieber nicht", true, "confirm"],
  ["melde mich bitte never an", false, "confirm"],
])("in a German club, “%s”", (text, isEnglish, step) => {
  const choice = whichLanguage(text, german, english);
  expect([choice.isEnglish, withCare({ step: "do", intent: "join" }, choice).step]).toEqual([isEnglish, step]);
});
