import { ClubError, type Services } from "@rookery/club";
import { clubLanguage } from "@rookery/club/clubs";
import { speaker, type TypedKind, type Typist, typistOf } from "@rookery/words";
import { LRUCache } from "lru-cache";
import type { Context } from "./context.js";

const REMEMBERED_MEMBERS = 10_000;

/** By account. A message carries no locale, so its author's is known only from their last command or tap. */
const lastLocales: WeakMap<Services, LRUCache<string, string>> = new WeakMap();

export function noteLocale({ services, actor, say }: Context): void {
  const locales = lastLocales.get(services) ?? new LRUCache({ max: REMEMBERED_MEMBERS });
  lastLocales.set(services, locales.set(actor.accountId, say.locale));
}

export function isLocaleKnown({ services, actor }: Context): boolean {
  return lastLocales.get(services)?.has(actor.accountId) ?? false;
}

/** The member's language decides. The club's is read too, since many keep Discord in English. */
export async function typistFor({ services, actor, say }: Context): Promise<Typist> {
  const own = lastLocales.get(services)?.get(actor.accountId) ?? say.locale;
  return typistOf(own, speaker(await clubLanguage(services, actor)).locale);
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
