import { loadChatLanguage } from "@rookery/words/chat";
import { expect, test } from "vitest";
import { decide } from "./decide.js";
import { ACTIONS, type Action } from "./intents.js";
import { train } from "./reading/classifier.js";
import { Reader } from "./reading/reader.js";

const english = await loadChatLanguage("en");
const reader = new Reader(english);
// Two intents are enough for what does not depend on the model, and train at once.
const small = { ...english, phrases: { join: "sign me up", none: "hello" } as never };
const model = train(small);

test("the same phrases give the same model", () => {
  expect(train(small)).toEqual(model);
  expect(model.weights.some((weight) => weight !== 0)).toBe(true);
});

test("however sure the classifier is, a question, a negation or hearsay never acts, nor does anything final", () => {
  const situation = { isAtBoard: true, game: "casual", offer: "takeback", owesResult: true, isReply: false } as const;
  const acting = (text: string) =>
    (Object.keys(ACTIONS) as Action[]).filter((intent) => {
      const reading = {
        ...reader.read(model, text),
        guesses: [{ intent, chance: 1 }],
        isPlainly: () => true,
        isUsualFor: () => true,
      };
      const decision = decide(reading, situation);
      return decision.step === "do" && decision.intent in ACTIONS;
    });
  const idle = ["play e4?", "should i play e4", "dont play e4", "I won’t play e4", "he plays e4", "maybe e4 later"];
  idle.push("~~play e4~~", "'play e4'", "`play e4`", "play e4 /s", "play e4 🤔");
  for (const text of [...idle, '"play e4"', "how do I play e4", `play e4 ${"and so on ".repeat(9)}`])
    expect(acting(text), text).toEqual([]);
  expect(acting("play e4").join(" ")).toBe(
    "play challenge rematch move take-back draw accept decline join check-in bye cancel-bye",
  );
});

test.each([
  ["play", "play me at level 4 as black 5+3", true],
  ["take-back", "whoops undo", true],
  ["join", "I am bored, sign me up now please", true],
  ["play", "3+2 is 5", false],
  ["join", "sign me up, scratch that", false],
  ["join", "you just write sign me up", false],
] as const)("as a request to %s, “%s” is usually worded: %s", (intent, text, isUsual) => {
  expect(reader.read(model, text).isUsualFor(intent)).toBe(isUsual);
});

test.each([
  ["lvl3, you take white", { level: 3, color: "black" }],
  ["I'll play you as white at 450", { level: 1, color: "white" }],
  ["ten minutes with 5 second increment, not rated", { time: "10+5", rated: false }],
  ["15 min per move", { time: "15m" }],
  ["the third round", { round: 3 }],
  ["take on e5 with the horse", { move: { text: "♘xe5", isBare: false } }],
  ["take the queen", { move: { capture: { victim: "queen" } } }],
  ["pawn from e7 to e8 and make it a rook", { move: { text: "♙e7e8♖", hasRivals: false } }],
  ["my pawn from c2 goes on c4", { move: { text: "♙c2c4", hasRivals: false } }],
  ["knight to f3", { move: { text: "♘f3", isBare: true } }],
  ["to c4 from c2", { move: { text: "c2c4" } }],
  ["on f3 goes my knight", { move: { text: "♘f3" } }],
  ["queen's pawn up one", { move: { advance: { file: "d", squares: 1 } } }],
  ["push a pawn two squares", { move: undefined }],
  ["e4 or d4", { move: { hasRivals: true } }],
  ["review <https://lichess.org/abcdefgh>", { link: "https://lichess.org/abcdefgh" }],
  ["look at lichess.org/abcdefgh/black.", { link: "lichess.org/abcdefgh/black" }],
  ["review e4, e5, Qh5, Nc6 pls", { pasted: { kind: "game", text: "e4, e5, Qh5, Nc6" } }],
  ["mira: 1.e4 e5 2.Cf3 {bien} Cc6 1-0. ¿Qué tal?", { pasted: { text: "1.e4 e5 2.Cf3 {bien} Cc6 1-0" } }],
  ['```[White "Tal"] 1. e4 *``` thanks', { pasted: { text: '[White "Tal"] 1. e4 *' } }],
  ["`7k/8/8/8/8/8/8/K6R b - - 0 1` who wins", { pasted: { kind: "position", text: "7k/8/8/8/8/8/8/K6R b - - 0 1" } }],
  ["e4 d4 c4 are all fine", { pasted: undefined }],
])("the details of “%s”", (text, details) => {
  expect(reader.details(text)).toMatchObject(details);
});
