import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pairRound, pairTeamRound } from "@rookery/pairing";
import {
  playerHistories,
  type RoundPairing,
  readTrf,
  type System,
  type Tournament,
  writeTeamTrf,
  writeTrf,
} from "@rookery/tournament";
import { program } from "commander";
import { pairWithBbp } from "./pairing/bbp.js";
import { beforeRound, playRound, randomEvent, roundText } from "./pairing/events.js";
import { playTeamRound, randomTeamEvent } from "./pairing/teams.js";
import { whole } from "./shared/flags.js";
import { describeMachine } from "./shared/machine.js";
import { seeded } from "./shared/random.js";
import { ROOKERY } from "./shared/rookery.js";
import { scratchFolder } from "./shared/scratch.js";

const REPORT_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
const SWISS: readonly System[] = ["dutch", "min-cost", "uscf"];
const KEPT_APART = 0.4;

function timed<T>(work: () => T): { result: T; seconds: number } {
  const start = performance.now();
  const result = work();
  return { result, seconds: Math.round(performance.now() - start) / 1000 };
}

/** The whole `rookery pair` process, from start to exit. */
function runCommand(
  file: string,
  system: System | "teams",
  ...flags: string[]
): { pairing: RoundPairing; report: string } {
  const choice = system === "teams" ? [] : ["--system", system];
  const args = ["--import", REPORT_MEMORY, ROOKERY, "pair", file, ...choice, "--json", ...flags];
  const { result, seconds } = timed(() => spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 28 }));
  if (result.status !== 0) throw new Error(result.stdout + result.stderr);
  const megabytes = Math.round(Number(result.stderr.trim().split("\n").at(-1)) / 1024);
  return {
    pairing: JSON.parse(result.stdout),
    report: `${[system, ...flags].join(" ")}: ${seconds} s, ${megabytes} MB`,
  };
}

function saveTrf(event: Tournament): string {
  const file = join(scratchFolder(), "event.trf");
  writeFileSync(file, writeTrf(event));
  return file;
}

function raceWithPeer(bbp: string, file: string, ours: RoundPairing): void {
  const { result, seconds } = timed(() => pairWithBbp(bbp, file));
  console.log(
    `bbpPairings: ${seconds} s, ${result && roundText(result) === roundText(ours) ? "the same round" : "A DIFFERENT ROUND"}`,
  );
}

function lastRound(path: string, { bbp }: { bbp?: string }): void {
  const { tournament } = readTrf(readFileSync(path));
  console.log(`${tournament.players.length} players, round ${tournament.rounds.length}`);
  const file = saveTrf(beforeRound(tournament, tournament.rounds.length));
  for (const system of SWISS) {
    const { pairing, report } = runCommand(file, system);
    console.log(`${report}\n${runCommand(file, system, "--explain").report}`);
    if (bbp && system === "dutch") raceWithPeer(bbp, file, pairing);
  }
}

function seededEvent(
  system: System,
  { players, rounds, bbp }: { players: number; rounds: number; bbp?: string },
): void {
  const random = seeded(1);
  let event = randomEvent(random, players, { system, plannedRounds: rounds });
  const times: number[] = [];
  while (event.rounds.length < rounds - 1) {
    const { result, seconds } = timed(() => pairRound(event));
    times.push(seconds);
    event = playRound(random, event, result);
  }
  console.log(`${players} players; earlier rounds in process: ${times.join(" ")} s`);
  const file = saveTrf(event);
  const { pairing, report } = runCommand(file, system);
  console.log(`round ${rounds}, ${report}`);
  if (bbp && system === "dutch") raceWithPeer(bbp, file, pairing);
}

function processorSeconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

function seededTeamEvents({ teams, rounds }: { teams: number; rounds: number }): void {
  for (const [colorType, primary] of [
    ["A", "matchPoints"],
    ["B", "gamePoints"],
    ["none", "matchPoints"],
  ] as const) {
    const random = seeded(1);
    // The last two rounds have fewer rules to keep, so the one that is timed comes before them.
    let event = randomTeamEvent(random, teams, { colorType, primary, plannedRounds: rounds + 2 });
    const times: string[] = [];
    for (let round = 1; round <= rounds; round++) {
      times.push(processorSeconds(() => pairTeamRound(event)).toFixed(2));
      if (round < rounds) event = playTeamRound(random, event);
    }
    const file = join(scratchFolder(), "teams.trf");
    writeFileSync(file, writeTeamTrf(event));
    console.log(`${teams} teams, colors ${colorType}, by ${primary}; processor time by round: ${times.join(" ")} s`);
    console.log(`round ${rounds}, ${runCommand(file, "teams").report}; ${runCommand(file, "teams", "--why").report}`);
  }
}

