import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, expect, it } from "vitest";
import { KIWIPETE } from "../../test/positions.js";
import { Board } from "../board.js";
import { AsyncEngine, Engine } from "../search.js";
import { combine } from "./async-engine.js";

const engine = new AsyncEngine({ hash: 2 });
afterAll(() => engine.close());

it("gives what the synchronous engine gives", async () => {
  const request = { fen: KIWIPETE, depth: 8 };
  const { bestMove, score, nodes } = new Engine({ hash: 2 }).search(request);
  await engine.newGame();
  expect(await engine.search(request)).toMatchObject({ bestMove, score, nodes });
});

it("answers an aborted search with its best move so far", async () => {
  const stopper = new AbortController();
  const result = await engine.search(
    {},
    { signal: stopper.signal, onLine: ({ depth }) => depth === 5 && stopper.abort() },
  );
  expect(result.depth).toBeGreaterThanOrEqual(5);
  expect(new Board().legalMoves()).toContain(result.bestMove);
  expect(new Board().legalMoves()).toContain((await engine.search({}, { signal: AbortSignal.abort() })).bestMove);
});

it("streams lines, and stops when the loop is left", async () => {
  const depths: number[] = [];
  for await (const { depth } of engine.analyze({})) if (depths.push(depth) === 4) break;
  expect(depths).toEqual([1, 2, 3, 4]);
  const lines = engine.analyze({ depth: 1 });
  expect((await lines.next()).done).toBe(false);
  expect(await lines.next()).toMatchObject({ done: true, value: { depth: 1 } });
});

it("takes requests in turn, and survives a bad one", async () => {
  const results = await Promise.allSettled(
    [{ depth: 4 }, { fen: "nonsense" }, { depth: 2 }].map((request) => engine.search(request)),
  );
  expect(results).toMatchObject([{ value: { depth: 4 } }, { reason: { code: "bad-fen" } }, { value: { depth: 2 } }]);
  await expect(engine.analyze({ moves: ["e2e5"] }).next()).rejects.toMatchObject({ code: "illegal-move" });
});

it.each([
  [undefined, /request/],
  [KIWIPETE, /request/],
  [{ depth: 1, noise: null }, /noise/],
  [{ depth: 1, clock: 0 }, /clock/],
  [{ depth: 1, movetime: 5 }, /moveTime/],
  [{ depth: 1, MultiPV: 2 }, /multiPv/],
  [{ depth: 1, signal: AbortSignal.abort() }, /signal/],
  [{ depth: "2" }, /depth.*"2"/],
  [{ depth: 1, chess960: "false" }, /chess960/],
])("names the fault in the request %j, as the synchronous engine does, and carries on", async (request, message) => {
  const refusal = expect.objectContaining({ code: "bad-option", message: expect.stringMatching(message) });
  await expect(engine.search(request as never)).rejects.toEqual(refusal);
  expect(() => new Engine({ hash: 1 }).search(request as never)).toThrow(refusal);
  expect((await engine.search({ depth: 2 })).depth).toBe(2);
});

it("refuses a request that cannot be sent to a thread", async () => {
  await expect(engine.search({ depth: 1, done() {} } as never)).rejects.toMatchObject({ code: "bad-option" });
});

it("searches each request as it stood when asked", async () => {
  const moves: string[] = [];
  const results = ["f2f3", "e7e5", "g2g4", "d8h4"].map((move) => {
    moves.push(move);
    return engine.search({ moves, depth: 2 });
  });
  expect((await Promise.all(results)).slice(2)).toMatchObject([{ bestMove: "d8h4" }, { bestMove: null }]);
});

it("lets a script go on after it has closed a busy engine", async () => {
  const script = `
    import { AsyncEngine } from "${new URL("../../dist/search.js", import.meta.url)}";
    const engine = new AsyncEngine({ hash: 1 });
    let outcome;
    await new Promise((onLine) => (outcome = engine.search({}, { onLine }).catch((error) => error.code)));
    await engine.close();
    console.log(await outcome);`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", script]);
  expect(stdout).toBe("engine-closed\n");
});

it("rejects only that search when its listener throws", async () => {
  const onLine = () => {
    throw new Error("listener");
  };
  await expect(engine.search({}, { onLine })).rejects.toThrow("listener");
  expect((await engine.search({ depth: 2 })).depth).toBe(2);
});

it("searches on several threads, and fails what is under way when closed", async () => {
  const team = new AsyncEngine({ hash: 2, threads: 3 });
  await team.ready();
  const mate = await team.search({ fen: "r6k/6pp/8/6N1/2Q5/8/8/6K1 w - - 0 1", mate: 4 });
  expect(mate).toMatchObject({ bestMove: "g5f7", score: { type: "mate", value: 4 } });
  await team.newGame();
  const { lines, nodes } = await team.search({ fen: KIWIPETE, nodes: 300_000 });
  expect(nodes).toBeGreaterThanOrEqual(300_000);
  expect(() => new Board(KIWIPETE).play(...lines[0]!.moves)).not.toThrow();

  const endless = expect(team.search({})).rejects.toMatchObject({ code: "engine-closed" });
  await team.close();
  await endless;
  await expect(team.search({ depth: 1 })).rejects.toMatchObject({ code: "engine-closed" });
});

it("believes a deeper helper, but keeps the leader's findings and the moves that it looked up", () => {
  const leader = { ...new Engine({ hash: 1 }).search({ depth: 1 }), problems: ["KQvK.rtbz is missing."] };
  const { problems: _, ...helper } = { ...leader, bestMove: "a2a3", depth: 2, nodes: 1 };
  const lines = [{ ...leader.lines[0], time: leader.time }];
  expect(combine(leader, [helper])).toEqual({ ...leader, bestMove: "a2a3", depth: 2, lines });
  expect(combine({ ...leader, source: "book" }, [helper]).bestMove).toBe(leader.bestMove);
});
