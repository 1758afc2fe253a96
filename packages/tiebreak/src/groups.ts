/** Parts items into groups of equal key, highest key first. Each group keeps the items' order. */
export function groupsByKey<Item>(items: readonly Item[], key: (item: Item) => number): Item[][] {
  const groups = new Map<number, Item[]>();
  for (const item of items) {
    const value = key(item);
    const group = groups.get(value);
    if (group) group.push(item);
    else groups.set(value, [item]);
  }
  return [...groups.keys()].sort((a, b) => b - a).map((value) => groups.get(value) ?? []);
}

/** Items with their places, by keys that are compared in turn, highest first. Equal items share the best place. */
export function rankedBy<Item>(
  items: readonly Item[],
  keysOf: (item: Item) => readonly number[],
): { item: Item; rank: number }[] {
  let groups = items.length > 0 ? [items] : [];
  for (const place of items[0] === undefined ? [] : keysOf(items[0]).keys()) {
    groups = groups.flatMap((group) => groupsByKey(group, (item) => keysOf(item)[place] ?? 0));
  }
  const ranked: { item: Item; rank: number }[] = [];
  for (const group of groups) {
    const rank = ranked.length + 1;
    for (const item of group) ranked.push({ item, rank });
  }
  return ranked;
}
