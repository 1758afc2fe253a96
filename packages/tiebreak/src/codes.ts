import { shown } from "@rookery/arguments";
import { isRoundRobin, SYSTEMS, type System } from "@rookery/tournament";
import { CATALOG, type Definition } from "./catalog.js";
import { check, TiebreakError } from "./error.js";
import type { TiebreakKind } from "./kind.js";
import type { Modifiers } from "./working.js";

/** Lists that can be asked for by name, wherever codes can. */
export const TIEBREAK_LISTS: Readonly<Record<"club" | "candidates" | "classic" | "us-chess", readonly string[]>> =
  Object.freeze({
    club: Object.freeze(["BH/C1", "BH", "SB", "DE", "WIN"]),
    candidates: Object.freeze(["SB", "WIN", "DE"]),
    classic: Object.freeze(["DE", "SB", "WIN", "ARO"]),
    "us-chess": Object.freeze(["MODMED", "SOLK", "CUM", "OPPCUM"]),
  });

function checkCode(tiebreak: string): string {
  if (typeof tiebreak === "string") return tiebreak.trim();
  const message = `A tie-break is text such as "BH/C1", not ${shown(tiebreak)}.`;
  throw new TiebreakError("unknown-tiebreak", message, { tiebreak });
}

/** The list of an event that names none. */
export function defaultTiebreaks(system: System): readonly string[] {
  check.choice("system", system, SYSTEMS);
  if (isRoundRobin(system)) return TIEBREAK_LISTS.candidates;
  // Equal Keizer scores are rare, and already weigh the opposition.
  if (system === "keizer") return [];
  return system === "uscf" ? TIEBREAK_LISTS["us-chess"] : TIEBREAK_LISTS.club;
}

/** What a tie-break is called. */
export interface TiebreakInfo {
  /** In its standard spelling, such as `BH/C1`. */
  readonly code: string;
  readonly kind: TiebreakKind;
  /** Such as `Buchholz Cut 1`. */
  readonly name: string;
}

export interface Tiebreak extends TiebreakInfo {
  readonly definition: Definition;
  readonly modifiers: Modifiers;
}

const KINDS = Object.keys(CATALOG) as TiebreakKind[];
const MOST_TIEBREAKS = 100;

function squeezed(text: string): string {
  return text.toUpperCase().replace(/[^A-Z]/g, "");
}

const KIND_BY_SPELLING = new Map<string, TiebreakKind>([
  ...KINDS.flatMap((kind) => [[kind, kind] as const, [squeezed(CATALOG[kind].name), kind] as const]),
  ["GE", "REP"],
  ["WINS", "WIN"],
]);

const LIST_BY_SPELLING = new Map<string, readonly string[]>([
  ...Object.entries(TIEBREAK_LISTS).map(([name, codes]) => [squeezed(name), codes] as const),
  ["USCF", TIEBREAK_LISTS["us-chess"]],
  ["NONE", []],
]);

interface ModifierRule {
  readonly example: string;
  /** What follows the letter. */
  readonly argument: RegExp;
  readonly effect: (amount: number) => Partial<Modifiers>;
  readonly words: (argument: string) => string;
}

const MODIFIER_RULES: Readonly<Record<string, ModifierRule>> = {
  C: { example: "C1", argument: /^[1-9]$/, effect: (n) => ({ lowCuts: n }), words: (n) => ` Cut ${n}` },
  M: { example: "M1", argument: /^[1-9]$/, effect: (n) => ({ lowCuts: n, highCuts: n }), words: (n) => ` Median ${n}` },
  L: { example: "L+1", argument: /^[+-]\d\d?$/, effect: (n) => ({ limit: n }), words: (n) => `, limit ${n}` },
  P: { example: "P", argument: /^$/, effect: () => ({ withForfeits: true }), words: () => ", forfeits as games" },
  F: { example: "F", argument: /^$/, effect: () => ({ foreseen: true }), words: () => ", last round drawn" },
  R: { example: "R", argument: /^$/, effect: () => ({ reversed: true }), words: () => ", reversed" },
  U: { example: "U1400", argument: /^\d{1,4}$/, effect: (n) => ({ unrated: n }), words: (n) => `, unrated as ${n}` },
  K: { example: "K5", argument: /^[1-9]\d?$/, effect: (n) => ({ divisor: n }), words: (n) => `, divided by ${n}` },
};

