import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { type Charge, LiveTable } from "./live-table.js";
import { openRecords } from "./records.js";
import { seeded, setStage } from "./stage.js";

const KILLS = Number(process.env.ROOKERY_KILLS ?? 4);
const SEED = Number(process.env.ROOKERY_SEED ?? 1);
const TABLES = 4;
const MINUTE = 60_000;

test(
  `live games come through ${KILLS} kills with no confirmed move lost, and no time taken (seed ${SEED})`,
  async () => {
    const members = Array.from({ length: 2 * TABLES }, (_, index) => `Member ${index + 1}`);
    const stage = await setStage({ members, routeLimits: "instant" }, { PUBLIC_URL: "https://chess.example" });
    const [fate, { guild }] = [seeded(SEED), stage.sandbox];
    const tables = Array.from(
      { length: TABLES },
      (_, index) => new LiveTable([guild.member(2 * index), guild.member(2 * index + 1)], seeded(SEED * 100 + index)),
    );
    let bot = await stage.launch("start").ready();
    await Promise.all(tables.map((table) => table.sitDown(bot.url())));
    const charges: Charge[] = [];

    for (let kills = 0; kills < KILLS; kills++) {
      // At the first table nobody is about to move, so that its clock has been running at the kill.
      await tables[0].playOn(2);
      const playing = Promise.all(tables.slice(1).map((table) => table.playOn(Number.POSITIVE_INFINITY)));
      await Promise.race([playing, sleep(1500 + fate.below(1500))]);
      const ended = bot.end();
      const killedAt = stage.now();
      expect((await ended).status, bot.output()).toBeNull();
      await playing;
      // Each but the first is longer than anybody's time.
      await stage.pass(fate.of([0, 4 * MINUTE, 40 * MINUTE, 24 * 60 * MINUTE]));
      bot = await stage.launch("start").ready();
      charges.push(...(await Promise.all(tables.map((table) => table.comeBack(bot.url(), killedAt)))));
      // The old games' clocks now wait 20 seconds for the players. New ones will be running at the next kill.
      for (const table of tables.slice(0, TABLES / 2)) await table.startAnew();
    }

    const records = openRecords(stage);
    const games = await records.rows("select id, state, moves, ending from games order by id");
    const timers = await records.rows("select subject_id from outbox where kind = 'game-flag' order by subject_id");
    const lines = await records.rows(
      "select subject_id, details from log where action = 'game-move' order by sequence",
    );
    await records.close();
    const shown = tables.flatMap((table) => [...table.confirmed]);
    expect(new Map(games.map(({ id, moves }) => [id, moves]))).toEqual(
      new Map(shown.map(([id, moves]) => [id, moves.join(" ")])),
    );
    for (const [id, moves] of shown)
      expect(lines.filter((line) => line.subject_id === id).map(({ details }) => details.move)).toEqual(moves);
    expect(games.filter(({ ending }) => /^time|no-show/.test(ending))).toEqual([]);
    const live = games.filter(({ state }) => state === "live");
    expect(
      timers.map(({ subject_id }) => subject_id),
      "each has its flag",
    ).toEqual(live.map(({ id }) => id));

    const gifts = charges.map(({ used, charged }) => used - charged);
    const seen = { games: games.length, moves: lines.length, mostGivenBack: Math.max(...gifts) };
    console.log(JSON.stringify({ kills: KILLS, seed: SEED, ...seen }));
    expect(Math.max(...charges.map(({ charged }) => charged)), "time before a kill counts").toBeGreaterThan(0);
    expect(lines.length).toBeGreaterThan(KILLS * TABLES);
  },
  120_000 + KILLS * 30_000,
);
