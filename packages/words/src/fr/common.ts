export const common = {
  days: "{count, plural, one {# jour} other {# jours}}",
  hours: "{count, plural, one {# heure} other {# heures}}",
  minutes: "{count, plural, one {# minute} other {# minutes}}",
  withColon: "{before} : {after}",
  dayOfMonth: "{day, plural, =1 {1er} other {{day}}}",
  andMore: "… et {count} de plus",
  unrated: "sans Elo",
} as const;
