import { zoneLabel } from "@rookery/club/clubs";
import type { RecurrenceRefusals } from "@rookery/club/recurring";
import type { Wording } from "../discord/errors.js";
import { button } from "../discord/message.js";
import { bold, excerpt, plain } from "../discord/text.js";
import { CONFIRM_SKIP } from "./panel.js";
import { calendarDayText } from "./words.js";

export const recurringRefusals: Wording<RecurrenceRefusals> = {
  "bad-schedule": ({ typed }, say) => say("recurring.badSchedule", { typed: excerpt(typed) }),
  "hour-not-every-week": ({ day, zone, isSkipped }, say) =>
    say("recurring.hourNotEveryWeek", { day: calendarDayText(say, day), zone: plain(zoneLabel(zone)), isSkipped }),
  "not-a-scheduled-day": ({ typed }, say) => say("recurring.notAScheduledDay", { typed: excerpt(typed) }),
  "no-schedule-yet": (_details, say) => say("recurring.noScheduleYet"),
  "confirm-skip": ({ recurrenceId, day, name, players }, say) => ({
    content: say("recurring.confirmSkip", { event: bold(name), players }),
    buttons: [button(CONFIRM_SKIP({ recurring: recurrenceId, day }), say("recurring.confirmSkipButton"), "danger")],
  }),
};
