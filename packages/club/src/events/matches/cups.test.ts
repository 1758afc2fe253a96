import { LichessClient } from "@rookery/lichess";
import { startLichess } from "@rookery/testing/lichess";
import { expect, onTestFinished, test } from "vitest";
import { testEvent } from "../../../test/events.js";
import { actor, director } from "../../../test/harness.js";
import { DAY, MINUTE } from "../../clock.js";
import { mergePlayers } from "../../members/merge.js";
import { beginLink, confirmLink } from "../../members/sites/link.js";
import { erasePerson } from "../../privacy/index.js";
import * as events from "../index.js";
import { colorsOf } from "../model/cup.js";
import { DEFAULT_EVENT_SETTINGS } from "../model/settings.js";

/** Nobody is rated, so the seeds follow the alphabet. */
async function testCup(names: string, settings: events.TypedSettings = {}) {
  const cup = await testEvent([...names], { system: "knockout", ...settings });
  const { services, eventId } = cup;
  async function whole() {
    await cup.settle();
    const found = await events.getCup(services, director, eventId);
    return { ...found, nameOf: (id: string | null) => found.entries.find((each) => each.id === id)?.name ?? "" };
  }
  return {
    ...cup,
    whole,
    rule: (board: number, score: events.ResultCode) => events.setResult(services, director, { eventId, board, score }),
    configure: (typed: events.TypedSettings) => events.configureEvent(services, director, eventId, typed),
    async open() {
      const { boards, nameOf } = await whole();
      const open = boards.filter(({ whiteResult }) => whiteResult === "pending");
      return open.map(({ number, white, black }) => `${number} ${nameOf(white)}${nameOf(black)}`);
    },
    async winners() {
      const { bracket, nameOf } = await whole();
      return bracket.map(({ winner }) => nameOf(winner) || "?").join("");
    },
  };
}

test("Undo takes back a replay that has not begun without a question, and asks about a later tie", async () => {
  const { services, eventId, pair, rule, open, whole } = await testCup("ABC");
  await pair();
  await rule(1, "1/2");
  expect(await open()).toEqual(["2 CB"]);
  await rule(1, "*");
  expect(await open()).toEqual(["1 BC"]);
  await rule(1, "1-0");
  const asked = await rule(1, "*").catch((error) => error);
  expect([asked.code, await open()]).toEqual(["touches-later-games", ["2 AB"]]);
  // The final is played while the question is on the screen, so the answer no longer holds.
  await rule(2, "1-0");
  const confirm = (confirmed: string) =>
    events.setResult(services, director, { eventId, board: 1, score: "*", confirmed });
  await confirm((await confirm(asked.details.token).then(expect.unreachable, (error) => error)).details.token);
  expect([await open(), (await whole()).event.round]).toEqual([["1 BC"], 1]);
});

test("who advances outlives the games: a pick leaves their results, and annulling them leaves the bracket", async () => {
  const { services, eventId, pair, rule, open, winners, whole } = await testCup("ABCD");
  await pair();
  await rule(1, "1-0");
  await events.pickWinner(services, director, { eventId, player: "D" });
  expect([await winners(), (await whole()).boards[0].ratedScore]).toEqual(["D??", 1]);
  await rule(2, "1-0");
  expect(await open()).toEqual(["3 DB"]);
  await events.removeEntry(services, director, { eventId, player: "B", annul: true });
  expect(await winners()).toBe("DBD");
});

test("a withdrawal is a walkover, a pause holds new games, and a new play-off revives a level tie", async () => {
  const { services, eventId, pair, rule, open, winners, configure } = await testCup("ABC", { "play-offs": "none" });
  await pair();
  await events.leaveEvent(services, actor("A"), { eventId });
  await rule(1, "1/2");
  await expect(pair()).rejects.toMatchObject({ code: "tie-level" });
  await events.pauseEvent(services, director, eventId, true);
  await configure({ "play-offs": "Faster games, then the director's pick" });
  expect(await open()).toEqual([]);
  await events.pauseEvent(services, director, eventId, false);
  expect(await open()).toEqual(["2 CB"]);
  await rule(2, "1-0");
  await rule(3, "1/2");
  expect(await winners()).toBe("ACC");
});

test("what a bracket cannot take is refused, and unpairing gives the same draw again", async () => {
  const { services, eventId, pair, open, configure, whole } = await testCup("ABCDE", { draw: "drawn" });
  await expect(pair({ draft: true })).rejects.toMatchObject({ code: "not-by-hand" });
  await pair();
  const drawn = await open();
  const refusals = {
    "ties-start-by-themselves": () => pair(),
    "entry-closed": () => events.joinEvent(services, actor("Z"), { eventId }),
    "not-by-hand": () => events.setBoard(services, director, { eventId, white: "A", black: "E" }),
    "setting-locked": () => configure({ games: "2" }),
    "bad-setting": () => configure({ "play-offs": "director, replay" }),
    "no-tie": () => events.pickWinner(services, director, { eventId, player: "A", round: 3 }),
  };
  for (const [code, attempt] of Object.entries(refusals)) await expect(attempt()).rejects.toMatchObject({ code });
  await events.unpairRound(services, director, { eventId });
  expect(await whole()).toMatchObject({ event: { state: "open" }, matches: [], boards: [], byes: [] });
  await pair();
  expect(await open()).toEqual(drawn);
});

