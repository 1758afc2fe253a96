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
      const reading = { ...reader.read(model, text), guesses: [{ intent, chance: 1 }], isPlainly: () => true };
      const decision = decide(reading, situation);
      return decision.step === "do" && decision.intent in ACTIONS;
    });
  const idle = ["play e4?", "should i play e4", "dont play e4", "I won’t play e4", "he plays e4", "maybe e4 later"];
  for (const text of [...idle, '"play e4"', "how do I play e4", `play e4 ${"and so on ".repeat(9)}`])
    expect(acting(text), text).toEqual([]);
  expect(acting("play e4").join(" ")).toBe(
    "play challenge rematch move take-back draw accept decline join check-in bye cancel-bye",
  );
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
])("the details of “%s”", (text, details) => {
  expect(reader.details(text)).toMatchObject(details);
});
