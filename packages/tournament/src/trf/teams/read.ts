import { checkSize } from "../../check.js";
import { TournamentError } from "../../error.js";
import type { PlayerId, RequestedByeKind } from "../../model.js";
import { createTeamTournament } from "../../teams/entries.js";
import { teamHistories } from "../../teams/history.js";
import { MAX_BOARDS, type TeamId, type TeamRound, type TeamScore, type TeamTournament } from "../../teams/model.js";
import { type Line, lineError, splitLines, type TrfWarning, type Warn } from "../lines.js";
import { describeProblem } from "../problems.js";
import { readTrf, type TrfReading, textOrBytes } from "../read.js";
import { lastRecord, recordValue } from "../read-headers.js";
import { readPlayer } from "../read-player.js";
import { isTeamType, parseTeamType, recognizeTeamSystem, type TeamType } from "./event-type.js";
import { applyTeamNotes, notedTeamIds, readTeamNotes, TEAM_NOTE } from "./notes.js";
import { type Fixtures, noFixtures, readFixtures } from "./read-fixtures.js";
import { type Cast, impliedBye, type Play, readPlay, readTeamRound, writtenLineup } from "./read-matches.js";
import {
  bakuPoints,
  readBoardColors,
  readMatchPoints,
  readRanking,
  readTeamAdjustments,
  readTeamsApart,
  readVirtualTeamPoints,
} from "./read-settings.js";
import { readSquads, type Squads, toTeams } from "./read-squads.js";

/** What `readTeamTrf` made of a file. */
export interface TeamTrfReading {
  readonly tournament: TeamTournament;
  /** In order of line. */
  readonly warnings: readonly TrfWarning[];
  /** Each player's number in the file. */
  readonly fileNumbers: ReadonlyMap<PlayerId, number>;
}

const TEAM_RECORD = /^(013|082|192|2[01]2|3[0-3]0|3[56]2|80[12])$/;
/** These name teams only where record 310 has numbered them. */
const TEAM_LIST = /^(2[456]0|299)$/;
/** The legends over the team records in FIDE's sample file. */
const LEGEND = /^(CCC SSS|BBB T|AAA MMMM|OOO RRR|UUU MMMM|FFF TT|III TT)/;

function ignoreWarning(): void {}

/** Parts the team records from the rest, which is read as an individual event under the same line numbers. */
function splitOffTeams(lines: readonly Line[]): { teamLines: Line[]; individual: TrfReading } {
  const isNumbered = lines.some((line) => line.code === "310" && line.text.length > 3);
  const teamLines: Line[] = [];
  const rest: string[] = [];
  for (const line of lines) {
    const isForTeams = TEAM_RECORD.test(line.code) || (isNumbered && TEAM_LIST.test(line.code));
    if (isForTeams || line.text.startsWith(TEAM_NOTE)) teamLines.push(line);
    else if (!LEGEND.test(line.text)) rest[line.number - 1] = line.text;
  }
  return { teamLines: teamLines.filter((line) => line.text.length > 3), individual: readTrf(rest.join("\n")) };
}

function readCast(lines: readonly Line[], { fileNumbers }: TrfReading, teamIds: ReadonlyMap<number, TeamId>): Cast {
  const ids = new Map(Array.from(fileNumbers, ([id, number]) => [number, id]));
  const squads = readSquads(lines, ids, teamIds);
  if (squads.size === 0) {
    throw new TournamentError("bad-trf", describeProblem({ reason: "noTeams" }), { reason: "noTeams" });
  }
  const records = lines.flatMap((line) => (line.code === "001" ? readPlayer(line, ignoreWarning) : []));
  return {
    squads,
    squadByPlayer: new Map([...squads.values()].flatMap((squad) => squad.members.map((player) => [player, squad]))),
    records: new Map(records.map((record) => [record.player.startNumber, record])),
    ids,
    numbers: fileNumbers,
  };
}

/** Without record 352, a match has as many boards as the longest line-up. */
function mostBoards(plays: readonly Play[], squads: Squads): number {
  const sizes = plays.flatMap((play) => [...play.opponents.keys()].map((squad) => writtenLineup(play, squad).length));
  const smallestSquad = Math.min(...[...squads.values()].map((squad) => squad.members.length));
  return Math.min(MAX_BOARDS, sizes.reduce((most, size) => Math.max(most, size), 0) || smallestSquad || 1);
}

/** Byes in rounds to come: those of record 240, and for the next round also those that the players' cells show. */
function comingByes(cast: Cast, fixtures: Map<number, Fixtures>, paired: number): TeamTournament["requestedByes"] {
  const rounds = [...new Set([paired + 1, ...fixtures.keys()])].filter((round) => round > paired).sort((a, b) => a - b);
  return rounds.flatMap((round) =>
    [...cast.squads.values()].flatMap((squad) => {
      const kind = fixtures.get(round)?.byes.get(squad)?.kind ?? impliedBye(cast, squad, round);
      return kind ? { team: squad.id, round, kind: kind as RequestedByeKind } : [];
    }),
  );
}

