import { searchTeams } from "@rookery/club/events";
import { type Choice, type Option, text } from "../discord/commands.js";
import type { Phrase } from "../discord/text.js";
import { anyEventHere } from "../events/options.js";

/** Enough for a full squad with ratings. */
export const LONGEST_LIST = 3000;

/** A captain is offered only their own teams. */
export function teamOption(description: Phrase, audience: "members" | "captains" | "directors"): Option<string> {
  return text(description, {
    maxLength: 64,
    async complete(context, typed, others): Promise<Choice[]> {
      const { id: eventId } = await anyEventHere(context, others.event, audience === "directors");
      const search = { eventId, typed, ledOnly: audience === "captains" };
      return (await searchTeams(context.services, context.actor, search)).map(({ id, name }) => ({ name, value: id }));
    },
  });
}
