import { checkOption } from "../../error.js";
import { MAX_ROUNDS } from "../../model.js";
import { type TeamHistory, teamHistories } from "../../teams/history.js";
import { gamesAsTournament } from "../../teams/individual.js";
import type { Team, TeamId, TeamTournament } from "../../teams/model.js";
import { parseTeamTournament } from "../../teams/schema.js";
import { type SheetSide, sheetReader } from "../../teams/sheet.js";
import { printable, splitLines } from "../lines.js";
import { writeTrf } from "../write.js";
import { fieldText, RESULT_LETTERS, toAscii } from "../write-players.js";
import { teamTypeCode } from "./event-type.js";
import { notesFor, teamNoteLine } from "./notes.js";
import { readTeamRecords } from "./read.js";

/** How `writeTeamTrf` writes. */
export interface TeamTrfOptions {
  /** The standings, for the place column. Without them it is blank. */
  readonly ranking?: readonly { readonly team: Pick<Team, "id">; readonly rank: number }[] | undefined;
}

/** Numbers for ids, right-aligned in so many columns. */
interface Numbering {
  team(id: TeamId, width: number): string;
  player(id: string | null): string;
}

const LINE_END = "\r\n";
/** Where round 1 has its result in a player's line, from 0. */
const FIRST_RESULT = 98;
const CELL_WIDTH = 10;

function ignoreWarning(): void {}

function column(value: string | number, width: number): string {
  return String(value).padStart(width);
}

function points(value: number, width: number): string {
  return column(value.toFixed(1), width);
}

function headerLines(event: TeamTournament): string[] {
  const { matchPoints, primary, system } = event;
  const codes = event.tiebreaks?.map((code) => toAscii(printable(code))).filter(Boolean);
  // Only the type of a Swiss says which score comes first.
  const isOrderNeeded = codes?.length === 0 || (system !== "swiss" && primary === "gamePoints");
  const order = [primary === "gamePoints" ? "GPTS" : "MPTS", ...(codes ?? [])];
  return [
    `082 ${event.teams.length}`,
    `192 ${teamTypeCode(event)}`,
    ...(isOrderNeeded ? [`212 ${order.join(",")}`] : codes ? [`202 ${codes.join(",")}`] : []),
    `352 ${event.boardColors.map((color) => (color === "white" ? "W" : "B")).join("")}`,
    `362 TW${points(matchPoints.win, 4)}   TD${points(matchPoints.draw, 4)}   TL${points(matchPoints.loss, 4)}`,
  ];
}

function squadLine({ team, matchPoints, gamePoints }: TeamHistory, place: number | undefined, of: Numbering): string {
  const name = fieldText("name", team.name, false).slice(0, 32).padEnd(32);
  const shortName = fieldText("name", team.shortName, true).slice(0, 5).padEnd(5);
  const totals = points(matchPoints, 14) + points(gamePoints, 7) + column(place ?? "", 4);
  return `310${column(team.number, 4)} ${name} ${shortName}${totals} ${team.players.map(of.player).join("")}`.trimEnd();
}

/** Records 300 and 330. */
function matchLines(event: TeamTournament, of: Numbering): string[] {
  const sheetOf = sheetReader(event);
  const squads = new Map(event.teams.map(({ id, players }) => [id, players]));
  function isInOrder({ team, lineup }: SheetSide): boolean {
    const seated = squads.get(team)?.filter((player) => lineup.includes(player));
    return lineup.every((player, board) => player === seated?.[board]);
  }
  function forfeitSign({ results }: SheetSide): string {
    if (results.every((result) => result === "forfeit-win")) return "+";
    return results.every((result) => result === "forfeit-loss") ? "-" : "";
  }
  const lines = event.rounds.flatMap(({ matches }, past) =>
    matches.map(sheetOf).flatMap(({ white, black }) => {
      const fixture = (one: SheetSide, two: SheetSide): string =>
        column(past + 1, 4) + of.team(one.team, 4) + of.team(two.team, 4);
      const lineup = (one: SheetSide, two: SheetSide): string =>
        `300${fixture(one, two)}${one.lineup.map(of.player).join("")}`;
      const signs = forfeitSign(white) + forfeitSign(black);
      const hasEmptyBoard = white.lineup.includes(null) || black.lineup.includes(null);
      return [
        ...(isInOrder(white) && !hasEmptyBoard ? [] : [lineup(white, black)]),
        ...(isInOrder(black) && !hasEmptyBoard ? [] : [lineup(black, white)]),
        ...(["+-", "-+", "--"].includes(signs) ? [`330 ${signs}${fixture(white, black)}`] : []),
      ];
    }),
  );
  return lines.sort();
}

