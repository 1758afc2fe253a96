// Which prizes a group of tied players takes, and who shares them with whom (US Chess 32B).

/** One place's money. Lists of these are kept in order of value, highest first. */
export interface Cash {
  /** The index of its category. */
  readonly category: number;
  readonly place: number;
  readonly cents: number;
}

export interface Claimant {
  /** A bit for each category that the player belongs to. */
  readonly categories: number;
}

export interface Pool<Player> {
  readonly players: readonly Player[];
  readonly prizes: readonly Cash[];
}

export function sumOf(prizes: readonly Cash[]): number {
  return prizes.reduce((sum, { cents }) => sum + cents, 0);
}

function mayWin({ categories }: Claimant, { category }: Cash): boolean {
  return (categories & (1 << category)) !== 0;
}

/**
 * The most that these players can take with one prize each. From the largest down, a prize is taken if somebody is free
 * for it, or can be freed by passing theirs on to another.
 */
function bestPrizes(players: readonly Claimant[], prizes: readonly Cash[]): Cash[] {
  const held = new Map<Claimant, Cash>();
  // Those for whom no other place was found. That stays true until a prize is taken.
  const tried = new Set<Claimant>();
  function place(prize: Cash): boolean {
    const takers = players.filter((player) => mayWin(player, prize));
    const taker =
      takers.find((player) => !held.has(player)) ??
      takers.find((player) => !tried.has(player) && tried.add(player) && place(held.get(player) as Cash));
    if (taker) held.set(taker, prize);
    return taker !== undefined;
  }
  return prizes.filter((prize) => {
    if (held.size === players.length || !place(prize)) return false;
    tried.clear();
    return true;
  });
}

/** Each set of categories that some of these players have between them. */
function unionsOf(players: readonly Claimant[], open: number): Set<number> {
  const unions = new Set([0]);
  for (const own of new Set(players.map(({ categories }) => categories & open))) {
    for (const union of [...unions]) unions.add(union | own);
  }
  return unions;
}

/**
 * Tied players pool one prize each and share equally, unless some would do better with the prizes that only they can
 * win. So those whose categories yield the least for each are found first and share that, and the others go on with what
 * they add. No division is more equal, and nobody gets more than a prize that they could have won alone. Richest first.
 * Those `ahead` have been served already, so only what the tied add to their prizes is shared.
 */
export function poolsOf<Player extends Claimant>(
  tied: readonly Player[],
  prizes: readonly Cash[],
  ahead: readonly Player[] = [],
): Pool<Player>[] {
  const taken = bestPrizes([...ahead, ...tied], prizes);
  const open = taken.reduce((all, { category }) => all | (1 << category), 0);
  const pools: Pool<Player>[] = [];
  let [served, waiting] = [ahead, tied];
  while (waiting.length > 0) {
    const given = bestPrizes(served, taken);
    const added = (all: readonly Cash[]): Cash[] => all.filter((prize) => !given.includes(prize));
    let poorest: Pool<Player> = { players: waiting, prizes: added(taken) };
    for (const union of unionsOf(waiting, open)) {
      const players = waiting.filter(({ categories }) => (categories & open & ~union) === 0);
      const pool = { players, prizes: added(bestPrizes([...served, ...players], taken)) };
      const lead = sumOf(pool.prizes) * poorest.players.length - sumOf(poorest.prizes) * players.length;
      if (lead < 0 || (lead === 0 && players.length > poorest.players.length)) poorest = pool;
    }
    pools.unshift(poorest);
    served = [...served, ...poorest.players];
    waiting = waiting.filter((player) => !poorest.players.includes(player));
  }
  return pools;
}
