import { bakuGroup } from "../acceleration.js";
import type { Acceleration, Player, Round } from "../model.js";

/** Whether round 1 kept the group to itself, but for the one who is left over in an odd group. */
function wasPairedApart(group: readonly Player[], { boards }: Round): boolean {
  const ids = new Set(group.map(({ id }) => id));
  return boards.filter(({ white, black }) => ids.has(white) !== ids.has(black)).length <= 1;
}

/**
 * Baku acceleration for a file that only names it. The group was cut from the start list of round 1 (C.04.7), so late
 * entries do not count. A file shows those like players who asked for a bye in round 1; only its pairings tell them apart.
 */
export function bakuOfFile(players: readonly Player[], [first]: readonly Round[]): Acceleration {
  if (!first) return { kind: "baku" };
  const seated = new Set(first.boards.flatMap(({ white, black }) => [white, black]));
  const byes = new Map(first.byes.map(({ player, kind }) => [player, kind]));
  const startLists = [
    players.filter(({ id }) => seated.has(id) || byes.get(id) === "pairing-bye"),
    players.filter(({ id }) => seated.has(id) || (byes.get(id) ?? "zero-bye") !== "zero-bye"),
    players,
  ];
  const groups = startLists.map((list) => bakuGroup(list, undefined));
  const last = (groups.find((group) => wasPairedApart(group, first)) ?? groups[0])?.at(-1);
  return { kind: "baku", ...(last && { lastPlayer: last.id }) };
}