/** Records 240 and 320. A withdrawn team has a zero-point bye in the next round. */
function byeLines(event: TeamTournament, of: Numbering): string[] {
  const { rounds, requestedByes, pairingBye } = event;
  const next = rounds.length + 1;
  const hasNext = event.system === "swiss" && next <= (event.plannedRounds ?? MAX_ROUNDS);
  const withdrawn = event.teams.flatMap((team) => (team.withdrawn && hasNext ? team.id : []));
  const byes = [
    ...rounds.flatMap((round, past) => round.byes.map((bye) => ({ ...bye, round: past + 1 }))),
    ...withdrawn.map((team) => ({ team, round: next, kind: "zero-bye" }) as const),
    ...requestedByes.filter(({ team, round }) => round > next || !withdrawn.includes(team)),
  ];
  const leftOver = rounds.map((round) => round.byes.find(({ kind }) => kind === "pairing-bye")?.team ?? "");
  const worth = points(pairingBye.matchPoints, 5) + points(pairingBye.gamePoints, 5);
  return [
    ...byes
      .filter(({ kind }) => kind !== "pairing-bye")
      .map(({ team, round, kind }) => `240 ${RESULT_LETTERS[kind]}${column(round, 4)}${of.team(team, 5)}`),
    ...(event.system === "swiss" || leftOver.some(Boolean)
      ? [`320${worth}${leftOver.map((team) => of.team(team, 4)).join("")}`]
      : []),
  ];
}

/** Records 250, 260 and 299. */
function listLines(event: TeamTournament, of: Numbering): string[] {
  const virtual = event.virtualPoints.map(({ team, round, points: value }) => {
    const worth = points(value, event.primary === "matchPoints" ? 5 : 10).padEnd(10);
    return `250${worth}${column(round, 4).repeat(2)}${of.team(team, 5).repeat(2)}`;
  });
  const apart = event.keepApart.flatMap(({ teams, firstRound = 1, lastRound = MAX_ROUNDS }) => {
    if (new Set(teams).size < 2 || lastRound < firstRound) return [];
    return `260${column(firstRound, 4)}${column(lastRound, 4)}${teams.map((team) => of.team(team, 5)).join("")}`;
  });
  const adjustments = event.adjustments.map(
    ({ team, round, matchPoints, gamePoints }) =>
      `299${points(matchPoints, 8)}${points(gamePoints, 6)}  ${String(round).padStart(3, "0")}${of.team(team, 5)}`,
  );
  return [...virtual, ...apart, ...adjustments];
}

/** Marks the players who faced an empty board, whom an individual event can only give a bye. */
function withLoneForfeits(event: TeamTournament, lines: readonly string[], of: Numbering): string[] {
  const sheetOf = sheetReader(event);
  const marks = new Map<string, Map<number, string>>();
  event.rounds.forEach(({ matches }, past) => {
    for (const { white, black, whiteResult, blackResult } of matches.flatMap((match) => sheetOf(match).boards)) {
      const result = white === null ? blackResult : whiteResult;
      if ((white === null) === (black === null) || !result.startsWith("forfeit")) continue;
      const start = `001${of.player(white ?? black)}`;
      marks.set(start, (marks.get(start) ?? new Map()).set(FIRST_RESULT + CELL_WIDTH * past, RESULT_LETTERS[result]));
    }
  });
  return lines.map((line) => {
    const own = marks.get(line.slice(0, 8));
    return own ? Array.from(line, (character, at) => own.get(at) ?? character).join("") : line;
  });
}

/** The lines of the players and of the event at large. */
function individualLines(event: TeamTournament, of: Numbering): string[] {
  const { foreignType: _, ...info } = event.info;
  const lines = writeTrf({ ...gamesAsTournament(event), info }).split(LINE_END);
  return withLoneForfeits(event, lines, of).filter((line) => line !== "" && !/^(082|192|299) /.test(line));
}

/**
 * Writes a team event as TRF26; save it as UTF-8. What the format has no record for, such as ids and the order of the
 * matches, goes into comments for `readTeamTrf`.
 * @throws TournamentError `bad-option`, and as `parseTeamTournament` does
 */
export function writeTeamTrf(event: TeamTournament, options: TeamTrfOptions = {}): string {
  parseTeamTournament(event);
  checkOption.keys("options", options, ["ranking"]);
  const { ranking = [] } = options;
  const isRanking = Array.isArray(ranking) && ranking.every((row) => Number.isInteger(row?.rank) && row.team);
  checkOption.that(isRanking, "ranking", ranking, "a list of { team: { id }, rank }, such as the standings' rows");
  const places = new Map(ranking.map(({ team, rank }) => [team.id, rank]));
  const teamNumbers = new Map(event.teams.map(({ id, number }) => [id, number]));
  const playerNumbers = new Map<string | null, number>(event.players.map(({ id, startNumber }) => [id, startNumber]));
  const of: Numbering = {
    team: (id, width) => column(teamNumbers.get(id) ?? "000", width),
    player: (id) => column(playerNumbers.get(id) ?? "0000", 5),
  };
  const individual = individualLines(event, of);
  const isHeader = (line: string): boolean => /^\d\d2/.test(line);
  const records = [
    ...[...individual.filter(isHeader), ...headerLines(event)].sort((a, b) => +a.slice(0, 3) - +b.slice(0, 3)),
    ...individual.filter((line) => !isHeader(line)),
    ...teamHistories(event).map((history) => squadLine(history, places.get(history.team.id), of)),
    ...matchLines(event, of),
    ...byeLines(event, of),
    ...listLines(event, of),
  ].join(LINE_END);
  const ids = new Map(event.teams.map(({ id, number }) => [number, id]));
  const asRead = readTeamRecords(splitLines(records, ignoreWarning), ids, ignoreWarning).tournament;
  return [records, ...notesFor(event, asRead).map(teamNoteLine), ""].join(LINE_END);
}
