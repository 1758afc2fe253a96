import { LichessClient } from "@rookery/lichess";
import { startLichess } from "@rookery/testing/lichess";
import { expect, onTestFinished, test } from "vitest";
import { testEvent } from "../../../test/events.js";
import { actor, director } from "../../../test/harness.js";
import { DAY, MINUTE, SECOND } from "../../clock.js";
import { beginLichessLink, confirmLichessLink } from "../../members/lichess-link.js";
import * as events from "../index.js";

const POLL = 10 * SECOND;

/** Round 1 of an event on lichess whose players have all linked an account. */
async function onLichess(players: number, settings: events.TypedSettings = {}) {
  const names = ["Annika", "Boris", "Cyrus", "Dinara"].slice(0, players);
  const event = await testEvent(names, { venue: "lichess", clock: "3+2", ...settings });
  const { services, eventId, clock } = event;
  const site = await startLichess({ now: clock.now });
  onTestFinished(() => site.close());
  Object.assign(services, { lichess: new LichessClient({ baseUrl: site.url, token: site.token, now: clock.now }) });
  for (const name of names) {
    site.addUser(name, { bio: (await beginLichessLink(services, actor(name), name)).code });
    await confirmLichessLink(services, actor(name));
  }
  await event.pair();
  await event.settle();
  return {
    ...event,
    site,
    first: site.challenges[0].id,
    waiting: () => site.challenges.filter(({ state }) => state === "open"),
    results: async (round?: number) => (await event.round(round)).boards.map(({ whiteResult }) => whiteResult),
    configure: (typed: events.TypedSettings) => events.configureEvent(services, director, eventId, typed),
    rule: (score: events.Score) => events.setResult(services, director, { eventId, board: 1, score }),
  };
}

test.each([{ venue: "board" }, { clock: "5+3" }])("a game under way counts after the change %o", async (change) => {
  const { site, first, pass, configure, results, waiting } = await onLichess(4);
  site.startGame(first);
  await pass(POLL);
  await configure(change);
  site.finishGame(first, { winner: "white" });
  await pass(POLL);
  expect(await results()).toEqual(["win", "pending"]);
  expect(waiting()).toMatchObject(change.clock ? [{ clock: { limit: 300, increment: 3 } }] : []);
});

test("a game that ended while its event was canceled counts once that is reopened", async () => {
  const { services, eventId, site, first, pass, results, waiting } = await onLichess(4);
  site.startGame(first);
  await events.cancelEvent(services, director, eventId, true);
  site.finishGame(first, { winner: "black" });
  await pass(POLL);
  expect([await results(), waiting().length]).toEqual([["pending", "pending"], 0]);
  await events.reopenEvent(services, director, eventId);
  await pass(POLL);
  expect([await results(), waiting().length]).toEqual([["loss", "pending"], 1]);
});

test("a held game is played again when a director clears its result, but not after Undo", async () => {
  const { services, site, first, pass, results, waiting, rule } = await onLichess(2);
  site.finishGame(first, { status: "unknownFinish" });
  await pass(POLL);
  const { board } = await rule("1/2");
  await events.setResult(services, director, { boardId: board.id, score: "*", from: "1/2" });
  await pass(POLL);
  expect(waiting()).toEqual([]);
  await rule("*");
  await pass(POLL);
  site.finishGame(waiting()[0].id, { winner: "white" });
  await pass(POLL);
  expect(await results()).toEqual(["win"]);
});

test("the roll call waits while lichess is down, and then forfeits only those who never came", async () => {
  const { site, first, pass, results } = await onLichess(4, { automatic: "60", grace: "1", confirm: "1" });
  site.startGame(first);
  site.goDown();
  await pass(3 * MINUTE);
  expect(await results()).toEqual(["pending", "pending"]);
  site.finishGame(first, { winner: "white" });
  site.comeBack();
  await pass(3 * MINUTE);
  expect(await results()).toEqual(["win", "forfeit-loss"]);
});

test("a game that cannot be read keeps no later round from its links", async () => {
  const { site, first, pass, whiteWinsAll, pair, waiting } = await onLichess(4);
  site.startGame(first);
  await pass(POLL);
  Object.assign(site.games.get(first)!, { status: 7 });
  await whiteWinsAll();
  await pair();
  await pass(MINUTE);
  expect(waiting().filter(({ name }) => name?.includes("round 2"))).toHaveLength(2);
});

