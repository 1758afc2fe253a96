import { zoneLabel } from "@rookery/club/clubs";
import {
  confirmWait,
  cupRules,
  type EventSettings,
  eventFormat,
  gracePeriod,
  isTeamEvent,
  lastByeRound,
  MOST_ROUNDS,
  MOST_TIE_GAMES,
  playOffClock,
  type SettingKey,
  seedingOf,
  tournamentSystem,
} from "@rookery/club/events";
import { defaultTiebreaks, PRIZE_SHARES, TIEBREAK_LISTS } from "@rookery/tiebreak";
import { formatTimeControl } from "@rookery/tournament";
import { type Say, typistOf, withHalves } from "@rookery/words";
import { DRAW_CHOICES, isCup, PLAY_OFF_CHOICES, playOffsText } from "../../cups/settings.js";
import { clip, dotted, duration, type Phrase, plain, timestamp } from "../../discord/text.js";
import { TEAM_SETTING_WORDS } from "../../teams/settings.js";
import { pointsText } from "./results.js";
import { type Choices, choices, type SettingWords } from "./setting-words.js";

export function clockText(say: Say, { clock }: EventSettings): string | undefined {
  if (clock?.kind === "per-move") return timePerMove(say, clock.hours);
  return clock ? formatTimeControl(clock) : undefined;
}

function timePerMove(say: Say, hours: number): string {
  return say("eventSettings.perMove", { duration: duration(say, hours * 3_600_000) });
}

function hasChosenRounds(settings: EventSettings): boolean {
  return eventFormat(settings).roundsFor === undefined;
}

/** Whether places go by points. */
function hasTable(settings: EventSettings): boolean {
  return !isCup(settings);
}

/** Whether the table is one of players. */
function ranksPlayers(settings: EventSettings): boolean {
  return hasTable(settings) && !isTeamEvent(settings);
}

function named(names: Readonly<Record<string, Phrase>>): Choices {
  return Object.entries(names).map(([value, name]) => ({ value, name }));
}

function minutes(say: Say, count: number): string {
  return duration(say, count * 60_000);
}

function roundName(say: Say, round: number): string {
  return say("eventTerms.round", { round });
}

function daysPerRound(say: Say, count: number): string {
  return say("eventSettings.daysPerRound", { count });
}

function yesOrNo(say: Say, isSet: boolean): string {
  return say(isSet ? "eventSettings.yes" : "eventSettings.no");
}

const YES_OR_NO: Choices = named({ yes: "eventSettings.yes", no: "eventSettings.no" });

