import { readTrf } from "@rookery/tournament";
import { expect, test } from "vitest";
import { director, testClub } from "../../test/harness.js";
import { configureClub } from "../clubs/configure.js";
import * as events from "../events/index.js";
import { importMembers, previewImport } from "../members/import.js";
import { mergePlayers } from "../members/merge.js";
import { currentRatings } from "./current.js";
import { leaderboard, recordSingleGame, setGuest, setOfficialRating } from "./index.js";

async function clubOf(members: string) {
  const { services } = await testClub();
  const stage = async (list: string) => (await previewImport(services, director, Buffer.from(list))).id;
  const addMembers = async (list: string) => importMembers(services, director, await stage(list));
  await addMembers(members);
  async function event(settings: events.TypedSettings, names: string[] = []) {
    const { id: eventId } = await events.createEvent(services, director, { ...settings, channelId: "channel" });
    for (const name of names) await events.addEntry(services, director, { eventId, name });
    const whole = () => events.getWholeEvent(services, director, eventId);
    const shown = ({ players }) => players.map(({ name, rating }) => `${name} ${rating}`);
    return {
      eventId,
      seeds: async () => shown((await whole()).tournament),
      report: async () => shown(readTrf(await events.eventTrf(services, director, await whole())).tournament),
      enter: async (list: string) => events.importEntries(services, director, eventId, await stage(list)),
      async play(score: events.ResultCode) {
        await events.pairRound(services, director, { eventId });
        const [{ id: boardId }] = (await events.getDesk(services, director, eventId)).open;
        await events.setResult(services, director, { boardId, score });
        return boardId;
      },
    };
  }
  const list = async (which?: "blitz") =>
    (await leaderboard(services, director, which)).map(({ player, rating }) => `${player.name} ${rating}`);
  return { services, addMembers, event, list };
}

test.each([
  ["3+2", "blitz"],
  ["10+0", "blitz"],
  ["G/5;d5", "blitz"],
  ["G/8;d3", "standard"],
  ["10+1", "standard"],
  ["40/90, SD/30; +30", "standard"],
  ["1 day", "standard"],
  ["none", "standard"],
])("an event at %s is rated as %s", async (clock, wanted) => {
  const { event, list } = await clubOf("Ann 1600\nBo 1600");
  await (await event({ clock }, ["Ann", "Bo"])).play("1-0");
  const [played, untouched] = [
    ["Ann 1610", "Bo 1590"],
    ["Ann 1600", "Bo 1600"],
  ];
  expect([await list(), await list("blitz")]).toEqual(wanted === "blitz" ? [untouched, played] : [played, []]);
});

test("blitz begins from the standard rating of its day, and an event's games follow its clock", async () => {
  const { services, event, list } = await clubOf("Ann 1600\nBo 1600");
  const game = { white: "Ann", black: "Bo", score: 1 } as const;
  await recordSingleGame(services, director, game);
  const night = await event({ clock: "5+0" }, ["Ann", "Bo"]);
  expect(await night.seeds()).toEqual(["Ann 1610", "Bo 1590"]);
  await night.play("0-1");
  await recordSingleGame(services, director, game);
  // A lead of 20 expects 0.5288: a loss costs 10.6, and a win brings 9.4.
  expect([await list(), await list("blitz")]).toEqual([
    ["Ann 1619", "Bo 1581"],
    ["Bo 1601", "Ann 1599"],
  ]);
  await events.configureEvent(services, director, night.eventId, { clock: "50+0" });
  expect([await list(), await list("blitz")]).toEqual([["Ann 1609", "Bo 1591"], []]);
});

test("a game that was stored on the standard list stays there when it is corrected", async () => {
  const { services, event, list } = await clubOf("Ann 1600\nBo 1600");
  const boardId = await (await event({ clock: "3+2" }, ["Ann", "Bo"])).play("1-0");
  await services.store.db.updateTable("rating_facts").set({ list: "standard" }).execute();
  await events.setResult(services, director, { boardId, score: "0-1" });
  expect([await list(), await list("blitz")]).toEqual([["Bo 1610", "Ann 1590"], []]);
});

