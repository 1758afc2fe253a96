import { searchPlayers } from "@rookery/club/members";
import type { Context } from "../discord/context.js";
import { plainWord } from "./reading/spelling.js";

/** Somebody whom a message mentions or names. */
export interface Person {
  /** Their own account's id, or for a player without one the record's. */
  readonly id: string;
  readonly hasAccount: boolean;
  readonly name: string;
  readonly isBot: boolean;
}

/** Each costs a look through the club's players. */
const MOST_NAMES = 4;

function isCalled(name: string, word: string): boolean {
  return plainWord(name)
    .split(/[^\p{L}\d]+/u)
    .includes(word);
}

/** By a word's plain spelling, the one person who has it in their name. A word that several share names nobody. */
export async function peopleNamed(
  { services, actor, client }: Context,
  typedWords: readonly string[],
): Promise<Map<string, Person>> {
  const named = new Map<string, Person>();
  // A member who has never played has no record, but may have been seen.
  const seen = [...(client.guilds.cache.get(actor.clubId)?.members.cache.values() ?? [])]
    .filter(({ user }) => !user.bot)
    .map(({ id, displayName }) => ({ id, hasAccount: true, name: displayName, isBot: false }));
  for (const word of typedWords.slice(0, MOST_NAMES).map(plainWord)) {
    const players = (await searchPlayers(services, actor, word, "members")).map(({ id, own, accountId, name }) => ({
      id: (own && accountId) || id,
      hasAccount: own && accountId !== null,
      name,
      isBot: false,
    }));
    const [first, ...others] = [...players, ...seen].filter(({ name }) => isCalled(name, word));
    if (first && others.every(({ id }) => id === first.id)) named.set(word, first);
  }
  return named;
}
