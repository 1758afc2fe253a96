import { expect, test } from "vitest";
import { couldBeSame, federationCode, readRoster } from "./index.js";

test.each([
  ["NOR", ["nor", "Norway", "NORWAY", "Norge", "Norwegen", "Noruega", "Norvège", "Norway (NOR)", "🇳🇴 Norway"]],
  ["GER", ["Germany", "Deutschland", "DEU", "deu", "Germany (DEU)"]],
  ["SUI", ["SUI", "CHE"]],
  ["BRN", ["BRN", "BHR", "Bahrain"]],
  ["NED", ["The Netherlands", "Nederland", "Pays-Bas", "Holland"]],
  ["ESP", ["España", "Espana"]],
  ["USA", ["United States", "US", "U.S.A.", "États-Unis"]],
  ["BIH", ["Bosnia and Herzegovina", "Bosnia & Herzegovina"]],
  ["UKR", ["Україна"]],
  ["SCO", ["Scotland"]],
  ["NGR", ["Nigeria"]],
  ["NIG", ["Niger"]],
  [undefined, ["United Kingdom", "GB", "Bayern", "BY", "Korea", "Norway/Sweden", "?"]],
])("the federation %s is read from %j", (code, names) => {
  expect(names.map(federationCode)).toEqual(names.map(() => code));
});

test.each([
  ["Country", "NO", "NOR"],
  ["Nationality", "de", "GER"],
  ["Land", "BY", "BY"],
  ["Country", "GB", "GB"],
])("under %s, the letters %s are kept as %s", async (heading, cell, federation) => {
  const { players } = await readRoster(Buffer.from(`Name,${heading}\nAnn Lee,${cell}`));
  expect(players).toMatchObject([{ federation }]);
});

test("a player is the same whether their country is written by name or by code", () => {
  const from = (federation: string) => ({ name: "Ann Lee", federation });
  const same = ["Norway", "NO", "Sweden", "Bayern"].map((each) => couldBeSame(from("NOR"), from(each)));
  expect(same).toEqual([true, true, false, false]);
});
