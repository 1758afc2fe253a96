import { zoneLabel } from "@rookery/club/clubs";
import type { RecurrenceState, Schedule } from "@rookery/club/recurring";
import type { Say } from "@rookery/words";
import { bold, dotted, lines, plain, timestamp } from "../discord/text.js";

/** For a day of the calendar, such as 2027-03-05, which is the same in every zone. */
export function calendarDayText(say: Say, day: string): string {
  return say.date(Date.parse(day), { dateStyle: "medium", timeZone: "UTC" });
}

export function scheduleText(say: Say, { zone, from, hour, minute, repeats }: Schedule): string {
  const values = {
    weekday: new Date(from).toLocaleDateString(say.locale, { weekday: "long", timeZone: "UTC" }),
    time: [hour, minute].map((part) => String(part).padStart(2, "0")).join(":"),
    zone: plain(zoneLabel(zone)),
  };
  return "weeks" in repeats
    ? say("recurring.weekly", { ...values, weeks: repeats.weeks })
    : say("recurring.monthly", { ...values, nth: String(repeats.ofMonth) });
}

/** What members may know: when it is, and what comes next. */
export function recurrenceSummary(say: Say, { recurrence, latest, next, days, seriesName }: RecurrenceState): string {
  const { schedule, stopped } = recurrence;
  const skipped = days
    .filter(({ day }) => recurrence.skipped.includes(day))
    .map(({ day }) => calendarDayText(say, day));
  return lines(
    schedule && `🔁 ${scheduleText(say, schedule)}`,
    dotted(
      say("recurring.latest", { event: bold(latest.name), state: latest.state }),
      latest.state === "open" && latest.start !== null && timestamp(latest.start, "f"),
    ),
    next && say("recurring.next", { start: timestamp(next.start, "f"), opens: timestamp(next.opensAt, "D") }),
    stopped && say("recurring.stopped"),
    skipped.length > 0 && say("recurring.skipped", { days: skipped.join(" · ") }),
    seriesName && say("recurring.feeds", { series: bold(seriesName) }),
  );
}
