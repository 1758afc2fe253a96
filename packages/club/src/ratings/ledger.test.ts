import fc from "fast-check";
import { expect, test } from "vitest";
import { actor, director, testClub } from "../../test/harness.js";
import { configureClub } from "../clubs/configure.js";
import { mergePlayers } from "../members/merge.js";
import { createPlayer } from "../members/players.js";
import { estimateOwnRating } from "../members/welcome.js";
import type { Services } from "../services.js";
import { change } from "../transaction.js";
import { setRating } from "./adjust.js";
import { BEGINNING, marksAfter, rewind } from "./checkpoints.js";
import { currentRatings, leaderboard, ratingChanges } from "./current.js";
import { type RatedGame, recordingPast, recordRatedGame } from "./facts.js";
import { ratingAccounts } from "./ledger.js";

const add = (services: Services, name: string, rating: number | null) =>
  change(services, director, async (tx) => (await createPlayer(tx, { name, rating })).id);
const play = (
  services: Services,
  source: string,
  whiteId: string,
  blackId: string,
  score: RatedGame["score"],
  list: RatedGame["list"] = "standard",
) => change(services, director, (tx) => recordRatedGame(tx, { source, list, whiteId, blackId, score }));
const table = async (services: Services) =>
  (await leaderboard(services, director)).map((each) => [each.rank, each.player.name, each.rating, each.provisional]);

test("a vouched rating moves by K 20, and an own estimate by K 40 and provisionally", async () => {
  const { services } = await testClub();
  const ann = await add(services, "Ann", 1600);
  await add(services, "Unrated", null);
  await estimateOwnRating(services, actor("Bo"), "about 1,600");
  expect(await table(services)).toEqual([
    [1, "Ann", 1600, false],
    [1, "Bo", 1600, true],
  ]);
  const bo = (await leaderboard(services, director))[1]!.player.id;
  await play(services, "game", ann, bo, 0);
  expect(await table(services)).toEqual([
    [1, "Bo", 1620, true],
    [2, "Ann", 1590, false],
  ]);
  expect(Object.fromEntries(await ratingChanges(services, director, ["game"]))).toEqual({ [ann]: -10, [bo]: 20 });
  await expect(estimateOwnRating(services, actor("Bo"), "2500")).rejects.toMatchObject({ code: "already-rated" });
});

test.each(["elo", "glicko2"] as const)(
  "%s: a corrected or annulled old game gives what the right one would have",
  async (ratingSystem) => {
    async function season(first: RatedGame["score"], correction?: RatedGame["score"]) {
      const { services } = await testClub();
      await configureClub(services, director, { ratingSystem });
      const [ann, bo, cy] = [
        await add(services, "Ann", 1700),
        await add(services, "Bo", null),
        await add(services, "Cy", 1400),
      ];
      await play(services, "first", ann, bo, first);
      await play(services, "second", bo, cy, 0.5);
      await play(services, "third", cy, ann, 1);
      await table(services);
      if (correction !== undefined) await play(services, "first", ann, bo, correction);
      return table(services);
    }
    expect(await season(1)).not.toEqual(await season(0));
    expect(await season(1, 0)).toEqual(await season(0));
    expect(await season(1, null)).toEqual(await season(null));
  },
);

test("a merge keeps both records' games, and is refused for two who have met", async () => {
  const { services } = await testClub();
  const [ann, twin, bo] = [
    await add(services, "Ann", 1500),
    await add(services, "A.", null),
    await add(services, "Bo", 1500),
  ];
  await play(services, "game", twin, bo, 1);
  await table(services);
  await expect(mergePlayers(services, director, bo, twin, "Spare")).rejects.toMatchObject({
    code: "played-each-other",
  });
  await mergePlayers(services, director, ann, twin, "Spare");
  expect(Object.fromEntries(await currentRatings(services, director))).toEqual({
    [ann]: { standard: 1510, blitz: 1510, official: {} },
    [bo]: { standard: 1490, blitz: 1490, official: {} },
  });
});

test("the cache always equals a fresh replay", async () => {
  const { services, clock } = await testClub();
  const ids = [await add(services, "Ann", 1700), await add(services, "Bo", null), await add(services, "Cy", 1400)];
  const step = fc.record({
    kind: fc.constantFrom("game", "game", "correction", "start", "adjustment", "system"),
    who: fc.nat(2),
    list: fc.constantFrom("standard", "blitz"),
    score: fc.constantFrom(0, 0.5, 1, null),
    rating: fc.integer({ min: 800, max: 2500 }),
  });
  let games = 0;
  for (const { kind, who, list, score, rating } of fc.sample(step, { seed: 7, numRuns: 80 })) {
    clock.advance(86_400_000);
    const source = kind === "game" ? ++games : games - who;
    if (kind === "system")
      await configureClub(services, director, { ratingSystem: who ? "glicko2" : "elo", startingRating: rating });
    else if (kind === "game" || kind === "correction")
      await play(services, `${source}`, ids[who]!, ids[(who + 1) % 3]!, score, list);
    else await setRating(services, director, { player: ids[who]!, rating, list, fromStart: kind === "start" });
    const uncached = { ...services, store: { ...services.store } };
    expect(await ratingAccounts(services, director)).toEqual(await ratingAccounts(uncached, director));
  }
});

