import { setTimeout as sleep } from "node:timers/promises";
import { type Member, type Sandbox, startSandbox } from "@rookery/sandbox";
import { freePort } from "@rookery/testing/loopback";
import { program } from "commander";
import { percentile } from "./shared/figures.js";
import { whole } from "./shared/flags.js";
import { describeMachine } from "./shared/machine.js";
import { type Rookery, startRookery } from "./shared/rookery.js";
import { scratchFolder } from "./shared/scratch.js";
import { Audience } from "./web/audience.js";

const RESULTS: readonly string[] = ["1-0", "0-1", "1/2", "1-0", "0-1", "1-0", "0-1"];
const RESULT_GAP_MILLISECONDS = 250;
/** Discord drops an interaction that is not acknowledged by then. */
const LATE_MILLISECONDS = 3000;

const { players, pages, rounds }: Record<"players" | "pages" | "rounds", number> = program
  .description("Times answers while many pages of a large event are open, with the real bot against the sandbox")
  .option("--players <count>", "in the event, an even number", whole, 500)
  .option("--pages <count>", "open at once", whole, 200)
  .option("--rounds <count>", "the round in which to measure", whole, 7)
  .parse()
  .opts();
const boards: number = players / 2;

/** Plays up to the round to be measured, and gives the page's address. */
async function prepareEvent(director: Member): Promise<string> {
  const list = Array.from({ length: players }, (_, index) => `Player ${index + 1},${2400 - ((index * 37) % 1500)}`);
  await director.command("director create", { name: "Benchmark Open", rounds: rounds + 2 });
  const file = { name: "entries.csv", data: ["Name,Rating", ...list].join("\n") };
  await director.click(await director.command("director import", { file }), "Save");
  for (let round = 1; round <= rounds; round++) {
    await director.command("director pair", {}, { timeoutMs: 120_000 });
    for (let board = 1; round < rounds && board <= boards; board++) {
      await director.command("director result", {
        board,
        result: RESULTS[(board * round + board ** 2) % RESULTS.length] ?? "",
      });
    }
  }
  const { buttons } = await director.command("event page");
  return buttons[0]?.url ?? "";
}

function spread(milliseconds: readonly number[]): string {
  if (milliseconds.length === 0) return "–";
  return [0.5, 0.95, 1].map((share) => Math.round(percentile(milliseconds, share))).join(" / ");
}

/** Enters the results of some boards at a steady pace, and asks for the standings with every fourth. */
async function measure(
  label: string,
  director: Member,
  url: string,
  paths: string[],
  from: number,
  to: number,
): Promise<void> {
  const audience = await Audience.open(url, paths);
  const commands: ReturnType<Member["command"]>[] = [];
  const enteredAt = new Map<number, number>();
  for (let board = from; board <= to; board++) {
    enteredAt.set(board, performance.now());
    commands.push(director.command("director result", { board, result: RESULTS[board % RESULTS.length] ?? "" }));
    if (board % 4 === 0) commands.push(director.command("event standings"));
    await sleep(RESULT_GAP_MILLISECONDS);
  }
  const replies = await Promise.all(commands);
  const { updates, shownAt } = await audience.closeAfter(to);
  const acknowledged = replies.map(({ acknowledgedMs }) => acknowledgedMs);
  const lags = [...enteredAt].flatMap(([board, at]) => (shownAt.has(board) ? (shownAt.get(board) ?? 0) - at : []));
  const late = `${acknowledged.filter((time) => time > LATE_MILLISECONDS).length} of ${replies.length}`;
  const answered = spread(replies.map(({ finalMs }) => finalMs));
  console.log(`| ${[label, late, spread(acknowledged), answered, spread(lags), updates].join(" | ")} |`);
}

async function run(director: Member): Promise<void> {
  const url = await prepareEvent(director);
  const cards = [...(await (await fetch(`${url}/standings`)).text()).matchAll(/players\/\w+/g)].map(([path]) => path);
  const hall = ["pairings", "pairings", "pairings", "names", "standings", "standings", "crosstable", "projector"];
  const open = (pick: (index: number) => string | undefined): string[] =>
    Array.from({ length: pages }, (_, index) => pick(index) ?? "pairings");
  const audiences: Record<string, string[]> = {
    none: [],
    [`${pages}, mixed`]: open((index) => hall[index % 10] ?? cards[index]),
    [`${pages}, all different`]: open((index) => (index === 0 ? "pairings" : cards[index])),
  };
  console.log(
    `${describeMachine()}\n${players} players, round ${rounds}. Milliseconds as median / 95th percentile / most.\n`,
  );
  console.log(
    "| Open pages | Late | Acknowledged | Answered | Result on a page | Pages sent |\n| --- | --- | --- | --- | --- | --- |",
  );
  const share = Math.floor(boards / 3);
  for (const [index, [label, paths]] of Object.entries(audiences).entries()) {
    await measure(label, director, url, paths, index * share + 1, (index + 1) * share);
  }
}

const sandbox: Sandbox = await startSandbox();
const PORT: string = String(await freePort());
const rookery: Rookery = await startRookery(sandbox, scratchFolder(), { PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}` });
try {
  await sandbox.ready();
  await run(sandbox.guild.member(0));
} finally {
  await rookery.stop();
  await sandbox.close();
}
