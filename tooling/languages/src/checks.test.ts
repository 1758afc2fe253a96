import { makeSpeaker, speaker } from "@rookery/words";
import { expect, test } from "vitest";
import { commandSizeFaults } from "./command-sizes.js";
import { lengthFaults, messageFaults } from "./compare.js";
import { proseIn } from "./prose.js";
import { roomsOf } from "./room.js";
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
  ["{elo, number, ::group-off}", "{elo, number,\u00a0::group-off}", [expect.stringContaining("needs a plain space")]],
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
  expect(lengthFaults(label(77), 80)).toEqual([]);
  expect(lengthFaults(label(78), 80)).toEqual(["has 81 characters, where Discord has room for 80"]);
});

test("a message has the least room of the places where the code puts it", () => {
  const source = `
    button(id, say(isOn ? "a.on" : "a.off"));
    menu(id, say("a.pick"), [{ label: say(\`b.kind-\${kind}\`), value: kind }]);
    modal(id, say("a.off"), [{ id: "name", label: say("a.field"), placeholder: say("a.hint") }]);
    reply(say("a.sentence", { label: say("a.word") }), say(\`b.kind-long-\${kind}\`));`;
  const keys = "a.on a.off a.pick b.kind-1 b.kind-long-1 b.other a.field a.hint a.sentence a.word c.leaveButton".split(
    " ",
  );
  expect(Object.fromEntries(roomsOf(keys, [source]))).toEqual({
    "a.on": 80,
    "a.off": 45,
    "a.pick": 150,
    "b.kind-1": 100,
    "a.field": 45,
    "a.hint": 100,
    "c.leaveButton": 80,
  });
});

test("English in the code is found in texts and markup, but not in keys, commands, errors or the log", () => {
  const source = `
    button(id, "Join");
    reply(\`\${name} has won\`);
    html\`<a class="card wide links" aria-label="Go back">\${say("page.back")}</a><p class="note">\${note}</p>\`;
    command({ name: "event join", description: \`help.\${topic}Title\` });
    log.warn({}, "The post was late");
    throw new Error("There is no such game");`;
  expect(proseIn(source)).toEqual(["Join", "{} has won", expect.stringMatching(/^[{}]+Go back$/)]);
});