const UNMODIFIED: Modifiers = {
  lowCuts: 0,
  highCuts: 0,
  withForfeits: false,
  foreseen: false,
  reversed: false,
  limit: 0,
  unrated: null,
  divisor: null,
};

/** The name and the modifiers of a code, in capitals. */
export function splitCode(text: string): string[] {
  // The regulations write BH-C1 and Buchholz Cut-1 for what a file writes as BH/C1.
  return text
    .toUpperCase()
    .replace(/^OTHER_/, "")
    .replace(/[ -]([CM])(?:UT|EDIAN)?[ -]?(\d)/, "/$1$2")
    .split("/")
    .map((part) => part.trim());
}

/** The name and the settings that the modifiers in `parts` give a tie-break. */
export function withModifiers(
  text: string,
  kind: string,
  definition: Pick<Definition, "name" | "modifiers">,
  parts: readonly string[],
): Pick<Tiebreak, "name" | "modifiers"> {
  const allowed = definition.modifiers ?? "";
  let { name } = definition;
  let modifiers = UNMODIFIED;
  const seen = new Set<string>();
  for (const part of parts) {
    const [letter, argument] = [part.charAt(0), part.slice(1)];
    const rule = allowed.includes(letter) ? MODIFIER_RULES[letter] : undefined;
    const slot = letter === "M" ? "C" : letter;
    if (!rule?.argument.test(argument) || seen.has(slot)) {
      const examples = [...allowed].map((each) => `/${MODIFIER_RULES[each]?.example}`);
      const advice = allowed ? `It takes one of each kind, such as ${examples.join(", ")}` : "It takes no modifier";
      const details = { tiebreak: text, kind, modifier: `/${part}`, examples };
      throw new TiebreakError("bad-modifier", `${kind} cannot take "/${part}" here. ${advice}.`, details);
    }
    seen.add(slot);
    name += rule.words(argument);
    modifiers = { ...modifiers, ...rule.effect(Number(argument)) };
  }
  return { name, modifiers };
}

function parseTiebreak(text: string): Tiebreak {
  const [head = "", ...parts] = splitCode(text);
  const kind = /\d/.test(head) ? undefined : KIND_BY_SPELLING.get(squeezed(head));
  if (!kind) {
    const lists = Object.keys(TIEBREAK_LISTS);
    const message = `"${text}" is not a tie-break. Use ${KINDS.join(", ")}, or a list: ${lists.join(", ")}.`;
    throw new TiebreakError("unknown-tiebreak", message, { tiebreak: text, kinds: [...KINDS], lists });
  }
  const definition = CATALOG[kind];
  return { code: [kind, ...parts].join("/"), kind, definition, ...withModifiers(text, kind, definition, parts) };
}

/** Blanks separate codes too, unless they are part of a name such as "Direct encounter". */
function splitItem(item: string): readonly string[] {
  const list = LIST_BY_SPELLING.get(item.toUpperCase().replace(/[ -]/g, ""));
  if (list) return list;
  const words = item.split(/\s+/);
  return words.every((word) => Object.hasOwn(CATALOG, word.toUpperCase().replace(/[/-].*/, ""))) ? words : [item];
}

/** The codes of a list. `expand` gives those that one item between commas stands for. */
export function listItems(list: string | readonly string[], expand: (item: string) => readonly string[]): string[] {
  const items = (Array.isArray(list) ? list : checkCode(list as string).split(/[,;]/)).map(checkCode).filter(Boolean);
  const codes = items.flatMap(expand);
  if (codes.length > MOST_TIEBREAKS) {
    throw new TiebreakError("unknown-tiebreak", `A list can have at most ${MOST_TIEBREAKS} tie-breaks.`, {
      most: MOST_TIEBREAKS,
    });
  }
  return codes;
}

export function parseList(list: string | readonly string[]): Tiebreak[] {
  return listItems(list, splitItem).map(parseTiebreak);
}

/**
 * Checks a list as people type it (`bh-c1, SB`, `Buchholz Cut 1`, `candidates`, `none`) and gives its standard codes.
 * @throws TiebreakError `unknown-tiebreak`, `bad-modifier`
 */
export function parseTiebreaks(list: string | readonly string[]): string[] {
  return parseList(list).map((tiebreak) => tiebreak.code);
}

/**
 * The standard code and the name of one tie-break.
 * @throws TiebreakError `unknown-tiebreak`, `bad-modifier`
 */
export function tiebreakInfo(text: string): TiebreakInfo {
  const { code, kind, name } = parseTiebreak(checkCode(text));
  return { code, kind, name };
}
