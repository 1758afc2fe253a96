import { federationsAgree } from "./federation.js";
import { addTo, agree, looseNameKey, nameKey } from "./identity.js";
import type { RosterPlayer, Warn } from "./model.js";
import type { Entry } from "./table/entries.js";
import type { Trait } from "./table/headings.js";

const IDS = ["fideId", "nationalId", "memberId"] as const;
/** Among more namesakes than this, only the latest and those with the same id are compared, so the work stays linear. */
const NAMESAKES_COMPARED = 100;
/** One player's rating moves, or is remembered wrongly, by less than this between two entries. */
const WIDEST_RATING_GAP = 200;

/** Dates agree in any order of their parts, and a year agrees with a date in it. */
function sameBirth(a: string, b: string): boolean {
  const parts = (date: string): number[] =>
    (date.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1 $2 $3").match(/\d+/g) ?? []).map(Number).filter(Boolean);
  const [shorter = [], longer = []] = [parts(a), parts(b)].sort((x, y) => x.length - y.length);
  return shorter.length === longer.length
    ? `${shorter.sort()}` === `${longer.sort()}`
    : shorter.every((part) => longer.includes(part));
}

function traitsAgree(a: Entry, b: Entry, kind: Trait): boolean | undefined {
  const digits = (phone: string): string => phone.replace(/\D/g, "").slice(-7);
  const verdicts = a.traits.flatMap((trait) => {
    const other = trait.kind === kind && b.traits.find(({ column }) => column === trait.column);
    if (!other) return [];
    if (kind === "birth") return sameBirth(trait.value, other.value);
    return kind === "phone" ? digits(trait.value) === digits(other.value) : agree(trait.value, other.value);
  });
  return verdicts.length === 0 ? undefined : verdicts.every(Boolean);
}

/** Whether two entries with one name are one person. The best evidence that both have decides. */
function samePerson(a: Entry, b: Entry): boolean {
  const id = IDS.map((field) => agree(a.details[field], b.details[field])).find((verdict) => verdict !== undefined);
  if (id !== undefined) return id;
  if (traitsAgree(a, b, "birth") === false) return false;
  if (a.rating && b.rating && Math.abs(a.rating - b.rating) > WIDEST_RATING_GAP) return false;
  const accounts = [
    traitsAgree(a, b, "email"),
    ...(["discordId", "lichess", "discordName"] as const).map((field) => agree(a.details[field], b.details[field])),
  ];
  if (accounts.includes(true)) return true;
  const lesser = [
    traitsAgree(a, b, "phone"),
    traitsAgree(a, b, "personal"),
    agree(a.details.title, b.details.title),
    agree(a.details.club, b.details.club),
    federationsAgree(a.details.federation, b.details.federation),
  ];
  if ([...accounts, ...lesser].includes(false)) return false;
  // A numbered list counts each player once. An equal rating proves nothing: beginners are all given the same.
  return traitsAgree(a, b, "number") !== false;
}

/** The later entry's values win, but an empty cell erases nothing. */
function combine(known: Entry, repeat: Entry): Entry {
  const [earlier, later] = (repeat.sent ?? 0) < (known.sent ?? 0) && repeat.sent ? [repeat, known] : [known, repeat];
  const kept = earlier.traits.filter(({ column }) => !later.traits.some((trait) => trait.column === column));
  return {
    ...later,
    row: known.row,
    rating: later.rating === undefined ? earlier.rating : later.rating,
    official: { ...earlier.official, ...later.official },
    details: { ...earlier.details, ...later.details },
    traits: [...kept, ...later.traits],
  };
}

/** One player for each person, in order of first entry, with the personal columns gone. */
export function mergeEntries(entries: readonly Entry[], warn: Warn): RosterPlayer[] {
  const people: { entry: Entry }[] = [];
  const byName = new Map<string, { entry: Entry }[]>();
  const byId = new Map<string, { entry: Entry }>();
  for (const entry of entries) {
    const key = nameKey(entry.name);
    const ids = IDS.flatMap((field) => (entry.details[field] ? `${field} ${entry.details[field]}` : []));
    const holders = ids.flatMap((id) => byId.get(id) ?? []);
    const namesakes = byName.get(key)?.slice(-NAMESAKES_COMPARED) ?? [];
    const respelled = holders.filter((holder) => looseNameKey(holder.entry.name) === looseNameKey(entry.name));
    const fitting = [...respelled, ...namesakes.reverse()].filter((other) => samePerson(other.entry, entry));
    const known =
      fitting.find((other) => respelled.includes(other) || other.entry.rating === entry.rating) ?? fitting[0];
    const person = known ?? { entry };
    if (known) {
      known.entry = combine(known.entry, entry);
      const { row, rating } = known.entry;
      warn("repeated-entry", entry.row, { reason: "repeatedEntry", name: entry.name, row, rating: rating ?? 0 });
    } else {
      const [namesake] = namesakes;
      const [holder] = holders;
      if (namesake) warn("namesakes", entry.row, { reason: "namesakes", name: entry.name, row: namesake.entry.row });
      else if (holder)
        warn("shared-id", entry.row, {
          reason: "sharedId",
          name: entry.name,
          holder: holder.entry.name,
          row: holder.entry.row,
        });
      people.push(person);
      addTo(byName, key, person);
    }
    for (const id of ids) byId.set(id, person);
  }
  return people.map(({ entry: { name, rating, official, row, details } }) => ({
    name,
    rating: rating ?? null,
    ...(Object.keys(official).length > 0 && { official }),
    row,
    ...details,
  }));
}
