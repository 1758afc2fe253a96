import { PRIZE_SHARES, parseTeamTiebreaks, parseTiebreaks, TiebreakError } from "@rookery/tiebreak";
import { type PointSystem, parseTimeControl, pointSystem, toTenths } from "@rookery/tournament";
import { parseTimeZone } from "../../clubs/time-zones.js";
import { ClubError, type Refusals } from "../../errors.js";
import { MOST_TIE_GAMES } from "../model/cup.js";
import {
  DEFAULT_EVENT_SETTINGS,
  EVENT_SYSTEMS,
  type EventSettings,
  LONGEST_DESCRIPTION,
  MOST_ENTRIES,
  MOST_ROUNDS,
  MOST_TIEBREAKS,
  SEEDINGS,
  type SettingKey,
  TEAM_FORMATS,
  type TimeControl,
  type TypedSettings,
  VENUE_KEYS,
} from "../model/settings.js";
import { isTeamEvent, MOST_BOARDS } from "../model/team-rules.js";
import { parseTime } from "../model/times.js";
import { eventVenue } from "../venues/index.js";
import { parsePlayOffs } from "./cup-settings.js";
import { checkPrizes } from "./prizes.js";

const WEEK_IN_MINUTES: number = 7 * 24 * 60;

/** Gives undefined for text that it does not understand. */
type Parser = (typed: string, settings: EventSettings, now: number) => Partial<EventSettings> | undefined;
type Reader<Value> = (typed: string) => Value | undefined;

function oneOf<const Value extends string | number>(values: readonly Value[]): Reader<Value> {
  return (typed) => values.find((value) => String(value) === typed.toLowerCase());
}

function whole(least: number, most: number): Reader<number> {
  return (typed) =>
    /^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most ? Number(typed) : undefined;
}

function isOff(typed: string): boolean {
  return /^(|off|none|no|default)$/i.test(typed);
}

function orOff<Value>(read: Reader<Value>): Reader<Value | null> {
  return (typed) => (isOff(typed) ? null : read(typed));
}

function yesOrNo(typed: string): boolean | undefined {
  return /^(yes|on|true)$/i.test(typed) || (/^(no|off|false)$/i.test(typed) ? false : undefined);
}

function setting<Key extends keyof EventSettings>(key: Key, read: Reader<EventSettings[Key]>): Parser {
  return (typed) => {
    const value = read(typed);
    return value === undefined ? undefined : { [key]: value };
  };
}

function timeControl(typed: string): TimeControl | undefined {
  const perMove = /^(\d{1,3})(h|hours?|d|days?)(?:(?:a|per|\/)move)?$/.exec(typed.toLowerCase().replace(/\s/g, ""));
  if (perMove) {
    const hours = Number(perMove[1]) * (perMove[2]?.startsWith("d") ? 24 : 1);
    return hours >= 1 && hours <= 14 * 24 ? { kind: "per-move", hours } : undefined;
  }
  // An event has no such short time for a move, and it must not become the time for the whole game.
  if (/^\d+ ?min(ute)?s? ?(a|per|\/) ?move$/i.test(typed)) return undefined;
  const control = parseTimeControl(typed);
  return control ? { kind: "clock", ...control } : undefined;
}

function byeWorth(points: PointSystem): "win" | "draw" | "loss" {
  return (["win", "draw", "loss"] as const).find((worth) => points[worth] === points.pairingBye) ?? "win";
}

function scoring(typed: string, { points }: EventSettings): Partial<EventSettings> | undefined {
  const parts = typed.replace(/½|1\/2/g, "0.5").split(/\s*[-–/,;]\s*|\s+/);
  const [win = 0, draw = 0, loss = 0] = parts.map(Number);
  const areTenths = [win, draw, loss].every((value) => toTenths(value) / 10 === value);
  if (parts.length !== 3 || !areTenths || win > 10 || win <= loss || draw > win || draw < loss) return undefined;
  return { points: pointSystem({ win, draw, loss, pairingBye: { win, draw, loss }[byeWorth(points)] }) };
}

/** Those of a team event rank its teams. */
function tiebreaks(typed: string, settings: EventSettings): Partial<EventSettings> | undefined {
  const [key, parse] = isTeamEvent(settings) ? ["teamTiebreaks", parseTeamTiebreaks] : ["tiebreaks", parseTiebreaks];
  if (/^(|default)$/i.test(typed)) return { [key]: null };
  try {
    const codes = [...new Set(parse(typed))];
    return codes.length > MOST_TIEBREAKS ? undefined : { [key]: codes };
  } catch (error) {
    if (!(error instanceof TiebreakError)) throw error;
    throw new ClubError("bad-tiebreaks", error.details as Refusals["bad-tiebreaks"]);
  }
}

/** Undefined if it is too long. */
export function readDescription(typed: string): Pick<EventSettings, "description"> | undefined {
  const text = typed
    .replace(/[\p{Cc}\s]+/gu, " ")
    .replace(/[\p{Bidi_Control}\p{Cs}]/gu, "")
    .trim();
  return text.length > LONGEST_DESCRIPTION ? undefined : { description: isOff(text) ? undefined : text };
}

function minimum(typed: string): Partial<EventSettings> | undefined {
  const players = isOff(typed) ? 0 : whole(0, MOST_ENTRIES)(typed);
  return players === undefined ? undefined : { minimum: players || undefined };
}

