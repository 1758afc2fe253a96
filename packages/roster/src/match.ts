import { federationsAgree } from "./federation.js";
import { addTo, agree, looseNameKey, nameKey } from "./identity.js";
import type { Detail } from "./model.js";

/** Anyone with a name: an imported player, or a club's own record. */
export type Person = {
  readonly name: string;
  readonly rating?: number | null | undefined;
  /** Where games have taken a record's rating since. */
  readonly currentRating?: number | null | undefined;
} & { readonly [field in Detail]?: string | null | undefined };

export interface PlayerMatch<Imported, Known> {
  readonly player: Imported;
  /** The record to update, or null. No record is given twice. */
  readonly match: Known | null;
  /** With no match: the records that it could be, for a person to choose from. Empty for a new player. */
  readonly candidates: readonly Known[];
}

/** Ids that name one person whatever the spelling. One Discord account may act for a family, so it is not here. */
const PERSONAL_IDS = ["fideId", "nationalId", "lichess"] as const;
const HINTS = ["memberId", "discordId", "discordName", "club", "federation"] as const;

/** Two lists seldom put one player further apart than this. */
const WIDEST_RATING_GAP = 300;
/** Among more namesakes than this, none is compared, so the work stays linear. */
const MOST_COMPARED = 100;

/** Whether a rating is too far from all of a record's to be that player's. */
function ratingsConflict({ rating }: Person, record: Person): boolean {
  const known = [record.rating, record.currentRating].filter((each) => typeof each === "number");
  return (
    Boolean(rating) && known.length > 0 && known.every((each) => Math.abs(each - (rating ?? 0)) > WIDEST_RATING_GAP)
  );
}

function idsConflict(a: Person, b: Person): boolean {
  return (agree(a.fideId, b.fideId) ?? agree(a.nationalId, b.nationalId)) === false;
}

/** Whether two of one name could be one person: an id or an account says so, or else nothing speaks against it. */
export function couldBeSame(player: Person, record: Person): boolean {
  if (idsConflict(player, record)) return false;
  const verdicts = [...PERSONAL_IDS, "memberId", "discordId"] as const;
  const verdict = verdicts.map((field) => agree(player[field], record[field])).find((each) => each !== undefined);
  if (verdict !== undefined) return verdict;
  const places = [agree(player.club, record.club), federationsAgree(player.federation, record.federation)];
  return !places.includes(false) && !ratingsConflict(player, record);
}

/** One given name, or one name within the other. A slip in an id, or an account that siblings share, gives neither. */
function namesResemble(a: Person, b: Person): boolean {
  const words = ({ name }: Person): string[] => nameKey(name).normalize("NFD").replace(/\p{M}/gu, "").split(/[ -]/);
  const [shorter = [], longer = []] = [words(a), words(b)].sort((one, other) => one.length - other.length);
  const isIn = (word: string): boolean => longer.some((other) => other.startsWith(word) || word.startsWith(other));
  return shorter[0] === longer[0] || shorter.every(isIn);
}

interface Clue {
  readonly keyOf: (person: Person) => string | undefined;
  /** Whether the rest bears out two who share the key. */
  readonly fits: (player: Person, record: Person) => boolean;
}

const ID_CLUES: readonly Clue[] = PERSONAL_IDS.map((field) => ({
  keyOf: (person) => person[field]?.toLowerCase() || undefined,
  fits: (player, record) =>
    !idsConflict(player, record) &&
    (looseNameKey(player.name) === looseNameKey(record.name) ||
      (namesResemble(player, record) && !ratingsConflict(player, record))),
}));

/** From the surest to the loosest. Each pairs off those who share its key and fit only each other. */
const CLUES: readonly Clue[] = [
  ...ID_CLUES,
  ...[
    ...HINTS.map(
      (field) => (person: Person) =>
        person[field] ? `${person[field].toLowerCase()}\n${nameKey(person.name)}` : undefined,
    ),
    ({ name, rating }: Person) => `${rating ?? ""}\n${nameKey(name)}`,
    ({ name }: Person) => nameKey(name),
  ].map((keyOf) => ({ keyOf, fits: couldBeSame })),
];

function groupBy<Value extends Person>(
  people: Iterable<Value>,
  keyOf: (person: Person) => string | undefined,
): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const person of people) {
    const key = keyOf(person);
    if (key !== undefined) addTo(groups, key, person);
  }
  return groups;
}

/** For a second import: which known record each imported player is, in the order of `imported`. */
export function matchPlayers<Imported extends Person, Known extends Person>(
  imported: readonly Imported[],
  known: readonly Known[],
): PlayerMatch<Imported, Known>[] {
  const [waiting, free] = [new Set(imported), new Set(known)];
  const matches = new Map<Imported, Known>();
  for (const { keyOf, fits } of CLUES) {
    const groups = groupBy(free, keyOf);
    for (const [key, players] of groupBy(waiting, keyOf)) {
      const records = groups.get(key) ?? [];
      if (Math.max(players.length, records.length) > MOST_COMPARED) continue;
      for (const player of players) {
        const [record, other] = records.filter((each) => fits(player, each));
        if (!record || other || players.some((rival) => rival !== player && fits(rival, record))) continue;
        matches.set(player, record);
        waiting.delete(player);
        free.delete(record);
      }
    }
  }
  const leads = [...ID_CLUES.map(({ keyOf }) => keyOf), ({ name }: Person) => looseNameKey(name)].map((keyOf) => ({
    keyOf,
    groups: groupBy(free, keyOf),
  }));
  return imported.map((player) => {
    const match = matches.get(player) ?? null;
    const alike = match
      ? []
      : leads.flatMap(({ keyOf, groups }) => groups.get(keyOf(player) ?? "")?.slice(0, MOST_COMPARED) ?? []);
    return { player, match, candidates: [...new Set(alike)].filter((record) => !idsConflict(player, record)) };
  });
}
