import {
  type Adjustment,
  type KeepApart,
  MAX_PLAYER_ROUNDS,
  MAX_PLAYERS,
  MAX_ROUNDS,
  type PointSystem,
  type RequestedByeKind,
  type VirtualPoints,
} from "../model.js";
import { toTenths, worthOf } from "../scoring.js";
import { columns, excerpt, type Line, lineError, pointValue, wholeNumber, words } from "./lines.js";
import { REQUESTED_BYE_LETTERS, type Sheet } from "./read-outcomes.js";
import { irregularKind, isGeneralRule } from "./read-points.js";
import type { Sheets } from "./read-rounds.js";

// The records that list players. Skipping a malformed one would give a wrong round that looks right, so each is an error.

function sheetOf(line: Line, word: string | undefined, sheets: Sheets): Sheet {
  const sheet = sheets.get(wholeNumber(line, word, "badStartNumber", 1, MAX_PLAYERS));
  if (sheet) return sheet;
  throw lineError(line, { reason: "unknownPlayer", record: line.code, player: Number(word) });
}

function listed(line: Line, numbers: readonly string[], sheets: Sheets): Sheet[] {
  return [...new Set(numbers.filter((word) => !/^0+$/.test(word)).map((word) => sheetOf(line, word, sheets)))];
}

function roundOf(line: Line, word: string | undefined, least = 1): number {
  return wholeNumber(line, word, "badRound", least, MAX_ROUNDS);
}

/** A few short lines can stand for millions of entries. */
export function entryCounter(): (line: Line, entries: number) => void {
  let total = 0;
  return (line, entries) => {
    total += entries;
    if (total > MAX_PLAYER_ROUNDS) throw lineError(line, { reason: "listsTooLong", record: line.code });
  };
}

/** Takes a 260 record's rounds off the front of its values. Blanks mean all rounds, and a lone round means only that. */
export function takeRounds(line: Line, values: string[]): [first: number, last: number] {
  if (line.code !== "260" || columns(line.text, 4, 12) === "") return [1, MAX_ROUNDS];
  const first = roundOf(line, values.shift(), 0);
  const last = columns(line.text, 8, 12) === "" ? first : roundOf(line, values.shift(), 0);
  if (last !== 0 && last < first) throw lineError(line, { reason: "backwardRounds", first, last });
  return [first || 1, last || MAX_ROUNDS];
}

/** Records 260 and XXP. */
export function readKeepApart(lines: readonly Line[], sheets: Sheets): KeepApart[] {
  return lines.flatMap((line): KeepApart[] => {
    if (line.code !== "260" && line.code !== "XXP") return [];
    const values = words(line);
    if (values.length === 0) return [];
    const [firstRound, lastRound] = takeRounds(line, values);
    const players = listed(line, values, sheets).map((sheet) => sheet.player.id);
    if (players.length < 2) throw lineError(line, { reason: "tooFewKeptApart", record: line.code });
    return [
      {
        players,
        strength: "hard",
        ...(firstRound > 1 && { firstRound }),
        ...(lastRound < MAX_ROUNDS && { lastRound }),
      },
    ];
  });
}

