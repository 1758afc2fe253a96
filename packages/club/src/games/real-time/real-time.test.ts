import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import long from "../../../test/fixtures/long-games.json" with { type: "json" };
import { ada, ben, channelId, cy, gamesClub, refusal } from "../../../test/games.js";
import { DAY, MINUTE, SECOND } from "../../clock.js";
import { type Change, change, read } from "../../transaction.js";
import { challenge, takeSeek } from "../challenges.js";
import { holdGame, resumeGame } from "../event-games.js";
import { perMove } from "../game-clock.js";
import { playMove } from "../moves.js";
import { answerOffer, takeBack } from "../offers.js";
import { gamePgn } from "../pgn.js";
import { playEngine } from "../start.js";
import { requireGame } from "../store.js";
import { isPlayable, readTime, realTime } from "../time-control.js";
import { enforceFlag } from "../timeouts.js";
import { addTime, restartClocks, stopClocks } from "./clocks.js";
import { Timekeeper } from "./timekeeper.js";

const BLITZ = realTime(3 * MINUTE, 2 * SECOND);
const quiet = { info() {}, warn() {}, error() {} };

/** Ada and Ben have made their first moves, and Ada's clock runs. */
async function blitz(control = BLITZ, rated = true) {
  const club = await gamesClub();
  const gameId = await club.memberGame({ control, rated });
  await club.play(gameId, "e4 e5");
  const times = () =>
    read(club.services, ada, async (view) => {
      const { clock } = await requireGame(view, gameId);
      return [clock.remaining("white", view.now), clock.remaining("black", view.now)];
    });
  const direct = (work: (tx: Change, gameId: string) => Promise<unknown>) =>
    change(club.services, ada, (tx) => work(tx, gameId));
  return { ...club, gameId, times, direct };
}

test.each([
  ["3+2", BLITZ],
  [" 3 | 2 ", BLITZ],
  ["10 min", realTime(10 * MINUTE, 0)],
  ["5m", perMove(5 * MINUTE)],
  ["5 minutes per move", perMove(5 * MINUTE)],
  ["3d", perMove(3 * DAY)],
  ["none", perMove(null)],
  ["G/60;d5", undefined],
  ["fast", undefined],
])("reads the time %j", (text, control) => expect(readTime(text)).toEqual(control));

test("clocks run from 1+0 to 180+180", () => {
  const texts = ["0.5+0", "1+0", "180+180", "181+0", "3+181", "0m", "15d"];
  expect(texts.filter((text) => isPlayable(readTime(text)!))).toEqual(["1+0", "180+180"]);
});

test("first moves are free, later ones cost their time and earn the increment, and the PGN shows it", async () => {
  const { memberGame, play, pass, get, notices } = await gamesClub();
  const gameId = await memberGame({
    control: realTime(0, 2 * SECOND, { base: { white: 5 * MINUTE, black: 4 * MINUTE } }),
  });
  for (const [move, seconds] of [
    ["e4", 50],
    ["e5", 50],
    ["Nf3", 12],
    ["Nc6", 0.5],
  ] as const) {
    await pass(seconds * SECOND);
    await play(gameId, move);
  }
  const pgn = gamePgn(await get(gameId), { site: "", date: "2027-03-01", comment: "" }).replaceAll("\n", " ");
  expect(pgn).toContain('[TimeControl "300+2"]');
  expect(pgn).toContain(
    "1. e4 {[%clk 0:05:00]} 1... e5 {[%clk 0:04:00]} 2. Nf3 {[%clk 0:04:50]} 2... Nc6 {[%clk 0:04:01]} *",
  );
  expect(new Set(notices.map(({ kind }) => kind))).toEqual(new Set(["game-heading"]));
});

