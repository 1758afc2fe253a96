export const common = {
  days: "{count, plural, one {# day} other {# days}}",
  hours: "{count, plural, one {# hour} other {# hours}}",
  minutes: "{count, plural, one {# minute} other {# minutes}}",
  /** A heading and its value, or a name and what is said of it. */
  withColon: "{before}: {after}",
  /** The day in a date that names its month. `Intl` writes the rest. */
  dayOfMonth: "{day}",
  andMore: "…and {count} more",
  /** In the place of a rating. */
  unrated: "unrated",
} as const;
