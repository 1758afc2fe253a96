import type { TimeControl } from "@rookery/rating";
import type { Table } from "@rookery/render/table";
import { rateEvent } from "@rookery/tiebreak";
import { startDay, type Tournament } from "@rookery/tournament";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type FileReport, runFileTool } from "../file-tool.js";
import { encodingOption, openTrf } from "../trf-input.js";

interface Flags {
  readonly system: keyof typeof SYSTEMS;
  readonly k?: number;
  readonly timeControl: TimeControl;
  readonly deviation: number;
  readonly encoding?: string;
  readonly json?: boolean;
}

const SYSTEMS = {
  fide: { name: "FIDE", options: ["k", "timeControl"] },
  elo: { name: "Elo", options: ["k"] },
  glicko2: { name: "Glicko-2", options: ["deviation"] },
};

function hasYear(date = ""): boolean {
  return /\b(19|20)\d\d\b/.test(date);
}

function hasUnknownAges({ players, info }: Tournament): boolean {
  return !hasYear(startDay(info) ?? info.startDate) && players.some(({ birthDate }) => hasYear(birthDate));
}

async function rateFile(bytes: Uint8Array, warn: (message: string) => void, flags: Flags): Promise<FileReport> {
  const { tournament, fileNumbers, unfinishedGames } = openTrf(bytes, warn, flags.encoding);
  if (unfinishedGames > 0) warn(`Games with no result yet are not rated: ${unfinishedGames}.`);
  const judgesK = flags.k === undefined && flags.system !== "glicko2";
  if (judgesK && hasUnknownAges(tournament)) {
    warn("Record 042 gives no year for the event, so juniors get an adult's K. Add a date such as 042 2026/05/01.");
  }
  const { system, k, timeControl, deviation } = flags;
  const players = rateEvent(tournament, { system, k, timeControl, deviation }).map(({ player, ...rated }) => ({
    player: fileNumbers.get(player.id) ?? 0,
    name: player.name,
    before: player.rating,
    ...rated,
  }));
  const table: Table = {
    title: tournament.name,
    subtitle: `${SYSTEMS[system].name} ratings, with the event as one period`,
    columns: [
      { header: "No.", kind: "number" },
      { header: "Name", kind: "name" },
      { header: "Games", kind: "number" },
      { header: "Before", kind: "number" },
      { header: "Change", kind: "change" },
      { header: "After", kind: "number" },
    ],
    rows: players.map(({ player, name, games, before, change, after }) => ({
      cells: [player, name, games, before, change && Math.round(change * 100) / 100, after],
    })),
    notes: [
      ...(judgesK ? ["K is judged from each rating and year of birth. Set it with --k."] : []),
      ...players.flatMap(({ player, unlisted }) =>
        unlisted ? `No. ${player} falls off FIDE's list, and is unrated again.` : [],
      ),
    ],
  };
  const text = flags.json ? "" : (await import("@rookery/render/table-text")).tableText(table);
  return { json: { players }, text: () => text };
}

function positiveUpTo(most: number): (text: string) => number {
  return (text) => {
    if (Number(text) > 0 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number above 0, up to ${most}.`);
  };
}

function warnOfIdleOptions(command: Command, system: Flags["system"]): void {
  const used = ["system", "json", "encoding", ...SYSTEMS[system].options];
  for (const option of command.options) {
    const name = option.attributeName();
    if (used.includes(name) || command.getOptionValueSource(name) !== "cli") continue;
    console.error(`warning: ${option.long} has no effect on ${system}.`);
  }
}

export function register(program: Command): void {
  program
    .command("rate")
    .description("work out the rating changes of a TRF file")
    .argument("<files...>", "TRF files")
    .addOption(new Option("--system <system>", "rating system").choices(Object.keys(SYSTEMS)).default("fide"))
    .option("--k <k>", "fide and elo: everyone's K factor; by default by rating and age", positiveUpTo(1000))
    .addOption(
      new Option("--time-control <kind>", "fide: whose rules apply")
        .choices(["standard", "rapid", "blitz"])
        .default("standard"),
    )
    .option("--deviation <rd>", "glicko2: the deviation of rated players", positiveUpTo(1000), 80)
    .addOption(encodingOption())
    .option("--json", "print one line of JSON per file")
    .action((files: string[], flags: Flags, command: Command) => {
      warnOfIdleOptions(command, flags.system);
      return runFileTool(files, flags.json === true, (bytes, warn) => rateFile(bytes, warn, flags));
    });
}
