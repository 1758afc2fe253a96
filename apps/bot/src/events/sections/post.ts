import type { Parent } from "@rookery/club/events";
import type { Say } from "@rookery/words";
import type { APIButtonComponent, APIEmbedField } from "discord.js";
import type { Message } from "../../discord/message.js";
import { clip, fitted, lines } from "../../discord/text.js";
import { entrantsOf, signUpPost } from "../posts/sign-up.js";
import { prizeLine } from "../prizes/list.js";
import { formatLine } from "../words/settings.js";
import { boundsLine, sectionHeading } from "./words.js";

/** What the sections' fields may take of a message's 6,000 characters. */
const ROOM = 4200;

/** The one sign-up post, which lists the players section by section if there are any. */
export function wholePost(say: Say, parent: Parent, links: readonly APIButtonComponent[]): Message {
  const { whole: event, sections } = parent;
  const post = signUpPost(say, { event, entries: sections.flatMap(({ entries }) => entries) }, links);
  const [embed] = post.embeds ?? [];
  if (!event.section || !embed) return post;
  const usualFormat = formatLine(say, event.settings, event.round > 0);
  const room = Math.min(1000, Math.floor(ROOM / sections.length));
  const fields = sections.map((list): APIEmbedField => {
    const format = formatLine(say, list.event.settings, list.event.round > 0);
    const terms = clip(
      lines(
        list.event.state === "canceled" && say("signUp.canceled"),
        boundsLine(say, list.event),
        format !== usualFormat && format,
        prizeLine(say, list.event.settings),
      ),
      Math.floor(room / 2),
    );
    const names = entrantsOf(say, list);
    const players = fitted(say, names, room - terms.length, names.length, " · ") || say("signUp.empty");
    return { name: sectionHeading(say, list.event, names.length), value: lines(terms || false, players) };
  });
  const rule = event.state === "open" && say(event.section.isQuad ? "sections.quadRule" : "sections.joinRule");
  return { ...post, embeds: [{ ...embed, description: lines(embed.description, rule), fields }] };
}
