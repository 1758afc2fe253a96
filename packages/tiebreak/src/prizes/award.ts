import type { Player, PlayerId } from "@rookery/tournament";
import { check } from "../error.js";
import type { StandingsRow } from "../standings.js";
import { inCategory } from "./category.js";
import { type PrizeList, parsePrizes } from "./list.js";
import { type Cash, type Claimant, type Pool, poolsOf, sumOf } from "./pools.js";

/** How players on equal points divide their money: equally, by Hort's system, or by tie-break. */
export const PRIZE_SHARES = ["equal", "hort", "none"] as const;

/** One of `PRIZE_SHARES`. */
export type PrizeShare = (typeof PRIZE_SHARES)[number];

/** For `awardPrizes`. */
export interface PrizeOptions {
  /** By default `equal`. */
  readonly share?: PrizeShare | undefined;
  /** By player. */
  readonly labels?: Readonly<Record<PlayerId, readonly string[]>> | undefined;
}

/** A place in a category of the list. */
export interface PrizePlace {
  /** The category's name, or null for the whole field. */
  readonly category: string | null;
  /** From 1. */
  readonly place: number;
}

/** The money of one place. */
export interface CashPrize extends PrizePlace {
  readonly cents: number;
}

/** What is not money, and so cannot be shared. */
export interface Trophy extends PrizePlace {
  readonly name: string;
  /** No tie-break parts its holder from another who could have it, so a lot or a play-off has to confirm it. */
  readonly isUndecided: boolean;
}

/** Prizes that were added up, and the players who divided them. A prize that one player won alone is a pool too. */
export interface PrizePool {
  readonly players: readonly PlayerId[];
  readonly prizes: readonly CashPrize[];
  readonly cents: number;
}

/** What one player wins. */
export interface Award {
  readonly player: Player;
  readonly rank: number;
  readonly points: number;
  readonly cents: number;
  /** Null for a player who wins only a trophy. */
  readonly pool: PrizePool | null;
  /** In a tie under Hort: what the tie-break alone would give, in cents. The award is half of it and half a share. */
  readonly byTiebreak: number | null;
  readonly trophy: Trophy | null;
}

/** Who wins what. It is plain data. */
export interface Prizes {
  readonly currency: string;
  readonly share: PrizeShare;
  /** In the order of the standings, without those who win nothing. */
  readonly awards: readonly Award[];
  /** The prizes for which nobody was left. */
  readonly unawarded: readonly (CashPrize | Trophy)[];
}

interface Finisher extends Claimant {
  readonly row: StandingsRow;
}

interface Winnings extends Pick<Award, "byTiebreak"> {
  readonly pool: Pool<Finisher>;
  /** With its fraction, until the cents are dealt out. */
  cents: number;
}

/** Far below any fraction of a cent that a tie can give, and above the error of dividing. */
const EPSILON = 1e-5;

/** Neighbors who are level by this measure. */
function tiesOf(finishers: readonly Finisher[], measure: "points" | "rank"): Finisher[][] {
  const ties: Finisher[][] = [];
  for (const finisher of finishers) {
    const tie = ties.at(-1);
    if (tie?.[0]?.row[measure] === finisher.row[measure]) tie.push(finisher);
    else ties.push([finisher]);
  }
  return ties;
}

function equalShares(
  tied: readonly Finisher[],
  prizes: readonly Cash[],
  ahead: readonly Finisher[] = [],
): Map<Finisher, Winnings> {
  const shares = new Map<Finisher, Winnings>();
  for (const pool of poolsOf(tied, prizes, ahead)) {
    const cents = sumOf(pool.prizes) / pool.players.length;
    for (const player of pool.players) shares.set(player, { pool, cents, byTiebreak: null });
  }
  return shares;
}

/**
 * Half of the equal share, and half of the player's own prize: the one that they add to the pool when the tied come in
 * the order of the tie-break. Those whom no tie-break parts share theirs.
 */
function applyHort(tied: readonly Finisher[], shares: Map<Finisher, Winnings>, pooled: readonly Cash[]): void {
  const ahead: Finisher[] = [];
  let left = sumOf(pooled);
  for (const level of tiesOf(tied, "rank")) {
    for (const [player, { cents: byTiebreak }] of equalShares(level, left > EPSILON ? pooled : [], ahead)) {
      left -= byTiebreak;
      const share = shares.get(player);
      if (!share || (share.pool.players.length === 1 && share.cents === byTiebreak)) continue;
      shares.set(player, { ...share, cents: (share.cents + byTiebreak) / 2, byTiebreak });
    }
    ahead.push(...level);
  }
}

