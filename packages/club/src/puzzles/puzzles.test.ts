import { expect, test, vi } from "vitest";
import { ada, ben, channelId, cy, gamesClub, refusal } from "../../test/games.js";
import { actor, CLUB_ID, director } from "../../test/harness.js";
import { DAY, HOUR, MINUTE } from "../clock.js";
import { configureClub } from "../clubs/configure.js";
import { resign } from "../games/offers.js";
import { mergePlayers } from "../members/merge.js";
import { createPlayer } from "../members/players.js";
import { erasePerson } from "../privacy/erase.js";
import { exportPerson } from "../privacy/export.js";
import { change } from "../transaction.js";
import { getDailyPost, planDailyPuzzle, postWhenDue, stopDailyPuzzle } from "./daily.js";
import { puzzleToken, solverOfToken } from "./links.js";
import { answerPuzzle, getPuzzle, givePuzzleUp, hintPuzzle } from "./solving.js";
import { startPuzzle } from "./start.js";

/** Back-rank mates that differ in where Black's a-pawn goes, and are graded at 450, 900 and 2100. */
vi.mock("@rookery/coach", async (original) => {
  const mate = (level: number, pawn: string, error: string) => {
    return { level, startFen: `6k1/${pawn}/8/8/8/8/1R2R1K1 b - - 0 1`, error, solution: ["e1e8"], sequel: [] };
  };
  const starters = [mate(1, "p4ppp/8", "a7a6"), mate(3, "p4ppp/8", "a7a5"), mate(8, "5ppp/p7", "a6a5")];
  return { ...(await original<object>()), starterPuzzles: () => starters };
});

/** Black takes the queen, and White misses Légal's mate: Bxf7+ Ke7 Nd5#. */
const MISSED_MATE = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Kxd1";
const scope = { clubId: CLUB_ID };

async function puzzleClub() {
  const club = await gamesClub();
  const { services } = club;
  const placeOf = ({ id, plies }) => ({ attemptId: id, plies });
  async function answer(who, puzzle, moves: string) {
    for (const move of moves.split(" ")) puzzle = await answerPuzzle(services, who, { ...placeOf(puzzle), move });
    return puzzle;
  }
  const rows = (table) => services.store.db.selectFrom(table).selectAll().execute();
  return { ...club, placeOf, answer, rows };
}

test("a member's rating, and the puzzle's, follow Glicko-2, and only a first try counts", async () => {
  const { services, answer, placeOf } = await puzzleClub();
  await configureClub(services, director, { startingRating: 900 });
  const first = await startPuzzle(services, ada);
  expect(first).toMatchObject({ side: "white", answer: null, solver: { rating: 900, streak: 0 } });
  expect(JSON.stringify({ ...first, position: { ...first.position, legalMoves: [] } })).not.toMatch(/e1e8|Re8/);
  expect((await startPuzzle(services, ada)).id, "asking again skips nothing").toBe(first.id);
  await expect(answer(ada, first, "Qh5")).rejects.toMatchObject(refusal("bad-move"));
  await expect(answer(ada, first, "Rc1")).rejects.toMatchObject(refusal("which-puzzle-move"));
  await expect(answer(ben, first, "Re8")).rejects.toMatchObject(refusal("unknown-puzzle"));

  // By Glickman's steps: 900 ± 350 beats 900 ± 200, and gains 173 while the puzzle loses 67. Any mate counts.
  const solved = { result: "solved", ratingChange: 173, solver: { rating: 1073, streak: 1 } };
  const reason = { kind: "mate", move: "Rb8#" };
  expect(await answer(ada, first, "Rb8")).toMatchObject({ ...solved, answer: { rating: 833, reason } });
  expect(await answer(ada, first, "Rb2"), "a second tap").toMatchObject(solved);

  const hinted = await hintPuzzle(services, ada, placeOf(await startPuzzle(services, ada)));
  expect(hinted).toMatchObject({ hint: { piece: "rook", from: "e1" }, answer: null });
  const helped = { result: "helped", ratingChange: null, solver: { rating: 1073, streak: 1 }, answer: { rating: 450 } };
  expect(await answer(ada, hinted, "Re8")).toMatchObject(helped);

  const wrong = await answer(ada, await startPuzzle(services, ada), "Rb2");
  expect(wrong).toMatchObject({
    result: "failed",
    wrongMove: "Rb2",
    answer: null,
    solver: { streak: 0, bestStreak: 1 },
  });
  expect(wrong.ratingChange).toBeLessThan(0);
  expect(await answer(ada, wrong, "Rb3 Re8")).toMatchObject({ result: "failed", solver: wrong.solver });
  const again = await answer(ada, await startPuzzle(services, ada), "Re8");
  expect(again).toMatchObject({ result: "solved", ratingChange: null, solver: wrong.solver });
});

