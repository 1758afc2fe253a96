import { checkDirector } from "@rookery/club/clubs";
import { nameMatcher } from "@rookery/club/name-search";
import { type Competition, listSeries, searchCompetitions } from "@rookery/club/series";
import type { Say } from "@rookery/words";
import { type Choice, type Option, optional, text } from "../discord/commands.js";
import type { Phrase } from "../discord/text.js";

export function namedChoices(all: readonly { id: string; name: string }[], typed: string): Choice[] {
  const matches = nameMatcher(typed);
  return all.filter(({ name }) => matches(name)).map(({ id, name }) => ({ name, value: id }));
}

export function seriesOption(description: Phrase, directing: boolean): Option<string | undefined> {
  return optional(
    text(description, {
      async complete({ services, actor }, typed): Promise<Choice[]> {
        if (directing) await checkDirector(services, actor);
        return namedChoices(await listSeries(services, actor), typed);
      },
    }),
  );
}

export function competitionChoice(say: Say, { id, name, state }: Competition): Choice {
  return { name: `${name} (${say("series.state", { state })})`, value: id };
}

/** An event of any kind, for a director. */
export function competitionOption(description: Phrase): Option<string> {
  return text(description, {
    complete: async ({ services, actor, say }, typed) =>
      (await searchCompetitions(services, actor, typed)).map((each) => competitionChoice(say, each)),
  });
}
