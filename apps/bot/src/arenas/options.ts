import { ARENA_LIMITS, searchArenas } from "@rookery/club/arenas";
import { checkDirector } from "@rookery/club/clubs";
import { type Choice, integer, type Option, optional, text } from "../discord/commands.js";
import type { Phrase } from "../discord/text.js";

export function arenaOption(directing: boolean): Option<string | undefined> {
  return optional(
    text("arena.arenaOption", {
      async complete({ services, actor, say }, typed): Promise<Choice[]> {
        if (directing) await checkDirector(services, actor);
        const found = await searchArenas(services, actor, typed);
        return found.map(({ id, name, state }) => ({ name: `${name} (${say("series.state", { state })})`, value: id }));
      },
    }),
  );
}

export function minutesOption(description: Phrase): Option<number | undefined> {
  return optional(integer(description, { min: ARENA_LIMITS.shortestMinutes, max: ARENA_LIMITS.longestMinutes }));
}
