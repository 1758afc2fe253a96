// SIGKILL comes while Discord holds a random request, just after it, during the start, or while a backup is written. The
// longer outages let nonces expire. The seed fixes the kills and outages, but not how requests interleave, so two runs differ.

import { mkdirSync, readdirSync } from "node:fs";
import { watch } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { DAY, MINUTE } from "../events.js";
import { audit, auditBackups } from "./audit.js";
import { SEASON_ROLES } from "./event-roles.js";
import { playsLiveGames } from "./members.js";
import { seeded, setStage, until } from "./stage.js";
import { Troupe } from "./troupe.js";

const KILLS = Number(process.env.ROOKERY_KILLS ?? 6);
const SEED = Number(process.env.ROOKERY_SEED ?? 1);

/** A backup's process has a low priority, and would take long to load once the members are busy. */
const BACKUP_HEAD_START = 1000;

/** Resolves when a file that was not there before is written to the folder. */
async function newFileIn(folder: string) {
  const earlier = readdirSync(folder);
  for await (const { filename } of watch(folder)) if (!earlier.includes(filename!)) return;
}

test(
  `events and games come through ${KILLS} kills with nothing lost or doubled (seed ${SEED})`,
  async () => {
    const stage = await setStage(
      { channels: ["general", "events", "league", "teams"] },
      { PUBLIC_URL: "https://chess.example" },
    );
    mkdirSync(stage.backups);
    // The members draw their lots as answers arrive, so the kills have their own, which the seed alone decides.
    const fate = seeded(SEED);
    const troupe = new Troupe(stage, seeded(SEED + 1), [...SEASON_ROLES, playsLiveGames]);
    let startTime = 0;
    for (let kills = 0; kills < KILLS; kills++) {
      const isInBackup = kills % 8 === 3;
      if (isInBackup) await stage.pass(DAY);
      const launchedAt = performance.now();
      const bot = stage.launch("start");
      if (isInBackup) {
        void newFileIn(stage.backups).then(() => bot.end());
        await bot.ready();
        await stage.pass(MINUTE);
        await sleep(BACKUP_HEAD_START);
        await troupe.playUntil(bot.ended);
      } else if (kills > 0 && fate.below(12) === 0) {
        await sleep(startTime * (0.6 + 0.5 * fate.next()));
        await bot.end();
      } else {
        await bot.ready();
        startTime = performance.now() - launchedAt;
        await stage.pass(fate.of([0, 70_000, 6 * MINUTE]));
        const delay = fate.of([0, fate.below(50)]);
        stage.atRequest(1 + fate.below(150), 10_000, () => (delay ? setTimeout(bot.end, delay) : bot.end()));
        await troupe.playUntil(bot.ended);
      }
      expect((await bot.ended).status, bot.output()).toBeNull();
      // Nonces last two minutes.
      await stage.pass(fate.of([0, 3 * MINUTE, 40 * MINUTE, DAY]));
    }

    const bot = await stage.launch("start").ready();
    await troupe.finish();
    const leaderboard = async () => (await stage.sandbox.guild.member(0).command("leaderboard")).text;
    const carriedOn = await leaderboard();
    expect((await bot.end("SIGTERM")).status).toBe(0);
    await stage.pass(DAY);
    const last = await stage.launch("start").ready();
    expect(await leaderboard(), "ratings replayed from the facts").toBe(carriedOn);
    await stage.pass(MINUTE);
    await until("the day's backup was made", () => last.output().includes("The daily backup is made"));

    const seen = { ...(await audit(stage, troupe)), backups: await auditBackups(stage) };
    console.log(JSON.stringify({ kills: KILLS, seed: SEED, ...seen }));
    expect(seen.proofs).toBeGreaterThan(KILLS);
    for (const inPlay of ["tapped", "agreedTimes", "teamMatches", "liveMoves"] as const)
      expect(seen[inPlay], inPlay).toBeGreaterThan(0);
  },
  180_000 + KILLS * 30_000,
);
