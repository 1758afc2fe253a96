import { parseTimeControl, readSchedule, type Tournament } from "@rookery/tournament";
import { DateTime } from "luxon";
import { ClubError, type Refusals } from "../../errors.js";
import type { Actor, Services } from "../../services.js";
import { asDirector } from "../commit.js";
import { type ClubEvent, LIVE } from "../model/event.js";
import { detailsOfFile, LONGEST_DETAIL, MOST_ARBITERS, type ReportDetails } from "../model/report.js";
import { daysOf, type EventDays } from "../queries/report.js";
import { saveEvent, sectionsOf } from "../store/events.js";

/** As a director types them. An empty text removes a detail, and one that is left out stays. */
export type TypedReport = {
  readonly [Field in "city" | "federation" | "arbiters" | "dates" | "timeControl"]?: string | undefined;
};

function refuse(field: Refusals["bad-report-detail"]["field"], typed: string, rounds: number = 0): never {
  throw new ClubError("bad-report-detail", { field, typed, rounds });
}

function oneLine(typed: string): string {
  const line = typed.replace(/[\p{Cc}\s]+/gu, " ").trim();
  return line.length > LONGEST_DETAIL ? refuse("length", typed) : line;
}

/** The days as the form shows them: one for an event of one day, and otherwise one for each round. */
export function datesText({ rounds }: EventDays): string {
  if (rounds.includes(null)) return "";
  return new Set(rounds).size === 1 ? (rounds[0] ?? "") : rounds.join(", ");
}

function parseDates(typed: string, rounds: number): string[] {
  const days = (typed.match(/[^\s,;]+/g) ?? []).map(
    (word) => DateTime.fromFormat(word.replace(/[/.]/g, "-"), "yyyy-M-d").toISODate() ?? refuse("dates", typed, rounds),
  );
  const isInOrder = days.every((day, index) => day >= (days[index - 1] ?? ""));
  if (!isInOrder || (days.length > 1 && days.length !== rounds)) refuse("dates", typed, rounds);
  return days.length === 1 ? Array.from({ length: rounds }, () => days[0] as string) : days;
}

function parseDetails({ city, federation, arbiters, timeControl }: TypedReport): ReportDetails {
  if (federation && !/^[a-z]{3}$/i.test(federation)) refuse("federation", federation);
  if (timeControl && !parseTimeControl(timeControl)) refuse("timeControl", timeControl);
  const names = arbiters?.split(";").map(oneLine).filter(Boolean);
  if (names && names.length > MOST_ARBITERS) refuse("length", arbiters ?? "");
  return {
    ...(city !== undefined && { city: oneLine(city) }),
    ...(federation !== undefined && { federation: federation.toUpperCase() }),
    ...(names && { arbiters: names }),
    ...(timeControl !== undefined && { timeControl: oneLine(timeControl) }),
  };
}

/** For all of an event's sections. Also for a finished event, which is when most reports are made. No post shows these, so none changes. */
export function setReportDetails(
  services: Services,
  actor: Actor,
  eventId: string,
  typed: TypedReport,
): Promise<ClubEvent> {
  return asDirector(services, actor, eventId, [...LIVE, "finished"], async (tx, event) => {
    const details = parseDetails(typed);
    const isRedated = typed.dates && typed.dates !== datesText(await daysOf(tx, event));
    const roundDays = isRedated && parseDates(typed.dates ?? "", event.round);
    for (const section of await sectionsOf(tx, event)) {
      const report = { ...section.report, ...details };
      const { start: _start, end: _end, ...undated } = report;
      // A section with other rounds has other dates.
      section.report = roundDays && section.round === event.round ? { ...undated, roundDays } : report;
      await tx.log("report-set", section.id);
      await saveEvent(tx, section);
    }
    return event;
  });
}

/** Takes from a TRF what the event lacks. The dates in a file that began here were only worked out, and go on being so. */
export function adoptReport(event: ClubEvent, { info, rounds }: Tournament, isOwn: boolean): void {
  const { start, end, roundDays, ...undated } = detailsOfFile(info, rounds.length);
  const dates = { ...(start && { start }), ...(end && { end }), ...(roundDays && { roundDays }) };
  const given = Object.entries(event.report ?? {}).filter(([, value]) => value?.length);
  event.report = { ...undated, ...(!isOwn && event.round === 0 && dates), ...Object.fromEntries(given) };
  const { timeControl } = readSchedule(info);
  // At any other venue the clock would begin to decide games.
  if (timeControl && event.round === 0 && !event.settings.clock && event.settings.venue === "board")
    event.settings = { ...event.settings, clock: { kind: "clock", ...timeControl } };
}
