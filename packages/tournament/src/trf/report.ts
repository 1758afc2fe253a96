import { playerHistories } from "../history.js";
import type { EventInfo, PlayerId, Tournament } from "../model.js";
import { gameScore, isUnfinished } from "../scoring.js";
import { formatTimeControl, parseTimeControl, type TimeControl, timeControlOf } from "../time-control.js";
import { isoDay, startDay } from "./dates.js";

/** An event's dates and clock as data. Days read like `2026-05-02`, and null is unknown. */
export interface Schedule {
  readonly start: string | null;
  readonly end: string | null;
  readonly rounds: readonly (string | null)[];
  readonly timeControl: TimeControl | null;
}

/** Record 222 has seconds: `moves/seconds+increment` for each period, joined by colons. */
function encodeClock(control: TimeControl): string {
  const increment = control.incrementSeconds > 0 ? `+${control.incrementSeconds}` : "";
  return [control, ...(control.later ?? [])]
    .map(({ moves, minutes }) => `${moves ? `${moves}/` : ""}${minutes * 60}${increment}`)
    .join(":");
}

function decodeClock(code: string): TimeControl | null {
  const parts = code.split(":").map((part) => /^(?:(\d+)\/)?(\d+)(?:\+(\d+))?$/.exec(part.trim()) ?? []);
  const periods = parts.map(([, moves, seconds]) => ({
    minutes: Number(seconds) / 60,
    ...(moves && { moves: Number(moves) }),
  }));
  return timeControlOf(periods, Number(parts.at(-1)?.[3] ?? 0));
}

/** Some programs write seconds in record 122 too. Hardly any game has three hours in one period. */
const LEAST_SECONDS = 180;

function clockOf({ timeControl = "", otherRecords = [] }: EventInfo): TimeControl | null {
  const coded = decodeClock(otherRecords.findLast((record) => record.startsWith("222 "))?.slice(4) ?? "");
  const inSeconds = decodeClock(timeControl);
  if (inSeconds && inSeconds.minutes * 60 >= LEAST_SECONDS) return coded ?? inSeconds;
  const written = parseTimeControl(timeControl);
  // Record 222 cannot hold a delay.
  return written?.delaySeconds ? written : (coded ?? written);
}

/** Reads the dates and the clock that a file gives as text. */
export function readSchedule(info: EventInfo): Schedule {
  const rounds = (info.roundDates ?? []).map((date) => isoDay(date) ?? null);
  return { start: startDay(info), end: isoDay(info.endDate) ?? null, rounds, timeControl: clockOf(info) };
}

function clockInfo(control: TimeControl, otherRecords: readonly string[] = []): EventInfo {
  const { minutes, moves, incrementSeconds, delaySeconds } = control;
  const isPlain = moves === undefined && !delaySeconds;
  // With its units, since a bare `180+2` is taken for seconds.
  const timeControl = isPlain ? `${minutes} min + ${incrementSeconds} sec` : formatTimeControl(control);
  const others = otherRecords.filter((record) => !record.startsWith("222 "));
  return { timeControl, otherRecords: delaySeconds ? others : [...others, `222 ${encodeClock(control)}`] };
}

/** `info` with these dates and this clock, in FIDE's forms. What the schedule lacks stays as it is. */
export function withSchedule(info: EventInfo, { start, end, rounds = [], timeControl }: Partial<Schedule>): EventInfo {
  const slashed = (day: string | null): string => day?.replaceAll("-", "/") ?? "";
  return {
    ...info,
    ...(start && { startDate: slashed(start) }),
    ...(end && { endDate: slashed(end) }),
    ...(rounds.some(Boolean) && { roundDates: rounds.map((day) => slashed(day).slice(2)) }),
    ...(timeControl && clockInfo(timeControl, info.otherRecords)),
  };
}

/** What a federation would ask for before it rates an event. Every list is empty for a complete report. */
export interface ReportGaps {
  readonly info: readonly ("city" | "federation" | "startDate" | "endDate" | "chiefArbiter" | "timeControl")[];
  /** The rounds without a date. */
  readonly roundDates: readonly number[];
  /** The rounds in which a game has no result. */
  readonly results: readonly number[];
  /** Those without a FIDE id, and those without a federation, of the players who have played a game. */
  readonly fideIds: readonly PlayerId[];
  readonly federations: readonly PlayerId[];
}

const NEEDED: ReportGaps["info"] = ["city", "federation", "startDate", "endDate", "chiefArbiter", "timeControl"];

/** Names what an event's TRF would lack as a rating report. */
export function reportGaps(tournament: Tournament): ReportGaps {
  const players = playerHistories(tournament)
    .filter(({ rounds }) => rounds.some(({ outcome }) => gameScore(outcome) !== null))
    .map(({ player }) => player);
  const { info, rounds } = tournament;
  return {
    info: NEEDED.filter((field) => !info[field]?.trim()),
    roundDates: rounds.flatMap((_, index) => (isoDay(info.roundDates?.[index]) ? [] : index + 1)),
    results: rounds.flatMap(({ boards }, index) =>
      boards.some(({ whiteResult }) => isUnfinished(whiteResult)) ? index + 1 : [],
    ),
    fideIds: players.filter(({ fideId }) => !Number(fideId)).map(({ id }) => id),
    federations: players.filter(({ federation }) => !federation).map(({ id }) => id),
  };
}