test("a correction replays fewer games the more recent it is, and equals a fresh replay", async () => {
  const { services } = await testClub();
  await configureClub(services, director, { ratingSystem: "glicko2" });
  const ids = [await add(services, "Ann", 1700), await add(services, "Bo", null), await add(services, "Cy", 1400)];
  const game = (index: number, score: RatedGame["score"]) => ({
    source: `${index}`,
    list: "standard" as const,
    whiteId: ids[index % 3]!,
    blackId: ids[(index + 1) % 3]!,
    score,
  });
  await change(services, director, async (tx) => {
    for (let index = 0; index < 2000; index++) await recordRatedGame(tx, game(index, index % 7 < 3 ? 1 : 0));
  });
  let replayed = 0;
  const counting: Services = {
    ...services,
    pool: {
      run(work) {
        replayed += (work.input as { events: [] }).events.length;
        return services.pool.run(work);
      },
    },
  };
  await ratingAccounts(counting, director);
  for (const [index, score, games] of [
    [1990, 0.5, 200],
    [1999, null, 199],
    [1999, 1, 1],
    [1700, 0.5, 400],
    [1300, 0.5, 800],
    [1601, 0.5, 400],
    [3, 0.5, 2000],
  ] as const) {
    await change(services, director, (tx) => recordRatedGame(tx, game(index, score)));
    replayed = 0;
    const carriedOn = await ratingAccounts(counting, director);
    expect(replayed).toBe(games);
    await services.store.db.deleteFrom("rating_checkpoints").execute();
    expect(carriedOn).toEqual(await ratingAccounts({ ...services, store: { ...services.store } }, director));
  }
});

test("marks that were left week by week keep a correction's replay near its age, and stay few", () => {
  let checkpoint = BEGINNING;
  for (let facts = 60; facts <= 31_200; facts += 60)
    checkpoint = { ...checkpoint, sequence: facts, facts, marks: marksAfter(checkpoint) };
  expect(checkpoint.marks.length).toBeLessThan(16);
  for (let age = 1; age < 31_200; age += 50)
    expect(31_200 - rewind(checkpoint, 31_200 - age).facts).toBeLessThanOrEqual(2 * age + 300);
});

test("after a restart only the games since the stored checkpoint are replayed, or those since the mark before a correction", async () => {
  const { services } = await testClub();
  await configureClub(services, director, { ratingSystem: "glicko2" });
  const ids = [await add(services, "Ann", 1700), await add(services, "Bo", null), await add(services, "Cy", 1400)];
  const game = (index: number, score: RatedGame["score"]) =>
    ({
      source: `${index}`,
      list: index % 5 ? "standard" : "blitz",
      whiteId: ids[index % 3]!,
      blackId: ids[(index + 1) % 3]!,
      score,
    }) as const;
  await change(services, director, async (tx) => {
    for (let index = 0; index < 800; index++) await recordRatedGame(tx, game(index, index % 7 < 3 ? 1 : 0));
  });
  async function restarted() {
    let replayed = 0;
    const run = (work) => {
      replayed += work.input.events.length;
      return services.pool.run(work);
    };
    const accounts = await ratingAccounts({ ...services, store: { ...services.store }, pool: { run } }, director);
    return { replayed, accounts };
  }
  await restarted();
  for (const [index, games] of [
    [800, 1],
    [700, 200],
    [450, 400],
    [3, 801],
  ] as const) {
    await change(services, director, (tx) => recordRatedGame(tx, game(index, 0.5)));
    const { replayed, accounts } = await restarted();
    await services.store.db.deleteFrom("rating_checkpoints").execute();
    expect([replayed, await restarted()]).toEqual([games, { replayed: 801, accounts }]);
  }
});

test("games of the past give the ratings that they would have given in their day", async () => {
  async function season(order: readonly number[]) {
    const { services, clock } = await testClub();
    const ids = [await add(services, "Ann", 1700), await add(services, "Bo", null), await add(services, "Cy", 1400)];
    for (const day of order) {
      const now = clock.now() - (9 - day) * 86_400_000;
      await change(services, director, (tx) =>
        recordingPast(tx, async () => {
          for (const round of [0, 1]) {
            const [whiteId, blackId] = [ids[(day + round) % 3]!, ids[(day + round + 1) % 3]!];
            await recordRatedGame(
              { ...tx, now },
              { source: `${day}.${round}`, list: "standard", whiteId, blackId, score: 1 },
            );
          }
        }),
      );
      await table(services);
    }
    const { standard } = await ratingAccounts(services, director);
    return ids.map((id) => standard.get(id)!.state.rating);
  }
  expect(await season([4, 1, 3, 0, 2])).toEqual(await season([0, 1, 2, 3, 4]));
});