export const SETTING_WORDS: Readonly<Record<SettingKey, SettingWords>> = {
  name: { hint: "settingHints.name", choices: [] },
  system: {
    choices: choices(
      ["min-cost", "dutch", "uscf", "round-robin", "double-round-robin", "knockout", "keizer"],
      (say, system) => say(`systems.${system}`),
    ),
    show: (say, { system }) => say(`systems.${system}`),
    applies: (settings) => !isTeamEvent(settings),
  },
  ...TEAM_SETTING_WORDS,
  rounds: {
    hint: (say) => say("settingHints.rounds", { most: MOST_ROUNDS }),
    choices: choices([3, 4, 5, 6, 7, 9, 11], (say, count) => say("eventTerms.roundCount", { count })),
    show: (say, settings) => (hasChosenRounds(settings) ? String(settings.rounds) : say("eventSettings.roundsByField")),
    applies: hasTable,
  },
  venue: {
    choices: choices(["board", "live", "discord", "lichess"], (say, venue) => say(`venues.${venue}`)),
    show: (say, { venue }) => say(`venues.${venue}`),
  },
  clock: {
    hint: "settingHints.clock",
    choices: [
      { value: "none", name: "eventSettings.none" },
      ...choices(["3+2", "5+3", "10+5", "15+10", "45+45", "90+30"], (_say, clock) => clock),
      { value: "1 day", name: (say) => timePerMove(say, 24) },
    ],
    show: (say, settings) => clockText(say, settings) ?? say("eventSettings.noClock"),
  },
  start: {
    hint: "settingHints.time",
    choices: named({ none: "eventSettings.noStart" }),
    show: (say, { start }) => (start === null ? say("eventSettings.startsByHand") : timestamp(start, "F")),
  },
  zone: { hint: "settingHints.zone", choices: [], show: (_say, { zone }) => plain(zoneLabel(zone)) },
  days: {
    hint: "settingHints.days",
    choices: [{ value: "off", name: "eventSettings.oneSitting" }, ...choices([3, 7, 14], daysPerRound)],
    show: (say, { days }) => (days === null ? say("eventSettings.no") : daysPerRound(say, days)),
  },
  deadline: { hint: "settingHints.time", choices: [], applies: ({ days }) => days !== null },
  checkin: {
    hint: "settingHints.checkin",
    choices: [{ value: "off", name: "eventSettings.off" }, ...choices([10, 15, 30, 60, 1440], minutes)],
    show: (say, { checkinMinutes, start }) =>
      checkinMinutes === null
        ? say("eventSettings.off")
        : say("eventSettings.checkinBefore", { duration: minutes(say, checkinMinutes), hasStart: start !== null }),
  },
  automatic: {
    hint: "settingHints.automatic",
    choices: [{ value: "off", name: "eventSettings.notAutomatic" }, ...choices([1, 2, 5, 10, 60], minutes)],
    show: (say, { countdownMinutes }) =>
      countdownMinutes === null
        ? say("eventSettings.off")
        : say("eventSettings.afterBreak", { duration: minutes(say, countdownMinutes) }),
  },
  confirm: {
    hint: "settingHints.wait",
    choices: [{ value: "default", name: "eventSettings.usualWait" }, ...choices([1, 3, 10, 60, 720, 1440], minutes)],
    show: (say, settings) => duration(say, confirmWait(settings)),
  },
  grace: {
    hint: "settingHints.wait",
    choices: [{ value: "default", name: "eventSettings.usualWait" }, ...choices([3, 5, 10, 15, 30, 60], minutes)],
    show: (say, settings) => duration(say, gracePeriod(settings)),
  },
  scoring: {
    applies: hasTable,
    hint: "settingHints.scoring",
    choices: choices(["1-0.5-0", "3-1-0", "2-1-0", "3-2-1"], (say, points) =>
      points
        .split("-")
        .map(Number)
        .map((each) => withHalves(say, each))
        .join(", "),
    ),
    show: (say, { points: { win, draw, loss } }) => [win, draw, loss].map((each) => withHalves(say, each)).join(", "),
  },
  "pairing-bye": {
    choices: named({ win: "eventSettings.byeAsWin", draw: "eventSettings.byeAsDraw", loss: "eventSettings.byeAsLoss" }),
    show: (say, { points }) => pointsText(say, points.pairingBye),
    applies: (settings) => eventFormat(settings).oddPlayerBye === "pairing-bye",
  },
  "bye-quota": {
    hint: "settingHints.byeQuota",
    choices: choices([0, 1, 2, 3], (say, count) => say("eventSettings.byeCount", { count })),
    show: (_say, { byeQuota }) => String(byeQuota),
    applies: (settings) => !eventFormat(settings).refusesByes,
  },
  "bye-until": {
    hint: "settingHints.byeUntil",
    choices: [{ value: "default", name: "eventSettings.allButLastRound" }, ...choices([2, 3, 4, 5], roundName)],
    show: (say, settings) =>
      lastByeRound(settings) > 0 ? roundName(say, lastByeRound(settings)) : say("eventSettings.none"),
    applies: (settings) => !eventFormat(settings).refusesByes,
  },
  "late-points": {
    choices: choices(["none", "half-once", "half-each"], (say, points) => say(`eventSettings.late-${points}`)),
    show: (say, { latePoints }) => say(`eventSettings.late-${latePoints}`),
    applies: (settings) => !eventFormat(settings).refusesLateEntry && !isTeamEvent(settings),
  },
  "late-until": {
    hint: "settingHints.lateUntil",
    choices: [{ value: "default", name: "eventSettings.anyRound" }, ...choices([1, 2, 3, 4], roundName)],
    show: (say, { lateUntil }) => (lateUntil === null ? say("eventSettings.lastRound") : roundName(say, lateUntil)),
    applies: (settings) => !eventFormat(settings).refusesLateEntry && !isTeamEvent(settings),
  },
  tiebreaks: {
    applies: ranksPlayers,
    hint: "settingHints.tiebreaks",
    choices: [
      { value: "default", name: "eventSettings.usualTiebreaks" },
      ...choices(Object.keys(TIEBREAK_LISTS) as (keyof typeof TIEBREAK_LISTS)[], (say, list) =>
        say("common.withColon", {
          before: say(`eventSettings.tiebreaks-${list}`),
          after: TIEBREAK_LISTS[list].join(", "),
        }),
      ),
      { value: "none", name: "eventSettings.none" },
    ],
    show: (say, { tiebreaks, system }) =>
      (tiebreaks ?? defaultTiebreaks(tournamentSystem({ system }))).join(", ") || say("eventSettings.none"),
  },
  edition: {
    applies: hasTable,
    choices: [
      { value: "2026", name: "eventSettings.edition2026" },
      { value: "2024", name: "eventSettings.edition2024" },
    ],
    show: (_say, { edition }) => `FIDE ${edition}`,
  },
  prizes: {
    hint: "prizes.hint",
    longest: 1000,
    choices: named({ none: "eventSettings.none" }),
    show: (say, { prizes }) =>
      prizes ? plain(clip(typistOf(say.locale).ownPrizes(prizes), 300)) : say("eventSettings.none"),
  },
  share: {
    choices: choices(PRIZE_SHARES, (say, share) => say(`prizes.share-${share}`)),
    show: (say, { share = "equal" }) => say(`prizes.share-${share}`),
    applies: ({ prizes }) => prizes !== undefined,
  },
  lots: {
    applies: ranksPlayers,
    choices: YES_OR_NO,
    show: (say, { lots }) => say(lots ? "eventSettings.yes" : "eventSettings.noLots"),
  },
  rated: { choices: YES_OR_NO, show: (say, { rated }) => yesOrNo(say, rated) },
  seeding: {
    choices: choices(["club", "fide", "national"], (say, seeding) => say(`eventSettings.seeding-${seeding}`)),
    show: (say, settings) => say(`eventSettings.seeding-${seedingOf(settings)}`),
    applies: (settings) => settings.seeding !== undefined || seedingOf(settings) !== "club",
  },
  "old-corrections": {
    applies: ranksPlayers,
    choices: named({
      standings: "eventSettings.correctStandings",
      "rating-only": "eventSettings.correctRatingsChoice",
    }),
    show: (say, { oldCorrections }) =>
      say(oldCorrections === "standings" ? "eventSettings.correctStandings" : "eventSettings.correctRatings"),
  },
  games: {
    hint: (say) => say("settingHints.games", { most: MOST_TIE_GAMES }),
    choices: choices([1, 2, 4, 6], (say, count) => say("cup.gameCount", { count })),
    show: (_say, settings) => String(cupRules(settings).games),
    applies: isCup,
  },
  "play-offs": {
    hint: "settingHints.playOffs",
    choices: PLAY_OFF_CHOICES,
    show: (say, settings) => playOffsText(say, cupRules(settings).playOffs),
    applies: isCup,
  },
  "play-off-clock": {
    hint: "settingHints.clock",
    choices: [
      { value: "default", name: "eventSettings.usualWait" },
      ...choices(["3+2", "5+3", "10+5"], (_say, clock) => clock),
    ],
    show: (say, settings) => clockText(say, { ...settings, clock: playOffClock(settings) }) ?? "",
    applies: isCup,
  },
  "third-place": {
    choices: YES_OR_NO,
    show: (say, settings) => yesOrNo(say, cupRules(settings).thirdPlace),
    applies: isCup,
  },
  draw: { choices: DRAW_CHOICES, show: (say, { drawn }) => say(drawn ? "cup.drawn" : "cup.seeded"), applies: isCup },
  accelerated: {
    choices: YES_OR_NO,
    show: (say, { accelerated }) => yesOrNo(say, accelerated),
    applies: ({ system }) => system === "dutch",
  },
  description: {
    hint: "settingHints.description",
    choices: named({ none: "eventSettings.none" }),
    applies: ({ description }) => description !== undefined,
  },
  minimum: {
    hint: "settingHints.minimum",
    choices: [{ value: "off", name: "eventSettings.off" }, ...choices([4, 6, 8, 10], (_say, count) => String(count))],
    show: (say, { minimum }) => minimum?.toString() ?? say("eventSettings.off"),
    applies: ({ minimum }) => minimum !== undefined,
  },
  colors: {
    choices: named({ "look-ahead": "eventSettings.lookAhead", "top-down": "eventSettings.topDown" }),
    show: (say, { colorMethod }) =>
      say(colorMethod === "top-down" ? "eventSettings.topDown" : "eventSettings.lookAhead"),
    applies: ({ system }) => system === "uscf",
  },
};

