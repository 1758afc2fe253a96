import { searchName } from "../../members/names.js";
import type { Entry } from "./event.js";

/** The rating where that differs, and otherwise the order of sign-up among them, from 1. Neither is private. */
export type NamesakeMark = { readonly rating: number | null } | { readonly signedUp: number };

export interface MarkedName {
  readonly name: string;
  /** Set where another player has the same name. */
  readonly mark?: NamesakeMark | undefined;
}

type Namesake = Pick<Entry, "id" | "sequence" | "name" | "rating"> &
  Partial<Pick<Entry, "givenRating" | "startRating">>;

/** What tells apart the entries of one name, by id. `shown` is for where less than the whole name has room. */
export function namesakeMarks(
  entries: readonly Namesake[],
  shown: (name: string) => string = (name) => name,
): Map<string, NamesakeMark> {
  const byName = new Map<string, Namesake[]>();
  for (const entry of entries.toSorted((one, other) => one.sequence - other.sequence)) {
    const name = searchName(shown(entry.name));
    byName.set(name, [...(byName.get(name) ?? []), entry]);
  }
  const marks = new Map<string, NamesakeMark>();
  for (const namesakes of [...byName.values()].filter(({ length }) => length > 1)) {
    const ratingsDiffer = new Set(namesakes.map(ratingOf)).size === namesakes.length;
    for (const [index, entry] of namesakes.entries()) {
      marks.set(entry.id, ratingsDiffer ? { rating: ratingOf(entry) } : { signedUp: index + 1 });
    }
  }
  return marks;
}

function ratingOf({ rating, givenRating, startRating }: Namesake): number | null {
  return rating ?? givenRating ?? startRating ?? null;
}
