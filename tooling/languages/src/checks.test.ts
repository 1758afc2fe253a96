import { makeSpeaker, speaker } from "@rookery/words";
import { expect, test } from "vitest";
import { commandSizeFaults } from "./command-sizes.js";
import { lengthFaults, messageFaults } from "./compare.js";
import { unusedKeys } from "./unused.js";

const games = "{name} has {count, plural, =0 {no game} one {# game} other {# games}}";
const color = "{side, select, white {White} other {Black}}";

test.each([
  [games, "{name} a {count, plural, =0 {aucune partie} one {# partie} other {# parties}}", []],
  ["{place, selectordinal, one {#st} other {#th}}", "{place}e", []],
  ["Ask {name}", "Voir {nom}", ["lacks {name}", "has {nom}, which English has not"]],
  ["Of {name}", "D'{name}", ["has a ' that quotes what follows it: write ’"]],
  ["Of {name}", "De {name", ["is not valid ICU: EXPECT_ARGUMENT_CLOSING_BRACE"]],
  [color, "{side, select, blanc {Blancs} other {Noirs}}", ['lacks the branch "white" of {side}']],
  [games, "{name} {count, plural, other {#}}", ['lacks the branch "=0" of {count}', 'lacks the form "one" of {count}']],
  [games, "{name} {count, plural, =0 {} one {#} few {#} other {#}}", [expect.stringContaining('the form "few"')]],
  ["Try `/event join`.", "Essayez `/event rejoindre`.", ["lacks /event join, which stays English"]],
])("%s, translated as %s", (english, french, faults) => {
  expect(messageFaults("fr", english, french)).toEqual(faults);
});

test("a key is used if it is written out, or fits a template with a word of the code", () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is source text.
  const code = 'say("game.title"); say(`color.${side}Letter`); type Side = "white";';
  const keys = ["game.title", "game.old", "color.whiteLetter", "color.greenLetter", "color.white"];
  expect(unusedKeys(keys, code)).toEqual(["game.old", "color.greenLetter", "color.white"]);
});

test("a description and a command's total are held to Discord's limits", () => {
  const german = (length) => makeSpeaker("de", { discord: { groupGame: "x".repeat(length) } }, speaker());
  expect(commandSizeFaults([german(100)], ["de"])).toEqual([]);
  expect(commandSizeFaults([german(101)], ["de"])).toEqual([expect.stringContaining("de: /game has 101 characters")]);
  expect(commandSizeFaults([german(8000)], [])).toEqual([expect.stringMatching(/^\/game has \d+ characters of 8000/)]);
});

test("a button's label is measured by its longest branch", () => {
  const label = (length) => `Ja {own, select, true {{name}} other {${"x".repeat(length)}}}`;
  expect(lengthFaults("chat.leaveButton", label(77))).toEqual([]);
  expect(lengthFaults("chat.leaveButton", label(78))).toEqual(["has 81 characters, where Discord has room for 80"]);
});
