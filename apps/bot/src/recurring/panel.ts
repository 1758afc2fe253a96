import { checkDirector } from "@rookery/club/clubs";
import { getRecurrence, type RecurrenceState } from "@rookery/club/recurring";
import type { Say } from "@rookery/words";
import { typistOf } from "@rookery/words";
import { ARENA_DESK } from "../arenas/buttons.js";
import { type ActionId, actionId } from "../discord/actions.js";
import type { Choice } from "../discord/commands.js";
import type { Context } from "../discord/context.js";
import { button, footer, linkButton, type Message, menu } from "../discord/message.js";
import { roleGivingLink } from "../discord/permissions.js";
import { excerpt, lines, plain, roleMention } from "../discord/text.js";
import { SETTINGS } from "../events/buttons.js";
import { zoneButton } from "../events/director/zone.js";
import { findRole } from "./role.js";
import { calendarDayText, recurrenceSummary } from "./words.js";

export const ASK_ZONE: ActionId<"recurring"> = actionId("recur-zone", "recurring");
/** What is picked is a day, after `+` to skip it or `-` to bring it back. */
export const PICK_DAY: ActionId<"recurring"> = actionId("recur-day", "recurring");
export const CONFIRM_SKIP: ActionId<"recurring" | "day"> = actionId("recur-skip", "recurring", "day");
export const STOP: ActionId<"recurring" | "stopped"> = actionId("recur-stop", "recurring", "stopped");
export const CLEAR: ActionId<"recurring" | "setting"> = actionId("recur-clear", "recurring", "setting");

export async function directedRecurrence(
  { services, actor }: Context,
  which: string | undefined,
): Promise<RecurrenceState> {
  await checkDirector(services, actor);
  return getRecurrence(services, actor, which);
}

export function dayChoices(say: Say, { days }: RecurrenceState): Choice[] {
  return days.map(({ day }) => ({ name: calendarDayText(say, day), value: day }));
}

/** `feedback` is what has just happened. */
export async function recurrencePanel(
  context: Context,
  which: string | undefined,
  feedback: string = "",
): Promise<Message> {
  const { say } = context;
  const state = await directedRecurrence(context, which);
  const { id, name, schedule, when, roleId, seriesId, skipped, stopped } = state.recurrence;
  const role = findRole(context, roleId);
  const description = lines(
    !schedule && say("recurring.zoneNeeded", { typed: excerpt(typistOf(say.locale).ownTime(when)) }),
    recurrenceSummary(say, state),
    role && say("recurring.notifies", { role: roleMention(role.id) }),
    role && !role.editable && `⚠️ ${say("recurring.cannotGiveRole", { role: roleMention(role.id) })}`,
  );
  const days = dayChoices(say, state).map(({ name: day, value }) =>
    skipped.includes(value)
      ? { label: say("recurring.unskipChoice", { day }), value: `-${value}` }
      : { label: say("recurring.skipChoice", { day }), value: `+${value}` },
  );
  const ids = { recurring: id };
  const { latest } = state;
  const isAdjustable = latest.state === "open" || latest.state === "running";
  const settingsId = { event: SETTINGS({ event: latest.id }), arena: ARENA_DESK({ arena: latest.id }) }[latest.kind];
  return {
    content: feedback,
    embeds: [{ title: plain(name), description, ...footer(say("recurring.inherits")) }],
    rows: [
      [
        !schedule && zoneButton(say, ASK_ZONE(ids)),
        role?.guild.members.me?.permissions.has("ManageRoles") === false &&
          linkButton(roleGivingLink(role.client.application.id, role.guild.id), say("recurring.allowRolesButton")),
      ],
      [menu(PICK_DAY(ids), say("recurring.pickSkip"), days)],
      [
        roleId !== null && button(CLEAR({ ...ids, setting: "role" }), say("recurring.clearRoleButton")),
        seriesId !== null && button(CLEAR({ ...ids, setting: "series" }), say("recurring.clearSeriesButton")),
      ],
      [
        isAdjustable && button(settingsId, say("recurring.eventSettingsButton")),
        button(
          STOP({ ...ids, stopped: stopped ? 0 : 1 }),
          say(stopped ? "recurring.resumeButton" : "recurring.stopButton"),
        ),
      ],
    ],
  };
}