/** Rounds the shares down, and gives the cents that are left over to the best placed of those who lost a fraction. */
function roundToCents(shares: readonly Winnings[], total: number): void {
  const short = shares.filter(({ cents }) => Math.abs(cents - Math.round(cents)) > EPSILON);
  for (const share of shares) share.cents = Math.floor(share.cents + EPSILON);
  const over = total - shares.reduce((sum, { cents }) => sum + cents, 0);
  for (const share of short.slice(0, over)) share.cents++;
}

/** Each tie, from the top, takes the most that it can of what is left. */
function shareCash(finishers: readonly Finisher[], cash: readonly Cash[], share: PrizeShare): Map<Finisher, Winnings> {
  const winnings = new Map<Finisher, Winnings>();
  let left = cash;
  for (const tied of tiesOf(finishers, share === "none" ? "rank" : "points")) {
    const shares = equalShares(tied, left);
    const pools = [...new Set([...shares.values()].map(({ pool }) => pool))];
    const pooled = left.filter((prize) => pools.some(({ prizes }) => prizes.includes(prize)));
    if (pooled.length === 0) continue;
    if (share === "hort") applyHort(tied, shares, pooled);
    for (const { players, prizes } of share === "hort" ? [{ players: tied, prizes: pooled }] : pools) {
      const inOrder = players.flatMap((player) => shares.get(player) ?? []);
      roundToCents(inOrder, sumOf(prizes));
    }
    for (const [player, won] of shares) if (won.cents > 0) winnings.set(player, won);
    left = left.filter((prize) => !pooled.includes(prize));
  }
  return winnings;
}

/** One a player, by tie-break: the places of the whole field first, and then the categories in the list's order. */
function giveTrophies(
  finishers: readonly Finisher[],
  { categories }: PrizeList,
): { won: Map<Finisher, Trophy>; left: Trophy[] } {
  const [won, left] = [new Map<Finisher, Trophy>(), [] as Trophy[]];
  for (const [index, { name: category, prizes }] of categories.entries()) {
    for (const [place, { trophy: name }] of prizes.entries()) {
      if (name === null) continue;
      const [winner, next] = finishers.filter((each) => each.categories & (1 << index) && !won.has(each));
      const isUndecided = next !== undefined && next.row.rank === winner?.row.rank;
      const trophy = { category, place: place + 1, name, isUndecided };
      if (winner) won.set(winner, trophy);
      else left.push(trophy);
    }
  }
  return { won, left };
}

/**
 * Gives out prizes by the standings' rows: at most one cash prize or share of a pool to each player, in whole cents, and
 * one trophy. `list` is text for `parsePrizes`. Classes go by the rating that the player has in the event.
 * @throws TiebreakError `bad-prizes`, `bad-option`
 */
export function awardPrizes(rows: readonly StandingsRow[], list: string, options: PrizeOptions = {}): Prizes {
  check.list("rows", rows);
  check.keys("options", options, ["share", "labels"]);
  const { share = "equal", labels = {} } = options;
  check.choice("share", share, PRIZE_SHARES);
  check.object("labels", labels);
  const parsed = parsePrizes(list);
  const { currency, categories } = parsed;
  const labelsById = new Map(Object.entries(labels));
  const finishers = rows
    .filter(({ leftEarly }) => !leftEarly)
    .map((row): Finisher => {
      const player = { rating: row.player.rating, labels: labelsById.get(row.player.id) ?? [] };
      check.list(`labels.${row.player.id}`, player.labels);
      const bits = categories.map((category, index) => (inCategory(category, player) ? 1 << index : 0));
      return { row, categories: bits.reduce((all, bit) => all | bit) };
    });
  // Of two equal prizes the earlier in the list is taken, which leaves a class's prize for its next player.
  const cash = categories
    .flatMap(({ prizes }, category) => prizes.map(({ cents }, place) => ({ category, place: place + 1, cents })))
    .filter(({ cents }) => cents > 0)
    .sort((one, other) => other.cents - one.cents);
  const winnings = shareCash(finishers, cash, share);
  const trophies = giveTrophies(finishers, parsed);

  const named = (prize: Cash): CashPrize => ({ ...prize, category: categories[prize.category]?.name ?? null });
  const awards = finishers.flatMap((finisher): Award | [] => {
    const { player, rank, points } = finisher.row;
    const [won, trophy = null] = [winnings.get(finisher), trophies.won.get(finisher)];
    if (!won && !trophy) return [];
    const pool = won && {
      players: won.pool.players.map(({ row }) => row.player.id),
      prizes: won.pool.prizes.map(named),
      cents: sumOf(won.pool.prizes),
    };
    const { cents = 0, byTiebreak = null } = won ?? {};
    return { player, rank, points, cents, pool: pool ?? null, byTiebreak, trophy };
  });
  const paid = new Set([...winnings.values()].flatMap(({ pool }) => pool.prizes));
  const unawarded = [...cash.filter((prize) => !paid.has(prize)).map(named), ...trophies.left];
  return { currency, share, awards, unawarded };
}
