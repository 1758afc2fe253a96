/** One player of a typed list: a name, or the account of a member who was mentioned. */
export interface TypedPlayer {
  readonly name: string;
  readonly accountId?: string | undefined;
  readonly rating?: number | undefined;
}

/** A list that has semicolons is split at those alone, so that it can hold names such as "Lee, Ann". */
export function listItems(typed: string): string[] {
  const items = typed.split(typed.includes(";") ? ";" : ",");
  // Mentions need no comma between them.
  return items.flatMap((item) => item.split(/(?=<@)/)).flatMap((item) => item.trim() || []);
}

/** Reads "Ann Lee 1850, @Bob, Cy (1400)". A mentioned member has the mention for a name. */
export function typedPlayers(typed: string): TypedPlayer[] {
  return listItems(typed).map((item) => {
    const [, name = item, rating] = /^(.*\S)\s+\(?(\d{3,4})\)?$/.exec(item) ?? [];
    return { name, accountId: /^<@!?(\d+)>$/.exec(name)?.[1], rating: rating ? Number(rating) : undefined };
  });
}