/** Records 250 and XXA; null when the file has neither. Where two overlap, the later one holds. */
export function readVirtualPoints(lines: readonly Line[], sheets: Sheets): VirtualPoints[] | null {
  const records = lines.filter((line) => (line.code === "250" || line.code === "XXA") && line.text.length > 3);
  const entries = new Map<number, VirtualPoints>();
  const count = entryCounter();
  function give(number: number, round: number, points: number): void {
    if (sheets.has(number)) entries.set(round * (MAX_PLAYERS + 1) + number, { player: String(number), round, points });
  }
  for (const line of records) {
    const values = words(line);
    if (line.code === "XXA") {
      const number = Number(sheetOf(line, values[0], sheets).player.id);
      // In its proper columns a round may be left blank; typed by hand, the values just follow one another.
      const cells = line.text.slice(8, 13 + 5 * MAX_ROUNDS).match(/.{1,5}/g) ?? [];
      const inColumns = columns(line.text, 4, 8) === values[0] && cells.every((cell) => /^ +\S* *$/.test(cell));
      const texts = inColumns ? cells.map((cell) => cell.trim() || "0") : values.slice(1);
      if (texts.length > MAX_ROUNDS) throw lineError(line, { reason: "tooManyRounds", most: MAX_ROUNDS });
      count(line, texts.length);
      for (const [index, text] of texts.entries()) give(number, index + 1, pointValue(line, text));
      continue;
    }
    if (values.length !== 5 && values.length !== 6) {
      throw lineError(line, { reason: "badAcceleration" });
    }
    const [pointsText, from, to, top, bottom] = values.slice(-5);
    const points = pointValue(line, pointsText);
    const firstRound = roundOf(line, from);
    const lastRound = roundOf(line, to, firstRound);
    const first = wholeNumber(line, top, "badFirstPlayer", 1, MAX_PLAYERS);
    const last = wholeNumber(line, bottom, "badLastPlayer", first, MAX_PLAYERS);
    count(line, (lastRound - firstRound + 1) * (last - first + 1));
    for (let round = firstRound; round <= lastRound; round++) {
      for (let number = first; number <= last; number++) give(number, round, points);
    }
  }
  return records.length > 0 ? [...entries.values()].filter((entry) => entry.points !== 0) : null;
}

/** Enters the byes of records 240 and XXZ on the players' sheets. */
export function enterListedByes(lines: readonly Line[], sheets: Sheets, pairedRounds: number): void {
  function enter(line: Line, sheet: Sheet, round: number, kind: RequestedByeKind): void {
    const cell = sheet.cells[round - 1];
    const written = sheet.outcomes[round - 1];
    const isBlank = !cell || (!cell.opponent && !cell.result);
    if (isBlank || (written === "pairing-bye" && cell.result === "+" && kind === "full-bye")) {
      while (sheet.outcomes.length < round) sheet.outcomes.push("absent");
      // XXZ says only that a player is left out, and so yields to a bye that says for how much.
      if (line.code === "240" || sheet.outcomes[round - 1] === "absent") sheet.outcomes[round - 1] = kind;
    } else if (line.code === "240" && written !== kind) {
      const bye = { player: sheet.player.id, kind, round };
      throw lineError(line, { reason: "otherBye", ...bye, otherLine: sheet.line.number });
    }
  }
  for (const line of lines) {
    if (line.code === "XXZ") {
      for (const sheet of listed(line, words(line), sheets)) enter(line, sheet, pairedRounds + 1, "zero-bye");
    } else if (line.code === "240" && line.text.length > 3) {
      const [letter = "", round, ...numbers] = words(line);
      const kind = REQUESTED_BYE_LETTERS[letter.toUpperCase()];
      if (!kind) throw lineError(line, { reason: "badByeLetter", text: excerpt(letter) });
      const byeRound = roundOf(line, round);
      for (const sheet of listed(line, numbers, sheets)) enter(line, sheet, byeRound, kind);
    }
  }
}

/** Record 299: a bonus or penalty, or other points for some players' results of one kind. */
export function readAdjustments(lines: readonly Line[], sheets: Sheets, system: PointSystem): Adjustment[] {
  const count = entryCounter();
  return lines.flatMap((line) => {
    if (line.code !== "299" || line.text.length === 3 || isGeneralRule(line)) return [];
    if (columns(line.text, 18, 19) || columns(line.text, 23, 23)) {
      throw lineError(line, { reason: "badAdjustment" });
    }
    const points = pointValue(line, columns(line.text, 12, 17), -99.9);
    const round = roundOf(line, columns(line.text, 20, 22) || "0", 0);
    const named = listed(line, words(line, 23), sheets);
    const concerned = named.length > 0 ? named : [...sheets.values()];
    count(line, concerned.length);
    if (columns(line.text, 4, 6) === "") return concerned.map(({ player }) => ({ player: player.id, round, points }));

    const kind = irregularKind(line);
    const difference = toTenths(points - system[kind]) / 10;
    return concerned.flatMap(({ player, outcomes }) => {
      count(line, outcomes.length);
      return outcomes.flatMap((outcome, index) =>
        worthOf(outcome) === kind && (round === 0 || round === index + 1)
          ? [{ player: player.id, round: index + 1, points: difference }]
          : [],
      );
    });
  });
}