test("over weeks, each round in play keeps its own deadline, and a late game gets time", async () => {
  const { pair, pass, rule, whole, services, eventId, clock } = await testCup("ABCDE", { days: "7" });
  const start = clock.now();
  await pair();
  const deadline = async (round: number) =>
    ((await events.getRoundSheet(services, director, eventId, round)).round.deadline! - start) / DAY;
  expect([await deadline(1), await deadline(2)]).toEqual([7, 14]);
  await pass(6 * DAY);
  await rule(1, "1/2");
  expect([await deadline(1), await deadline(2)]).toEqual([10, 14]);
  await pass(4 * DAY + MINUTE);
  const { boards, bracket } = await whole();
  expect(boards.map(({ whiteResult }) => whiteResult)).toEqual(["draw", "forfeit-loss", "pending"]);
  expect(bracket[1].state).toBe("director");
});

test("a top cut is seeded by the table of a finished event, and closed to others", async () => {
  const { services, eventId, pair } = await testEvent([..."ABCD"], { system: "round-robin", clock: "10+5" });
  const cut = () =>
    events.createCup(services, director, {
      channelId: "channel",
      cut: { from: eventId, size: 3, nameFor: () => "Top" },
    });
  await expect(cut()).rejects.toMatchObject({ code: "cut-needs-finish" });
  for (let round = 1; round <= 3; round++) {
    await pair();
    const { open, entries } = await events.getDesk(services, director, eventId);
    const order = (id: string) => entries.findIndex((entry) => entry.id === id);
    for (const { id, white, black } of open)
      await events.setResult(services, director, { boardId: id, score: order(white) > order(black) ? "1-0" : "0-1" });
  }
  await events.finishEvent(services, director, { eventId });
  const { event } = await cut();
  await expect(events.joinEvent(services, actor("A"), { eventId: event.id })).rejects.toMatchObject({
    details: { reason: "not-qualified" },
  });
  await events.addEntry(services, director, { eventId: event.id, name: "B", rating: 2800 });
  await events.pairRound(services, director, { eventId: event.id });
  const { tournament } = await events.getCup(services, director, event.id);
  expect([tournament.players.map(({ name }) => name).join(""), event.settings.clock]).toMatchObject([
    "DCB",
    { minutes: 10 },
  ]);
});

test("a cup goes on after a player with a bye is merged, and one is erased", async () => {
  const { services, pair, rule, winners, open } = await testCup("ABC");
  await pair();
  const other = await events.createEvent(services, director, { channelId: "other" });
  await events.addEntry(services, director, { eventId: other.id, name: "Z" });
  await mergePlayers(services, director, "Z", "A", "Spare");
  await rule(1, "1-0");
  await erasePerson(services, actor("C"));
  expect([await winners(), await open()]).toEqual(["ZB?", ["2 ZB"]]);
});

test("on lichess a play-off gets a link of its own, with the faster clock", async () => {
  const { services, pair, pass, settle, clock, eventId } = await testEvent(["Annika", "Boris"], {
    system: "knockout",
    venue: "lichess",
    clock: "15+10",
    "play-offs": "armageddon",
  });
  const site = await startLichess({ now: clock.now });
  onTestFinished(() => site.close());
  Object.assign(services, { lichess: new LichessClient({ baseUrl: site.url, token: site.token, now: clock.now }) });
  for (const name of ["Annika", "Boris"]) {
    site.addUser(name, { bio: (await beginLink(services, actor(name), "lichess", name)).code });
    await confirmLink(services, actor(name), "lichess");
  }
  await pair();
  for (const game of [0, 1]) {
    await settle();
    site.finishGame(site.challenges[game].id, { status: "draw" });
    await pass(MINUTE);
  }
  const [black, white] = site.challenges[1].white === "boris" ? ["Annika", "Boris"] : ["Boris", "Annika"];
  expect(site.challenges).toMatchObject([
    { white: "annika", clock: { limit: 900, increment: 10 } },
    { clock: { limit: 300, increment: 3 } },
  ]);
  expect(
    (await events.getStandings(services, director, eventId)).standings.rows.map(
      ({ player, rank, points }) => `${rank} ${player.name} ${points}`,
    ),
  ).toEqual([`1 ${black} 1`, `2 ${white} 0`]);
});

test("Armageddon's colors are drawn by lot wherever Black cannot have less time", () => {
  const game = { white: "A", black: "B", stage: "armageddon" };
  const whitesAt = (venue: string) =>
    new Set([..."abcdefghij"].map((id) => colorsOf({ ...DEFAULT_EVENT_SETTINGS, venue }, { id }, game).white)).size;
  expect(["lichess", "discord", "live", "board"].map(whitesAt)).toEqual([2, 2, 1, 1]);
});

test("a drawn cup keeps a group apart in round 1", async () => {
  const { services, eventId, pair, open } = await testCup("ABCDEFGHIJKLMNOP", { draw: "drawn" });
  await events.keepApart(services, director, { eventId, players: [..."ABCDEFGH"] });
  await pair();
  expect((await open()).map((game) => game.match(/[A-H]/g)?.length)).toEqual(Array(8).fill(1));
});
