import { describe, expect, test } from "vitest";
import { testEvent } from "../../../test/events.js";
import { actor, CLUB_ID, director } from "../../../test/harness.js";
import { HOUR, MINUTE } from "../../clock.js";
import { currentRatings } from "../../ratings/current.js";
import * as events from "../index.js";

async function oneBoard(settings: events.TypedSettings = {}) {
  const club = await testEvent(["Ann", "Bo"], settings);
  await club.pair();
  const board = async () => (await club.round()).boards[0];
  async function answer(name: string, answer: "confirm" | "dispute" | "here") {
    const { id, claim } = await board();
    return events.answerClaim(club.services, actor(name), { boardId: id, claimId: claim?.id ?? "", answer });
  }
  /** The bot was last seen now, and is back after this long. */
  async function outage(milliseconds: number) {
    await club.settle();
    const [now, span] = [club.clock.now(), { shard: 0, shard_count: 1 }];
    const back = now + milliseconds;
    const spans = [
      { ...span, id: "before", started_at: 0, ended_at: now },
      { ...span, id: "after", started_at: back, ended_at: back + 999 * HOUR },
    ];
    await club.services.store.db.insertInto("uptime").values(spans).execute();
    club.clock.advance(milliseconds);
    await club.settle();
  }
  return { ...club, board, answer, outage };
}

describe("claims", () => {
  test("nobody confirms their own, and a new claim does not shake off an objection", async () => {
    const { report, answer, board, pass } = await oneBoard();
    await report("Ann", "won");
    await expect(answer("Ann", "confirm")).rejects.toMatchObject({ code: "own-claim" });
    await answer("Bo", "dispute");
    await report("Ann", "draw");
    await pass(HOUR);
    expect(await board()).toMatchObject({ whiteResult: "pending", claim: { report: "draw", objection: "dispute" } });
    await report("Bo", "draw");
    expect((await board()).whiteResult).toBe("draw");
  });

  test("a confirmation is good only for the claim that it was shown with", async () => {
    const { services, report, board } = await oneBoard();
    await report("Ann", "draw");
    const { id, claim } = await board();
    await report("Ann", "won");
    const stale = events.answerClaim(services, actor("Bo"), { boardId: id, claimId: claim!.id, answer: "confirm" });
    await expect(stale).rejects.toMatchObject({ code: "claim-gone" });
  });

  test("the wait does not run while the bot is down", async () => {
    const { report, board, pass, outage } = await oneBoard();
    await report("Ann", "won");
    await pass(MINUTE);
    await outage(HOUR);
    await pass(1.9 * MINUTE);
    expect((await board()).whiteResult).toBe("pending");
    await pass(0.1 * MINUTE);
    expect((await board()).whiteResult).toBe("win");
  });

  test("the grace period does not run while the bot is down", async () => {
    const { report, board, pass, outage } = await oneBoard();
    await outage(HOUR);
    await report("Ann", "absent");
    await pass(14.9 * MINUTE);
    expect((await board()).whiteResult).toBe("pending");
    await pass(0.1 * MINUTE);
    expect((await board()).whiteResult).toMatch(/^forfeit/);
  });

  test("the roll call waits for the whole grace period after an outage", async () => {
    const { board, pass, outage } = await oneBoard({ venue: "lichess", automatic: "60", grace: "10", confirm: "1" });
    await outage(HOUR);
    await pass(10.9 * MINUTE);
    expect((await board()).whiteResult).toBe("pending");
    await pass(0.1 * MINUTE);
    expect((await board()).whiteResult).toBe("forfeit-loss");
  });

  test("saying that one is here stops a forfeit once, and then calls the directors", async () => {
    const { report, answer, board, pass } = await oneBoard();
    await report("Ann", "absent");
    await answer("Bo", "here");
    await pass(HOUR);
    expect(await board()).toMatchObject({ whiteResult: "pending", claim: null });
    await report("Ann", "absent");
    await answer("Bo", "here");
    expect((await board()).claim).toMatchObject({ objection: "dispute" });
  });

  test("correcting a no-show's forfeit ends their pause", async () => {
    const { services, eventId, report, pass } = await oneBoard();
    const status = async () => (await events.getEntry(services, director, eventId, "Bo")).status;
    await report("Ann", "absent");
    await pass(15 * MINUTE);
    expect(await status()).toBe("paused");
    await events.setResult(services, director, { eventId, board: 1, score: "0-1" });
    expect(await status()).toBe("active");
  });
});

test("after a long outage the next automatic round waits for a director", async () => {
  const { services, eventId, report, outage, notices } = await oneBoard({ automatic: "2" });
  await report("Ann", "lost");
  await outage(HOUR);
  expect(await events.getEvent(services, director, eventId)).toMatchObject({ round: 1, paused: true });
  expect(notices).toContainEqual(
    expect.objectContaining({ payload: { eventId, news: { kind: "held-after-outage" } } }),
  );
});

