import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { awardPrizes, inCategory, PRIZE_SHARES, parseCategory, parsePrizes } from "../index.js";

/** Finishers, best first. Each has their own rank unless `level` joins them to the one before. */
function award(finishers, list, share?) {
  let rank = 0;
  const rows = finishers.map(({ id, points, rating = 2000, level }, index) => {
    if (!level || finishers[index - 1]?.points !== points) rank = index + 1;
    return { player: { id: id ?? `p${index}`, rating }, rank, points };
  });
  const labels = Object.fromEntries(rows.map(({ player }, index) => [player.id, finishers[index].labels ?? []]));
  const prizes = awardPrizes(rows, list, { share, labels });
  const cents = rows.map(({ player }) => prizes.awards.find((each) => each.player === player)?.cents ?? 0);
  return { ...prizes, cents, amounts: cents.map((each) => each / 100) };
}

const on = (...scores) => scores.map((points) => ({ points }));
const junior = (points) => ({ points, labels: ["Junior"] });

test.each([
  ["equal", [150, 150, 150, 150, 0]],
  ["hort", [225, 175, 125, 75, 0]],
  ["none", [300, 200, 100, 0, 0]],
])("four tie for 300, 200 and 100, shared by %s", (share, amounts) => {
  expect(award(on(4, 4, 4, 4, 3), "300,200,100", share).amounts).toEqual(amounts);
});

test("a junior in a tie brings the junior prize to the pool, and the pool shows the sum", () => {
  const { amounts, awards } = award([...on(4, 4, 4), junior(4), junior(3)], "300,200; juniors: 150");
  expect(amounts).toEqual([162.5, 162.5, 162.5, 162.5, 0]);
  expect(awards[0].pool).toEqual({
    players: ["p0", "p1", "p2", "p3"],
    cents: 65_000,
    prizes: [
      { category: null, place: 1, cents: 30_000 },
      { category: null, place: 2, cents: 20_000 },
      { category: "juniors", place: 1, cents: 15_000 },
    ],
  });
});

test("whoever does better with a prize that only they can win keeps it out of the pool", () => {
  expect(award([...on(4, 4), junior(4)], "100; junior: 150").amounts).toEqual([50, 50, 150]);
});

test("a player takes the larger prize, or the place at equal value, and the other passes down", () => {
  const field = [{ points: 5 }, { points: 4, rating: 1599 }, { points: 3, rating: 1600 }, { points: 2, rating: 1000 }];
  expect(award(field, "100,40; U1600: 50").amounts).toEqual([100, 50, 40, 0]);
  expect(award(field, "U1600: 50; 100,50").amounts).toEqual([100, 50, 0, 50]);
});

test("odd cents go by place, and those whom no tie-break parts share under every rule", () => {
  expect(award(on(4, 4, 4), "100").cents).toEqual([3334, 3333, 3333]);
  const level = [{ points: 4 }, { points: 4 }, { points: 4, level: true }];
  expect(award(level, "300,200,100", "none").amounts).toEqual([300, 150, 150]);
  expect(award(level, "300,200,100", "hort").amounts).toEqual([250, 175, 175]);
});

test("a trophy that no tie-break decides says so", () => {
  const { awards } = award([{ points: 4 }, { points: 4 }, { points: 4, level: true }], "cup, medal");
  expect(awards.map(({ trophy }) => trophy.isUndecided)).toEqual([false, true]);
});

test("trophies go by tie-break, one each, beside the money", () => {
  const { awards, unawarded, currency } = award(
    [junior(4), { points: 4 }, junior(3)],
    '€100 + cup, medal; junior: "chess set", book; unrated: 10',
  );
  expect(awards.map(({ cents, trophy }) => [cents, trophy.name])).toEqual([
    [5000, "cup"],
    [5000, "medal"],
    [0, "chess set"],
  ]);
  expect([currency, unawarded.map(({ category }) => category)]).toEqual(["€", ["unrated", "junior"]]);
});

test.each([
  ["U1600", [1599, 100], [1600, null]],
  ["Under 1200/unrated", [1199, null], [1200]],
  ["1400–1599", [1400, 1599], [1399, 1600, null]],
  ["1800+", [1800], [1799, null]],
  ["unrated", [null], [100]],
  ["U12 & girls u1000", [999], [1000]],
  ["U14", [], [999]],
])("the category %s", (text, inside, outside) => {
  const belongs = (rating) => inCategory(parseCategory(text), { rating, labels: ["u12", "Girl"] });
  expect([...inside, ...outside].filter(belongs)).toEqual(inside);
});

