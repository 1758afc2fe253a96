import fc from "fast-check";
import { expect, test } from "vitest";
import { type SeriesEvent, type SeriesRules, seriesCategory, seriesTable } from "./series.js";

/** From "a:3 b:2.5", in the order of the tie-breaks. */
function event(text: string, section = 0) {
  const results = text.split(" ").map((part, index) => {
    const [player, points] = part.split(":");
    return { player: player!, points: Number(points), rank: index + 1, section };
  });
  return { results };
}

function table(events: SeriesEvent[], rules?: SeriesRules) {
  return seriesTable(events, rules)
    .map(({ rank, player, total }) => `${rank}${player}:${total}`)
    .join(" ");
}

test("scores add up, and only the best count", () => {
  const events = [event("a:3 b:2.5 c:1"), event("b:3 c:2 a:0.5"), event("c:3 a:2")];
  expect(table(events)).toBe("1c:6 2a:5.5 3b:5.5");
  expect(table(events, { best: 2 })).toBe("1b:5.5 2a:5 2c:5");
  expect(table(events, { best: 2, attendance: 1 })).toBe("1a:8 1c:8 3b:7.5");
  expect(seriesTable(events, { best: 2 })[1]!.scores.map(({ counted }) => counted)).toEqual([true, false, true]);
});

test("equal scores share their places, take the best of them, or follow the tie-breaks", () => {
  const events = [event("a:3 b:3 c:3 d:2 e:2 f:0")];
  const places = [10, 8, 5, 3];
  expect(table(events, { places })).toBe("1a:7.7 2b:7.7 2c:7.7 4d:1.5 4e:1.5 6f:0");
  expect(table(events, { places, ties: "full" })).toBe("1a:10 2b:10 2c:10 4d:3 4e:3 6f:0");
  expect(table(events, { places, ties: "tiebreak" })).toBe("1a:10 2b:8 3c:5 4d:3 5e:0 5f:0");
});

test("each section has its own places, and weights multiply", () => {
  const results = [event("a:3 b:2"), event("c:3 d:2", 1), event("e:3", 2)].flatMap((each) => each.results);
  expect(table([{ results }], { places: [10, 4.5] })).toBe("1a:10 1c:10 1e:10 4b:4.5 4d:4.5");
  expect(table([{ results }], { places: [10, 4.5], sectionWeights: [1, 0.7] })).toBe("1a:10 2c:7 2e:7 4b:4.5 5d:3.2");
  expect(table([{ results, weight: 2 }], { sectionWeights: [1, 0.5], attendance: 1 })).toBe("1a:7 2b:5 3c:4 3e:4 5d:3");
});

test("a category is ranked among itself", () => {
  const rows = seriesCategory(seriesTable([event("a:3 b:2 c:2 d:1")]), ({ player }) => player !== "a");
  expect(rows.map(({ rank, player }) => rank + player)).toEqual(["1b", "1c", "3d"]);
});

test("slips are refused by name", () => {
  expect(() => seriesTable([event("a:1 a:0")])).toThrow("in an event only once");
  expect(() => seriesTable([event("a:x")])).toThrow("points must be a number");
  expect(() => seriesTable([], { places: [8, 10] })).toThrow("falling order");
  expect(() => seriesTable([], { best: 0 })).toThrow("best must be");
  expect(() => seriesTable([], { bestOf: 3 } as never)).toThrow('no "bestOf"');
});

test("the order of the events does not matter, and one more event lowers no total", () => {
  const anEvent = fc
    .uniqueArray(fc.tuple(fc.constantFrom(..."abcdef"), fc.nat(6)), { minLength: 1, selector: ([player]) => player })
    .map((scores) => scores.sort((one, other) => other[1] - one[1]).map(([player, half]) => `${player}:${half / 2}`))
    .map((parts) => event(parts.join(" ")));
  const anyRules = fc.record({
    places: fc.constantFrom(undefined, [10, 7, 3]),
    ties: fc.constantFrom("shared", "full", "tiebreak"),
    best: fc.integer({ min: 1, max: 4 }),
  });
  const totals = (events, rules) => new Map(seriesTable(events, rules).map(({ player, total }) => [player, total]));
  const holds = fc.property(fc.array(anEvent, { minLength: 1 }), anyRules, (events, rules) => {
    const all = totals(events, rules);
    expect(totals(events.toReversed(), rules)).toEqual(all);
    for (const [player, total] of totals(events.slice(1), rules)) expect(all.get(player)).toBeGreaterThanOrEqual(total);
  });
  fc.assert(holds, { seed: 1 });
});
