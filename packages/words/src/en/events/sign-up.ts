/** The event's own post, on which members join. */
export const signUp = {
  noLateEntry: "No entry after the start",
  // `until` is 0 where members may enter in any round.
  "late-none": "Latecomers{until, plural, =0 {} other { until round #}} get no points for missed rounds",
  "late-half-once": "Latecomers{until, plural, =0 {} other { until round #}} get one half-point bye",
  "late-half-each":
    "Latecomers{until, plural, =0 {} other { until round #}} get a half-point bye for each missed round",
  minimum: "It goes ahead with {count, plural, one {# player} other {# players}} or more.",
  canceled: "**Canceled.**",
  finished: "**Finished** after {rounds, plural, one {# round} other {# rounds}}.",
  running: "**Round {round} of {rounds}** is on.",
  open: "{checkinOpen, select, true {**Check-in is open.** Only those checked in are paired.} other {**Sign-up is open.**}}{paused, select, true { The start is on hold.} other {}}",
  playerCount:
    "{count, plural, one {# player} other {# players}}{isCheckin, select, true {, {here} checked in} other {}}",
  byeQuota: "Anyone may ask for {count, plural, one {# bye} other {# byes}}",
  empty: "Be the first.",
} as const;
