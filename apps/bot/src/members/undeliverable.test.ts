import { speaker } from "@rookery/words";
import { expect, test } from "vitest";
import { undeliverableWords } from "./undeliverable.js";

test.each([
  [{ reason: "thread-locked" }, "the thread is locked"],
  [{ failure: "Discord said: *No*" }, "Discord said: \\*No\\*"],
  [{}, "something failed"],
] as const)("directors are told the cause %j, also as 1.0.0 stored it", (cause, words) => {
  expect(undeliverableWords(speaker(), { kind: "game-board", subjectId: "1", ...cause })).toContain(
    `I had to give up on something (a game): ${words}`,
  );
});
