import type { View } from "../transaction.js";

const LETTERS = new Intl.Segmenter();

function initialOf(word: string): string {
  return LETTERS.segment(word).containing(0)?.segment.toUpperCase() ?? "";
}

/** "Anna B." for "Anna Maria Berg", "Berg, Anna" and "anna_berg" alike. */
export function shortName(name: string): string {
  const [family = "", given = ""] = name.split(",");
  const words = `${given} ${family}`.match(/\p{L}[\p{L}\p{M}\p{N}'’-]*/gu) ?? [];
  const [first = name, last] = [words[0], words.length > 1 && words.at(-1)];
  if (last) return `${first} ${initialOf(last)}.`;
  // Chinese, Japanese and Korean names are written whole with no space.
  return /^[\p{sc=Han}\p{sc=Hangul}]./u.test(first) ? `${initialOf(first)}…` : first;
}

/** How the club's public pages show a name. */
export async function publicNaming({ db, clubId, settings }: View): Promise<(name: string) => string> {
  const row = await db.selectFrom("club_pages").select("short_names").where("club_id", "=", clubId).executeTakeFirst();
  return (name) => (row?.short_names && name !== settings.erasedName ? shortName(name) : name);
}
