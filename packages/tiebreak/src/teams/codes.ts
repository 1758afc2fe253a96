import { type ScoreKind, TEAM_SYSTEMS, type TeamSystem } from "@rookery/tournament";
import { CATALOG, type Definition } from "../catalog.js";
import { listItems, splitCode, withModifiers } from "../codes.js";
import { check, TiebreakError } from "../error.js";
import type { Modifiers } from "../working.js";

/** The individual tie-breaks that teams can have too, in either kind of points. */
const CARRIED = [
  "PTS",
  "DE",
  "WIN",
  "WON",
  "BPG",
  "BWG",
  "PS",
  "REP",
  "STD",
  "TPN",
  "BH",
  "AOB",
  "FB",
  "SB",
  "KS",
] as const;
export type CarriedKind = (typeof CARRIED)[number];

const TEAM_CATALOG = {
  BC: { name: "Board count" },
  TBR: { name: "Top board results" },
  BBE: { name: "Bottom board elimination" },
  MPvGP: { name: "Secondary score" },
  EMMSB: { name: "Sonneborn-Berger, match points by match points", modifiers: "CP" },
  EMGSB: { name: "Sonneborn-Berger, match points by game points", modifiers: "CP" },
  EGMSB: { name: "Sonneborn-Berger, game points by match points", modifiers: "CP" },
  EGGSB: { name: "Sonneborn-Berger, game points by game points", modifiers: "CP" },
  EDE: { name: "Extended direct encounter", modifiers: "P" },
  EDEBT: { name: "Extended direct encounter, board count, top boards", modifiers: "P" },
  EDEBB: { name: "Extended direct encounter, board count, bottom boards", modifiers: "P" },
  EDET: { name: "Extended direct encounter, top boards", modifiers: "P" },
  EDEB: { name: "Extended direct encounter, bottom boards", modifiers: "P" },
  SSSC: { name: "Scores and schedule strength", modifiers: "CFPK" },
} as const satisfies Record<string, Pick<Definition, "name" | "modifiers">>;

/** A team tie-break's code without its kind of points and its modifiers. A later release may add others. */
export type TeamTiebreakKind =
  | "PTS"
  | "DE"
  | "WIN"
  | "WON"
  | "BPG"
  | "BWG"
  | "PS"
  | "REP"
  | "STD"
  | "TPN"
  | "BH"
  | "AOB"
  | "FB"
  | "SB"
  | "KS"
  | "BC"
  | "TBR"
  | "BBE"
  | "MPvGP"
  | "EMMSB"
  | "EMGSB"
  | "EGMSB"
  | "EGGSB"
  | "EDE"
  | "EDEBT"
  | "EDEBB"
  | "EDET"
  | "EDEB"
  | "SSSC";

const KINDS = [...Object.keys(TEAM_CATALOG), ...CARRIED] as TeamTiebreakKind[];
/** As record 212 of a TRF spells the two scores. */
const ALIASES: ReadonlyMap<string, string> = new Map([
  ["MP", "PTS:MP"],
  ["MPTS", "PTS:MP"],
  ["GP", "PTS:GP"],
  ["GPTS", "PTS:GP"],
]);

/** What a team tie-break is called. */
export interface TeamTiebreakInfo {
  /** In its standard spelling, such as `BH:MP/C1`. */
  readonly code: string;
  readonly kind: TeamTiebreakKind;
  /** The points that the code names after its colon; null for the event's primary score, and for team-only codes. */
  readonly score: ScoreKind | null;
  readonly name: string;
}

export interface TeamTiebreak extends TeamTiebreakInfo {
  readonly modifiers: Modifiers;
}

export function isCarried(kind: TeamTiebreakKind): kind is CarriedKind {
  return !Object.hasOwn(TEAM_CATALOG, kind);
}

function parseTeamTiebreak(text: string): TeamTiebreak {
  const [head = "", ...parts] = splitCode(text);
  const [, letters, points] = /^([A-Z]+)(?::([MG]P))?$/.exec(ALIASES.get(head) ?? head) ?? [];
  const kind = KINDS.find((each) => each.toUpperCase() === letters);
  if (!kind || (points && !isCarried(kind))) {
    const own = Object.keys(TEAM_CATALOG).join(", ");
    const message = `"${text}" is not a team tie-break. Use ${own}, or with :MP or :GP ${CARRIED.join(", ")}.`;
    throw new TiebreakError("unknown-tiebreak", message, { tiebreak: text, kinds: [...KINDS], lists: [] });
  }
  const { name, modifiers } = withModifiers(text, kind, isCarried(kind) ? CATALOG[kind] : TEAM_CATALOG[kind], parts);
  const score = points ? (points === "MP" ? "matchPoints" : "gamePoints") : null;
  return {
    code: [points ? `${kind}:${points}` : kind, ...parts].join("/"),
    kind,
    score,
    name: points ? `${name}, in ${points === "MP" ? "match" : "game"} points` : name,
    modifiers,
  };
}

export function parseTeamList(list: string | readonly string[]): TeamTiebreak[] {
  return listItems(list, (item) => (/^none$/i.test(item) ? [] : item.split(/\s+/))).map(parseTeamTiebreak);
}

/**
 * Checks a list of team tie-breaks as people type it (`emgsb-c1, BH:GP`, `none`) and gives its standard codes.
 * @throws TiebreakError `unknown-tiebreak`, `bad-modifier`
 */
export function parseTeamTiebreaks(list: string | readonly string[]): string[] {
  return parseTeamList(list).map(({ code }) => code);
}

/**
 * The standard code and the name of one team tie-break.
 * @throws TiebreakError `unknown-tiebreak`, `bad-modifier`
 */
export function teamTiebreakInfo(text: string): TeamTiebreakInfo {
  check.that(typeof text === "string", "text", text, 'a code such as "EMGSB/C1"');
  const { code, kind, score, name } = parseTeamTiebreak(text);
  return { code, kind, score, name };
}

/** The list of a team event that names none. Between two teams there is none, so that a drawn match stays drawn. */
export function defaultTeamTiebreaks(system: TeamSystem): readonly string[] {
  check.choice("system", system, TEAM_SYSTEMS);
  if (system === "swiss") return ["EMGSB/C1", "MPvGP", "BH/C1"];
  return system === "round-robin" || system === "double-round-robin" ? ["MPvGP", "EDE", "EMMSB"] : [];
}
