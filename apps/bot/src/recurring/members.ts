import { ClubError } from "@rookery/club";
import { getRecurrence, listRecurrences } from "@rookery/club/recurring";
import type { Handlers } from "../discord/actions.js";
import { command } from "../discord/commands.js";
import { toRole } from "../discord/members.js";
import { button, type Message } from "../discord/message.js";
import type { NoticeHandlers } from "../discord/posts.js";
import { bold, clip, lines, plain, timestamp } from "../discord/text.js";
import { findRole, NOTIFY } from "./role.js";
import { recurrenceSummary, scheduleText } from "./words.js";

/** Their fields and buttons fit one message. */
const MOST_LISTED = 10;

export const recurringNotices: NoticeHandlers<"recurrence-post"> = {
  async "recurrence-post"(bot, { recurrenceId, eventId }): Promise<void> {
    const { services, scope, say, posts } = bot;
    const { recurrence, latest } = await getRecurrence(services, scope, recurrenceId);
    const { schedule, roleId } = recurrence;
    const role = findRole(bot, roleId);
    // Without a role to notify, the sign-up post says it all.
    if (!role || !schedule || latest.id !== eventId || latest.state !== "open" || latest.start === null) return;
    const content = lines(
      say("recurring.post", { event: bold(latest.name), start: timestamp(latest.start, "R") }),
      `-# ${scheduleText(say, schedule)}`,
    );
    const buttons = [button(NOTIFY({ recurring: recurrenceId, wanted: "yes" }), say("recurring.notifyButton"))];
    const message = await toRole(bot, role.id, latest.channelId, { content, buttons });
    await posts.send(`recurrence-post:${eventId}`, latest.channelId, message);
  },
};

export const recurringListHandlers: Handlers = [
  command({
    name: "recurring list",
    description: "recurring.listCommand",
    async run({ services, actor, say }): Promise<Message> {
      const all = await listRecurrences(services, actor);
      if (all.length === 0) throw new ClubError("none-created", { what: "recurring" });
      const listed = all.toSorted((one, other) => Number(one.stopped) - Number(other.stopped)).slice(0, MOST_LISTED);
      const fields = [];
      for (const { id, name } of listed) {
        fields.push({ name: plain(name), value: recurrenceSummary(say, await getRecurrence(services, actor, id)) });
      }
      const rows = listed.map(({ id, name, roleId, stopped }) => [
        roleId !== null &&
          !stopped &&
          button(NOTIFY({ recurring: id, wanted: "yes" }), say("recurring.notifyOfButton", { name: clip(name, 40) })),
      ]);
      return { embeds: [{ fields }], rows };
    },
  }),
];
