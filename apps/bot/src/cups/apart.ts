import type { ClubEvent, Desk } from "@rookery/club/events";
import type { Say } from "@rookery/words";
import { fitted } from "../discord/text.js";
import { namesOf } from "../events/words/names.js";
import { isCup } from "./settings.js";

/** How much of the keep-apart groups a cup can honor. Only directors may read this and the next. */
export function apartRule(say: Say, { settings, groups, round }: ClubEvent): string | undefined {
  if (!isCup(settings) || groups.length === 0) return undefined;
  return say(round > 0 ? "cup.apart-fixed" : settings.drawn ? "cup.apart-drawn" : "cup.apart-seeded");
}

/** Before the start the rule, and then the open games within a group. */
export function apartNote(say: Say, { event, entries, open }: Desk): string | undefined {
  if (!isCup(event.settings) || event.round === 0) return apartRule(say, event);
  const nameOf = namesOf(say, entries);
  const ties = open
    .filter(({ white, black }) =>
      event.groups.some(({ players }) => players.includes(white) && players.includes(black)),
    )
    .map(({ white, black }) => say("cup.versus", { one: nameOf(white), other: nameOf(black) }));
  return ties.length > 0 ? say("cup.apartMeet", { ties: fitted(say, ties, 400, ties.length, ", ") }) : undefined;
}
