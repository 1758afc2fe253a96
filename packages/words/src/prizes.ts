import type { Award, CashPrize, PrizePlace, PrizeProblem, Prizes, Trophy } from "@rookery/tiebreak";
import { categoryName } from "./labels.js";
import type { Say } from "./say.js";

// Categories, trophies and currencies are a director's own text, and go in as they are.

/** Without decimals where it is whole. */
export function money(say: Say, { currency }: Pick<Prizes, "currency">, cents: number): string {
  const digits = cents % 100 === 0 ? 0 : 2;
  const decimals = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  if (currency.length === 3) return `${(cents / 100).toLocaleString(say.locale, decimals)} ${currency}`;
  // Any sign goes where the language puts the euro's.
  const inEuros = (cents / 100).toLocaleString(say.locale, { style: "currency", currency: "EUR", ...decimals });
  return inEuros.replace("€", () => currency).trim();
}

function placeText(say: Say, { category, place }: PrizePlace): string {
  if (category === null) return say("prizes.place", { place });
  return say("prizes.placeInCategory", { place, category: categoryName(say, category) });
}

function prizeText(say: Say, prizes: Prizes, prize: CashPrize | Trophy): string {
  const place = placeText(say, prize);
  if ("name" in prize) return say("prizes.trophyWon", { trophy: prize.name, place, isUndecided: prize.isUndecided });
  return say("prizes.cash", { place, amount: money(say, prizes, prize.cents) });
}

/** What a player takes home: "150 + trophy". */
export function describeWinnings(say: Say, prizes: Prizes, { cents, trophy }: Award): string {
  return [cents > 0 && money(say, prizes, cents), trophy?.name].filter(Boolean).join(" + ");
}

/** The arithmetic of one award, a step to a line. Those who shared a pool have the same first line. */
export function explainAward(say: Say, prizes: Prizes, { cents, pool, byTiebreak, trophy }: Award): string[] {
  const amount = (value: number): string => money(say, prizes, value);
  const steps: string[] = [];
  const share = pool ? amount(pool.cents / pool.players.length) : "";
  const parts = pool?.prizes.map((prize) => prizeText(say, prizes, prize)) ?? [];
  if (pool?.players.length === 1) steps.push(...pool.prizes.map((prize) => placeText(say, prize)));
  else if (pool && parts.length > 0) {
    const sum = { count: parts.length, prizes: parts.join(" + "), sum: amount(pool.cents) };
    steps.push(
      say("prizes.pool", {
        ...sum,
        players: pool.players.length,
        share,
        isExact: pool.cents % pool.players.length === 0,
      }),
    );
  }
  if (byTiebreak !== null)
    steps.push(say("prizes.hort", { byTiebreak: amount(byTiebreak), share, amount: amount(cents) }));
  if (trophy) steps.push(prizeText(say, prizes, trophy));
  return steps;
}

/** The rule that was followed, and what was not given out. */
export function prizeNotes(say: Say, prizes: Prizes): string[] {
  const left = prizes.unawarded.map((prize) => prizeText(say, prizes, prize));
  return [
    ...(prizes.awards.some(({ pool }) => pool) ? [say(`prizes.rule-${prizes.share}`)] : []),
    ...(left.length > 0 ? [say("prizes.unawarded", { prizes: left.join(", ") })] : []),
  ];
}

export function describePrizeProblem(say: Say, { problem, text }: PrizeProblem): string {
  return say(`prizeProblems.${problem}`, { text });
}