/** Totals that the results do not give mean that one of the two is wrong, and the file does not say which. */
function checkTotals(event: TeamTournament, squads: Squads): void {
  // A program that keeps no totals may fill their columns with zeros.
  if (![...squads.values()].some(({ totals }) => totals.some(Boolean))) return;
  // Programs differ on whether these columns hold adjustments, announced byes, and a match still being played.
  const excused = new Set(event.requestedByes.flatMap(({ team, kind }) => (kind === "zero-bye" ? [] : team)));
  const unadjusted = teamHistories({ ...event, adjustments: [] });
  for (const [index, history] of teamHistories(event).entries()) {
    const { team, matchPoints, gamePoints, rounds } = history;
    const squad = squads.get(team.number);
    if (!squad || excused.has(team.id) || rounds.some(({ outcome }) => outcome === "pending")) continue;
    const agrees = (score: TeamScore = history): boolean =>
      squad.totals.every((total, kind) => Number.isNaN(total) || total === [score.matchPoints, score.gamePoints][kind]);
    if (agrees(history) || agrees(unadjusted[index])) continue;
    const [written, earned] = [
      squad.totals.map((total) => total || 0).join(" and "),
      `${matchPoints} and ${gamePoints}`,
    ];
    throw lineError(squad.line, { reason: "otherTeamPoints", team: team.number, written, earned });
  }
}

/** Record 192, or else what the matches show. */
function readType(lines: readonly Line[], teams: number, rounds: readonly TeamRound[]): TeamType {
  const code = recordValue(lastRecord(lines, "192")).toUpperCase();
  const type = parseTeamType(code) ?? { system: recognizeTeamSystem(teams, rounds) };
  return code === "CUSTOM_TEAM_ROUNDROBIN" && teams === 2 ? { system: "match" } : type;
}

/** The event as the standard records give it. */
export function readTeamRecords(
  lines: readonly Line[],
  teamIds: ReadonlyMap<number, TeamId>,
  warn: Warn,
): TeamTrfReading & { readonly squads: Squads } {
  const { teamLines, individual } = splitOffTeams(lines);
  const { name, plannedRounds, initialColor, pointSystem, edition, players, info } = individual.tournament;
  const cast = readCast(lines, individual, teamIds);
  const { squads } = cast;
  const fixtures = readFixtures(teamLines, squads, warn);
  const paired = [...fixtures].reduce((last, [round, { opponents, byes }]) => {
    const isPaired = opponents.size > 0 || [...byes.values()].some(({ kind }) => kind === "pairing-bye");
    return isPaired ? Math.max(last, round) : last;
  }, individual.tournament.rounds.length);
  checkSize(Math.max(players.length, squads.size), paired);
  const plays = Array.from({ length: paired }, (_, past) =>
    readPlay(cast, past + 1, individual.tournament.rounds[past], fixtures.get(past + 1) ?? noFixtures()),
  );
  const given = readBoardColors(teamLines);
  const boards = given ? { boardColors: given } : { boards: mostBoards(plays, squads) };
  const { boardColors } = createTeamTournament(boards);
  const guesses: Line[] = [];
  const rounds = plays.map((play) => readTeamRound(play, boardColors, (line) => guesses.push(line)));
  if (guesses[0]) warn(guesses[0], { reason: "boardsGuessed" });

  const typeLine = lastRecord(teamLines, "192");
  const code = recordValue(typeLine).toUpperCase();
  const isForeign = code !== "" && (!parseTeamType(code) || code.startsWith("CUSTOM_TEAM_SWISS"));
  const settings = createTeamTournament({
    ...readType(teamLines, squads.size, rounds),
    ...readRanking(teamLines),
    ...readMatchPoints(teamLines),
    name,
    initialColor,
    boardColors,
    pointSystem,
    edition,
    plannedRounds: plannedRounds === null ? null : Math.max(plannedRounds, paired),
    info: isForeign ? { ...info, foreignType: code } : info,
  });
  if (typeLine && isForeign) warn(typeLine, { reason: "foreignSystem", text: code, system: settings.system });
  const played = { ...settings, teams: toTeams(squads, cast.ids), players, rounds };
  const isBaku = code.endsWith("_BAKU") && !lastRecord(teamLines, "250");
  const tournament = {
    ...played,
    requestedByes: comingByes(cast, fixtures, paired),
    adjustments: lastRecord(teamLines, "299") ? readTeamAdjustments(teamLines, squads, teamHistories(played)) : [],
    keepApart: readTeamsApart(teamLines, squads),
    virtualPoints: typeLine && isBaku ? bakuPoints(typeLine, played) : readVirtualTeamPoints(teamLines, squads, played),
  };
  // A team's bye counts for the team alone, so its players' points columns may well differ from their cells.
  const warnings = individual.warnings.filter(({ details }) => details.reason !== "otherPoints");
  return { tournament, warnings, fileNumbers: individual.fileNumbers, squads };
}

/**
 * Reads the TRF of a team event: the team records of TRF26, or the older 013. It takes what `readTrf` takes. A team's id
 * is its number as text, unless `writeTeamTrf` wrote the file.
 * @throws TournamentError `bad-trf`, with `details.line` and the fields of a `TrfProblem`; `file-too-large` over 20 MB.
 */
export function readTeamTrf(input: Uint8Array | ArrayBuffer | string): TeamTrfReading {
  const own: TrfWarning[] = [];
  const warn: Warn = ({ number: line }, details) => own.push({ line, message: describeProblem(details), details });
  const lines = splitLines(textOrBytes(input), warn);
  const notes = readTeamNotes(lines, warn);
  const { tournament, warnings, fileNumbers, squads } = readTeamRecords(lines, notedTeamIds(notes), warn);
  const refined = applyTeamNotes(tournament, notes, warn);
  checkTotals(refined, squads);
  return { tournament: refined, warnings: [...own, ...warnings].sort((a, b) => a.line - b.line), fileNumbers };
}

/**
 * Whether a TRF's record 192 names a system for teams, which makes it a file for `readTeamTrf`.
 * @throws TournamentError `bad-trf`, `file-too-large`
 */
export function isTeamTrf(input: Uint8Array | ArrayBuffer | string): boolean {
  return isTeamType(recordValue(lastRecord(splitLines(textOrBytes(input), ignoreWarning), "192")).toUpperCase());
}