test.each([
  ["", "empty"],
  ["300,,100", "empty"],
  ["U1600:", "empty"],
  ["300 200", "prize"],
  ["300,lots", "prize"],
  ["-50", "prize"],
  ["1.500", "prize"],
  ["1,000", "rising"],
  ["1,500,750", "rising"],
  ["1600: 50", "category"],
  ["1800-1600: 50", "category"],
  ["300,200, U1600: 50", "category"],
  ["U1600: 50; under 1600: 20", "repeated"],
  ["$30, €20", "currency"],
  [Array(101).fill(1).join(), "too-many"],
])("the list %j is refused as %s", (text, problem) => {
  const details = expect.objectContaining({ problem });
  expect(() => parsePrizes(text)).toThrow(expect.objectContaining({ code: "bad-prizes", details }));
});

describe.each(PRIZE_SHARES)("any field and list, shared by %s", (share) => {
  const amounts = fc.array(fc.integer({ min: 1, max: 30_000 }), { minLength: 1, maxLength: 4 });
  const lists = fc
    .uniqueArray(fc.tuple(fc.constantFrom("open", "U1800", "U1400", "1400-1799", "junior", "women"), amounts), {
      minLength: 1,
      selector: ([name]) => name,
    })
    .map((all) => all.map(([name, cents]) => `${name}: ${cents.sort((a, b) => b - a).map((c) => c / 100)}`).join(";"));
  const finisher = fc.record({
    points: fc.integer({ min: 0, max: 3 }),
    rating: fc.constantFrom(null, 1200, 1600, 2000),
    labels: fc.subarray(["junior", "women"]),
    level: fc.boolean(),
  });
  const fields = fc
    .array(finisher, { minLength: 1, maxLength: 12 })
    .map((all) => all.sort((a, b) => b.points - a.points).map((each, index) => ({ ...each, id: `p${index}` })));
  const holds = (property) =>
    fc.assert(fc.property(fields, lists, property), { seed: 32, numRuns: 100, endOnFailure: true });
  const categoriesOf = (list, player) => parsePrizes(list).categories.filter((each) => inCategory(each, player));
  const sum = (all) => all.reduce((total, { cents }) => total + cents, 0);

  test("the cents add up, and nobody has more than the best prize open to them", () =>
    holds((field, list) => {
      const { awards, unawarded, cents } = award(field, list, share);
      expect(sum(awards) + sum(unawarded)).toBe(sum(parsePrizes(list).categories.flatMap(({ prizes }) => prizes)));
      for (const [index, player] of field.entries()) {
        expect(Number.isInteger(cents[index])).toBe(true);
        const best = Math.max(0, ...categoriesOf(list, player).map(({ prizes }) => prizes[0].cents));
        expect(cents[index]).toBeLessThanOrEqual(best);
      }
    }));

  test("nobody has less than a player below them who is in no further category", () =>
    holds((field, list) => {
      const { cents } = award(field, list, share);
      const names = field.map((player) => categoriesOf(list, player).map(({ name }) => name));
      for (const [high, upper] of field.entries()) {
        for (let low = high + 1; low < field.length; low++) {
          if (!names[low].every((name) => names[high].includes(name))) continue;
          // Two pools of one tie are rounded apart.
          const oddCent = Number(upper.points === field[low].points && names[low].length < names[high].length);
          expect(cents[low]).toBeLessThanOrEqual(cents[high] + oddCent);
        }
      }
    }));

  test("nobody would have won more with fewer points", () =>
    holds((field, list) => {
      const parted = field.map((player) => ({ ...player, level: false }));
      const { cents } = award(parted, list, share);
      for (const [index, player] of parted.entries()) {
        for (const points of [player.points - 0.5, player.points - 1]) {
          const dropped = parted.with(index, { ...player, points }).sort((a, b) => b.points - a.points);
          const place = dropped.findIndex(({ id }) => id === player.id);
          expect(award(dropped, list, share).cents[place]).toBeLessThanOrEqual(cents[index]);
        }
      }
    }));
});
