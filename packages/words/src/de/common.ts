export const common = {
  // „Tage“ is no dative, so no sentence has a `duration` after „in“, „nach“ or „von“.
  days: "{count, plural, one {# Tag} other {# Tage}}",
  hours: "{count, plural, one {# Stunde} other {# Stunden}}",
  minutes: "{count, plural, one {# Minute} other {# Minuten}}",
  withColon: "{before}: {after}",
  dayOfMonth: "{day}",
  andMore: "… und {count} weitere",
  unrated: "ohne Wertung",
} as const;
