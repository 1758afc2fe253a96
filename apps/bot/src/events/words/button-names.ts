import { type Entry, type NamesakeMark, namesakeMarks } from "@rookery/club/events";
import { clip } from "../../discord/text.js";

/** So that a board's three buttons share one line on a phone. */
const LONGEST_ON_BUTTON = 9;
/** Names that begin with this many equal letters are mistaken for each other at a glance. */
const GLANCE = 5;

/** The ways to shorten a name without cutting a word, best first. */
function wholeForms(name: string): string[] {
  const words = name.split(/[\s,]+/).filter(Boolean);
  const [first = "", last = ""] = [words[0], words.at(-1)];
  if (words.length < 2) return [name];
  const initial = (word: string): string => (/^\p{L}/u.test(word) ? `${[...word][0]}.` : word);
  return [name, `${first} ${initial(last)}`, `${initial(first)} ${last}`, words.slice(-2).join(" "), first, last];
}

/** A name of at most `room` letters that is not taken for any of the `others`. Undefined if there is none. */
function shortName(name: string, others: readonly string[], room: number): string | undefined {
  const theirs = others.flatMap(wholeForms);
  const forms = wholeForms(name);
  const fitting = forms.filter((form) => form.length <= room && !theirs.includes(form));
  const standsOut = (form: string): boolean => !theirs.some((other) => other.startsWith(form.slice(0, GLANCE)));
  if (fitting[0] === name) return name;
  const cut = forms.slice(-2).map((form) => clip(form, room));
  return fitting.find(standsOut) ?? cut.find(standsOut) ?? fitting[0];
}

function shortMark(mark: NamesakeMark | undefined): string {
  if (!mark) return "";
  if ("signedUp" in mark) return ` #${mark.signedUp}`;
  return mark.rating === null ? "" : ` ${mark.rating}`;
}

/**
 * Names for the result buttons of the players who are `shown` together, by id. A namesake is "Sam 1850" or "Sam L. #2".
 * A player is missing whose name cannot be told from the others' in so few letters.
 */
export function buttonNames(entries: readonly Entry[], shown: readonly string[]): Map<string, string> {
  const marks = namesakeMarks(entries);
  const players = entries.filter(({ id }) => shown.includes(id));
  const labels = new Map<string, string>();
  for (const { id, name } of players) {
    const mark = shortMark(marks.get(id));
    const others = players.map((other) => other.name).filter((other) => other !== name);
    const short = shortName(name, others, LONGEST_ON_BUTTON - mark.length);
    if (short) labels.set(id, short + mark);
  }
  return labels;
}
