// The words that members type into options and forms. The club reads English, so what is typed in another language is
// put into English by these lists. Each key is a meaning, and its value lists the language's words for it, with commas
// between. Capitals and accents do not count, and a hyphen or an apostrophe is like a space. Where a time is shown again,
// it has the first word of each list.
// Weekdays, months, countries, the order of day and month, and the decimal sign come from `Intl`.

/** King, queen, rook, bishop and knight. */
export const pieceLetters = "K Q R B N";

/** For "knight takes e5" and "castle long". */
export const moves = {
  king: "king",
  queen: "queen",
  rook: "rook",
  bishop: "bishop",
  knight: "knight",
  pawn: "pawn",
  takes: "takes, captures",
  /** Whatever leads up to a square, and adds nothing. */
  to: "to, on, from",
  castle: "castle, castles",
  short: "short, kingside",
  long: "long, queenside",
  check: "check, mate, checkmate",
};

/** Only as the whole of a value. */
export const reserved = {
  yes: "yes, on",
  no: "no",
  off: "off",
  none: "none",
  default: "default",
  all: "all",
  /** What a bye is worth. */
  win: "win",
  draw: "draw",
  loss: "loss",
  /** A series that adds up the players' scores. */
  score: "score",
  quads: "quads",
};

/** In clocks and in times alike. */
export const units = {
  seconds: "second, seconds, sec",
  minutes: "minute, minutes, min",
  hours: "hour, hours",
  days: "day, days",
  weeks: "week, weeks",
  "30 minutes": "half an hour",
  "1": "one",
  "2": "two",
  "3": "three",
  "4": "four",
};

/** For "90 minutes for 40 moves, then 30 minutes, plus 30 seconds per move". */
export const clocks = {
  "per move": "per move, a move",
  moves: "moves",
  for: "for",
  in: "in",
  plus: "plus, with, and",
  "followed by": "then",
  rest: "for the rest",
  increment: "increment",
  delay: "delay",
  none: "untimed",
};

export const times = {
  today: "today",
  tomorrow: "tomorrow",
  overmorrow: "the day after tomorrow",
  /** As in "in 10 minutes". */
  in: "in",
  at: "at",
  /** After an hour of the day. The words for `hours` do so too. */
  oclock: "o'clock",
  noon: "noon",
  midnight: "midnight",
  morning: "in the morning",
  /** From noon on. */
  evening: "in the afternoon, in the evening",
  night: "at night",
  this: "this",
  next: "next",
  /** As in "Madrid time". */
  time: "time",

  every: "every, weekly",
  "every other": "every other, fortnightly",
  /** "Every second Friday", where that is every other one unless the month is named. */
  alternate: "",
  first: "first",
  second: "second",
  third: "third",
  fourth: "fourth",
  last: "last",
  monthly: "of the month, monthly",
};

/** Left out before a number, or before a word of a time. */
export const timeFillers = "the, on, of, from";

/** What follows the digits of "3rd". */
export const ordinalEndings = "st, nd, rd, th";

/** The zones of abbreviations and large cities that the language has its own names for. */
export const zones: Readonly<Record<string, string>> = {};

/** How a level tie in a cup goes on. */
export const playOffs = {
  replay: "replay",
  faster: "faster games",
  armageddon: "armageddon",
  director: "director",
  and: "then, and",
};

/** Who may win a prize or enter a section. */
export const categories = {
  /** Before a rating that is itself too high. */
  under: "under, below",
  unrated: "unrated",
  overall: "overall, everyone",
};

/** Whom players score for in a team table, unless it is their labels. */
export const groupings = { club: "club", school: "school" };

/** Prizes that are things. */
export const trophies = "trophy, medal, cup, book, certificate, voucher";

export const currencies: Readonly<Record<string, string>> = {};
