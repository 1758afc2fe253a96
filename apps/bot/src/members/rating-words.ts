import {
  OFFICIAL_KINDS,
  type OfficialRatings,
  RATING_LISTS,
  type RatingList,
  type RatingMove,
} from "@rookery/club/ratings";
import type { Say } from "@rookery/words";
import { choice, type Option, optional } from "../discord/commands.js";
import { dotted, type Phrase, plain, signed } from "../discord/text.js";

export function listOption(description: Phrase): Option<RatingList | undefined> {
  const lists = RATING_LISTS.map((value) => ({ value, name: `ratingLists.${value}` as const }));
  return optional(choice(description, lists));
}

/** "FIDE 2000 · National 1950", or empty. */
export function officialText(say: Say, official: OfficialRatings): string {
  return dotted(
    ...OFFICIAL_KINDS.map((kind) => {
      const rating = official[kind];
      return rating !== undefined && say("ratings.official", { kind: say(`officialKinds.${kind}`), rating });
    }),
  );
}

/** What a game did to its players' ratings, who are in the order of `moves`. Empty for one that is not rated. */
export function movesLine(say: Say, names: readonly string[], moves: readonly (RatingMove | undefined)[]): string {
  const [first] = moves;
  const each = moves.map((move, index) => {
    const name = plain(names[index] ?? "");
    return move !== undefined && say("ratings.move", { ...move, name, change: signed(move.change) });
  });
  return first ? say("ratings.moves", { list: first.list, moves: dotted(...each) }) : "";
}
