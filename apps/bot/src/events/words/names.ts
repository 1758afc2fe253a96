import { type ClubEvent, type Entry, namesakeMarks } from "@rookery/club/events";
import { markedName, type NameOf, type Say } from "@rookery/words";
import { pinging } from "../../discord/message.js";
import { bold, clip, plain } from "../../discord/text.js";

const LONGEST_SHOWN = 32;

/** Unescaped names for menus and buttons. Namesakes get their rating, and then their order of sign-up. */
export function labelsOf(say: Say, entries: readonly Entry[]): NameOf {
  const shown = (name: string): string => clip(name, LONGEST_SHOWN);
  const marks = namesakeMarks(entries, shown);
  const labels = new Map(entries.map(({ id, name }) => [id, markedName(say, shown(name), marks.get(id))]));
  return (id) => labels.get(id) ?? say("eventTerms.formerEntry");
}

/** The same, escaped for a message. */
export function namesOf(say: Say, entries: readonly Entry[]): NameOf {
  const labelOf = labelsOf(say, entries);
  return (id) => plain(labelOf(id));
}

export function byName(one: Entry, other: Entry): number {
  return one.name.localeCompare(other.name, "en", { numeric: true });
}

export function titleOf({ name }: ClubEvent, part?: string): string {
  return part ? `${plain(name)} · ${part}` : plain(name);
}

/** "1, 2, and 7 more", for the first few of `total` items. */
export function listWithRest(say: Say, shown: readonly string[], total: number): string {
  const count = total - shown.length;
  return say.list(count > 0 ? [...shown, say("eventTerms.someMore", { count })] : shown);
}

/** Up to five names in bold, and how many more there are. */
export function someNames(say: Say, names: readonly (string | { readonly name: string })[]): string {
  const shown = names.slice(0, 5).map((each) => bold(clip(typeof each === "string" ? each : each.name, 64)));
  return listWithRest(say, shown, names.length);
}

export function accountsOf(entries: readonly Entry[]): string[] {
  return [...new Set(entries.flatMap((entry) => entry.accountId ?? []))];
}

/** The start of a message that notifies these players' accounts. */
export function mentioning(entries: readonly Entry[], words: string): ReturnType<typeof pinging> {
  return pinging(accountsOf(entries), words);
}
