import { tableText } from "@rookery/render/table-text";
import { type Roster, RosterError, type RosterOptions, readRoster } from "@rookery/roster";
import { computerLanguage } from "@rookery/text";
import { describeListProblem, speaker } from "@rookery/words";
import type { Command } from "commander";
import { type FileReport, runFileTool } from "../file-tool.js";

/** Shown as columns, where a list has them. */
const DETAIL_NAMES = {
  title: "Title",
  federation: "Federation",
  club: "Club",
  fideId: "FIDE id",
  nationalId: "National id",
  memberId: "Member id",
  discordId: "Discord id",
  discordName: "Discord name",
  lichess: "lichess",
} as const;

const DETAILS = Object.keys(DETAIL_NAMES) as (keyof typeof DETAIL_NAMES)[];

const FIELD_NAMES = {
  name: "Name",
  firstName: "First name",
  middleName: "Middle name",
  lastName: "Last name",
  rating: "Rating",
  section: "Section",
  board: "Board",
  labels: "Labels",
  ...DETAIL_NAMES,
} as const;

function counted(amount: number, unit: string): string {
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`;
}

function rosterText({ players, columns, ignoredColumns, tournament }: Roster): string {
  const details = DETAILS.filter((field) => players.some((player) => player[field] !== undefined));
  const labels = players.map((player) =>
    Object.values(player.labels ?? {})
      .flat()
      .join(", "),
  );
  const groupings = [
    { header: FIELD_NAMES.section, cells: players.map(({ section }) => section) },
    { header: FIELD_NAMES.labels, cells: labels },
  ].filter(({ cells }) => cells.some(Boolean));
  const read = columns.map(({ header, field }) => `${FIELD_NAMES[field]} from "${header}"`);
  return tableText({
    title: counted(players.length, "player"),
    subtitle: tournament ? `${tournament.name}: ${counted(tournament.rounds.length, "round")} paired` : "",
    columns: [
      { header: tournament ? "No." : "Row", kind: "rank" },
      { header: FIELD_NAMES.name, kind: "name" },
      { header: FIELD_NAMES.rating, kind: "number" },
      ...details.map((field) => ({ header: FIELD_NAMES[field], kind: "name" as const })),
      ...groupings.map(({ header }) => ({ header, kind: "name" as const })),
    ],
    rows: players.map((player, index) => ({
      cells: [
        player.row,
        player.name,
        player.rating ?? "unrated",
        ...details.map((field) => player[field] ?? null),
        ...groupings.map(({ cells }) => cells[index] ?? null),
      ],
    })),
    notes: [
      ...(read.length > 0 ? [`Read: ${read.join(", ")}.`] : []),
      ...(ignoredColumns.length > 0 ? [`Not kept: ${ignoredColumns.map((header) => `"${header}"`).join(", ")}.`] : []),
    ],
  });
}

async function rosterFile(
  bytes: Uint8Array,
  warn: (message: string) => void,
  options: RosterOptions,
): Promise<FileReport> {
  const roster = await readRoster(bytes, {
    ...options,
    language: computerLanguage(),
    year: new Date().getFullYear(),
  }).catch((error) => {
    if (error instanceof RosterError) error.message = describeListProblem(speaker(), error.details);
    throw error;
  });
  const warnings = roster.warnings.map(({ problem, row }) => describeListProblem(speaker(), problem, row));
  for (const warning of warnings) warn(warning);
  return {
    json: { players: roster.players.map(({ name, rating }) => ({ name, rating })), warnings },
    text: () => rosterText(roster),
  };
}

export function register(program: Command): void {
  program
    .command("roster")
    .description("show how an entry list is read")
    .argument("<files...>", "CSV, TSV, xlsx, xls, ods, TRF, or a plain list of names")
    .option("--name-column <column>", "the heading or letter of the column of names")
    .option("--rating-column <column>", "the heading or letter of the rating to use")
    .option("--sheet <name>", "the sheet of a workbook")
    .option("--encoding <name>", "the file's encoding, such as windows-1252; by default it is detected")
    .option("--json", "print one line of JSON per file")
    .action((files: string[], flags: RosterOptions & { readonly json?: boolean }) =>
      runFileTool(files, flags.json === true, (bytes, warn) => rosterFile(bytes, warn, flags)),
    );
}
