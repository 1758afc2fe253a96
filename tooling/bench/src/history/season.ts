import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Member, startSandbox } from "@rookery/sandbox";
import { freePort } from "@rookery/testing/loopback";
import { median } from "../shared/figures.js";
import { startRookery } from "../shared/rookery.js";
import { scratchFolder } from "../shared/scratch.js";
import { measureOpen, page, saying, type Time } from "./open.js";
import { type SeasonSize, storeYears } from "./years.js";

export interface SeasonOptions extends SeasonSize {
  /** A file for the years of events, which take minutes to play. If it exists it is used, whatever its size. */
  readonly keep?: string;
  /** A folder for a CPU profile of each command's first answer. */
  readonly profile?: string;
}

const REPEATS = 5;
const QUIET_MILLISECONDS = 150;
/** An idle bot uses less CPU than this in that time. */
const IDLE_MILLISECONDS = 3;

/** Ratings are replayed by whoever reads them next: the post that follows, or else the leaderboard. */
async function measureCorrections(director: Member, time: Time, { weeks }: SeasonSize): Promise<void> {
  for (const age of [1, 12, 52, weeks].filter((each) => each <= weeks)) {
    const board = { event: `Club night #${weeks + 1 - age}`, round: 1, board: 1 };
    const correct = (): Promise<void> =>
      saying("corrected from", director.command("director result", { ...board, result: "0-0" }));
    await time(`Correct a game of week ${weeks + 1 - age}`, correct, 1);
    await time("`/leaderboard` after it", () => director.command("leaderboard"), 1);
  }
}

/** Prints what each command of a season costs the real bot, in all its threads. */
export async function measureSeason({ keep, profile: profiles, ...size }: SeasonOptions): Promise<void> {
  const sandbox = await startSandbox({ members: size.members, routeLimits: "instant" });
  const folder = scratchFolder();
  const years = keep ?? join(folder, "years.sqlite");
  if (!existsSync(years)) await storeYears(years, sandbox.guild, size);
  copyFileSync(years, join(folder, "rookery.sqlite"));
  if (profiles) mkdirSync(profiles, { recursive: true });
  const PORT = String(await freePort());
  const rookery = await startRookery(sandbox, folder, { PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}` });
  const director = sandbox.guild.member(0);

  async function cpu(): Promise<number> {
    return (await rookery.probe()).cpuMilliseconds;
  }
  /** Until the posts that a change brings are done, so that they are not put down to the next command. */
  async function quiet(): Promise<number> {
    for (let before = await cpu(); ; ) {
      await sleep(QUIET_MILLISECONDS);
      const after = await cpu();
      if (after - before < IDLE_MILLISECONDS) return after;
      before = after;
    }
  }
  async function time(name: string, act: (turn: number) => Promise<unknown>, times: number = REPEATS): Promise<void> {
    const [answers, wholes]: [number[], number[]] = [[], []];
    await quiet();
    for (let turn = 0; turn < times; turn++) {
      const profile = profiles && turn === 0 ? join(profiles, `${name.replace(/\W+/g, "")}.cpuprofile`) : undefined;
      const { cpuMilliseconds: before } = await rookery.probe({ profile });
      await act(turn);
      answers.push((await rookery.probe({ profile })).cpuMilliseconds - before);
      wholes.push((await quiet()) - before);
    }
    console.log(`| ${[name, ...[answers[0] ?? 0, median(answers), median(wholes)].map(Math.round)].join(" | ")} |`);
  }

  console.log("| CPU, ms | First answer | Median answer | With the posts that follow |\n| --- | --- | --- | --- |");
  await time("`/leaderboard`", () => director.command("leaderboard"));
  await time("`/rating`", () => director.command("rating"));
  await time("`/recurring list`", () => director.command("recurring list"));
  await time("`/series table`", () => director.command("series table"));
  await time("A category", () => director.command("series table", { category: "U1600" }));
  const table = await director.command("series table");
  await time("My results", () => director.click(table, "My results"));
  await time("CSV", () => director.click(table, "CSV"));
  const address = table.buttons.find(({ url }) => url)?.url ?? "";
  await time("The series' page", () => page(address));
  await time("`/series settings`", (turn) => director.command("series settings", { best: String(50 + turn) }));
  const night = (turn: number): { event: string } => ({ event: `Club night #${turn + 1}` });
  await time("`/series remove`", (turn) => saying("no longer counts", director.command("series remove", night(turn))));
  await time("`/series add`", (turn) => saying(" is in ", director.command("series add", night(turn))));
  await time("`/recurring settings`", (turn) => director.command("recurring settings", { minimum: turn }));
  const { value: date = "" } = (await director.complete("recurring skip", "date", "")).at(-1) ?? {};
  await time("`/recurring skip`", (turn) => director.command("recurring skip", { date, undo: turn % 2 === 1 }));
  await measureCorrections(director, time, size);
  await measureOpen(director, time);
  await rookery.stop();
  await sandbox.close();
}
