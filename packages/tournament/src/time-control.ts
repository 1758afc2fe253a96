/** A stretch of a game with a time of its own. */
export interface TimePeriod {
  readonly minutes: number;
  /** The moves to be made in it. Without them it lasts to the end of the game. */
  readonly moves?: number;
}

/** Each player's clock. `minutes` and `moves` are those of the first period. */
export interface TimeControl extends TimePeriod {
  /** Added after every move. */
  readonly incrementSeconds: number;
  /** How long the clock waits at every move before it runs. */
  readonly delaySeconds?: number;
  /** The periods after the first. */
  readonly later?: readonly TimePeriod[];
}

const LONGEST_TEXT = 200;
const MOST_MINUTES = 999;
const MOST_SECONDS = 999;
const MOST_PERIODS = 4;
/** No period asks for more moves, so `90/40` has its minutes first. */
const MOST_MOVES = 60;
/** US Chess writes `40/2, SD/1` for two hours and one. */
const MOST_HOURS = 3;

const NUMBER = String.raw`\d+(?:\.\d+)?`;

/** Each spelling, and its short form: `m` after minutes, `s` after seconds, and `40/` before the time for 40 moves. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/(\d*)½|^1\/2(?= *[+|])/g, "0$1.5"],
  [/(\d*)¼|^1\/4(?= *[+|])/g, "0$1.25"],
  [/["”″]|''|(?<![a-z])(seconds?|secs?)\b\.?/g, "s"],
  [/['’′]|(?<![a-z])(minutes?|mins?|mn)\b\.?/g, "m"],
  [/(?<![a-z])(hours?|hrs?)\b/g, "h"],
  [/(\d) +([hms])\b/g, "$1$2"],
  [/\b(starting )?from (move (1|one)|the first move)\b|(\b(per|a|each|every) |\/ ?)move\b/g, " "],
  [/\b(all moves|game|g|sd|sudden death) ?(in|\/)? ?(?=\d)/g, " "],
  [/\b(for |to )?(the )?(rest|remainder|end|finish)( of the game)?\b|\/(rest|end|game|all)\b/g, " "],
  [/\b(\d+) moves (?:in|\/) ?/g, "$1/"],
  [/(\d+[hm]) ?(?:x|\/|for(?: the first)?) ?(\d+)(?: moves)?/g, "$2/$1"],
  [/(\d+) ?(?:\/|for) ?(\d+) moves/g, "$2/$1"],
  [/(?<![a-z])(?:delay|d) ?\/? ?(\d+)s?|(\d+)s? ?(?:delay|d)\b(?! ?\/? ?\d)/g, " d$1$2 "],
  [/(\d+)s? ?(?:increment|inc)\b(?! ?\/? ?\d)|(?<![a-z])(?:increment(?: of)?|inc) ?\/? ?(\d+)s?/g, " $1$2s "],
  [/\||\bplus\b/g, "+"],
  [/\b(then|followed by|and|with|an?|each|per player|blitz|rapid|standard|classical)\b|[,;()]|\.$/g, " "],
  // A number that is added at the very end is the increment.
  [/\+ *(\d+) *$/, " $1s"],
  [/\+(?= *[\dd+])/g, " "],
];

const PERIOD = new RegExp(`^(?:(\\d+)/)?(${NUMBER})([hm]?)$`);

function shortForm(text: string): string[] {
  const spelled = SPELLINGS.reduce((form, [spelling, short]) => form.replace(spelling, short), text.toLowerCase());
  return spelled
    .replace(/\b(\d)(?:h ?(?=\d\dm)|h|:)(\d\d)m?/g, (_, hours, minutes) => `${Number(hours) * 60 + Number(minutes)}m`)
    .split(/\s+/)
    .filter(Boolean);
}

function readPeriods(words: readonly string[]): TimePeriod[] | null {
  const written = words.map((word) => PERIOD.exec(word));
  const [, firstMoves, firstTime, firstUnit] = written[0] ?? [];
  const hasMinutesFirst = !firstUnit && Number(firstMoves) > MOST_MOVES;
  const isInHours = !firstUnit && firstMoves !== undefined && Number(firstTime) <= MOST_HOURS;
  const periods: TimePeriod[] = [];
  for (const match of written) {
    if (!match) return null;
    const [, before, after, unit] = match;
    const [moves, time] = hasMinutesFirst && before ? [after, before] : [before, after];
    const isHours = unit === "h" || (!unit && isInHours && Number(time) <= MOST_HOURS);
    periods.push({ minutes: Number(time) * (isHours ? 60 : 1), ...(moves && { moves: Number(moves) }) });
  }
  return periods;
}

function isPlayable({ minutes, moves }: TimePeriod, isLast: boolean): boolean {
  const hasTime = minutes > 0 && minutes <= MOST_MINUTES && Number.isInteger(minutes * 60);
  return hasTime && (moves === undefined ? isLast : Number.isInteger(moves) && moves > 0 && moves <= MOST_MOVES);
}

/** The clock of these periods, or null if no game can be played with it. */
export function timeControlOf(
  periods: readonly TimePeriod[],
  incrementSeconds: number,
  delaySeconds = 0,
): TimeControl | null {
  const [first, ...later] = periods;
  const isSound = periods.every((period, index) => isPlayable(period, index === later.length));
  if (!first || !isSound || periods.length > MOST_PERIODS) return null;
  if (Math.max(incrementSeconds, delaySeconds) > MOST_SECONDS || (incrementSeconds && delaySeconds)) return null;
  return { ...first, incrementSeconds, ...(delaySeconds > 0 && { delaySeconds }), ...(later.length > 0 && { later }) };
}

