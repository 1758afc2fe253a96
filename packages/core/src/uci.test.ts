import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { afterAll, beforeEach, expect, it } from "vitest";
import { connectUci } from "../test/uci-client.js";
import { bench } from "./uci/bench.js";
import { limitsOf, parseGo } from "./uci/parse.js";

const uci = connectUci();
const { send, until } = uci;
afterAll(() => uci.end());
beforeEach(async () => {
  send("setoption name MultiPV value 1", "ucinewgame", "position startpos", "isready");
  await until(/^readyok/);
});

const MATE_IN_ONE = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

it("introduces itself", async () => {
  send("uci");
  const greeting = await until(/^uciok$/);
  for (const name of ["Hash", "Threads", "MultiPV", "Move Overhead", "Ponder", "UCI_Chess960", "Eval"]) {
    expect(greeting).toContain(`option name ${name} type`);
  }
});

it.each(["depth 3", "nodes 500", "movetime 5", "mate 1", "wtime 100 btime 100 winc 1 binc 1 movestogo 5", "wtime -20"])(
  "answers go %s",
  async (limits) => {
    send(MATE_IN_ONE, `go ${limits}`);
    expect(await until(/^bestmove/)).toMatch(/^info depth 1 .* score mate 1 .* pv a1a8\n.*bestmove a1a8$/s);
  },
);

it.each([
  ["btime 900 binc 7", { clock: { remaining: 900, increment: 7, overhead: 10 } }],
  ["wtime 0 btime 900", { clock: { remaining: 0, overhead: 10 } }],
  ["wtime 0 btime 0", { clock: { remaining: 0, overhead: 10 } }],
  ["wtime 0 btime 0 depth 0 nodes 0 mate 0 movetime 500", { moveTime: 500 }],
  ["wtime 800 btime 900 movestogo 0 movetime 0", { clock: { remaining: 800, overhead: 10 } }],
  ["depth 0", { depth: 1 }],
  ["depth 255", { depth: 100 }],
])("takes go %s for White", (words, limits) => {
  expect(limitsOf(parseGo(words.split(" ")), "white", 10)).toEqual(limits);
});

it("names a limit that lacks its number", async () => {
  send("go nodes depth 1");
  expect(await until(/^bestmove/)).toContain("Ignored in go: nodes");
});

it("reports several lines, among the moves asked for", async () => {
  send("setoption name multipv value 2", "go searchmoves a2a3 e2e5 h2h3 depth 2");
  const output = await until(/^bestmove/);
  expect(output).toContain("not legal: e2e5");
  expect(output).toMatch(/depth 2 .*multipv 2 .* pv (a2a3|h2h3).*\nbestmove (a2a3|h2h3) ponder/);
});

it("answers isready during a search, and stop with a move", async () => {
  send("go infinite", "isready");
  expect(await until(/^readyok/)).not.toContain("bestmove");
  send("stop");
  expect(await until(/^bestmove/)).toMatch(/bestmove [a-h][12]/);
});

it("is ready after stop only once it has moved and done what followed", async () => {
  send("go infinite", "stop", "setoption name Elo value 1", "isready");
  expect(await until(/^readyok/)).toMatch(/bestmove .*no option "Elo"/s);
});

it("starts new threads when one has died", async () => {
  const started = once(process, "worker");
  const other = connectUci();
  const [worker] = await started;
  await worker.terminate();
  other.send("go depth 1", "go depth 1");
  await other.end();
  expect(other.unread.join("\n")).toMatch(/search thread failed.*bestmove \(none\).*bestmove [a-h][12]/s);
});

it("plays on after a very long game, with more lines asked for than there are moves", async () => {
  const moves = "h1g1 h8g8 g1h1 g8h8 ".repeat(400);
  send(
    "setoption name MULTIPV value 50\r",
    `position fen 7k/8/8/8/8/8/P7/7K w - - 0 1 moves ${moves}\r`,
    "go depth 2\r",
  );
  expect((await until(/^bestmove/)).match(/^info depth 2 /gm)).toHaveLength(5);
});

