import { probeTablebase } from "@rookery/core/tablebase";
import { replay } from "@rookery/notation";
import { describe, expect, test } from "vitest";
import long from "../../../test/fixtures/long-games.json" with { type: "json" };
import { ada, channelId, cy, gamesClub, refusal } from "../../../test/games.js";
import { CLUB_ID } from "../../../test/harness.js";
import { SECOND } from "../../clock.js";
import type { Services } from "../../services.js";
import type { Work } from "../../work/pool.js";
import { playMove } from "../moves.js";
import { offerDraw, resign, takeBack } from "../offers.js";
import { playEngine, rematch } from "../start.js";
import { hint } from "./advice.js";
import { analyze } from "./analysis.js";
import { tablebaseFolder } from "./endings.js";
import { makeEngineMove } from "./opponent.js";

/** Lets a test see, delay or fail each task before it runs. */
function intercept({ pool }: Services, before: (work: Work) => unknown) {
  const { run } = pool;
  pool.run = async (work) => {
    await before(work);
    return run(work);
  };
}

const quiet = async () => {};

describe("the engine's move", () => {
  test("comes once when its worker dies, and when its job is repeated", async () => {
    const { services, engineGame, get, pass } = await gamesClub({ post: () => {} });
    let deaths = 2;
    intercept(services, () => {
      if (deaths-- > 0) throw new Error("The worker died.");
    });
    const gameId = await engineGame(2, "black");
    await pass(SECOND);
    expect((await get(gameId)).plies).toBe(0);
    await pass(3 * SECOND);
    await makeEngineMove(services, { id: "again", clubId: CLUB_ID, subjectId: gameId }, { version: 0 });
    expect((await get(gameId)).plies).toBe(1);
  });

  test("is dropped if the member has changed their move meanwhile", async () => {
    const { services, engineGame, get, settle } = await gamesClub();
    const gameId = await engineGame();
    const searched: unknown[] = [];
    intercept(services, async ({ input }) => {
      if (searched.push(input) > 1) return;
      await takeBack(services, ada, {});
      await playMove(services, ada, { move: "d4" });
    });
    await playMove(services, ada, { move: "e4" });
    await settle();
    expect(searched).toMatchObject([{ moves: ["e2e4"] }, { moves: ["d2d4"] }]);
    expect((await get(gameId)).position.history).toMatchObject([{ san: "d4" }, { color: "black" }]);
  });

  test("holds one thread for a member's three games, and a fourth is refused", async () => {
    const { services, engineGame, settle } = await gamesClub();
    const running: number[] = [];
    let now = 0;
    intercept(services, async ({ priority }) => {
      expect(priority).toBe("move");
      running.push(++now);
      await new Promise((resolve) => setTimeout(resolve, 20));
      now--;
    });
    for (let index = 0; index < 3; index++) await engineGame(1, "black");
    await expect(engineGame()).rejects.toMatchObject(refusal("too-many-engine-games"));
    await settle();
    expect(running).toEqual([1, 1, 1]);
  });

  test("varies from game to game, knowing how the last ones went", async () => {
    const { services, engineGame, get, settle } = await gamesClub();
    let last: unknown;
    intercept(services, ({ input }) => (last = input));
    const openings: string[] = [];
    for (let index = 0; index < 8; index++) {
      const gameId = await engineGame(6, "black");
      await settle();
      openings.unshift((await get(gameId)).position.history[0]!.uci);
      await resign(services, ada, {});
    }
    expect(new Set(openings).size).toBeGreaterThan(1);
    expect(last).toMatchObject({
      pastGames: openings.slice(1).map((move) => ({ moves: [move], color: "white", result: "win" })),
    });
  });

  test("comes from the book, knows of a loss, and comes from a table once that is made", async () => {
    const { services, engineGame, jumpTo, get, settle } = await gamesClub();
    const { run } = services.pool;
    const answers: unknown[] = [];
    services.pool.run = async (work) => {
      const answer = await run(work);
      answers.push({ input: work.input, ...answer });
      return answer;
    };
    await jumpTo(await engineGame(12), "e2e4 f7f6 d2d4 g7g5".split(" "));
    await playMove(services, ada, { move: "Qh5" });
    const gameId = await engineGame(12);
    async function reply(move: string) {
      await playMove(services, ada, { move });
      await settle();
      return answers.at(-1);
    }
    expect(await reply("e4")).toMatchObject({
      input: { level: 12, pastGames: [{ color: "black", result: "loss" }] },
      value: { source: "book" },
    });

    await jumpTo(gameId, long.rook.split(" "));
    expect(await reply("Kh2")).toMatchObject({ value: { source: "search", missingEnding: "KRvK" } });
    const { position } = await get(gameId);
    const ending = { fen: position.fen, folder: tablebaseFolder(services) };
    await expect.poll(() => probeTablebase(ending).status, { timeout: 60_000 }).toBe("solved");
    expect(await reply(position.legalMoves[0]!.uci)).toMatchObject({ value: { source: "tablebase" } });
  });

  test.each([
    [1, { state: "live" }],
    [7, { ending: "resignation", result: "1-0" }],
  ])("with a bare king, level %i gives %o", async (level, expected) => {
    const { services, engineGame, jumpTo, get, settle } = await gamesClub();
    const gameId = await engineGame(level);
    await jumpTo(gameId, long.bare.split(" "));
    await playMove(services, ada, { move: "e4" });
    await settle();
    expect(await get(gameId)).toMatchObject(expected);
  });
});

