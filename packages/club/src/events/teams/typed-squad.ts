/** One player of a typed list: a name, or the account of a member who was mentioned. */
export interface TypedPlayer {
  readonly name: string;
  readonly accountId?: string | undefined;
  readonly rating?: number | undefined;
}

/** The "1." before a name in a numbered list. */
const BOARD_NUMBER = /(?:^|\s)\d{1,2}[.)](?=\s|\p{L}|<@)/u;
/** Before a mention, or after one unless its rating follows. */
const BESIDE_MENTION = /(?=<@)|(?<=<@!?\d+>)(?=\s*\p{L})/u;
/** Discord turns the line ends of a pasted list into spaces, which leaves only a rating between two names. */
const AFTER_RATING = /(?<=\s\(?\d{3,4}\)?)\s+(?=\p{L})/u;

/** A list that has semicolons is split at those alone, so that it can hold names such as "Lee, Ann". */
export function listItems(typed: string): string[] {
  return typed
    .split(typed.includes(";") ? ";" : ",")
    .flatMap((item) => item.split(BOARD_NUMBER))
    .flatMap((item) => item.split(BESIDE_MENTION))
    .flatMap((item) => item.trim() || []);
}

/** Reads "Ann Lee 1850, @Bob, Cy (1400), Di, 1300". A mentioned member has the mention for a name. */
export function typedPlayers(typed: string): TypedPlayer[] {
  const items = listItems(typed.replace(/,\s*(?=\(?\d{3,4}\)?\s*(?:[,;]|$))/g, " "));
  return items
    .flatMap((item) => item.split(AFTER_RATING))
    .map((item) => {
      const [, name = item, rating] = /^(.*\S)\s+\(?(\d{3,4})\)?$/.exec(item) ?? [];
      return { name, accountId: /^<@!?(\d+)>$/.exec(name)?.[1], rating: rating ? Number(rating) : undefined };
    });
}
