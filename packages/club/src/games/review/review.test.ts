import { expect, test, vi } from "vitest";
import { ada, ben, cy, gamesClub, refusal } from "../../../test/games.js";
import { actor } from "../../../test/harness.js";
import { HOUR } from "../../clock.js";
import type { Actor, Services } from "../../services.js";
import { change, read } from "../../transaction.js";
import { resign } from "../offers.js";
import { reviewGame, reviewUpload } from "./review.js";
import { storedEvaluations, storeEvaluations } from "./store.js";

const quiet = async () => {};

function upload(services: Services, by: Actor, pgn: string, number?: number) {
  return reviewUpload(services, by, { load: async () => Buffer.from(pgn), number }, quiet);
}

test("finds the losing move and the better one, reporting progress", async () => {
  const { services, memberGame, play } = await gamesClub();
  await play(await memberGame({ rated: true }), "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
  const shares: number[] = [];
  const { scores, accuracy, turningPoints } = await reviewGame(
    services,
    ben,
    {},
    async (share) => void shares.push(share),
  );
  expect(shares.length).toBeGreaterThan(1);
  expect(shares).toEqual([...new Set(shares)].sort());
  expect(scores.slice(6)).toEqual([10_000, 10_000]);
  expect(turningPoints.filter(({ kind }) => kind === "blunder")).toMatchObject([
    { ply: 6, played: { san: "Nf6" }, after: { type: "mate", value: 1 } },
  ]);
  expect(["g7g6", "d8e7", "d8f6"]).toContain(turningPoints.at(-1)!.betterLine[0]);
  expect(accuracy.white).toBeGreaterThan(75);
  expect(accuracy.black).toBeLessThan(55);

  const searchedAgain = vi.fn();
  expect(await reviewGame(services, ada, {}, searchedAgain)).toMatchObject({ scores, turningPoints });
  expect(searchedAgain).not.toHaveBeenCalled();
});

test("stalemating from a won position is a blunder, for Black too", async () => {
  const { services } = await gamesClub();
  const review = await upload(services, ada, '[FEN "8/8/8/8/2q5/k7/8/K7 b - - 0 60"]\n\n60... Qc2 1/2-1/2');
  expect(review).toMatchObject({
    scores: [-10_000, 0],
    accuracy: { white: null },
    turningPoints: [{ kind: "blunder" }],
  });
});

test("a rated game is not reviewed while it is on, nor as an upload", async () => {
  const { services, memberGame, play } = await gamesClub();
  const gameId = await memberGame({ rated: true });
  const moves = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7";
  await play(gameId, moves);
  await expect(reviewGame(services, cy, { gameId }, quiet)).rejects.toMatchObject(refusal("serious-game"));
  await expect(upload(services, cy, `1. ${moves}`)).rejects.toMatchObject(refusal("position-in-play"));
  await expect(upload(services, ada, `1. ${moves} Re1 b5`)).rejects.toMatchObject(refusal("position-in-play"));
  const oneShort = `1. ${moves.replace(" Be7", "")}`;
  await expect(upload(services, ada, oneShort)).rejects.toMatchObject(refusal("position-in-play", { own: true }));
  await resign(services, ada, {});
  expect((await reviewGame(services, cy, { gameId }, quiet)).scores).toHaveLength(11);
});

test("an upload gives its first readable game or the one asked for, and names what is wrong", async () => {
  const { services } = await gamesClub();
  const pgn = '[Variant "Chess960"]\n\n1. e4 *\n\n[White "Tal"]\n\n1. d4 { [%clk 0:03:00] } { good } d5 *\n';
  expect(await upload(services, ada, pgn)).toMatchObject({ count: 2, pgn: { number: 2, tags: { White: "Tal" } } });
  await expect(upload(services, ada, pgn, 1)).rejects.toMatchObject(
    refusal("bad-notation", { problem: { code: "unsupported-variant" } }),
  );
  await expect(upload(services, ada, pgn, 3)).rejects.toMatchObject(refusal("no-such-pgn-game", { count: 2 }));
  await expect(upload(services, ada, "%PDF-1.7")).rejects.toMatchObject(
    refusal("bad-notation", { problem: { code: "no-games" } }),
  );
  await expect(upload(services, ada, '[White "Tal"]\n\n*')).rejects.toMatchObject(refusal("nothing-to-review"));
  await expect(upload(services, ada, `1. ${"Nf3 Nf6 Ng1 Ng8 ".repeat(151)}`)).rejects.toMatchObject(
    refusal("review-too-long"),
  );
});

test("a member has one review at a time and 30 an hour, and a club 12 at once without locking another out", async () => {
  const { services, clock } = await gamesClub();
  let release = () => {};
  const held = new Promise<Uint8Array>((resolve) => (release = () => resolve(new Uint8Array())));
  const waiting = Array.from({ length: 12 }, (_, index) =>
    reviewUpload(services, actor(`Guest ${index}`), { load: () => held }, quiet),
  );
  await expect(upload(services, actor("Guest 0"), "")).rejects.toMatchObject(
    refusal("engine-busy", { limit: "one-at-a-time" }),
  );
  await expect(upload(services, ada, "")).rejects.toMatchObject(refusal("engine-busy", { limit: "everybody" }));
  const visitor = { ...ada, clubId: "2002" };
  expect((await upload(services, visitor, "1. e4")).scores).toHaveLength(2);
  release();
  await Promise.allSettled(waiting);

  for (let index = 0; index < 30; index++)
    await expect(upload(services, ada, "")).rejects.toMatchObject(refusal("bad-notation"));
  await expect(upload(services, ada, "1. e4")).rejects.toMatchObject(
    refusal("engine-allowance-used", { until: clock.now() + HOUR }),
  );
  clock.advance(HOUR);
  expect((await upload(services, ada, "1. e4")).scores).toHaveLength(2);
});

test("a club keeps the reviews of its own games, and the latest 200 of others", async () => {
  const { services } = await gamesClub();
  const game = (number: number) => ({ startFen: String(number), moves: [] });
  await change(services, ada, async (tx) => {
    for (let number = 0; number <= 201; number++) await storeEvaluations(tx, game(number), [], number === 0);
  });
  const stored = (by: Actor, number: number) => read(services, by, (view) => storedEvaluations(view, game(number)));
  expect(await Promise.all([0, 1, 2].map((number) => stored(ada, number)))).toEqual([[], undefined, []]);
  expect(await stored({ ...ada, clubId: "2002" }, 0)).toBeUndefined();
});