it.each([
  ["go infinite", "stop"],
  ["go ponder wtime 1 btime 1", "ponderhit"],
  ["go ponder wtime 1 btime 1", "stop"],
])("holds back its answer to %s until %s, even with nothing left to search", async (go, release) => {
  send(MATE_IN_ONE, go);
  await until(/^info depth 9 /);
  send("isready");
  expect([await until(/^readyok/), ...uci.unread].join()).not.toContain("bestmove");
  send(release);
  expect(await until(/^bestmove/)).toMatch(/bestmove a1a8$/);
});

it("counts leaves", async () => {
  send("position startpos moves e2e4", "go perft 3");
  expect(await until(/^Nodes searched/)).toMatch(/^g8f6: \d+$.*\n\nNodes searched: 13160$/ms);
});

it("counts deep leaves to the end before it is ready", async () => {
  send("position fen 8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", "go perft 6", "isready");
  expect(await until(/^readyok/)).toMatch(/Nodes searched: 11030083\nreadyok$/);
});

it("gives up a count at stop, without a total, and counts rightly afterwards", async () => {
  send("go perft 12", "stop", "go perft 2");
  expect(await until(/^Nodes searched/)).toMatch(/^info string The count was stopped\.\n.*Nodes searched: 400$/s);
});

it("gives up a count at a later quit", async () => {
  const other = connectUci();
  other.send("go perft 12");
  await setTimeout(1100);
  other.send("quit");
  await other.end();
  expect(other.unread).toEqual(["info string The count was stopped."]);
});

it.each(["quit", ""])("finishes a count that a script sends along with %j", async (last) => {
  const other = connectUci();
  other.send("go perft 6", last);
  await other.end();
  expect(other.unread.at(-1)).toBe("Nodes searched: 119060324");
});

it.each([
  ["E1E2", "e1e2"],
  ["e1h1", "e1g1"],
])("takes %s in searchmoves, as position does", async (move, best) => {
  send("position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1", `go depth 1 searchmoves ${move}`);
  expect(await until(/^bestmove/)).toMatch(new RegExp(`^info depth 1 .*bestmove ${best}`, "s"));
});

it("writes castling for Chess960", async () => {
  const castle = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1";
  send(
    "setoption name UCI_Chess960 value true",
    castle,
    "go perft 1",
    "setoption name UCI_Chess960 value false",
    "go perft 1",
  );
  expect(await until(/^Nodes searched/)).toContain("e1h1");
  expect(await until(/^Nodes searched/)).toContain("e1g1");
});

it.each([
  ["castle", /not a UCI command/],
  ["setoption name Elo value 1", /no option "Elo"/],
  ["setoption name Hash value lots", /Hash must be a whole number from 1 to 2048, not lots/],
  ["setoption name Eval value magic", /nnue or classical/],
  ["setoption name EvalFile value no such file", /cannot be read/],
  ["setoption", /Write it as/],
  ["go perft 99", /perft must be/],
  ["bench deep", /depth must be/],
])("reports %s and carries on", async (command, complaint) => {
  send(command, "go depth 1");
  expect(await until(/^info string/)).toMatch(complaint);
  expect(await until(/^bestmove/)).toMatch(/bestmove [a-h][12]/);
});

it.each(["position fen 8/8 w", "position startpos moves e2e4 e2e4", "position"])(
  "does not play on in the old game after %s",
  async (command) => {
    send(command, "go depth 1", "position startpos", "go depth 1");
    expect(await until(/^bestmove/)).toMatch(/^info string error: .*bestmove \(none\)$/s);
    expect(await until(/^bestmove/)).toMatch(/bestmove [a-h][12]/);
  },
);

it("finishes a limited search when its input ends, and stops an endless one", async () => {
  const other = connectUci();
  other.send("setoption name Threads value 2", "go depth 7", "go infinite");
  await other.end();
  expect(await other.until(/^bestmove/)).toContain("info depth 7");
  await other.until(/^bestmove/);
});

it("finishes a search after ponderhit when its input ends", async () => {
  const other = connectUci();
  other.send("go ponder depth 9", "ponderhit");
  await other.end();
  expect(await other.until(/^bestmove/)).toContain("info depth 9");
});

// Any change in how the engine plays changes these. Put the new counts here and in the commit's message.
it("searches the bench in a known number of nodes", () => {
  expect({ nnue: bench("nnue").nodes, classical: bench("classical", 8).nodes }).toEqual({
    nnue: 345724,
    classical: 64850,
  });
});
