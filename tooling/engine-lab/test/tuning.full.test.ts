import { beforeAll, expect, it } from "vitest";
import { seededRandom } from "../src/random.js";
import { parametersSource, readParameters, type Values, withValues } from "../src/search/parameters-file.js";
import { nextTrial } from "../src/search/spsa.js";
import { temporaryLab } from "./lab.js";

const { run } = temporaryLab();
const QUICK = ["--nodes", "300", "--threads", "1"];

beforeAll(async () => expect(await run("build", "now")).toMatchObject({ failed: false }));

it("reads every tunable within its range, and writes values back in place", () => {
  const source = parametersSource();
  const parameters = readParameters(source);
  expect(parameters).toHaveLength(source.match(/ by \d+$/gm)!.length);
  expect(parameters.filter(({ value, least, most }) => value < least || value > most)).toEqual([]);
  expect(withValues(source, {})).toBe(source);
  expect(readParameters(withValues(source, { FUTILITY_BASE: 41.6 }))).toEqual(
    parameters.map((each) => (each.name === "FUTILITY_BASE" ? { ...each, value: 42 } : each)),
  );
});

it("finds the best values of a game of chance whose best values are known", () => {
  const parameters = ["a", "b"].map((name) => ({ name, value: 50, least: 0, most: 100, step: 5 }));
  const strength = ({ a, b }: Values) => -((a - 70) ** 2 + (b - 40) ** 2) / 1000;
  const random = seededRandom(1);
  let values: Values = {};
  for (let pair = 0; pair < 5000; pair++) {
    const trial = nextTrial(parameters, values, { pair, pairs: 5000, rate: 0.01 }, random);
    const chance = 1 / (1 + Math.exp(strength(trial.down) - strength(trial.up)));
    values = trial.learn(values, Number(random() < chance) + Number(random() < chance));
  }
  expect(Math.hypot(values.a - 70, values.b - 40)).toBeLessThan(8);
});

it("scores equal engines level, and sees a tunable that was set", async () => {
  expect((await run("duel", "same", "now", "now", ...QUICK, "--games", "10")).output).toMatch(/10 games: Elo -?0\.0 /);
  const blind = ["--first", "FUTILITY_BASE=-3000", "--first", "RAZORING_MARGIN=-3000", "--sprt", "-100,0"];
  expect((await run("duel", "blind", "now", "now", ...QUICK, ...blind)).output).toContain("-100 Elo is accepted");
  expect(await run("duel", "slip", "now", "now", ...QUICK, "--first", "MARGIN=1")).toMatchObject({
    failed: true,
    output: expect.stringContaining("MARGIN is not a tunable"),
  });
});

it("tells a harmful change from an idle one in the same games", async () => {
  const changes = ["--try", "FUTILITY_BASE=-3000", "--try", "NULL_MOVE_MAX_SURPLUS=3"];
  const { output } = await run("screen", "two", "now", ...QUICK, ...changes, "--games", "100");
  expect(output).toMatch(/FUTILITY_BASE=-3000, 100 games: .* to -\d+\)/);
  expect(output).toMatch(/NULL_MOVE_MAX_SURPLUS=3, 100 games: .*95%: -\d+ to \d+\)/);
});

it("resumes a fit with the same options only", async () => {
  const fit = ["spsa", "fit", "now", ...QUICK, "--games", "20"];
  const { output } = await run(...fit);
  expect(output).toMatch(/--first FUTILITY_BASE=\d+/);
  expect((await run(...fit)).output).toBe(output);
  expect((await run(...fit, "--rate", "0.5")).output).toContain("other options");
});