export const SETTING_KEYS: readonly SettingKey[] = Object.keys(SETTING_WORDS) as SettingKey[];

export function settingLabel(say: Say, setting: SettingKey): string {
  return say(`settingLabels.${setting}`);
}

/** Empty for the name and the deadline, which are not kept among the settings. */
export function settingValue(say: Say, setting: SettingKey, settings: EventSettings): string {
  return SETTING_WORDS[setting].show?.(say, settings) ?? "";
}

/** "Club Swiss · 5 rounds · 3+2 · rated". */
export function formatLine(say: Say, settings: EventSettings, hasStarted: boolean): string {
  return dotted(
    say(`systems.${settings.system}`),
    (hasChosenRounds(settings) || hasStarted) && say("eventTerms.roundCount", { count: settings.rounds }),
    isCup(settings) && say("cup.gameCount", { count: cupRules(settings).games }),
    isTeamEvent(settings) && settings.boards !== undefined && say("team.boardCount", { count: settings.boards }),
    settings.days !== null && say("eventSettings.daysEach", { count: settings.days }),
    clockText(say, settings),
    say(settings.rated ? "eventSettings.rated" : "eventSettings.notRated"),
  );
}

export function lateRule(say: Say, settings: EventSettings): string {
  if (isCup(settings)) return say("cup.rules", { playOffs: settingValue(say, "play-offs", settings) });
  if (isTeamEvent(settings)) return say("team.rules");
  if (eventFormat(settings).refusesLateEntry) return say("signUp.noLateEntry");
  return say(`signUp.late-${settings.latePoints}`, { until: settings.lateUntil ?? 0 });
}
