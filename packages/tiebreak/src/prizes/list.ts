import { check, TiebreakError } from "../error.js";
import { type Category, EVERYONE, labelKey, parseCategory } from "./category.js";

/** What one place in a category wins. */
export interface Prize {
  /** 0 for a trophy alone. */
  readonly cents: number;
  /** As it was written, such as `trophy` or `gold medal`. */
  readonly trophy: string | null;
}

/** The prizes that one kind of player can win. */
export interface PrizeCategory extends Category {
  /** As it was written, or null for the places of the whole field. */
  readonly name: string | null;
  /** First place first. */
  readonly prizes: readonly Prize[];
}

/** An event's prizes. */
export interface PrizeList {
  /** The sign or code that was written beside the amounts, or empty. */
  readonly currency: string;
  /** The places of the whole field first. */
  readonly categories: readonly PrizeCategory[];
}

/** The `details` of a `bad-prizes` error: what is wrong, and the part of the text where. */
export interface PrizeProblem {
  readonly problem: keyof typeof PROBLEMS;
  readonly text: string;
}

/** Sharing a tie tries each set of categories, so their number bounds the work. */
const MOST_CATEGORIES = 12;
const MOST_PRIZES = 100;
const LONGEST_TEXT = 1000;

const PROBLEMS = {
  empty: 'A prize is missing. Write a list such as "300,200,100; U1600: 50,25".',
  prize: 'That is no prize. Write an amount such as 1500 or 12.50, a trophy or medal, or anything else in "quotes".',
  rising: "A lower place would win more than a higher one. Commas part the prizes, so write 1500 or 12.50 without one.",
  category: "That is no category. Write one such as U1600, 1400-1599, 1800+, unrated or junior.",
  repeated: "That category comes twice.",
  currency: "The amounts are in more than one currency.",
  "too-many": `A list has at most ${MOST_CATEGORIES} categories, ${MOST_PRIZES} prizes and ${LONGEST_TEXT} characters.`,
} as const;

function refuse(problem: PrizeProblem["problem"], written: string): never {
  const text = written.trim().slice(0, 60);
  throw new TiebreakError("bad-prizes", `In the prizes, at "${text}": ${PROBLEMS[problem]}`, { problem, text });
}

const AMOUNT = /^(\p{Sc}|[A-Z]{3})? ?(0|[1-9]\d{0,7})(?:\.(\d\d?))? ?(\p{Sc}|[A-Z]{3})?$/u;
const TROPHY = /^(?:\p{L}+ )*(?:trophy|medal|cup|plaque|shield|book|certificate|voucher)$/iu;
const QUOTED = /^["“]([^"“”]{1,40})["”]$/;

/** `300`, `trophy` or `300 + trophy`. It adds the currency that it finds to `currencies`. */
function readPrize(text: string, context: string, currencies: Set<string>): Prize {
  if (text.trim() === "") refuse("empty", context);
  let cents: number | undefined;
  let trophy: string | undefined;
  for (const part of text.split("+").map((each) => each.trim())) {
    const [, before, whole, fraction = "", after] = AMOUNT.exec(part) ?? [];
    const thing = QUOTED.exec(part)?.[1] ?? TROPHY.exec(part)?.[0];
    if (whole !== undefined && cents === undefined) cents = Number(whole + fraction.padEnd(2, "0"));
    else if (thing !== undefined && trophy === undefined) trophy = thing;
    // In "1,000" the comma was meant for the thousands.
    else refuse(/^0\d+$/.test(part) ? "rising" : "prize", /^0\d+$/.test(part) ? context : text);
    for (const currency of [before, after]) if (currency) currencies.add(currency);
  }
  return { cents: cents ?? 0, trophy: trophy ?? null };
}

function readCategory(text: string, currencies: Set<string>): PrizeCategory {
  const colon = text.indexOf(":");
  const name = text.slice(0, Math.max(0, colon)).trim();
  const category = colon < 0 ? EVERYONE : (parseCategory(name) ?? refuse("category", name || text));
  const prizes = text
    .slice(colon + 1)
    .split(",")
    .map((each) => readPrize(each, text, currencies));
  if (prizes.some(({ cents }, place) => cents > (prizes[place - 1]?.cents ?? cents))) refuse("rising", text);
  return { ...category, name: category === EVERYONE ? null : name, prizes };
}

/**
 * Reads prizes as people write them: `300,200,100; U1600: 50,25; junior: 20 + trophy, medal`.
 * @throws TiebreakError `bad-prizes`, with a `PrizeProblem` for its details
 */
export function parsePrizes(text: string): PrizeList {
  check.that(typeof text === "string", "prizes", text, "text");
  if (text.length > LONGEST_TEXT) refuse("too-many", text);
  const currencies = new Set<string>();
  const parts = text.split(/[;\n]/).filter((part) => part.trim() !== "");
  const categories = parts.map((part) => readCategory(part.replace(/\s+/g, " "), currencies));
  if (categories.length === 0) refuse("empty", text);
  if (currencies.size > 1) refuse("currency", [...currencies].join(", "));
  if (categories.length > MOST_CATEGORIES || categories.flatMap(({ prizes }) => prizes).length > MOST_PRIZES)
    refuse("too-many", text);
  const keys = categories.map(({ least, most, unrated, labels }) =>
    [least, most, unrated, labels.map(labelKey)].join(),
  );
  const again = keys.findIndex((key, index) => keys.indexOf(key) < index);
  if (again >= 0) refuse("repeated", parts[again] ?? "");
  categories.sort((one, other) => Number(other.name === null) - Number(one.name === null));
  return { currency: [...currencies].join(), categories };
}