test.each([2, 4])("among %i players, a game that cannot be read goes to a director, and is no outage", async (size) => {
  const { services, eventId, site, first, pass, round, notices } = await onLichess(size);
  for (const { id } of site.challenges) site.startGame(id);
  Object.assign(site.games.get(first)!, { status: 7 });
  await pass(MINUTE);
  const [odd, ...others] = (await round()).boards.map(({ lichess }) => lichess!);
  expect([odd.hold, others.map(({ state }) => state)]).toEqual(["unreadable", size === 4 ? ["playing"] : []]);
  expect(notices.filter(({ kind }) => kind === "lichess-hold")).toHaveLength(1);
  expect((await events.getEvent(services, director, eventId)).lichessDown).toBeFalsy();
});

test("while all that lichess says is garbage, it counts as down and no game is held", async () => {
  const { services, eventId, site, first, pass, results } = await onLichess(2);
  site.finishGame(first, { winner: "white" });
  site.fail("garbage", 4);
  await pass(POLL);
  expect((await events.getEvent(services, director, eventId)).lichessDown).toBe(true);
  await pass(2 * MINUTE);
  expect(await results()).toEqual(["win"]);
});

test("the roll call starts afresh when a canceled event is reopened", async () => {
  const { services, eventId, pass, results } = await onLichess(2, { automatic: "60", grace: "5", confirm: "1" });
  await events.cancelEvent(services, director, eventId, true);
  await pass(DAY);
  await events.reopenEvent(services, director, eventId);
  await pass(5 * MINUTE);
  expect(await results()).toEqual(["pending"]);
  await pass(MINUTE);
  expect(await results()).toEqual(["forfeit-loss"]);
});

test("boards changed by hand get new links, and the old ones count for nothing", async () => {
  const { services, eventId, site, first, round, pass, results, waiting } = await onLichess(4);
  const [one, two] = (await round()).boards;
  await events.setBoard(services, director, { eventId, white: one.white, black: two.white });
  site.finishGame(first, { winner: "white" });
  await pass(POLL);
  expect(await results()).toEqual(["pending", "pending"]);
  expect(waiting().map(({ white, black }) => [white, black])).toEqual(
    (await round()).boards.map(({ white, black }) => [white.toLowerCase(), black.toLowerCase()]),
  );
});

test.each([
  ["Seating two by hand", events.setBoard, "board-begun"],
  ["Pairing boards again", events.repairBoards, "board-begun"],
  ["Unpairing", events.unpairRound, "would-discard"],
] as const)("%s sees a game that began since the last poll", async (_name, action, code) => {
  const { services, eventId, site, first, round, pass, results } = await onLichess(4);
  const [one, two] = (await round()).boards;
  site.startGame(first);
  const request = { eventId, white: one.white, black: two.white, boards: [1, 2] };
  await expect(action(services, director, request)).rejects.toMatchObject({ code });
  site.finishGame(first, { winner: "white" });
  await pass(POLL);
  expect(await results()).toEqual(["win", "pending"]);
});

test("boards can be changed by hand while lichess is down", async () => {
  const { services, eventId, site, round } = await onLichess(4);
  const [one, two] = (await round()).boards;
  site.goDown();
  await events.setBoard(services, director, { eventId, white: one.white, black: two.white });
  expect((await round()).boards[0]).toMatchObject({ white: one.white, black: two.white });
});

test("a league's game that outlasts the deadline is postponed, and counts in its own round", async () => {
  const { site, first, clock, pass, results, pair } = await onLichess(4, { days: "7", clock: "1 day" });
  site.startGame(first);
  await pass(POLL);
  clock.advance(7 * DAY);
  await pass(POLL);
  expect(await results()).toEqual(["postponed", "forfeit-loss"]);
  await pair();
  site.finishGame(first, { winner: "black" });
  await pass(2 * MINUTE);
  expect([await results(1), await results(2)]).toEqual([
    ["loss", "forfeit-loss"],
    ["pending", "pending"],
  ]);
});