test("ratings follow a correction after the finish, swapped colors, the Rated setting, canceling and unpairing", async () => {
  const { services, eventId, board } = await oneBoard();
  const { playerId } = await events.getEntry(services, director, eventId, "Ann");
  const rating = async () => (await currentRatings(services, director)).get(playerId)?.standard;
  await events.setResult(services, director, { eventId, board: 1, score: "1-0" });
  const afterWin = (await rating())!;
  await events.finishEvent(services, director, { eventId });
  await events.setResult(services, director, { eventId, board: 1, score: "0-1" });
  expect(await rating()).toBeLessThan(afterWin);
  await events.setResult(services, director, { eventId, board: 1, score: "1-0" });
  await events.reopenEvent(services, director, eventId);
  await events.setBoard(services, director, { eventId, white: "Bo", black: "Ann" });
  expect([await board(), await rating()]).toMatchObject([{ black: "Ann", blackResult: "win" }, afterWin]);

  await events.configureEvent(services, director, eventId, { rated: "no" });
  expect(await rating()).toBeNull();
  await events.configureEvent(services, director, eventId, { rated: "yes" });
  await events.cancelEvent(services, director, eventId, true);
  expect(await rating()).toBeNull();
  await events.reopenEvent(services, director, eventId);
  expect(await rating()).toBe(afterWin);

  const question = await events.unpairRound(services, director, { eventId }).catch((error) => error);
  expect(question).toMatchObject({ code: "would-discard", details: { boards: 1 } });
  await events.unpairRound(services, director, question.details);
  expect([await rating(), (await events.getEvent(services, director, eventId)).state]).toEqual([null, "open"]);
});

test("a member directs nothing, and another club's director finds nothing", async () => {
  const { services, eventId, board } = await oneBoard();
  const boardId = (await board()).id;
  const attempts = (who: typeof director) => [
    events.getDesk(services, who, eventId),
    events.getEventLog(services, who, eventId, 0),
    events.configureEvent(services, who, eventId, { rounds: "3" }),
    events.addEntry(services, who, { eventId, name: "Cy" }),
    events.removeEntry(services, who, { eventId, player: "Ann" }),
    events.importEntries(services, who, eventId, "list"),
    events.grantBye(services, who, { eventId, player: "Ann", kind: "full-bye" }),
    events.keepApart(services, who, { eventId, players: ["Ann", "Bo"] }),
    events.dissolveGroup(services, who, eventId, "group"),
    events.takeAttendance(services, who, { eventId, players: ["Ann"], present: true }),
    events.pairRound(services, who, { eventId }),
    events.publishDraft(services, who, { eventId }),
    events.unpairRound(services, who, { eventId }),
    events.setBoard(services, who, { eventId, white: "Bo", black: "Ann" }),
    events.repairBoards(services, who, { eventId, boards: "not-begun" }),
    events.pauseEvent(services, who, eventId, true),
    events.finishEvent(services, who, { eventId }),
    events.cancelEvent(services, who, eventId, true),
    events.reopenEvent(services, who, eventId),
    events.setResult(services, who, { boardId, score: "1-0" }),
  ];
  const codes = async (who: typeof director) =>
    new Set(await Promise.all(attempts(who).map((attempt) => attempt.catch(({ code }) => code))));
  expect(await codes(actor("Ann"))).toEqual(new Set(["not-a-director"]));
  const clubId = CLUB_ID.replace(/1$/, "2");
  expect(await codes({ ...director, clubId })).toEqual(new Set(["unknown-event", "pairing-gone"]));
  const elsewhere = events.reportResult(services, actor("Ann", { clubId }), { boardId, report: "lost" });
  await expect(elsewhere).rejects.toMatchObject({ code: "pairing-gone" });
});

test.each([
  { said: "a disputed win", disputed: true, score: "win", told: 1 },
  { said: "a win", disputed: false, score: "draw", told: 1 },
  { said: "a win", disputed: false, score: "win", told: 0 },
])("a director's $score after $said is told to the players $told times", async ({ disputed, score, told }) => {
  const { services, eventId, report, answer, board, settle, notices } = await oneBoard();
  const { white, black } = await board();
  await report(white, "won");
  if (disputed) await answer(black, "dispute");
  await events.setResult(services, director, { eventId, board: 1, score: score === "win" ? "1-0" : "1/2" });
  await settle();
  expect(notices.filter(({ kind }) => kind === "event-board-news")).toHaveLength(told);
});

test("Undo takes back a postponed game's result, though other corrections that old change only ratings", async () => {
  const { services, eventId, pair, round } = await oneBoard({ "old-corrections": "rating-only" });
  const rule = (ruling, number = 1) =>
    events.setResult(services, director, { eventId, board: 1, round: number, ...ruling });
  await rule({ score: "postponed" });
  await pair({ relax: ["rematch"] });
  await rule({ score: "1/2" }, 2);
  await pair({ relax: ["rematch"] });
  await rule((await rule({ score: "1-0" })).undo!);
  expect((await round(1)).boards[0]).toMatchObject({ whiteResult: "postponed", ratedScore: null });
  await rule({ score: "0-1" });
  await rule({ score: "1-0" });
  expect((await round(1)).boards[0]).toMatchObject({ whiteResult: "loss", ratedScore: 1 });
});
