import { type Color, MAX_ROUNDS } from "../../model.js";
import { toTenths } from "../../scoring.js";
import type { TeamHistory, TeamRoundRecord } from "../../teams/history.js";
import { MAX_BOARDS, MAX_TEAMS, type TeamAdjustment, type TeamTournament } from "../../teams/model.js";
import { columns, excerpt, type Line, lineError, pointValue, wholeNumber, words } from "../lines.js";
import { lastRecord, recordValue } from "../read-headers.js";
import { entryCounter, takeRounds } from "../read-lists.js";
import { type Squad, type Squads, squadOf } from "./read-squads.js";

type Settings<Key extends keyof TeamTournament> = Partial<Pick<TeamTournament, Key>>;

/** Record 352. */
export function readBoardColors(lines: readonly Line[]): Color[] | null {
  const line = lastRecord(lines, "352");
  if (!line) return null;
  const text = words(line).join("").toUpperCase();
  if (/^[WB]+$/.test(text) && text.length <= MAX_BOARDS) return [...text].map((it) => (it === "W" ? "white" : "black"));
  throw lineError(line, { reason: "badBoardColors", most: MAX_BOARDS, text: excerpt(text) });
}

/** Records 362 and 320. */
export function readMatchPoints(lines: readonly Line[]): Settings<"matchPoints" | "pairingBye"> {
  const matchPoints = { win: 2, draw: 1, loss: 0 };
  const line = lastRecord(lines, "362");
  for (const item of recordValue(line).match(/[a-z]+[^a-z]*|[^a-z]+/gi) ?? []) {
    const [, letter, value] = /^T?([WDL]) *(\S+) *$/.exec(item.toUpperCase()) ?? [];
    if (!line || !letter) throw lineError(line as Line, { reason: "badMatchPoints", text: excerpt(item) });
    matchPoints[letter === "W" ? "win" : letter === "D" ? "draw" : "loss"] = pointValue(line, value);
  }
  const bye = lastRecord(lines, "320");
  if (!bye) return { matchPoints };
  const [forMatch, forGames] = words(bye);
  return { matchPoints, pairingBye: { matchPoints: pointValue(bye, forMatch), gamePoints: pointValue(bye, forGames) } };
}

/** Records 202 and 212. The second begins with the score that ranks first. */
export function readRanking(lines: readonly Line[]): Settings<"tiebreaks" | "primary"> {
  const line = lastRecord(lines, "202", "212");
  if (!line) return {};
  const codes = recordValue(line)
    .toUpperCase()
    .split(/[\s,;]+/)
    .filter(Boolean);
  const score = /^(?:([MG])P(?:TS)?|PTS(?::([MG])P)?)$/.exec(line.code === "212" ? (codes[0] ?? "") : "");
  const letter = score?.[1] ?? score?.[2];
  const tiebreaks = score ? codes.slice(1) : codes;
  return letter ? { tiebreaks, primary: letter === "G" ? "gamePoints" : "matchPoints" } : { tiebreaks };
}

function listed(line: Line, numbers: readonly string[], squads: Squads): Squad[] {
  return [...new Set(numbers.filter((word) => !/^0+$/.test(word)).map((word) => squadOf(line, word, squads)))];
}

/** Record 260. */
export function readTeamsApart(lines: readonly Line[], squads: Squads): TeamTournament["keepApart"] {
  return lines.flatMap((line) => {
    if (line.code !== "260") return [];
    const values = words(line);
    const [firstRound, lastRound] = takeRounds(line, values);
    const teams = listed(line, values, squads).map(({ id }) => id);
    if (teams.length < 2) throw lineError(line, { reason: "tooFewTeamsApart" });
    return { teams, ...(firstRound > 1 && { firstRound }), ...(lastRound < MAX_ROUNDS && { lastRound }) };
  });
}