test("a finished game is mined in the background, and its missed chance comes back until it is solved", async () => {
  const { services, memberGame, play, pass, answer, placeOf, rows } = await puzzleClub();
  const run = vi.spyOn(services.pool, "run");
  const gameId = await memberGame();
  await play(gameId, MISSED_MATE);
  const mistake = (who = ada) => startPuzzle(services, who, { kind: "mistake" });
  await startPuzzle(services, director);
  await pass(HOUR);
  expect(run, "the game is still on").not.toHaveBeenCalled();
  await resign(services, ada, { gameId });
  await pass(MINUTE);
  expect(new Set(run.mock.calls.map(([{ priority }]) => priority))).toEqual(new Set(["background"]));
  expect(await rows("outbox")).toEqual([]);

  await expect(mistake(ben)).rejects.toMatchObject(refusal("no-mistakes", { hadAny: false }));
  const origin = { white: "Ada", black: "Ben", moveNumber: 6, isOwnMiss: true };
  const first = await mistake();
  expect(first).toMatchObject({ origin, solver: { mistakes: 1 } });
  const shown = await givePuzzleUp(services, ada, placeOf(first));
  expect(shown).toMatchObject({ result: "failed", answer: { line: "6. Bxf7+ Ke7 7. Nd5#", themes: ["mateIn2"] } });
  expect(await answer(ada, await mistake(), "Bxf7+ Nd5")).toMatchObject({ result: "solved", solver: { mistakes: 0 } });
  await expect(mistake()).rejects.toMatchObject(refusal("no-mistakes", { hadAny: true }));

  /** Gives up puzzles until the game's comes up. */
  async function meet(who) {
    for (let tries = 0; tries < 6; tries++) {
      const puzzle = await startPuzzle(services, who);
      expect(puzzle.origin).toBeNull();
      const over = await givePuzzleUp(services, who, placeOf(puzzle));
      if (over.position.startFen === first.position.startFen) return over;
    }
    throw new Error("It was never given.");
  }
  expect((await meet(ben)).origin).toMatchObject({ ...origin, isOwnMiss: false });
  const strangers = await meet(cy);
  expect(strangers.origin).toBeNull();
  await services.store.db.updateTable("games").set({ kind: "event" }).execute();
  expect((await getPuzzle(services, cy, strangers.id)).origin).toMatchObject({ white: "Ada", black: "Ben" });

  // The same trap in a rated game keeps the puzzle from everybody.
  await play(await memberGame({ rated: true }), MISSED_MATE.replace(" Kxd1", ""));
  await expect(meet(actor("Dee"))).rejects.toThrow("never given");
});

