/** `/club label`. */
export const labels = {
  command: "Label a player as junior, women, Year 7 or the like, or see the labels",
  playerOption: "Whom to label; leave out to see who has a label",
  labelOption: "Such as junior; several with commas between",
  removeOption: "Take the label away from this player",
  pastOption: "It corrects a mistake, and holds for past events too",
  // The labels that an import gives by age and sex. `labelName` says which words may stand here.
  junior: "junior",
  senior: "senior",
  women: "women",
  unheld: "⚠️ Nobody has the label {labels} yet. `/club label` shows the club’s labels, and gives them.",
  title: "Labels",
  empty: "Nobody has a label yet. Name a `player` and a `label`, or import a list with a column such as Age or House.",
  count: "{label}: {players, plural, one {{players} player} other {{players} players}}",
  ofPlayer:
    "{count, plural, =0 {{name} has no label.} one {{name} has the label {labels}.} other {{name} has the labels {labels}.}}",
  pastKept: "-# Past events and series go by the labels of their time. To correct those too, add `past:True`.",
  /** In the preview of a list. */
  imported: "Labels",
} as const;