test("lag is not charged, up to half a second a move and a second that was saved", async () => {
  const { services, clock, times } = await blitz(realTime(MINUTE, 0));
  clock.advance(1300);
  await playMove(services, ada, { move: "Nf3", thought: 1000 });
  clock.advance(5000);
  await playMove(services, ben, { move: "Nc6", thought: 0 });
  clock.advance(1000);
  await playMove(services, ada, { move: "Bb5", thought: 9000 });
  expect(await times()).toEqual([58_000, 55_500]);
  for (const [member, move] of [
    [ben, "a6"],
    [ada, "Ba4"],
    [ben, "Nf6"],
  ] as const)
    await playMove(services, member, { move });
  clock.advance(4000);
  await playMove(services, ada, { move: "O-O", thought: 0 });
  expect(await times()).toEqual([55_500, 55_500]);
});

describe("the flag", () => {
  test("waits for a move that was made in time, and refuses one that was not", async () => {
    const { services, gameId, pass, get, ratingFacts } = await blitz(realTime(MINUTE, 0));
    await pass(MINUTE + 200);
    await playMove(services, ada, { move: "Nf3", thought: MINUTE - 100 });
    await pass(MINUTE + 200);
    await expect(playMove(services, ben, { move: "Nc6" })).rejects.toMatchObject(refusal("out-of-time"));
    await pass(300);
    expect(await get(gameId)).toMatchObject({ ending: "time", result: "1-0" });
    expect(await ratingFacts()).toEqual([{ value: 1 }]);
  });

  test("falls on time, whether it is sooner or later than those of the turns before", async () => {
    for (const [moves, left] of [
      ["Nf3", MINUTE],
      ["Nf3 Nc6", 170 * SECOND],
    ] as const) {
      const base = { white: 3 * MINUTE, black: MINUTE };
      const { gameId, play, pass, get } = await blitz(realTime(0, 0, { base }));
      await pass(10 * SECOND);
      await play(gameId, moves);
      await pass(left);
      expect((await get(gameId)).state).toBe("live");
      await pass(SECOND);
      expect((await get(gameId)).ending).toBe("time");
    }
  });

  test("draws against a bare king", async () => {
    const { gameId, jumpTo, pass, get } = await blitz();
    await jumpTo(gameId, long.bare.split(" "));
    await pass(4 * MINUTE);
    expect(await get(gameId)).toMatchObject({ ending: "time-without-mate", result: "1/2-1/2" });
  });

  test("aborts a game after a minute without a first move", async () => {
    const { memberGame, play, pass, get } = await gamesClub();
    const gameId = await memberGame({ control: BLITZ, rated: true });
    await pass(59 * SECOND);
    await play(gameId, "e4");
    await pass(MINUTE);
    expect((await get(gameId)).state).toBe("live");
    await pass(SECOND);
    expect(await get(gameId)).toMatchObject({ ending: "no-show", result: null });
  });
});

test("stopped clocks take no move, keep what is added, and go on after 20 seconds", async () => {
  const { services, pass, times, direct, play, gameId } = await blitz();
  await pass(10 * SECOND);
  await direct(stopClocks);
  await pass(DAY);
  await expect(playMove(services, ada, { move: "Nf3" })).rejects.toMatchObject(refusal("clock-stopped"));
  await direct((tx, id) => addTime(tx, id, ["black"], MINUTE));
  await direct(restartClocks);
  await pass(5 * SECOND);
  await play(gameId, "Nf3");
  await pass(16 * SECOND);
  expect(await times()).toEqual([172_000, 239_000]);
});

test("a game that is called off and taken up again has the times that it had", async () => {
  const { pass, times, direct } = await blitz();
  await pass(10 * SECOND);
  await direct(holdGame);
  await pass(DAY);
  await direct((tx, id) => resumeGame(tx, id, null));
  await pass(21 * SECOND);
  expect(await times()).toEqual([169_000, 180_000]);
});