/**
 * Reads a clock as clubs write it: `3+2`, `G/60;d5`, `40/90, SD/30; +30` or `90 minutes plus 30 seconds a move`.
 * A bare number is minutes. Gives null for text of which any part is not understood.
 */
export function parseTimeControl(text: string): TimeControl | null {
  if (typeof text !== "string" || text.length > LONGEST_TEXT) return null;
  const words = shortForm(text.trim());
  const increments = new Set(words.filter((word) => /^\d+s$/.test(word)));
  const delays = new Set(words.filter((word) => /^d\d+$/.test(word)));
  const periods = readPeriods(words.filter((word) => !increments.has(word) && !delays.has(word)));
  if (!periods || increments.size > 1 || delays.size > 1) return null;
  const [[increment = "0"], [delay = "d0"]] = [increments, delays];
  return timeControlOf(periods, Number.parseInt(increment, 10), Number(delay.slice(1)));
}

/** A clock in few characters, which `parseTimeControl` reads back: `3+2`, `G/60;d5` or `40/90, SD/30; +30`. */
export function formatTimeControl(control: TimeControl): string {
  const { minutes, moves, incrementSeconds, delaySeconds, later = [] } = control;
  if (moves === undefined) return delaySeconds ? `G/${minutes};d${delaySeconds}` : `${minutes}+${incrementSeconds}`;
  // Without its unit, so short a first period would be read as hours.
  const unit = minutes <= MOST_HOURS ? "m" : "";
  const periods = [control, ...later].map((period) => `${period.moves ?? "SD"}/${period.minutes}${unit}`).join(", ");
  if (delaySeconds) return `${periods}; d${delaySeconds}`;
  return incrementSeconds ? `${periods}; +${incrementSeconds}` : periods;
}

/** The minutes that a player has for a game of 60 moves, by which FIDE and US Chess tell blitz, rapid and standard. */
export function minutesForSixtyMoves(control: TimeControl): number {
  const { incrementSeconds, delaySeconds = 0, later = [] } = control;
  return later.reduce((sum, { minutes }) => sum + minutes, control.minutes) + incrementSeconds + delaySeconds;
}
