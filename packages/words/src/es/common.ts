export const common = {
  days: "{count, plural, one {# día} other {# días}}",
  hours: "{count, plural, one {# hora} other {# horas}}",
  minutes: "{count, plural, one {# minuto} other {# minutos}}",
  withColon: "{before}: {after}",
  dayOfMonth: "{day}",
  andMore: "…y {count} más",
  unrated: "sin Elo",
} as const;