test("a take-back gives no time back", async () => {
  const { services, memberGame, play, pass, get, clock } = await gamesClub();
  const gameId = await memberGame({ control: realTime(MINUTE, 0) });
  await play(gameId, "e4 e5");
  await pass(10 * SECOND);
  await play(gameId, "Qh5");
  await takeBack(services, ada, {});
  await answerOffer(services, ben, { accept: true });
  expect((await get(gameId)).deadline).toBe(clock.now() + 50 * SECOND);
});

test("a take-back takes the increments with it, but brings down no flag, and first moves stay free", async () => {
  const { services, play, pass, times, gameId } = await blitz(BLITZ, false);
  async function undo(asker = ada, other = ben) {
    await takeBack(services, asker, {});
    await answerOffer(services, other, { accept: true });
    return times();
  }
  await pass(10 * SECOND);
  await play(gameId, "Nf3");
  await pass(5 * SECOND);
  await play(gameId, "Nc6");
  expect(await undo()).toEqual([170_000, 175_000]);
  await play(gameId, "Nf3 Nc6");
  await pass(171 * SECOND);
  expect(await undo()).toEqual([SECOND, 175_000]);
  await undo(ben, ada);
  await pass(30 * SECOND);
  await play(gameId, "c5");
  expect(await times()).toEqual([SECOND, 175_000]);
});

describe("downtime", () => {
  test.each([SECOND, DAY])("of %i ms before a restart costs nothing, and leaves time to return", async (downtime) => {
    const { services, clock, pass, times } = await blitz();
    const span = { id: "last", shard: 0, shard_count: 1, started_at: 0, ended_at: clock.now() + 30 * SECOND };
    await services.store.db.insertInto("uptime").values(span).execute();
    const later = { ...services, clock: { ...clock, now: () => span.ended_at + downtime } };
    const timekeeper = new Timekeeper(later, quiet);
    await timekeeper.start();
    await timekeeper.stop();
    await pass(30 * SECOND + downtime + 25 * SECOND);
    expect(await times()).toEqual([145_000, 180_000]);
  });

  test("runs from the last pulse, though Discord was out of reach for longer", async () => {
    const { services, clock, pass, times } = await blitz();
    await pass(30 * SECOND);
    await new Timekeeper(services, quiet).pulse();
    clock.advance(MINUTE);
    const afterKill = new Timekeeper(services, quiet);
    await afterKill.start();
    await afterKill.stop();
    expect(await times()).toEqual([150_000, 180_000]);
  });

  test("of the database is noticed by a process that had no move to store", async () => {
    const { services, clock, times } = await blitz(realTime(MINUTE, 0));
    const store = { ...services.store, db: services.store.db.withSchema("out_of_reach") };
    const timekeeper = new Timekeeper({ ...services, store }, quiet);
    clock.advance(10 * SECOND);
    await timekeeper.pulse();
    clock.advance(2 * MINUTE);
    store.db = services.store.db;
    expect(timekeeper.isCurrent()).toBe(false);
    await timekeeper.madeGood();
    expect(await times()).toEqual([50_000, MINUTE]);
  });

  test("of a process that froze for a second is given back before the next move is judged", async () => {
    const { services, clock, times } = await blitz(realTime(MINUTE, 0));
    const timekeeper = new Timekeeper(services, quiet);
    onTestFinished(() => timekeeper.stop());
    clock.advance(MINUTE - 400);
    timekeeper.watchForStalls();
    clock.advance(800);
    await playMove({ ...services, timekeeper }, ada, { move: "Nf3" });
    expect(await times()).toEqual([400, MINUTE]);
  });

  test("of a slow disk is not charged to the side that waits to be shown the move", async () => {
    const { services, clock, times } = await blitz(realTime(MINUTE, 0));
    const timekeeper = new Timekeeper(services, quiet);
    const slow = { ...services.store, flush: async () => clock.advance(2 * SECOND) };
    await playMove({ ...services, timekeeper, store: slow }, ada, { move: "Nf3" });
    await timekeeper.madeGood();
    expect(await times()).toEqual([MINUTE, MINUTE]);
  });

  test("of a slow disk lets no flag fall while the move is held back", async () => {
    const { services, clock, gameId, times, get } = await blitz(realTime(MINUTE, 0));
    // Only for the calls below, or the club's own outbox would run the timer first.
    let delay = 0;
    const late = { ...services, clock: { ...clock, now: () => clock.now() + delay } };
    const timekeeper = new Timekeeper(late, quiet);
    const disk = new EventEmitter();
    const flush = async () => void (await once(disk, "done"));
    const slow = { ...late, timekeeper, store: { ...services.store, flush } };
    const moving = playMove(slow, ada, { move: "Nf3" });
    await vi.waitUntil(() => disk.listenerCount("done") === 1);
    delay = 2 * MINUTE;
    const flagging = enforceFlag(slow, { id: "", clubId: ada.clubId, subjectId: gameId });
    await vi.waitUntil(() => disk.listenerCount("done") === 2);
    slow.store.flush = services.store.flush;
    disk.emit("done");
    await Promise.all([moving, flagging]);
    await timekeeper.madeGood();
    expect([(await get(gameId)).state, await times()]).toEqual(["live", [MINUTE, MINUTE]]);
  });

  test("of the database runs from the move that it failed", async () => {
    const { services, clock, times } = await blitz(realTime(MINUTE, 0));
    const timekeeper = new Timekeeper(services, quiet);
    const broken = { ...services.store, writing: () => Promise.reject(new Error("The disk is full.")) };
    clock.advance(10 * SECOND);
    await expect(playMove({ ...services, timekeeper, store: broken }, ada, { move: "Nf3" })).rejects.toThrow("disk");
    clock.advance(2 * SECOND);
    await playMove({ ...services, timekeeper }, ada, { move: "Nf3" });
    expect(await times()).toEqual([50_000, MINUTE]);
  });
});

