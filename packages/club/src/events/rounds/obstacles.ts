import { ClubError, type Refusals } from "../../errors.js";
import type { Obstacle } from "../contract.js";
import type { Entry } from "../model/event.js";

/** The entries that an obstacle refers to. */
function entriesIn(obstacle: Obstacle): readonly string[] {
  switch (obstacle.kind) {
    case "too-few":
    case "teams":
      return [];
    case "twins":
      return obstacle.twins.flatMap(({ member, listed }) => [member.id, listed.id]);
    case "flags":
      return obstacle.flags.flatMap(({ players }) => players);
    case "impasse": {
      const { players, available, blocks } = obstacle.impasse;
      return [...players, ...available, ...blocks.flatMap(({ player, opponents }) => [player, ...opponents])];
    }
  }
}

/** The refusal of a round that needs a director's decision, with the names of those it concerns. */
export function blockedBy(
  obstacle: Obstacle,
  entries: readonly Entry[],
  attempt: Omit<Refusals["pairing-blocked"], "obstacle" | "names">,
): ClubError {
  const involved = new Set(entriesIn(obstacle));
  const names = Object.fromEntries(entries.filter(({ id }) => involved.has(id)).map(({ id, name }) => [id, name]));
  return new ClubError("pairing-blocked", { ...attempt, obstacle, names });
}