test("the engine declines a draw at the start, and accepts one in a dead position", async () => {
  const { services, engineGame, jumpTo } = await gamesClub();
  const gameId = await engineGame(5);
  expect(await offerDraw(services, ada, {})).toMatchObject({ outcome: "declined", game: { state: "live" } });
  await jumpTo(gameId, long.insufficient.split(" "));
  expect(await offerDraw(services, ada, {})).toMatchObject({ outcome: "accepted", game: { ending: "agreement" } });
});

test("the level starts at 2 and follows the results", async () => {
  const { services, jumpTo } = await gamesClub();
  const levels: unknown[] = [];
  for (const wins of [true, true, false, false, false, false, false]) {
    const { id, level } = await playEngine(services, ada, { channelId, color: "white" });
    levels.push(level);
    await jumpTo(id, "e2e4 f7f6 d2d4 g7g5".split(" "));
    await (wins ? playMove(services, ada, { move: "Qh5" }) : resign(services, ada, {}));
  }
  expect(levels).toEqual([2, 3, 4, 3, 2, 1, 1]);
  await playEngine(services, ada, { channelId, level: 12, color: "white" });
  await resign(services, ada, {});
  expect((await playEngine(services, ada, { channelId })).level).toBe(1);
});

test("a doubled rematch starts one game, at a level that exists", async () => {
  const { services, engineGame } = await gamesClub();
  const gameId = await engineGame(1, "black");
  await resign(services, ada, {});
  await expect(rematch(services, ada, { gameId, level: 0 })).rejects.toMatchObject(refusal("unknown-level"));
  const [first, second] = await Promise.all([1, 2].map(() => rematch(services, ada, { gameId, level: 2 })));
  expect(first).toMatchObject({ id: second!.id, level: 2, white: { name: "Ada" } });
});

describe("help from the engine", () => {
  test("is a hint in a casual game, but not in a rated one nor in its copy", async () => {
    const { services, memberGame, play } = await gamesClub();
    const casual = await memberGame();
    await play(casual, "e4 f6 d4 g5");
    expect((await hint(services, ada, {})).move.san).toBe("Qh5#");
    const rated = await memberGame({ rated: true });
    await play(rated, "e4 f6 d4 g5");
    await expect(hint(services, ada, { gameId: rated })).rejects.toMatchObject(refusal("serious-game"));
    await expect(hint(services, ada, { gameId: casual })).rejects.toMatchObject(refusal("position-in-play"));
  });

  test("is not given to a rated game's player for a position near theirs, nor to a friend with its copy", async () => {
    const { services, memberGame, play, jumpTo } = await gamesClub();
    const { position } = await play(await memberGame({ rated: true }), "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5");
    const moves = position.history.map(({ uci }) => uci);
    const swapped = "rnbqr1k1/pppp1ppp/5n2/b3p3/1P2P3/P1N2N2/2PPBPPP/R1BQK2R b KQ - 0 7";
    for (const fen of [replay([...moves, "a4b3", "d7d6"]).fen, replay(moves.slice(0, -1)).fen, swapped]) {
      await expect(analyze(services, ada, fen, quiet)).rejects.toMatchObject(
        refusal("position-in-play", { own: true }),
      );
    }
    const mated = replay(["f2f3", "e7e5", "g2g4", "d8h4"]).fen;
    expect((await analyze(services, ada, mated, quiet)).position.fen).toBe(mated);

    await jumpTo((await playEngine(services, cy, { channelId, color: "white" })).id, moves);
    await expect(hint(services, cy, {})).rejects.toMatchObject(refusal("position-in-play", { own: false }));
  });

  test("is an analysis of any position but a rated game's current one, whoever asks", async () => {
    const { services, memberGame, play } = await gamesClub();
    const { position } = await play(await memberGame({ rated: true }), "e4 f6 d4 g5");
    const disguised = `${position.fen.split(" ")[0]} b - - 7 30`;
    await expect(analyze(services, cy, disguised, quiet)).rejects.toMatchObject(refusal("position-in-play"));
    await expect(analyze(services, cy, "8/8/8 w", quiet)).rejects.toMatchObject(
      refusal("bad-notation", { problem: { reason: "ranks" } }),
    );
    await resign(services, ada, {});
    const { lines } = await analyze(services, cy, position.fen, quiet);
    expect(lines).toMatchObject([{ moves: ["d1h5"], score: { type: "mate", value: 1 } }, {}, {}]);
  });
});

test.each([
  "f3, e5, g4, Qh4",
  "1. f3 e5 2. g4 Qh4# 0-1",
  "1. f3 e5 2. g4 Dh4 1/2-1/2",
  '[Site "https://lichess.org/a/b/c"] [Result "0-1"] 1. f3 { [%clk 0:03:00] } 1... e5 2. g4 (2. e4) Qh4# 0-1',
])("an analysis takes the pasted moves %s", async (pasted) => {
  const { services } = await gamesClub();
  const { position } = await analyze(services, ada, pasted, async () => {});
  expect(position.fen).toBe(replay(["f2f3", "e7e5", "g2g4", "d8h4"]).fen);
  await expect(analyze(services, ada, pasted.replace("f3", "f5"), async () => {})).rejects.toMatchObject(
    refusal("bad-position", { move: "1. f5", problem: { code: "illegal-move" } }),
  );
});
