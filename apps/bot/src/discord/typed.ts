import { ClubError } from "@rookery/club";
import { type TypedKind, type Typist, typistOf } from "@rookery/words";
import type { Context } from "./context.js";

export async function typistFor({ say }: Context): Promise<Typist> {
  return typistOf(say.locale);
}

export type Kinds<Typed> = { readonly [Name in keyof Typed]?: TypedKind | undefined };

/** Hands `use` the values with those of a kind in English. A refusal quotes them as the member wrote them. */
export async function inEnglish<Typed extends object, Result>(
  context: Context,
  typed: Typed,
  kinds: Kinds<NoInfer<Typed>>,
  use: (english: Typed) => Promise<Result>,
): Promise<Result> {
  if (!Object.values(kinds).some(Boolean)) return use(typed);
  const typist = await typistFor(context);
  const written = new Map<unknown, string>();
  const entries = Object.entries(typed).map(([name, value]) => {
    const kind = kinds[name as keyof Typed];
    if (!kind || typeof value !== "string") return [name, value];
    const english = typist.inEnglish(kind, value);
    written.set(english, value);
    return [name, english];
  });
  try {
    return await use(Object.fromEntries(entries));
  } catch (error) {
    const original = error instanceof ClubError && "typed" in error.details && written.get(error.details.typed);
    throw original ? new ClubError(error.code, { ...error.details, typed: original }) : error;
  }
}