test("the engine pauses like a person, and is not charged for a busy pool", async () => {
  const { services, clock, settle, pass, get } = await gamesClub();
  const { id } = await playEngine(services, ada, { channelId, level: 1, color: "white", control: realTime(MINUTE, 0) });
  await playMove(services, ada, { move: "e4" });
  await settle();
  expect((await get(id)).plies).toBe(1);
  await pass(2 * SECOND);
  const { run } = services.pool;
  services.pool.run = async (work) => {
    clock.advance(5 * MINUTE);
    await sleep(1);
    return run(work);
  };
  await playMove(services, ada, { move: "Nf3" });
  await settle();
  const game = await get(id);
  expect(game).toMatchObject({ state: "live", plies: 4 });
  expect(game.timesLeft[3]).toBeGreaterThan(58_000);
  expect(game.timesLeft[3]).toBeLessThanOrEqual(59_600);
});

test("a seek goes to the first who takes it, and ends its players' other requests for a running clock", async () => {
  const { services, get, pass } = await gamesClub();
  const seek = await challenge(services, ada, { channelId, control: BLITZ, color: "black" });
  const [bens, cys] = [
    await challenge(services, ben, { channelId, control: BLITZ }),
    await challenge(services, cy, { channelId, control: BLITZ }),
  ];
  await expect(challenge(services, ada, { channelId })).rejects.toMatchObject(refusal("already-challenged"));
  await expect(takeSeek(services, ada, seek.id)).rejects.toMatchObject(refusal("own-offer"));
  const taken = { state: "live", white: { name: "Ben" }, black: { name: "Ada" } };
  expect([await takeSeek(services, ben, seek.id), await takeSeek(services, ben, seek.id)]).toMatchObject([
    taken,
    taken,
  ]);
  await expect(takeSeek(services, cy, seek.id)).rejects.toMatchObject(refusal("seek-taken"));
  expect((await get(bens.id)).ending).toBe("withdrawn");
  await pass(20 * MINUTE);
  expect((await get(cys.id)).ending).toBe("expired");
});