test("official ratings seed a federation's system and FIDE's go into every report, whatever happens in the club", async () => {
  const members = "Name,Club rating,FIDE,FIDE blitz,USCF\nAnn,1500,2000,1700,1800\nBo,1900,,,1950\nCy,1600,,,";
  const { services, event } = await clubOf(members);
  const names = ["Ann", "Bo", "Cy"];
  await recordSingleGame(services, director, { white: "Ann", black: "Cy", score: 0 });
  const dutch = await event({ name: "Dutch", system: "dutch" }, names);
  expect(await dutch.seeds()).toEqual(["Ann 2000", "Bo 1950", "Cy 1607"]);
  expect(await dutch.report()).toEqual(["Ann 2000", "Bo null", "Cy null"]);
  expect(await (await event({ system: "uscf" }, names)).seeds()).toEqual(["Bo 1950", "Ann 1800", "Cy 1607"]);
  expect(await (await event({ system: "dutch", clock: "3+2" }, names)).seeds()).toContain("Ann 1700");
  const byClub = ["Bo 1900", "Cy 1607", "Ann 1493"];
  expect(await (await event({ system: "dutch", seeding: "club" }, names)).seeds()).toEqual(byClub);
  const plain = await event({}, names);
  expect([await plain.seeds(), await plain.report()]).toEqual([byClub, ["Bo null", "Cy null", "Ann 2000"]]);

  await plain.play("1/2");
  await setOfficialRating(services, director, { player: "Ann", kind: "fide", rating: 2020 });
  expect([await plain.report(), await dutch.report()].flat().filter((line) => line.startsWith("Ann"))).toEqual([
    "Ann 2000",
    "Ann 2020",
  ]);
  const file = await events.eventTrf(services, director, await events.getWholeEvent(services, director, plain.eventId));
  expect((await plain.enter(file)).differences).toEqual([]);
  await expect(
    setOfficialRating(services, director, { player: "Ann", kind: "fide", rating: 20 }),
  ).rejects.toMatchObject({ code: "bad-rating" });
});

test.each([
  ["Name,Rating\nAnn,2000", {}],
  ["Name,Rating,FIDE ID\nAnn,2000,1503014", { fide: 2000 }],
  ["Name,Rating,USCF ID\nAnn,2000,12345678", { national: 2000 }],
  ["Name,Rating,FIDE rating,FIDE ID\nAnn,1400,,1503014\nBo,1500,1900,1503015", {}],
  ["Name,FIDE rating\nAnn,2.000E+03", { fide: 2000 }],
  ["Name,Club rating,FIDE ID\nAnn,2000,1503014", {}],
  ["Name,FIDE rating\nAnn,about 2000\nBo,1500\nCy,1600", {}],
  ["Name,RtgI,RtgN,lichess rating\nAnn,2000,1900,2300", { fide: 2000, national: 1900 }],
  [
    "Name,FIDE ID,Standard rating,Rapid rating,Blitz rating\nAnn,1503014,2000,1950,1900",
    { fide: 2000, fideRapid: 1950, fideBlitz: 1900 },
  ],
])("the official ratings of %j", async (members, official) => {
  const { services } = await clubOf(members);
  const { id } = await services.store.db
    .selectFrom("players")
    .select("id")
    .where("name", "=", "Ann")
    .executeTakeFirstOrThrow();
  expect((await currentRatings(services, director)).get(id)?.official).toEqual(official);
});

test("an open's visitors are rated, and stay off the leaderboard until the club takes them in", async () => {
  const { services, event, list, addMembers } = await clubOf("Ann 1600\nBo 1500");
  const open = await event({});
  await open.enter("Name,Rating\nAnn,1600\nVic,1600\nWil,1200\nXan,1100\nYul,1000\nZoe,900");
  await open.play("0-1");
  expect(await list()).toEqual(["Ann 1590", "Bo 1500"]);
  await addMembers("Name\nVic");
  await setGuest(services, director, "Wil", false);
  await setGuest(services, director, "Ann", true);
  await mergePlayers(services, director, "Xan", "Bo", "Spare");
  expect(await list()).toEqual(["Vic 1610", "Wil 1200", "Xan 1100"]);
});

test("a club's starting rating holds for those who have none of their own, in earlier games too", async () => {
  const { services, list } = await clubOf("Name,Rating\nAnn,\nBo,\nCy,1200");
  await recordSingleGame(services, director, { white: "Ann", black: "Bo", score: 1 });
  expect(await list()).toEqual(["Ann 1520", "Bo 1480", "Cy 1200"]);
  await configureClub(services, director, { startingRating: 600 });
  expect(await list()).toEqual(["Cy 1200", "Ann 620", "Bo 580"]);
});
