import { labelKey } from "@rookery/tiebreak";
import { expect, test } from "vitest";
import { labelName, makeSpeaker, speaker } from "./index.js";

const GIVEN = ["junior", "senior", "women"];

test.each([
  ["de", ["Jugend", "Senioren", "Frauen"]],
  ["es", ["júnior", "sénior", "femenino"]],
  ["fr", ["jeunes", "seniors", "féminines"]],
])("an import's labels have names in %s, which can be typed back", (language, names) => {
  expect(GIVEN.map((label) => labelName(speaker(language), label))).toEqual(names);
  expect(names.map(labelKey)).toEqual(GIVEN);
});

test("a club's own spelling stays, and so does English where the translation would match nobody", () => {
  expect(labelName(speaker("de"), "Junioren")).toBe("Junioren");
  expect(labelName(makeSpeaker("it", { labels: { women: "femminile" } }), "women")).toBe("women");
});