/** In the order in which they are applied: the zone before the start, the scoring before the bye. */
const PARSERS: Record<Exclude<SettingKey, "name" | "deadline">, Parser> = {
  system: setting("system", oneOf(EVENT_SYSTEMS)),
  format: (typed, settings) => {
    const system = oneOf(TEAM_FORMATS)(typed);
    const rounds = system === "team-match" ? 1 : DEFAULT_EVENT_SETTINGS.rounds;
    return system && (system === settings.system ? {} : { system, rounds });
  },
  boards: setting("boards", whole(1, MOST_BOARDS)),
  "match-points": (typed, settings) => {
    const points = scoring(typed, settings)?.points;
    return points && { matchPoints: { win: points.win, draw: points.draw, loss: points.loss } };
  },
  "rank-by": (typed) => {
    const kind = oneOf(["match-points", "game-points"])(typed);
    return kind && { rankBy: kind === "match-points" ? "matchPoints" : "gamePoints" };
  },
  "team-tiebreaks": tiebreaks,
  "team-colors": setting("colorType", (typed) =>
    (["A", "B", "none"] as const).find((each) => each.toLowerCase() === typed.toLowerCase()),
  ),
  "board-prizes": setting("boardPrizes", oneOf(["score", "performance"])),
  rounds: setting("rounds", whole(1, MOST_ROUNDS)),
  venue: setting("venue", oneOf(VENUE_KEYS)),
  clock: setting("clock", orOff(timeControl)),
  zone: (typed) => ({ zone: parseTimeZone(typed) }),
  start: (typed, { zone }, now) => ({ start: isOff(typed) ? null : parseTime(typed, zone, now) }),
  days: setting("days", orOff(whole(1, 60))),
  scoring,
  "pairing-bye": (typed, { points }) => {
    const worth = oneOf(["win", "draw", "loss"])(typed);
    return worth && { points: { ...points, pairingBye: points[worth] } };
  },
  "bye-quota": setting("byeQuota", whole(0, MOST_ROUNDS)),
  "bye-until": setting("byeUntil", orOff(whole(1, MOST_ROUNDS))),
  "late-points": setting("latePoints", oneOf(["none", "half-once", "half-each"])),
  "late-until": setting("lateUntil", orOff(whole(1, MOST_ROUNDS))),
  tiebreaks,
  edition: setting("edition", oneOf([2026, 2024])),
  lots: setting("lots", yesOrNo),
  prizes: (typed) => ({ prizes: isOff(typed) ? undefined : checkPrizes(typed) }),
  share: setting("share", oneOf(PRIZE_SHARES)),
  rated: setting("rated", yesOrNo),
  seeding: (typed, ...rest) =>
    isOff(typed) ? { seeding: undefined } : setting("seeding", oneOf(SEEDINGS))(typed, ...rest),
  checkin: setting("checkinMinutes", orOff(whole(1, WEEK_IN_MINUTES))),
  automatic: setting("countdownMinutes", orOff(whole(1, WEEK_IN_MINUTES))),
  confirm: setting("confirmMinutes", orOff(whole(1, WEEK_IN_MINUTES))),
  grace: setting("graceMinutes", orOff(whole(1, 24 * 60))),
  "old-corrections": setting("oldCorrections", oneOf(["standings", "rating-only"])),
  games: setting("tieGames", whole(1, MOST_TIE_GAMES)),
  "play-offs": setting("playOffs", parsePlayOffs),
  "play-off-clock": setting("playOffClock", orOff(timeControl)),
  "third-place": setting("thirdPlace", yesOrNo),
  draw: (typed) => {
    const draw = oneOf(["seeded", "drawn"])(typed);
    return draw && { drawn: draw === "drawn" };
  },
  accelerated: setting("accelerated", yesOrNo),
  description: readDescription,
  minimum,
  colors: setting("colorMethod", oneOf(["look-ahead", "top-down"])),
};

/** A clock that the event has from another venue gives way. One that was typed for this venue is left to be refused. */
function withVenuesClocks(settings: EventSettings, typed: TypedSettings): EventSettings {
  const { clocks } = eventVenue(settings);
  if (!clocks) return settings;
  const { clock, playOffClock } = settings;
  const keepsClock = typed.clock !== undefined || clock?.kind === clocks.kind;
  const keepsPlayOffs = typed["play-off-clock"] !== undefined || !playOffClock || playOffClock.kind === clocks.kind;
  return { ...settings, clock: keepsClock ? clock : clocks.usual, ...(!keepsPlayOffs && { playOffClock: null }) };
}

export function applySettings(current: EventSettings, typed: TypedSettings, now: number): EventSettings {
  let settings = current;
  for (const [key, parse] of Object.entries(PARSERS) as [SettingKey, Parser][]) {
    const text = typed[key]?.trim();
    if (text === undefined) continue;
    const changed = parse(text, settings, now);
    if (!changed) throw new ClubError("bad-setting", { setting: key, typed: text });
    settings = { ...settings, ...changed };
  }
  settings = withVenuesClocks(settings, typed);
  const { accelerated, points, system } = settings;
  eventVenue(settings).checkSettings(settings);
  if (settings.playOffClock) eventVenue(settings).checkSettings({ ...settings, clock: settings.playOffClock });
  if (accelerated && (system !== "dutch" || points.win !== 2 * points.draw || points.loss !== 0)) {
    throw new ClubError("bad-acceleration", {});
  }
  return settings;
}
