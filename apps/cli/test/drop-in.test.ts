import { expect, test } from "vitest";
import { exported, posted, roundOf, whiteWinsAll } from "./events.js";
import { startClub } from "./harness.js";

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];

async function season(system: string) {
  const club = await startClub();
  const director = club.guild.member(0);
  await director.command("director create", { name: "Tuesdays", rounds: 12, system });
  for (const [index, name] of NAMES.entries()) {
    const member = name === "Flo" ? { member: club.guild.addMember(name) } : {};
    await director.command("director add", { name, rating: 2000 - 100 * index, ...member });
  }
  await director.command("director pair");
  await whiteWinsAll(club);
  async function pair() {
    await director.command("director pair");
    return (await roundOf(club)).boards.map(({ names }) => names.toSorted().join("-"));
  }
  return { club, director, pair };
}

test("a Swiss takes its register in week 2, and whoever was away is back in week 3", async () => {
  const { club, director, pair } = await season("min-cost");
  for (const player of ["Ann", "Bo", "Cy"]) await director.command("director checkin", { player, absent: true });
  const register = await director.command("director checkin", { player: "Cy" });
  expect(register.text).toContain("4 of 6 here for round 2");
  expect((await pair()).join("-").split("-").sort()).toEqual(["Cy", "Di", "Ed", "Flo"]);
  expect((await posted(club, "Round 2")).text).toContain("2 players are absent");
  expect((await director.click(register, "Untick everybody")).text).toContain("has changed since");

  const file = { name: "back.trf", data: (await director.command("event export", { format: "trf" })).files[0]!.data };
  const before = await exported(director);
  await director.click(await director.command("director import", { file }), "Save");
  expect((await exported(director)).rounds).toEqual(before.rounds);
  await whiteWinsAll(club);
  expect(await pair()).toHaveLength(3);
});

test("a Keizer pairs those who came down its table, and shows how each score comes about", async () => {
  const { club, director, pair } = await season("keizer");
  expect((await roundOf(club)).boards.map(({ names }) => names.join("-"))).toEqual(["Ann-Bo", "Di-Cy", "Ed-Flo"]);
  // The order settles at Ann 6 + 4, Di 5 + 3, Bo 4, Cy 3, Ed 2 + 1, Flo 1. Each row ends in points, value and games.
  const table = (await director.command("event export", { format: "csv" })).files[0]!.data.toString();
  const rows = table
    .split(/\r?\n/)
    .slice(1, 7)
    .map((row) => row.split(","));
  expect(
    rows.map((cells) => `${cells[0]} ${cells.find((cell) => NAMES.includes(cell))} ${cells.slice(-4, -1).join(" ")}`),
  ).toEqual(["1 Ann 10 6 1", "2 Di 8 5 1", "3 Bo 4 4 1", "4 Cy 3 3 1", "4 Ed 3 2 1", "6 Flo 1 1 1"]);
  const why = await director.command("event why", { player: "Di", about: "place" });
  expect(why.text).toMatch(/Own value: 5\n.*beat Cy: 3 × 1 = 3/);

  await director.click(await director.command("director checkin"), "Untick everybody");
  for (const player of ["Ann", "Bo", "Cy"]) await director.command("director checkin", { player });
  await club.guild.members.at(-1)!.command("event checkin");
  expect(await pair()).toEqual(["Ann-Cy", "Bo-Flo"]);
  expect((await director.command("event why", { player: "Ann" })).text).toContain("is 1st, and Cy is 3rd");

  await whiteWinsAll(club);
  await director.click(await director.command("director checkin"), "Untick everybody");
  for (const player of ["Ann", "Cy"]) await director.command("director checkin", { player });
  expect(await pair(), "a rematch needs no director's word").toEqual(["Ann-Cy"]);
});

test("a round robin has no register", async () => {
  const { director } = await season("round-robin");
  expect((await director.command("director checkin", { player: "Ann", absent: true })).text).toContain("no byes");
});

test("one command rates a game at the board, on the list of its clock, and it can be undone", async () => {
  const director = (await startClub()).guild.member(0);
  const record = (values: object) =>
    director.command("club game", { white: "Ann", black: "Bo", result: "1-0", ...values });
  const leaders = async (list: string) => (await director.command("leaderboard", { list })).text;
  await director.command("club settings", { start: 800 });
  expect((await record({})).text).toContain("No player is named “Ann”");
  expect((await record({ new: true, clock: "soon" })).text).toContain("soon");
  expect((await record({ new: true, black: "ann" })).text).toContain("two different players");
  expect((await director.command("rating", { player: "Ann" })).text).toContain("No player is named");

  expect((await record({ new: true, clock: "G/60;d5" })).text).toContain(
    "Ratings: Ann **820**? (+20) · Bo **780**? (−20)",
  );
  // 40 × (0.5 − 1 ÷ (1 + 10^(−40 ÷ 400))) is −2.3.
  const blitz = await record({ result: "1/2", clock: "G/5;d3" });
  expect(blitz.text).toContain("Blitz ratings: Ann **818**? (−2) · Bo **782**? (+2)");
  expect(await leaders("standard")).toMatch(/Ann · 820.*Bo · 780/s);
  expect((await director.click(blitz, "Undo")).text).toContain("no longer counts");
  expect(await leaders("blitz")).toContain("Nobody has a blitz rating");
  expect((await record({ white: "Bo", black: "Ann", result: "undo" })).text).toContain("**Ann** 1–0 **Bo**");
  expect((await record({ result: "undo" })).text).toContain("no such game");
});