test("games from before there were puzzles are mined too, the latest first, and one that was called off never", async () => {
  const { services, memberGame, jumpTo, pass, rows } = await puzzleClub();
  const { db } = services.store;
  const evaluated = vi.spyOn(services.pool, "run").mockImplementation(async () => {
    return { value: { evaluations: [], doubts: [], share: 1 } };
  });
  for (const [last, result] of [
    ["a7a6", "1-0"],
    ["b7b6", "0-1"],
    ["c7c6", null],
  ] as const) {
    const gameId = await memberGame();
    await jumpTo(gameId, ["e2e4", "e7e5", "a2a3", "h7h6", "h2h3", last]);
    const ending = result ? "resignation" : "called-off";
    await db.updateTable("games").set({ state: "over", result, ending }).where("id", "=", gameId).execute();
  }
  await startPuzzle(services, cy);
  await pass(HOUR);
  expect(evaluated.mock.calls.map(([{ input }]) => input.game.moves.at(-1))).toEqual(["b7b6", "a7a6"]);
  expect((await rows("outbox")).filter(({ kind }) => kind === "puzzle-mining")).toEqual([]);
});

test("the daily puzzle comes once a day on the club's clocks, whatever is repeated or changed", async () => {
  const { services, clock, pass, settle, rows, answer, placeOf } = await puzzleClub();
  await configureClub(services, director, { timeZone: "America/New_York" });
  await pass(Date.parse("2030-03-08T15:00Z") - clock.now());
  await expect(planDailyPuzzle(services, ada, { channelId })).rejects.toMatchObject(refusal("not-a-director"));
  await expect(startPuzzle(services, ada, { kind: "daily" })).rejects.toMatchObject(refusal("no-daily-puzzle"));
  const days = async () => (await rows("daily_puzzles")).map(({ day }) => day.slice(5)).sort();
  await planDailyPuzzle(services, director, { channelId });
  await planDailyPuzzle(services, director, { channelId, hour: 12 });
  await stopDailyPuzzle(services, director);
  await planDailyPuzzle(services, director, { channelId, hour: 12 });
  await pass(3 * HOUR);
  await postWhenDue(services, scope);
  expect(await days()).toEqual(["03-08"]);

  const daily = (who) => startPuzzle(services, who, { kind: "daily" });
  await answer(ada, await daily(ada), "Re8");
  await answer(ben, await daily(ben), "Rb2");
  await answer(ben, await daily(ben), "Re8");
  await answer(cy, await hintPuzzle(services, cy, placeOf(await daily(cy))), "Re8");
  await pass(DAY);
  expect(await getDailyPost(services, scope, "2030-03-09")).toMatchObject({ solvers: ["Ada"] });
  expect(await getDailyPost(services, scope, "2030-03-08"), "a notice that comes late").toBeUndefined();

  // The clocks go forward on 10 March, so noon is at 16:00 UTC.
  await pass(Date.parse("2030-03-10T15:59Z") - clock.now());
  expect(await days()).toHaveLength(2);
  await pass(MINUTE);
  expect(new Set((await rows("daily_puzzles")).map(({ puzzle_id }) => puzzle_id)).size).toBe(3);
  clock.advance(3 * DAY + HOUR);
  await settle();
  await stopDailyPuzzle(services, director);
  await pass(2 * DAY);
  expect(await days()).toEqual(["03-08", "03-09", "03-10", "03-13"]);
});

test("a member's puzzles are exported, follow a merge, and are erased, and their link then ends", async () => {
  const { services, answer, rows, pass } = await puzzleClub();
  await answer(ada, await startPuzzle(services, ada), "Re8");
  const old = await change(services, director, (tx) => createPlayer(tx, { name: "Ada Listed" }));
  await mergePlayers(services, director, old.id, "Ada", "Spare");
  expect((await exportPerson(services, ada)).data).toMatchObject({
    puzzles: { standing: { streak: 1 }, attempts: [{ kind: "regular", moves: "e1e8", result: "solved" }] },
  });
  const expired = (await puzzleToken(services, ada))!;
  await pass(DAY);
  const token = (await puzzleToken(services, ada))!;
  expect(await solverOfToken(services, token)).toEqual({ ...scope, playerId: old.id });
  expect(await solverOfToken(services, expired)).toBeUndefined();
  await erasePerson(services, ada);
  expect([await rows("puzzle_attempts"), await rows("puzzle_solvers")]).toEqual([[], []]);
  expect(await solverOfToken(services, token)).toBeUndefined();
});