/** What a hard group and `min-cost` cost beside a plain Dutch round, on every round of one seeded event. */
function ratios({ players, rounds }: { players: number; rounds: number }): void {
  const random = seeded(1);
  let event = randomEvent(random, players, { system: "dutch", plannedRounds: rounds });
  const totals = new Map<string, number>();
  while (event.rounds.length < rounds) {
    const apart = (ids: string[]): Tournament => ({
      ...event,
      keepApart: [{ players: ids.slice(0, Math.round(KEPT_APART * players)), strength: "hard" }],
    });
    const byScore = playerHistories(event).sort((a, b) => b.points - a.points);
    const fields = {
      plain: event,
      "top seeds apart": apart(event.players.map(({ id }) => id)),
      "top scores apart": apart(byScore.map(({ player }) => player.id)),
    };
    // This also warms the code up.
    const pairing = pairRound(event);
    for (const system of ["dutch", "min-cost"] as const) {
      for (const [name, field] of Object.entries(fields)) {
        const label = `${system}, ${name}`;
        totals.set(label, (totals.get(label) ?? 0) + processorSeconds(() => pairRound(field, { system })));
      }
    }
    event = playRound(random, event, pairing);
  }
  console.log(
    `${players} players, mean processor time of ${rounds} rounds; "apart" is a hard group of ${100 * KEPT_APART}%`,
  );
  for (const [label, seconds] of totals) {
    const base = label.endsWith("plain") ? "dutch, plain" : label.replace(/, .*/, ", plain");
    const ratio = (seconds / (totals.get(base) ?? 0)).toFixed(2);
    console.log(`${label}: ${(seconds / rounds).toFixed(2)} s${label === base ? "" : `, ${ratio} times ${base}`}`);
  }
}

function corpus(folder: string): void {
  const rounds = readdirSync(folder)
    .filter((name) => name.endsWith(".trf"))
    .flatMap((name) => {
      const { tournament } = readTrf(readFileSync(join(folder, name)));
      return tournament.rounds.map((_, index) => ({
        name: `${name}, round ${index + 1}`,
        event: beforeRound(tournament, index + 1),
      }));
    });
  for (const system of SWISS) {
    const times = rounds.map(({ name, event }) => ({ name, ...timed(() => pairRound(event, { system }).round) }));
    const total = times.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(1);
    const [slowest] = times.sort((a, b) => b.seconds - a.seconds);
    console.log(`${system}: ${rounds.length} rounds in ${total} s; slowest ${slowest?.seconds} s (${slowest?.name})`);
  }
}

program
  .description("Times pairing, beside bbpPairings where its path is given")
  .hook("preAction", () => console.log(describeMachine()));
program
  .command("file <trf>")
  .description("pair a file's last round again, as a whole process")
  .option("--bbp <path>", "the bbpPairings program")
  .action(lastRound);
program
  .command("event <system>")
  .description("play a seeded event, and pair its last round as a whole process")
  .option("--players <count>", "size of the field", whole, 5000)
  .option("--rounds <count>", "length of the event", whole, 9)
  .option("--bbp <path>", "the bbpPairings program")
  .action(seededEvent);
program
  .command("teams")
  .description("play seeded Team Swisses, and pair their last round as a whole process")
  .option("--teams <count>", "size of the field", whole, 200)
  .option("--rounds <count>", "the round to pair", whole, 7)
  .action(seededTeamEvents);
program
  .command("ratios")
  .description("time a hard keep-apart group and min-cost beside the plain Dutch round, in process")
  .option("--players <count>", "size of the field", whole, 2000)
  .option("--rounds <count>", "length of the event", whole, 9)
  .action(ratios);
program.command("corpus <folder>").description("pair every round of every file, in process").action(corpus);
program.parse();
