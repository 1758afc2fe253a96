import { ARENAS } from "../arenas/as-competition.js";
import { ClubError } from "../errors.js";
import { EVENTS } from "../events/as-competition.js";
import { searchName } from "../members/names.js";
import type { Actor, Services } from "../services.js";
import type { View } from "../transaction.js";
import type { Competition, CompetitionKey, CompetitionKind } from "./competition.js";
import type { CompetitionKindName } from "./kind-names.js";

const KINDS: Readonly<Record<CompetitionKindName, CompetitionKind>> = { event: EVENTS, arena: ARENAS };

export function kindOf({ kind }: Pick<CompetitionKey, "kind">): CompetitionKind {
  return KINDS[kind];
}

export function describeCompetition(view: View, key: CompetitionKey): Promise<Competition> {
  return kindOf(key).describe(view, key.id);
}

/** By id or name, of any kind. A whole name comes before a part of one. */
export async function resolveCompetition(view: View, typed: string): Promise<Competition> {
  let partly: Competition | undefined;
  for (const kind of Object.values(KINDS)) {
    const found = await kind.find(view, typed);
    if (found && (found.id === typed || searchName(found.name) === searchName(typed))) return found;
    partly ??= found;
  }
  if (partly) return partly;
  throw new ClubError("unknown-event", { typed });
}

/** For directors. Newest first. */
export async function searchCompetitions(services: Services, actor: Actor, typed: string): Promise<Competition[]> {
  const found = await Promise.all(Object.values(KINDS).map((kind) => kind.search(services, actor, typed)));
  return found.flat().sort((one, other) => other.date - one.date);
}
