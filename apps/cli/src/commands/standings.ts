import { writeFile } from "node:fs/promises";
import { crosstable } from "@rookery/render/crosstable";
import { prizeTable, withPrizeColumn } from "@rookery/render/prize-table";
import { standingsTable } from "@rookery/render/standings-table";
import type { Table } from "@rookery/render/table";
import {
  explainOrder,
  PRIZE_SHARES,
  type PrizeShare,
  parsePrizes,
  parseTeamTiebreaks,
  parseTiebreaks,
  type StandingsOptions,
  standings,
  TiebreakError,
} from "@rookery/tiebreak";
import { type Edition, SYSTEMS, type System } from "@rookery/tournament";
import { describeDropped, describeOrder, explainPlace } from "@rookery/words/tiebreaks";
import { type Command, InvalidArgumentError, Option } from "commander";
import { CliError } from "../failure.js";
import { type FileReport, loadEnglish, runFileTool } from "../file-tool.js";
import { type TeamFlags, teamReport } from "../teams/standings.js";
import { encodingOption, openTrf, type TrfInput, trfText } from "../trf-input.js";
import { awardInFile } from "../trf-prizes.js";

interface Flags extends TeamFlags {
  readonly system?: System;
  readonly teams?: boolean;
  readonly prizes?: string;
  readonly share?: PrizeShare;
  readonly picture?: string;
  readonly encoding?: string;
}

function startNumbers(text: string): number[] {
  if (!/^\d+(,\d+)?$/.test(text)) throw new InvalidArgumentError("Give one start number or two, like 3 or 3,7.");
  return text.split(",").map(Number);
}

async function explain(
  { tournament, nameOf, idOf }: TrfInput,
  numbers: number[],
  options: StandingsOptions,
): Promise<string[]> {
  const say = await loadEnglish();
  const [first = "", second] = numbers.map(idOf);
  if (second === undefined) return explainPlace(say, tournament, first, nameOf, options);
  return describeOrder(say, explainOrder(tournament, first, second, options), nameOf);
}

async function savePicture(path: string, table: Table): Promise<void> {
  const { tablePng, tableSvg } = await import("@rookery/render/table-picture");
  const say = await loadEnglish();
  await writeFile(path, /\.svg$/i.test(path) ? tableSvg(say, table) : tablePng(say, table)).catch((error: Error) => {
    throw new CliError("file-unwritable", `The picture could not be saved: ${error.message}`);
  });
}

async function writeTable(table: Table, { csv }: Flags): Promise<string> {
  if (!csv) return (await import("@rookery/render/table-text")).tableText(table);
  const { tableCsv } = await import("@rookery/render/table-csv");
  // The line feed of the last row is added when it is printed.
  return tableCsv(table).slice(0, -1);
}

function checkOwnList(codes: readonly string[]): void {
  try {
    parseTiebreaks(codes);
  } catch (error) {
    if (!(error instanceof TiebreakError)) throw error;
    const message = `In the file's tie-breaks (record 202 or 212): ${error.message} --tiebreaks overrides them.`;
    throw new TiebreakError(error.code, message, error.details);
  }
}

async function rankFile(bytes: Uint8Array, warn: (message: string) => void, flags: Flags): Promise<FileReport> {
  const file = openTrf(bytes, warn, flags.encoding);
  const reading = { ...file, tournament: { ...file.tournament, system: flags.system ?? file.tournament.system } };
  const { tournament, fileNumbers, unfinishedGames } = reading;
  if (flags.tiebreaks === undefined) checkOwnList(tournament.tiebreaks ?? []);
  const options = {
    tiebreaks: flags.tiebreaks,
    edition: flags.edition ? (Number(flags.edition) as Edition) : undefined,
  };
  const result = standings(tournament, options);
  // The table for people says these things itself.
  if (flags.json || flags.csv) {
    const dropped = result.dropped.length > 0 ? describeDropped(await loadEnglish(), result.dropped) : [];
    for (const message of dropped) warn(message);
    if (unfinishedGames > 0) warn(`Games with no result yet count for nothing: ${unfinishedGames}.`);
  }

  const { prizes, unknownLabels = [] } =
    flags.prizes === undefined ? {} : await awardInFile(tournament, result, flags.prizes, flags.share);
  if (unknownLabels.length > 0)
    warn((await loadEnglish())("prizes.unknownLabels", { labels: unknownLabels.join(", ") }));
  const awards = new Map(prizes?.awards.map((award) => [award.player.id, award]));

  async function table(): Promise<Table> {
    const say = await loadEnglish();
    const plain = (flags.crosstable ? crosstable : standingsTable)(say, tournament, result);
    return prizes ? withPrizeColumn(say, plain, result, prizes) : plain;
  }
  const why = flags.why && (await explain(reading, flags.why, options));
  if (flags.picture) await savePicture(flags.picture, await table());
  const text = flags.json ? "" : (why?.join("\n") ?? (await writeTable(await table(), flags)));
  const showsWorking = prizes && !flags.json && !flags.csv && !why;
  const working = showsWorking ? `\n\n${await writeTable(prizeTable(await loadEnglish(), "", prizes), flags)}` : "";
  const rows = result.rows.map(({ player, rank, points, tiebreaks }) => {
    const { cents = 0, trophy } = awards.get(player.id) ?? {};
    const won = prizes && { prize: cents / 100, ...(trophy && { trophy: trophy.name }) };
    return { player: fileNumbers.get(player.id), name: player.name, rank, points, tiebreaks, ...won };
  });
  return { json: { standings: rows, ...(why && { why }) }, text: () => text + working };
}

