import { checkSize } from "../check.js";
import { TournamentError } from "../error.js";
import type {
  Adjustment,
  Edition,
  EventInfo,
  PlayerId,
  PointSystem,
  RequestedBye,
  RequestedByeKind,
  Tournament,
} from "../model.js";
import { isUnfinished, pointsFor, toTenths } from "../scoring.js";
import { bakuOfFile } from "./baku.js";
import { teamListTest } from "./carried.js";
import { startDay } from "./dates.js";
import { recognizeSystem } from "./event-type.js";
import { type Line, lineError, type Warn } from "./lines.js";
import { describeProblem } from "./problems.js";
import {
  lastRecord,
  readEventType,
  readInfo,
  readInitialColor,
  readPlannedRounds,
  readTiebreaks,
  recordValue,
} from "./read-headers.js";
import { enterListedByes, readAdjustments, readKeepApart, readVirtualPoints } from "./read-lists.js";
import { countPairedRounds, fillBlankByes, readSheet, type Sheet } from "./read-outcomes.js";
import { type PlayerRecord, readPlayer } from "./read-player.js";
import { readPointSystem } from "./read-points.js";
import { readRounds, type Sheets } from "./read-rounds.js";

function readPlayers(lines: readonly Line[], warn: Warn): PlayerRecord[] {
  const records = new Map<number, PlayerRecord>();
  for (const line of lines) {
    if (line.code !== "001") continue;
    const record = readPlayer(line, warn);
    const { startNumber } = record.player;
    const earlier = records.get(startNumber);
    if (earlier)
      throw lineError(line, { reason: "startNumberTaken", player: startNumber, otherLine: earlier.line.number });
    records.set(startNumber, record);
  }
  const count = lastRecord(lines, "062");
  const announced = Number.parseInt(recordValue(count), 10);
  if (records.size === 0 && announced !== 0) {
    throw new TournamentError("bad-trf", describeProblem({ reason: "notTrf" }), { reason: "notTrf" });
  }
  if (count && announced > 0 && announced !== records.size) {
    warn(count, { reason: "otherPlayerCount", announced, listed: records.size });
  }
  return [...records.values()].sort((a, b) => a.player.startNumber - b.player.startNumber);
}

/** Programs differ on whether the points column holds adjustments, announced byes, and a round still being played. */
function checkPoints(
  sheets: Sheets,
  pairedRounds: number,
  system: PointSystem,
  adjustments: readonly Adjustment[],
  warn: Warn,
): void {
  const adjusted = new Map<PlayerId, number>();
  for (const { player, round, points } of adjustments) {
    if (round <= pairedRounds) adjusted.set(player, (adjusted.get(player) ?? 0) + toTenths(points));
  }
  const isUnderWay = [...sheets.values()].some((sheet) => isUnfinished(sheet.outcomes[pairedRounds - 1] ?? "absent"));
  function tenthsAfter(sheet: Sheet, rounds: number): number {
    let total = 0;
    for (let index = 0; index < rounds; index++)
      total += toTenths(pointsFor(sheet.outcomes[index] ?? "absent", system));
    return total;
  }
  for (const sheet of sheets.values()) {
    if (sheet.points === null) continue;
    const written = toTenths(sheet.points);
    const adjustment = adjusted.get(sheet.player.id) ?? 0;
    const totals = [pairedRounds, pairedRounds + 1, pairedRounds - Number(isUnderWay)].map((n) =>
      tenthsAfter(sheet, n),
    );
    if (totals.some((total) => written === total || written === total + adjustment)) continue;
    const earned = tenthsAfter(sheet, pairedRounds) + adjustment;
    if (written > earned && fillBlankByes(sheet, written - earned, system, warn)) continue;
    warn(sheet.line, { reason: "otherPoints", written: sheet.points, earned: earned / 10 });
  }
}

function requestedByes(sheets: Sheets, pairedRounds: number): RequestedBye[] {
  return [...sheets.values()].flatMap(({ player, outcomes }) =>
    outcomes.flatMap((outcome, index) =>
      index < pairedRounds || outcome === "absent"
        ? []
        : [{ player: player.id, round: index + 1, kind: outcome as RequestedByeKind }],
    ),
  );
}

/** The tie-break rules of August 2024 held until March 2026. */
function editionOf(info: EventInfo): Edition {
  const day = startDay(info);
  return day !== null && day >= "2024-08-01" && day < "2026-03-01" ? 2024 : 2026;
}

/** The event as the standard records give it, with start numbers for ids. At least `leastRounds` count as paired. */
export function readRecords(allLines: readonly Line[], leastRounds: number, warn: Warn): Tournament {
  const namesTeams = teamListTest(allLines.map((line) => line.text));
  const lines = allLines.filter((line) => !namesTeams(line.text));
  const records = readPlayers(lines, warn);
  const players = records.map((record) => record.player);
  const pointSystem = readPointSystem(lines, warn);
  const pairedRounds = Math.max(countPairedRounds(records), leastRounds);
  checkSize(players.length, pairedRounds);
  const sheets = new Map(
    records.map((record) => [record.player.startNumber, readSheet(record, pairedRounds, pointSystem, warn)]),
  );
  enterListedByes(lines, sheets, pairedRounds);
  const adjustments = readAdjustments(lines, sheets, pointSystem);
  checkPoints(sheets, pairedRounds, pointSystem, adjustments, warn);
  const rounds = readRounds(sheets, pairedRounds, pointSystem, warn);
  const plannedRounds = readPlannedRounds(lines, pairedRounds, warn);

  const type = readEventType(lines, warn);
  const virtual = readVirtualPoints(lines, sheets);
  const isBaku = !virtual && type?.code.endsWith("_BAKU");
  if (type && isBaku && (plannedRounds === null || pointSystem.win !== 2 * pointSystem.draw || pointSystem.loss)) {
    throw lineError(type.line, { reason: "badBaku" });
  }
  const info = readInfo(allLines, warn);
  return {
    version: 1,
    name: recordValue(lastRecord(lines, "012")),
    system: type?.system ?? recognizeSystem(players, rounds, plannedRounds, recordValue(lastRecord(lines, "092"))),
    plannedRounds,
    initialColor: readInitialColor(lines, rounds),
    pointSystem,
    acceleration: virtual ? { kind: "explicit", points: virtual } : isBaku ? bakuOfFile(players, rounds) : null,
    keepApart: readKeepApart(lines, sheets),
    tiebreaks: readTiebreaks(lines, warn),
    edition: editionOf(info),
    lots: null,
    players,
    rounds,
    requestedByes: requestedByes(sheets, pairedRounds),
    adjustments,
    info: { ...info, ...(type?.isForeign && { foreignType: type.code }) },
  };
}
