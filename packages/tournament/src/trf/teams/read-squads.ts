import { MAX_PLAYERS, type PlayerId, type Tournament } from "../../model.js";
import { checkIsEvent } from "../../schema.js";
import { MAX_TEAMS, type Team, type TeamId } from "../../teams/model.js";
import { columns, decimal, type Line, lineError, printable, wholeNumber } from "../lines.js";

/** A team's line. Its players go by their numbers in the file. */
export interface Squad {
  readonly line: Line;
  readonly id: TeamId;
  readonly number: number;
  readonly name: string;
  readonly shortName: string;
  readonly members: readonly number[];
  /** The columns of match and game points, NaN where blank. */
  readonly totals: readonly [number, number];
}

export type Squads = ReadonlyMap<number, Squad>;

/** The last column of the name, the column before the members, and the shape of all that follows the name. */
const LAYOUTS = {
  "310": { nameEnd: 40, gap: 73, rest: /^ .{5} [ \d]{6}( [ \d.,-]{6}){2} [ \d]{3} ( [ \d]{3}\d)*$/ },
  "013": { nameEnd: 36, gap: 36, rest: /^[ \d]{3}\d( [ \d]{3}\d)*$/ },
} as const;

/** Some programs pad a name by its bytes, which pulls the later columns to the left. */
function inColumns(text: string, { nameEnd, rest }: (typeof LAYOUTS)[keyof typeof LAYOUTS]): string {
  if (!/\P{ASCII}/u.test(text) || rest.test(text.slice(nameEnd))) return text;
  for (let end = nameEnd - 1; end > nameEnd / 3; end--) {
    const bytes = encodeURI(printable(text.slice(0, end)).padEnd(end)).replace(/%../g, "x").length;
    if (bytes === nameEnd && rest.test(text.slice(end))) return text.slice(0, end).padEnd(nameEnd) + text.slice(end);
  }
  return text;
}

export function playerNumbers(line: Line, text: string): number[] {
  const words = text.split(/\s+/).filter(Boolean);
  return words.map((word) => (/^0+$/.test(word) ? 0 : wholeNumber(line, word, "badStartNumber", 1, MAX_PLAYERS)));
}

function readSquad(line: Line, place: number): Omit<Squad, "id"> {
  if (line.text.includes("\t")) throw lineError(line, { reason: "tabs" });
  const isNumbered = line.code === "310";
  const layout = LAYOUTS[isNumbered ? "310" : "013"];
  const text = inColumns(line.text, layout);
  if (/^\d+$/.test(columns(text, isNumbered ? layout.gap - 1 : layout.gap, layout.gap))) {
    if (isNumbered || /^ \d/.test(text.slice(layout.gap - 2))) {
      throw lineError(line, { reason: "badSquadColumns", record: line.code, first: layout.gap + 1 });
    }
  }
  const field = (first: number, last: number): string => (isNumbered ? printable(columns(text, first, last)) : "");
  return {
    line,
    number: wholeNumber(line, isNumbered ? columns(text, 4, 8) : String(place), "badTeamNumber", 1, MAX_TEAMS),
    name: printable(columns(text, isNumbered ? 9 : 5, layout.nameEnd)),
    shortName: field(42, 46),
    members: playerNumbers(line, text.slice(layout.gap)).filter(Boolean),
    totals: [decimal(field(55, 60)), decimal(field(62, 67))],
  };
}

/** Records 310, or else the older 013, whose teams are numbered by their lines. In order of number. */
export function readSquads(
  lines: readonly Line[],
  players: ReadonlyMap<number, PlayerId>,
  ids: ReadonlyMap<number, TeamId>,
): Squads {
  const listing = (code: string): Line[] => lines.filter((line) => line.code === code && line.text.length > 3);
  const squads = new Map<number, Squad>();
  const listedOn = new Map<number, Line>();
  for (const line of listing(listing("310").length > 0 ? "310" : "013")) {
    const squad = readSquad(line, squads.size + 1);
    const team = squad.number;
    const earlier = squads.get(team);
    if (earlier) throw lineError(line, { reason: "teamNumberTaken", team, otherLine: earlier.line.number });
    squads.set(team, { ...squad, id: ids.get(team) ?? String(team) });
    for (const player of squad.members) {
      if (!players.has(player)) throw lineError(line, { reason: "unknownPlayer", record: line.code, player });
      const other = listedOn.get(player);
      if (other) throw lineError(line, { reason: "inTwoTeams", player, otherLine: other.number });
      listedOn.set(player, line);
    }
  }
  return new Map([...squads].sort(([a], [b]) => a - b));
}

export function squadOf(line: Line, word: string | undefined, squads: Squads): Squad {
  const team = wholeNumber(line, word, "badTeamNumber", 1, MAX_TEAMS);
  const squad = squads.get(team);
  if (squad) return squad;
  throw lineError(line, { reason: "unknownTeam", record: line.code, team });
}

export function toTeams(squads: Squads, players: ReadonlyMap<number, PlayerId>): Team[] {
  return [...squads.values()].map(({ id, number, name, shortName, members }) => ({
    id,
    number,
    name,
    players: members.flatMap((member) => players.get(member) ?? []),
    ...(shortName && { shortName }),
  }));
}

/**
 * The teams that the file of an individual event lists in records 310 or 013, such as its clubs or schools.
 * @throws TournamentError `bad-trf`, whose `details.line` is a place in `info.otherRecords`, from 1
 */
export function listedTeams(tournament: Tournament): Team[] {
  checkIsEvent(tournament);
  const records = tournament.info.otherRecords ?? [];
  const lines = records.map((text, index) => ({ number: index + 1, code: text.slice(0, 3), text }));
  const players = new Map(tournament.players.map(({ startNumber, id }) => [startNumber, id]));
  return toTeams(readSquads(lines, players, new Map()), players);
}
