import { LichessClient } from "@rookery/lichess";
import { startLichess } from "@rookery/testing/lichess";
import { expect, onTestFinished, test } from "vitest";
import { testEvent } from "../../../../test/events.js";
import { actor, director } from "../../../../test/harness.js";
import { DAY, HOUR, MINUTE, SECOND } from "../../../clock.js";
import { mergePlayers } from "../../../members/merge.js";
import { beginLink, confirmLink } from "../../../members/sites/link.js";
import { erasePerson, exportPerson } from "../../../privacy/index.js";
import * as events from "../../index.js";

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
    site.addUser(name, { bio: (await beginLink(services, actor(name), "lichess", name)).code });
    await confirmLink(services, actor(name), "lichess");
  }
  await event.pair();
  await event.settle();
  const firstBoard = site.challenges[0];
  const playerOf = (side: "white" | "black") => actor(names.find((name) => name.toLowerCase() === firstBoard[side])!);
  return {
    ...event,
    playerOf,
    reportAbsent: (by: "white" | "black") => events.reportResult(services, playerOf(by), { eventId, report: "absent" }),
    linkOf: async (side: "white" | "black") =>
      (await events.openOwnGames(services, playerOf(side), eventId)).players[0].cards[0].board.play!.id!,
    site,
    first: firstBoard?.id,
    waiting: () => site.challenges.filter(({ state }) => state === "open"),
    results: async (round?: number) => (await event.round(round)).boards.map(({ whiteResult }) => whiteResult),
    configure: (typed: events.TypedSettings) => events.configureEvent(services, director, eventId, typed),
    rule: (score: events.ResultCode) => events.setResult(services, director, { eventId, board: 1, score }),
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
  const [odd, ...others] = (await round()).boards.map(({ play }) => play!);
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

test("the roll call starts afresh when a canceled event is reopened and resumed", async () => {
  const { services, eventId, pass, results } = await onLichess(2, { automatic: "60", grace: "5", confirm: "1" });
  await events.cancelEvent(services, director, eventId, true);
  await pass(DAY);
  await events.reopenEvent(services, director, eventId);
  await pass(30 * MINUTE);
  await events.pauseEvent(services, director, eventId, false);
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

test("games on the old links count after a change of clock that came too late to cancel them", async () => {
  const { site, pass, configure, results } = await onLichess(4, { automatic: "60", grace: "5", confirm: "1" });
  const old = site.challenges.map(({ id }) => id);
  for (const id of old) site.joinAndLeave(id);
  await configure({ clock: "5+3" });
  await pass(POLL);
  expect(site.challenges).toHaveLength(4);
  for (const id of old) site.startGame(id);
  await pass(10 * MINUTE);
  expect(await results()).toEqual(["pending", "pending"]);
  site.finishGame(old[0], { winner: "white" });
  site.finishGame(old[1], { winner: "black" });
  await pass(POLL);
  expect(await results()).toEqual(["win", "loss"]);
});

test("a game on the link of a round that was unpaired counts when the two are paired again", async () => {
  const { services, eventId, site, first, pass, pair, results } = await onLichess(2);
  site.joinAndLeave(first);
  await events.unpairRound(services, director, { eventId });
  await pair();
  await pass(POLL);
  site.finishGame(first, { winner: "black" });
  await pass(POLL);
  expect(await results()).toEqual(["loss"]);
});

test("the directors hear once of a game on an old link whose players now have other opponents", async () => {
  const club = await onLichess(4, { automatic: "60", grace: "1", confirm: "1" });
  const { services, eventId, site, first, round, pass, results, notices } = club;
  const [one, two] = (await round()).boards;
  site.joinAndLeave(first);
  await events.setBoard(services, director, { eventId, white: one.white, black: two.white });
  site.startGame(first);
  await pass(5 * MINUTE);
  site.finishGame(first, { winner: "white" });
  await pass(POLL);
  expect(notices.filter(({ kind }) => kind === "lichess-stray")).toHaveLength(1);
  expect(await results()).toEqual(["pending", "pending"]);
});

test("a link that could not be canceled is forgotten a day after its end", async () => {
  const { site, first, clock, pass, rule } = await onLichess(2);
  site.joinAndLeave(first);
  await rule("1/2");
  await pass(POLL);
  clock.advance(DAY + 3 * HOUR);
  await pass(2 * MINUTE);
  const asked = site.requests.length;
  await pass(10 * MINUTE);
  expect(site.requests).toHaveLength(asked);
});

test.each([
  [true, "loss"],
  [false, "forfeit-win"],
])("a report of absence waits while lichess is down (game begun: %s)", async (hasBegun, result) => {
  const { site, first, pass, results, reportAbsent } = await onLichess(2, { grace: "1" });
  await reportAbsent("white");
  if (hasBegun) site.startGame(first);
  site.goDown();
  await pass(10 * MINUTE);
  expect(await results()).toEqual(["pending"]);
  if (hasBegun) site.finishGame(first, { winner: "black" });
  site.comeBack();
  await pass(2 * MINUTE);
  expect(await results()).toEqual([result]);
});

test("a player whose game is known to be on cannot be reported absent while lichess is down", async () => {
  const { site, first, pass, reportAbsent } = await onLichess(2);
  site.startGame(first);
  await pass(POLL);
  site.goDown();
  await pass(POLL);
  await expect(reportAbsent("white")).rejects.toMatchObject({ code: "played-on-lichess" });
});

test("a league's deadline waits for a lichess that is down", async () => {
  const { site, first, clock, pass, results } = await onLichess(4, { days: "7", clock: "1 day" });
  clock.advance(7 * DAY - MINUTE);
  site.finishGame(first, { winner: "white" });
  site.goDown();
  await pass(5 * MINUTE);
  expect(await results()).toEqual(["pending", "pending"]);
  site.comeBack();
  await pass(2 * MINUTE);
  expect(await results()).toEqual(["win", "forfeit-loss"]);
});

test.each(["", "e4"])("a game that stands still after %j lets the other player be reported absent", async (moves) => {
  const { site, first, pass, results, reportAbsent } = await onLichess(2, { grace: "1" });
  site.finishGame(first, { status: "started", moves });
  await pass(POLL);
  if (moves) await expect(reportAbsent("black")).rejects.toMatchObject({ code: "your-move-on-lichess" });
  await reportAbsent("white");
  await pass(3 * MINUTE);
  expect(await results()).toEqual(["forfeit-win"]);
});

test.each(["opened and left", "begun and never played"])("a league's link that was %s is replaced", async (fate) => {
  const { site, first, clock, pass, results, linkOf, round } = await onLichess(2, { days: "7" });
  if (fate === "opened and left") site.joinAndLeave(first);
  else site.finishGame(first, { status: "started", moves: "" });
  await pass(POLL);
  clock.advance(2 * DAY);
  await pass(2 * MINUTE);
  expect([site.isAlive(first), events.onLichess((await round()).boards[0])?.url, site.challenges.length]).toEqual([
    false,
    undefined,
    1,
  ]);
  const link = await linkOf("white");
  await pass(MINUTE);
  expect([await linkOf("black"), site.isAlive(link)]).toEqual([link, true]);
  site.finishGame(link, { winner: "white" });
  await pass(2 * MINUTE);
  expect(await results()).toEqual(["win"]);
});

test("an old link is kept for the second player while the first may be waiting behind it", async () => {
  const { first, clock, linkOf } = await onLichess(2, { days: "7" });
  clock.advance(2 * HOUR - MINUTE);
  expect(await linkOf("white")).toBe(first);
  clock.advance(5 * MINUTE);
  expect(await linkOf("black")).toBe(first);
  clock.advance(45 * MINUTE);
  expect(await linkOf("black")).not.toBe(first);
});

test("an account in kid mode is linked by the code in its location", async () => {
  const { services, site } = await onLichess(2);
  site.addUser("Young", { location: (await beginLink(services, actor("Kim"), "lichess", "Young")).code });
  expect(await confirmLink(services, actor("Kim"), "lichess")).toMatchObject({ name: "Young" });
});

test("a game in Discord stays its board's only game when the event moves to lichess", async () => {
  const { site, settle, round, configure, whiteWinsAll, pair } = await onLichess(2, { venue: "discord", clock: "off" });
  await configure({ venue: "lichess" });
  await settle();
  expect([(await round()).boards[0].play.venue, site.challenges]).toEqual(["discord", []]);
  await whiteWinsAll();
  await pair({ relax: ["rematch"] });
  await settle();
  expect((await round()).boards[0].play).toMatchObject({ venue: "lichess", state: "open" });
});

test("a member's export has every link that names their account, and erasing them leaves none", async () => {
  const { services, eventId, site, first, pass, configure, linkOf } = await onLichess(2);
  site.joinAndLeave(first);
  await configure({ clock: "5+3" });
  await pass(POLL);
  const second = await linkOf("white");
  site.finishGame(second, { winner: "white" });
  await events.acceptLichessGame(services, director, { eventId, board: 1, game: second });
  const exported = JSON.stringify((await exportPerson(services, actor("Annika"))).data);
  expect.soft([first, second].filter((id) => exported.includes(id))).toEqual([first, second]);

  await erasePerson(services, actor("Annika"));
  await pass(POLL);
  for (const table of ["log", "events", "event_boards", "outbox"] as const) {
    const rows = await services.store.db.selectFrom(table).selectAll().execute();
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`${first}|${second}`));
  }
});

test("a listed player gets a link as soon as they are merged with a member who has an account", async () => {
  const { services, eventId, site, pass, waiting } = await onLichess(3);
  const { entry } = await events.addEntry(services, director, { eventId, name: "Gita Rao" });
  await events.playInsteadOfBye(services, director, { eventId, round: 1, entryId: entry.id });
  site.finishGame(waiting()[0].id, { winner: "white" });
  site.addUser("Gita", { bio: (await beginLink(services, actor("Gita"), "lichess", "Gita")).code });
  await confirmLink(services, actor("Gita"), "lichess");
  await pass(MINUTE);
  expect(waiting()).toEqual([]);
  await mergePlayers(services, director, "Gita Rao", "Gita", "Spare");
  await pass(POLL);
  expect(waiting()).toHaveLength(1);
});

test("a spare entry that a merge leaves in the table keeps no link that an erasure would miss", async () => {
  const { services, eventId, site, first, pass, round, rule, playerOf } = await onLichess(3);
  const { entry } = await events.addEntry(services, director, { eventId, name: "Gita Rao" });
  await events.playInsteadOfBye(services, director, { eventId, round: 1, entryId: entry.id });
  site.finishGame(first, { status: "cheat", winner: "white" });
  await pass(POLL);
  await rule("-+");
  await events.setResult(services, director, { eventId, board: 2, score: "1/2" });
  expect(JSON.stringify(await round())).toContain(first);
  await mergePlayers(services, director, "Gita Rao", playerOf("white").name, "Spare");
  expect(JSON.stringify(await round())).not.toContain(first);
});
