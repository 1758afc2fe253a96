import {
  type Edition,
  type KeizerScore,
  keizerScores,
  type Player,
  type PlayerId,
  parseTournament,
  type Tournament,
} from "@rookery/tournament";
import { defaultTiebreaks, parseList, type Tiebreak } from "./codes.js";
import { type Observer, splitByEncounter } from "./direct-encounter.js";
import { check } from "./error.js";
import { type Contestant, type Field, prepareField } from "./field.js";
import { groupsByKey } from "./groups.js";
import { earlyLeavers, withoutGamesOf } from "./withdrawals.js";
import { type Calculate, tabulate, type Working } from "./working.js";

/** Overrides of what the event itself says. */
export interface StandingsOptions {
  /** Codes or a list's name, as `parseTiebreaks` takes them. */
  readonly tiebreaks?: string | readonly string[] | undefined;
  readonly edition?: Edition | undefined;
}

/** A tie-break of the list that the rules do not allow in this event. */
export interface DroppedTiebreak {
  readonly code: string;
  /** `unrated-players`: article 10, unless `/U` gives them a rating. `round-robin`: article 8, since 2026. */
  readonly reason: "unrated-players" | "round-robin";
}

export type Group = readonly Contestant[];

/** One step of the ranking. */
export interface Step {
  readonly code: string;
  /** Null for direct encounter and lots. */
  readonly calculate: Calculate | null;
  readonly valueFor: ((contestant: Contestant) => number | null) | null;
  /** Parts a level group, best first. */
  readonly split: (group: Group, observe?: Observer) => Group[];
}

export interface Plan {
  readonly field: Field;
  readonly tiebreaks: readonly Tiebreak[];
  readonly dropped: readonly DroppedTiebreak[];
  /** Points, the tie-breaks that apply, and lots if they are drawn. */
  readonly steps: readonly Step[];
  /** By player, in a Keizer, where these scores take the place of points. */
  readonly keizer: ReadonlyMap<PlayerId, KeizerScore> | null;
}

export const LOTS = "LOTS";

/** Highest key first. */
function splitBy(key: (contestant: Contestant) => number): Step["split"] {
  return (group) => groupsByKey(group, key);
}

function stepOf(field: Field, { code, definition, modifiers }: Tiebreak): Step {
  if (!definition.calculator) {
    return {
      code,
      calculate: null,
      valueFor: null,
      split: (group, observe) => splitByEncounter(field, group, modifiers.withForfeits, observe),
    };
  }
  const calculate = definition.calculator(field, modifiers);
  const valueFor = tabulate(field, calculate);
  const direction = (definition.isLowestFirst ?? false) === modifiers.reversed ? 1 : -1;
  const split = splitBy((contestant) => {
    const value = valueFor(contestant);
    return value === null ? Number.MIN_SAFE_INTEGER : direction * value;
  });
  return { code, calculate, valueFor, split };
}

/** Whoever entered after the draw comes after those in it, by start number. */
function lotsStep(lots: readonly string[]): Step {
  const places = new Map(lots.map((id, place) => [id, place]));
  const split = splitBy(({ player }) => -(places.get(player.id) ?? lots.length + player.startNumber));
  return { code: LOTS, calculate: null, valueFor: null, split };
}

/** Ranks as points do. The player's own value, and any adjustment, are in the total beside its terms. */
function keizerStep(scores: ReadonlyMap<PlayerId, KeizerScore>): Step {
  const scoreOf = ({ player }: Contestant): KeizerScore => scores.get(player.id) as KeizerScore;
  function calculate(contestant: Contestant): Working {
    const { score, rounds } = scoreOf(contestant);
    const terms = rounds.map(({ value, share, points, ...round }) => {
      return { ...round, figure: value, factor: share, value: points, basis: null, cut: null };
    });
    return { value: score, method: "sum", terms };
  }
  const valueFor = (contestant: Contestant): number => scoreOf(contestant).score;
  return { code: "PTS", calculate, valueFor, split: splitBy(valueFor) };
}

function reasonToDrop(field: Field, { definition, modifiers }: Tiebreak): DroppedTiebreak["reason"] | null {
  if (definition.isSwissOnly && !field.isSwiss && field.edition === 2026) return "round-robin";
  const needsRatings = definition.modifiers?.includes("U") && modifiers.unrated === null;
  const isUnrated = ({ id, rating }: Player): boolean => rating === null && !field.leavers.has(id);
  return needsRatings && field.tournament.players.some(isUnrated) ? "unrated-players" : null;
}

export function planRanking(tournament: Tournament, options: StandingsOptions): Plan {
  // The full check is kept off this busy path, but says best what is wrong with a value that is plainly no event.
  if (tournament?.version !== 1) parseTournament(tournament);
  check.keys("options", options, ["tiebreaks", "edition"]);
  const edition = options.edition ?? tournament.edition;
  check.choice("edition", edition, [2026, 2024]);
  const tiebreaks = parseList(options.tiebreaks ?? tournament.tiebreaks ?? defaultTiebreaks(tournament.system));
  const leavers = earlyLeavers(tournament);
  const field = prepareField(withoutGamesOf(tournament, leavers), edition, leavers);
  const dropped: DroppedTiebreak[] = [];
  const keizer =
    tournament.system === "keizer" ? new Map(keizerScores(tournament).map((each) => [each.player.id, each])) : null;
  const steps = [...(keizer ? [] : parseList("PTS")), ...tiebreaks].flatMap((tiebreak) => {
    const reason = reasonToDrop(field, tiebreak);
    if (reason) dropped.push({ code: tiebreak.code, reason });
    return reason ? [] : stepOf(field, tiebreak);
  });
  if (keizer) steps.unshift(keizerStep(keizer));
  if (tournament.lots) steps.push(lotsStep(tournament.lots));
  return { field, tiebreaks, dropped, steps, keizer };
}
