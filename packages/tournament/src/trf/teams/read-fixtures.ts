import { type ByeKind, MAX_ROUNDS, type Result } from "../../model.js";
import { excerpt, type Line, lineError, type Warn, wholeNumber, words } from "../lines.js";
import { REQUESTED_BYE_LETTERS } from "../read-outcomes.js";
import { playerNumbers, type Squad, type Squads, squadOf } from "./read-squads.js";

/** What the team records say of one round. The players' own lines add the rest. */
export interface Fixtures {
  readonly opponents: Map<Squad, Squad>;
  /** Record 300. An empty board is 0. */
  readonly lineups: Map<Squad, { readonly line: Line; readonly players: readonly number[] }>;
  /** Record 330, under each of its teams. */
  readonly forfeits: Map<Squad, { readonly line: Line; readonly isWhite: boolean; readonly result: Result }>;
  readonly byes: Map<Squad, { readonly line: Line; readonly kind: ByeKind }>;
  /** The byes in record 802, which repeats the other records. They count where no other says anything of the team. */
  readonly summarizedByes: Map<Squad, ByeKind>;
}

export function noFixtures(): Fixtures {
  return { opponents: new Map(), lineups: new Map(), forfeits: new Map(), byes: new Map(), summarizedByes: new Map() };
}

/** Notes that two teams meet, which `line` says. */
export function meet({ opponents }: Fixtures, round: number, line: Line, one: Squad, two: Squad): void {
  if (one === two) throw lineError(line, { reason: "ownTeamOpponent", round, team: one.number });
  for (const [team, opponent] of [
    [one, two],
    [two, one],
  ] as const) {
    const other = opponents.get(team) ?? opponent;
    if (other !== opponent) {
      const teams = { team: team.number, opponent: opponent.number, other: other.number };
      throw lineError(line, { reason: "twoOpponents", round, ...teams });
    }
    opponents.set(team, opponent);
  }
}

/** Record 320 has a column of four for each round, which may be blank. */
function pairingByeCells(line: Line): string[] {
  const cells = line.text.slice(13).match(/.{1,4}/g) ?? [];
  return cells.every((cell) => /^ +\d*$/.test(cell)) ? cells.map((cell) => cell.trim()) : words(line).slice(2);
}

const SUMMARY_BYES: Readonly<Record<string, ByeKind>> = { PAB: "pairing-bye", FPB: "full-bye", HPB: "half-bye" };
/** Where round 1 begins in record 802, from 0, and the width of a round. */
const SUMMARY = { start: 27, width: 13 } as const;

/** Records 240, 300, 320, 330 and 802, by round. */
export function readFixtures(lines: readonly Line[], squads: Squads, warn: Warn): Map<number, Fixtures> {
  const rounds = new Map<number, Fixtures>();
  function inRound(line: Line, word: string | undefined): [number, Fixtures] {
    const round = wholeNumber(line, word, "badRound", 1, MAX_ROUNDS);
    const fixtures = rounds.get(round) ?? noFixtures();
    rounds.set(round, fixtures);
    return [round, fixtures];
  }
  function checkRepeat(line: Line, earlier: { readonly line: Line } | undefined): void {
    if (!earlier || earlier.line.text === line.text) return;
    const [here, there] = [`"${excerpt(line.text)}"`, `"${excerpt(earlier.line.text)}"`];
    throw lineError(line, { reason: "recordsDisagree", here, there, otherLine: earlier.line.number });
  }
  function giveBye(line: Line, roundText: string | undefined, teamText: string, kind: ByeKind): void {
    if (/^0*$/.test(teamText)) return;
    const [round, { byes }] = inRound(line, roundText);
    const squad = squadOf(line, teamText, squads);
    const kinds = new Set([kind, byes.get(squad)?.kind ?? kind]);
    const clash = { round, team: squad.number };
    if (kinds.size > 1 && !kinds.has("pairing-bye")) throw lineError(line, { reason: "byeAndMatch", ...clash });
    // FIDE's own sample file has this.
    if (kinds.size > 1) warn(line, { reason: "pairingByeHolds", ...clash });
    byes.set(squad, { line, kind: kinds.has("pairing-bye") ? "pairing-bye" : kind });
  }
  function readLineup(line: Line): void {
    const [roundText, team, opponent, ...members] = words(line);
    const [round, fixtures] = inRound(line, roundText);
    const squad = squadOf(line, team, squads);
    // A team on a bye may hand in a line-up too, which changes nothing.
    if (/^0+$/.test(opponent ?? "")) return;
    meet(fixtures, round, line, squad, squadOf(line, opponent, squads));
    checkRepeat(line, fixtures.lineups.get(squad));
    const players = playerNumbers(line, members.join(" "));
    players.forEach((player, board) => {
      if (player === 0) return;
      if (!squad.members.includes(player)) throw lineError(line, { reason: "notInSquad", player, team: squad.number });
      if (players.indexOf(player) < board) throw lineError(line, { reason: "onTwoBoards", player, round });
    });
    fixtures.lineups.set(squad, { line, players });
  }
  function readForfeit(line: Line): void {
    const [signs = "", roundText, whiteText, blackText] = words(line);
    if (!["+-", "-+", "--"].includes(signs)) throw lineError(line, { reason: "badForfeit", text: excerpt(signs) });
    const [round, fixtures] = inRound(line, roundText);
    const teams = [squadOf(line, whiteText, squads), squadOf(line, blackText, squads)] as const;
    meet(fixtures, round, line, ...teams);
    teams.forEach((team, side) => {
      checkRepeat(line, fixtures.forfeits.get(team));
      const result = signs[side] === "+" ? "forfeit-win" : "forfeit-loss";
      fixtures.forfeits.set(team, { line, isWhite: side === 0, result });
    });
  }
  function readSummary(line: Line): void {
    const squad = squads.get(Number(words(line)[0]));
    for (const { 0: sign, index } of line.text.slice(SUMMARY.start).matchAll(/[A-Z]{3}/g)) {
      const kind = SUMMARY_BYES[sign];
      if (squad && kind) inRound(line, `${Math.floor(index / SUMMARY.width) + 1}`)[1].summarizedByes.set(squad, kind);
    }
  }

  for (const line of lines) {
    if (line.code === "300") readLineup(line);
    else if (line.code === "802") readSummary(line);
    else if (line.code === "330") readForfeit(line);
    else if (line.code === "320") {
      for (const [past, team] of pairingByeCells(line).entries()) giveBye(line, `${past + 1}`, team, "pairing-bye");
    } else if (line.code === "240") {
      const [letter = "", round, ...teams] = words(line);
      const kind = REQUESTED_BYE_LETTERS[letter.toUpperCase()];
      if (!kind) throw lineError(line, { reason: "badByeLetter", text: excerpt(letter) });
      for (const team of teams) giveBye(line, round, team, kind);
    }
  }
  return rounds;
}
