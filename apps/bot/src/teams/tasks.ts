import { fileStem } from "@rookery/render/file-name";
import { teamCrosstable, teamStandingsTable } from "@rookery/render/standings-table";
import { tableCsv } from "@rookery/render/table-csv";
import { tablePng } from "@rookery/render/table-picture";
import type { TeamStandings } from "@rookery/tiebreak";
import type { TeamTournament } from "@rookery/tournament";
import { speaker } from "@rookery/words";
import { explainTeamPlace } from "@rookery/words/teams";
import type { Upload } from "../discord/message.js";

interface Ranked {
  readonly locale: string;
  readonly tournament: TeamTournament;
  readonly standings: TeamStandings;
}

export function drawTeamTable({ locale, tournament, standings }: Ranked): Upload {
  const say = speaker(locale);
  const table = teamStandingsTable(say, tournament, standings);
  const data = tablePng(say, { ...table, rows: table.rows.slice(0, 30) });
  return { name: "teams.png", data, description: say("team.tablePicture") };
}

/** As a picture, and as a spreadsheet. */
export function drawTeamCrosstable({ locale, tournament, standings }: Ranked): [Upload, Upload] {
  const say = speaker(locale);
  const table = teamCrosstable(say, tournament, standings);
  return [
    { name: "crosstable.png", data: tablePng(say, table), description: say("eventStandings.crosstablePicture") },
    { name: `${fileStem(tournament.name)}-teams.csv`, data: tableCsv(table, say.decimalSign) },
  ];
}

/** The names in it are not escaped. */
export function explainPlaceOfTeam({
  locale,
  tournament,
  team,
}: Omit<Ranked, "standings"> & { team: string }): string[] {
  const nameOf = (id: string): string => tournament.teams.find((each) => each.id === id)?.name ?? "";
  return explainTeamPlace(speaker(locale), tournament, team, nameOf);
}
