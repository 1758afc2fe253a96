import { expect, test } from "vitest";
import { matchByCost, maximumWeightMatching, minimumWeightPerfectMatching } from "./index.js";

const edges = [[0, 1, 2]];

test.each([
  ["bad-option", "{ maximumCardinality: … }, not true", () => maximumWeightMatching(edges, true)],
  ["bad-option", 'no option "maxCardinality"', () => maximumWeightMatching(edges, { maxCardinality: true })],
  ["bad-option", "not 4", () => minimumWeightPerfectMatching(edges, 4)],
  ["bad-vertex", 'the vertex "0"', () => maximumWeightMatching([["0", "1", 2]])],
  ["bad-weight", "the weight 3n", () => maximumWeightMatching([...edges, [1, 2, 3n]])],
  ["bad-weight", "function of two vertices, not a list", () => matchByCost(2, edges)],
  ["bad-weight", 'is "1"', () => matchByCost(2, () => "1")],
  ["bad-vertex", 'no vertex "0"', () => matchByCost(2, () => 1).nextBest("0")],
])("a slip is refused with %s: %s", (code, words, action) => {
  expect(action).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
});
