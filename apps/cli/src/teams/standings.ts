import {
  bestOfStandingsTable,
  boardPrizeTable,
  teamCrosstable,
  teamStandingsTable,
} from "@rookery/render/standings-table";
import type { Table } from "@rookery/render/table";
import { bestOfTable, boardPrizes, explainTeamOrder, standings, teamStandings } from "@rookery/tiebreak";
import { type Edition, listedTeams, readTrf, type Team, type Tournament, TournamentError } from "@rookery/tournament";
import { describeDroppedForTeams, describeTeamOrder, explainTeamPlace } from "@rookery/words/teams";
import { loadEnglish } from "../file-tool.js";
import { openTeamTrf, type TeamInput } from "./input.js";

export interface TeamFlags {
  readonly tiebreaks?: string;
  readonly edition?: string;
  readonly primary?: "MP" | "GP";
  readonly boards?: "score" | "performance";
  readonly best?: number;
  readonly crosstable?: boolean;
  readonly why?: number[];
  readonly csv?: boolean;
  readonly json?: boolean;
}

/** What `rookery standings --teams` has to show. `why` stands in place of the table. */
interface TeamReport {
  readonly json: object;
  readonly table: () => Promise<Table>;
  readonly why?: readonly string[] | undefined;
}

type Warn = (message: string) => void;

function optionsOf({ tiebreaks, edition }: TeamFlags): { tiebreaks: string | undefined; edition: Edition | undefined } {
  return { tiebreaks, edition: edition ? (Number(edition) as Edition) : undefined };
}

/** The teams that the file lists, or else one for each code in the federation column, which clubs use for their own. */
function groupsOf(tournament: Tournament): Pick<Team, "number" | "name" | "players">[] {
  const listed = listedTeams(tournament);
  if (listed.length > 0) return listed;
  const { players } = tournament;
  const codes = [...new Set(players.flatMap(({ federation }) => federation ?? []))].sort();
  if (codes.length === 0) {
    const message =
      "The file has no teams: list them in records 310 or 013, or give players a code in columns 54 to 56.";
    throw new TournamentError("bad-trf", message, { reason: "noTeams" });
  }
  return codes.map((name, index) => ({
    number: index + 1,
    name,
    players: players.flatMap(({ id, federation }) => (federation === name ? id : [])),
  }));
}

function bestOfReport(text: string, warn: Warn, flags: TeamFlags, best: number): TeamReport {
  const { tournament, fileNumbers, warnings } = readTrf(text);
  // The reader warns that it has no use for the teams, but this table has.
  for (const { line, message, details } of warnings) if (details.reason !== "teams") warn(`line ${line}: ${message}`);
  const rows = bestOfTable(standings(tournament, optionsOf(flags)), groupsOf(tournament), best);
  const teams = rows.map(({ group, rank, points, places, counted }) => {
    const players = counted.map(({ player }) => fileNumbers.get(player.id));
    return { team: group.number, name: group.name, rank, points, places, players };
  });
  return { json: { teams }, table: async () => bestOfStandingsTable(await loadEnglish(), tournament.name, rows, best) };
}

function openForTable(text: string, warn: Warn): TeamInput {
  try {
    return openTeamTrf(text, warn);
  } catch (error) {
    const isOfPlayers = /^(noTeams|teamMatesMeet|twoOpponents|inNoTeam)$/;
    if (!(error instanceof TournamentError) || !isOfPlayers.test(String(error.details.reason))) throw error;
    const advice = "If the event was paired by player, --best N ranks teams by their best N players.";
    throw new TournamentError(error.code, `${error.message} ${advice}`, error.details);
  }
}

export async function teamReport(text: string, warn: Warn, flags: TeamFlags): Promise<TeamReport> {
  if (flags.best !== undefined) return bestOfReport(text, warn, flags, flags.best);
  const { tournament, nameOf, idOf, numberOf, fileNumbers } = openForTable(text, warn);
  const primary = flags.primary ? (flags.primary === "MP" ? "matchPoints" : "gamePoints") : tournament.primary;
  const event = { ...tournament, primary };
  const options = optionsOf(flags);
  const result = teamStandings(event, options);
  // The table for people says these things itself.
  if (flags.json || flags.csv) {
    const dropped = result.dropped.length > 0 ? describeDroppedForTeams(await loadEnglish(), result.dropped) : [];
    for (const message of dropped) warn(message);
    if (result.unfinishedMatches > 0) warn(`Unfinished matches give no match points yet: ${result.unfinishedMatches}.`);
  }
  async function explain([first = "", second]: readonly string[]): Promise<string[]> {
    const say = await loadEnglish();
    if (second === undefined) return explainTeamPlace(say, event, first, nameOf, options);
    return describeTeamOrder(say, explainTeamOrder(event, first, second, options), primary, nameOf);
  }
  const why = flags.why && (await explain(flags.why.map(idOf)));
  const prizes = flags.boards && boardPrizes(event, { by: flags.boards });
  const teams = result.rows.map(({ team, rank, matchPoints, gamePoints, tiebreaks }) => {
    return { team: team.number, name: team.name, rank, matchPoints, gamePoints, tiebreaks };
  });
  const boards = prizes?.map(({ board, rows }) => ({
    board,
    players: rows.map(({ player, team, ...figures }) => {
      return { player: fileNumbers.get(player.id), name: player.name, team: numberOf(team), ...figures };
    }),
  }));
  async function table(): Promise<Table> {
    const say = await loadEnglish();
    if (prizes && flags.boards) return boardPrizeTable(say, event, prizes, flags.boards);
    return (flags.crosstable ? teamCrosstable : teamStandingsTable)(say, event, result);
  }
  return { json: { teams, ...(boards && { boards }), ...(why && { why }) }, table, why };
}