/** Record 250, of whose two values the primary score's counts. Where two records overlap, the later one holds. */
export function readVirtualTeamPoints(
  lines: readonly Line[],
  squads: Squads,
  { primary }: TeamTournament,
): TeamTournament["virtualPoints"] {
  const entries = new Map<string, TeamTournament["virtualPoints"][number]>();
  const count = entryCounter();
  for (const line of lines.filter(({ code }) => code === "250")) {
    const values = words(line, 14);
    if (values.length !== 4) throw lineError(line, { reason: "badAcceleration" });
    const text = primary === "matchPoints" ? columns(line.text, 4, 8) : columns(line.text, 9, 13);
    const points = pointValue(line, text || "0");
    const firstRound = wholeNumber(line, values[0], "badRound", 1, MAX_ROUNDS);
    const lastRound = wholeNumber(line, values[1], "badRound", firstRound, MAX_ROUNDS);
    const first = wholeNumber(line, values[2], "badTeamNumber", 1, MAX_TEAMS);
    const last = wholeNumber(line, values[3], "badTeamNumber", first, MAX_TEAMS);
    count(line, (lastRound - firstRound + 1) * squads.size);
    for (let round = firstRound; round <= lastRound; round++) {
      for (const { id: team, number } of squads.values()) {
        if (number >= first && number <= last) entries.set(`${round} ${number}`, { team, round, points });
      }
    }
  }
  return [...entries.values()].filter((entry) => entry.points !== 0);
}

/** C.04.7: the top half gets a won match for the first quarter of the rounds, and half of that for the second. */
export function bakuPoints(line: Line, event: TeamTournament): TeamTournament["virtualPoints"] {
  const { plannedRounds, matchPoints, teams } = event;
  if (plannedRounds === null || matchPoints.win !== 2 * matchPoints.draw) throw lineError(line, { reason: "badBaku" });
  const win = event.primary === "matchPoints" ? matchPoints.win : event.pointSystem.win * event.boardColors.length;
  const rounds = Math.ceil(plannedRounds / 2);
  return Array.from({ length: rounds }).flatMap((_, past) =>
    teams.slice(0, 2 * Math.ceil(teams.length / 4)).map(({ id }) => {
      return { team: id, round: past + 1, points: toTenths(past < rounds / 2 ? win : win / 2) / 10 };
    }),
  );
}

const IRREGULAR_OUTCOMES: Readonly<Record<string, TeamRoundRecord["outcome"]>> = {
  W: "win",
  D: "draw",
  L: "loss",
  F: "full-bye",
  H: "half-bye",
  Z: "zero-bye",
  "+": "forfeit-win",
  "-": "forfeit-loss",
};

/** Match points, game points, the round and the teams. Only a line that leaves one blank needs its exact columns. */
function adjustmentFields(line: Line): string[] {
  const { text } = line;
  if (!columns(text, 12, 13) && !columns(text, 18, 19) && !columns(text, 23, 23)) {
    return [columns(text, 6, 11), columns(text, 14, 17), columns(text, 20, 22), ...words(line, 24)];
  }
  const values = words(line, 6);
  if (values.slice(0, 2).filter((value) => /[.,]/.test(value)).length === 2) return values;
  throw lineError(line, { reason: "badAdjustment" });
}

/** Record 299: a bonus or a penalty, or other points for some teams' results of one kind. */
export function readTeamAdjustments(
  lines: readonly Line[],
  squads: Squads,
  histories: readonly TeamHistory[],
): TeamAdjustment[] {
  const count = entryCounter();
  return lines.flatMap((line) => {
    if (line.code !== "299") return [];
    const [matchText, gameText, roundText, ...numbers] = adjustmentFields(line);
    const [forMatch, forGames] = [matchText, gameText].map((text) => (text ? pointValue(line, text, -99.9) : null));
    const round = wholeNumber(line, roundText || "0", "badRound", 0, MAX_ROUNDS);
    const named = listed(line, numbers, squads).map(({ id }) => id);
    const concerned = histories.filter(({ team }) => named.length === 0 || named.includes(team.id));
    count(line, histories.length * ((histories[0]?.rounds.length ?? 0) + 1));
    const letter = columns(line.text, 4, 5).toUpperCase();
    if (letter === "") {
      return concerned.map(({ team }) => ({
        team: team.id,
        round,
        matchPoints: forMatch ?? 0,
        gamePoints: forGames ?? 0,
      }));
    }
    const outcome = IRREGULAR_OUTCOMES[letter];
    if (!outcome) throw lineError(line, { reason: "badAdjustmentLetter", text: excerpt(letter) });
    return concerned.flatMap(({ team, rounds }) =>
      rounds
        .filter((record) => record.outcome === outcome && (round === 0 || round === record.round))
        .map((record) => ({
          team: team.id,
          round: record.round,
          matchPoints: toTenths((forMatch ?? record.matchPoints) - record.matchPoints) / 10,
          gamePoints: toTenths((forGames ?? record.gamePoints) - record.gamePoints) / 10,
        })),
    );
  });
}
