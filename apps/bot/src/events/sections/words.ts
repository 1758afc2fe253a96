import type { ClubEvent, EntriesPreview } from "@rookery/club/events";
import { categoryName, type Say } from "@rookery/words";
import { lines, plain } from "../../discord/text.js";
import { someNames } from "../words/names.js";
import { sectionName } from "./buttons.js";

/** Who a section is for, where its name does not say so. */
export function boundsLine(say: Say, { section }: ClubEvent): string | false {
  return (
    section !== undefined &&
    section.bounds !== null &&
    ![section.bounds, categoryName(say, section.bounds)].includes(section.name) &&
    say("sections.bounds", { bounds: plain(categoryName(say, section.bounds)) })
  );
}

export function sectionHeading(say: Say, event: ClubEvent, count: number): string {
  return say("sections.heading", { name: plain(sectionName(event)), count });
}

export function sectionNames(say: Say, sections: readonly ClubEvent[]): string {
  return someNames(say, sections.map(sectionName));
}

/** How a previewed list is spread over the sections. */
export function splitText(say: Say, { split, list }: EntriesPreview): string | undefined {
  if (!split || list.split === false) return undefined;
  const { isNew, plans, places, outside } = split;
  if (plans[0]?.isQuad) return say("sections.splitQuads");
  const counts = plans.map(
    ({ name }) => `**${plain(name)}** (${places.filter((place) => place.name === name).length})`,
  );
  const values = { count: plans.length, sections: counts.join(", ") };
  return lines(
    say(isNew ? "sections.splitNew" : "sections.splitInto", values),
    outside.length > 0 && say("sections.outside", { names: someNames(say, outside) }),
  );
}
