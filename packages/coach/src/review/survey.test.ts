import { Engine } from "@rookery/core/search";
import { readPgn } from "@rookery/notation";
import { expect, test } from "vitest";
import { judge } from "./judge.js";
import { advanceSurvey, NEW_SURVEY, surveyGame } from "./survey.js";

const engine = new Engine();

test("a short game is searched deeply enough to see a quiet rook's offer", () => {
  // 30... Nb6 lets in 31. Rd6, which cuts the queen off from f8, and so from the mate on g7.
  const game = { startFen: "2rr3k/3n1p1p/4pPp1/2q1P3/1p3Q2/1P3NPP/6BK/3R4 b - - 4 30", moves: ["d7b6"] };
  expect(judge(game, surveyGame(engine, game)).turningPoints).toMatchObject([{ kind: "blunder" }]);
});

test("a move that the first look chose as well gets a second look, if the score falls after it", () => {
  const game = readPgn("e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O h3 h6 Re1 a6 Bb3 Ba7 *").games[0]!;
  const evaluations = [...game.moves, "b1d2"].map((move, plies) => {
    const forWhite = plies < 7 ? 0 : -300;
    return { score: { type: "cp" as const, value: plies % 2 === 0 ? forWhite : -forWhite }, line: [move] };
  });
  expect(advanceSurvey(engine, game, { ...NEW_SURVEY, evaluations }).doubts).toEqual([7]);
});