async function rankTeams(bytes: Uint8Array, warn: (message: string) => void, flags: Flags): Promise<FileReport> {
  const { json, table, why } = await teamReport(trfText(bytes, warn, flags.encoding), warn, flags);
  if (flags.picture) await savePicture(flags.picture, await table());
  const text = flags.json ? "" : (why?.join("\n") ?? (await writeTable(await table(), flags)));
  return { json, text: () => text };
}

function playerCount(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give the number of players who count, like 4.");
}

/** Each of these flags stands for `--teams` too. */
function teamOptions(): Option[] {
  return [
    new Option("--primary <score>", "teams: rank first by match or game points; by default as the file says").choices([
      "MP",
      "GP",
    ]),
    new Option("--boards [by]", "teams: the best players of each board")
      .choices(["score", "performance"])
      .preset("score")
      .conflicts(["crosstable", "why"]),
    new Option("--best <count>", "teams: rank the clubs of an individual event by their best players")
      .argParser(playerCount)
      .conflicts(["primary", "boards", "crosstable", "why"]),
  ].map((option) => option.implies({ teams: true }));
}

export function register(program: Command): void {
  const standingsCommand = program
    .command("standings")
    .description("rank the players or the teams of a TRF file")
    .argument("<files...>", "TRF files")
    .option(
      "--tiebreaks <list>",
      "codes such as BH/C1,SB, or club, candidates, classic, us-chess; by default the file's",
    )
    .addOption(
      new Option("--edition <year>", "edition of FIDE's tie-break rules; by default the file's, or 2026").choices([
        "2026",
        "2024",
      ]),
    )
    .addOption(
      new Option("--system <system>", "rank as this system does, such as keizer; by default the file's").choices(
        SYSTEMS,
      ),
    )
    .option("--crosstable", "show every round too")
    .option("--why <players>", "explain a place, or the order of two players, by start number: 3 or 3,7", startNumbers)
    .option("--prizes <list>", 'give out prizes, such as "300,200,100; U1600: 50,25"')
    .addOption(new Option("--share <rule>", "how a tie divides its prizes; by default equal").choices(PRIZE_SHARES))
    .addOption(new Option("--csv", "print the table as CSV").conflicts(["json", "why"]))
    .option("--picture <path>", "also save the table as a .png or .svg picture")
    .addOption(new Option("--teams", "rank the teams").conflicts(["prizes", "share"]));
  for (const option of teamOptions()) standingsCommand.addOption(option);
  standingsCommand
    .addOption(encodingOption())
    .option("--json", "print one line of JSON per file")
    .action((files: string[], flags: Flags, command: Command) => {
      if (files.length > 1 && (flags.csv || flags.picture)) command.error("rookery: --csv and --picture take one file");
      if (flags.picture && !/\.(png|svg)$/i.test(flags.picture))
        command.error("rookery: --picture needs a .png or .svg path");
      // With --json every file gets its line, a failed one too. People need to read of a misspelling only once.
      const parseList = flags.teams && !flags.best ? parseTeamTiebreaks : parseTiebreaks;
      if (flags.tiebreaks && !flags.json) parseList(flags.tiebreaks);
      if (flags.share && flags.prizes === undefined) command.error("rookery: --share needs --prizes");
      if (flags.prizes !== undefined && !flags.json) parsePrizes(flags.prizes);
      const rank = flags.teams ? rankTeams : rankFile;
      return runFileTool(files, flags.json === true, (bytes, warn) => rank(bytes, warn, flags));
    });
}
