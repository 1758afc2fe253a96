import { ClubError } from "../errors.js";
import { nameMatcher } from "../members/name-search.js";
import { searchName } from "../members/names.js";

export type NamedKind = "series" | "recurring" | "arena";

interface Named {
  readonly id: string;
  readonly name: string;
}

/** The series, recurrence or arena that a command means: by id, by name or part of one, or without a word the only one. */
export function pickNamed<Item extends Named>(what: NamedKind, all: readonly Item[], typed: string | undefined): Item {
  if (all.length === 0) throw new ClubError("none-created", { what });
  const exact = all.filter(({ id, name }) => id === typed || searchName(name) === searchName(typed ?? ""));
  const matches = nameMatcher(typed ?? "");
  const [first, ...others] = exact.length > 0 ? exact : all.filter(({ name }) => matches(name));
  if (!first) throw new ClubError("unknown-name", { what, typed: typed ?? "" });
  if (others.length === 0) return first;
  throw new ClubError("which-named", { what, choices: [first, ...others].map(({ id, name }) => ({ id, name })) });
}

/** Two of one name could not be told apart, and the second is most often a command that was sent twice. */
export function requireFreeName(what: NamedKind, all: readonly Named[], { id, name }: Named): void {
  if (all.some((other) => other.id !== id && searchName(other.name) === searchName(name))) {
    throw new ClubError("name-taken", { what, name });
  }
}
