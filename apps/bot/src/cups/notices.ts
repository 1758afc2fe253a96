import { getCup } from "@rookery/club/events";
import type { NoticeHandlers } from "../discord/posts.js";
import { bold } from "../discord/text.js";
import { callDirectors } from "../events/server-members.js";
import { pickRow } from "./buttons.js";

export const cupNotices: NoticeHandlers<"event-match-ruling"> = {
  async "event-match-ruling"(bot, { eventId, matchId }): Promise<void> {
    const { services, scope, say, posts } = bot;
    const { event, entries, matches, bracket } = await getCup(services, scope, eventId);
    const key = `event-tie:${matchId}`;
    const match = matches.find(({ id }) => id === matchId);
    if (!match?.needsRuling) {
      await posts.rewrite(key, say("cup.settled"));
      // Should it be level again after another play-off, the directors are called anew.
      return posts.forget(key);
    }
    const sides = entries.filter(({ id }) => id === match.home || id === match.away);
    const [one = "", other = ""] = sides.map(({ name }) => bold(name));
    const tie = bracket.find(({ round, number }) => round === match.round && number === match.number);
    const content =
      tie?.state === "level"
        ? say("cup.inEvent", { event: bold(event.name), words: say("cup.level", { one, other }) })
        : say("cup.needsPick", { event: bold(event.name), one, other });
    await callDirectors(bot, event, key, { content, rows: [pickRow(say, matchId, sides)] });
  },
};
