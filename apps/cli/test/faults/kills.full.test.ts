// SIGKILL comes while Discord holds a random request, just after it, or during the start. The longer outages let nonces
// expire. The seed fixes the kills and outages, but not how requests interleave, so two runs differ.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { audit } from "./audit.js";
import { seeded, setStage } from "./stage.js";
import { Troupe } from "./troupe.js";

const KILLS = Number(process.env.ROOKERY_KILLS ?? 6);
const SEED = Number(process.env.ROOKERY_SEED ?? 1);
const MINUTE = 60_000;

test(
  `events and games come through ${KILLS} kills with nothing lost or doubled (seed ${SEED})`,
  async () => {
    const stage = await setStage();
    // The members draw their lots as answers arrive, so the kills have their own, which the seed alone decides.
    const fate = seeded(SEED);
    const troupe = new Troupe(stage, seeded(SEED + 1));
    let startTime = 0;
    for (let kills = 0; kills < KILLS; kills++) {
      const launchedAt = performance.now();
      const bot = stage.launch("start");
      if (kills > 0 && fate.below(12) === 0) {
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
      await stage.pass(fate.of([0, 3 * MINUTE, 40 * MINUTE, 24 * 60 * MINUTE]));
    }

    const bot = await stage.launch("start").ready();
    await troupe.finish();
    const leaderboard = async () => (await stage.sandbox.guild.member(0).command("leaderboard")).text;
    const carriedOn = await leaderboard();
    expect((await bot.end("SIGTERM")).status).toBe(0);
    await stage.launch("start").ready();
    expect(await leaderboard(), "ratings replayed from the facts").toBe(carriedOn);

    const seen = await audit(stage, troupe);
    console.log(JSON.stringify({ kills: KILLS, seed: SEED, ...seen }));
    expect(seen.proofs).toBeGreaterThan(KILLS);
  },
  180_000 + KILLS * 30_000,
);
