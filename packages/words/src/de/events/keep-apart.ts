export const keepApart = {
  group:
    "{players} ({strength, select, hard {nie gegeneinander} other {möglichst nicht gegeneinander}}{count, plural, =0 {} one {, bis beide {score} Punkt haben} other {, bis beide {score} Punkte haben}})",
  empty:
    "Keine. Nenn zwei Personen, die nicht gegeneinander spielen sollen, und mit `group` einen Namen, um später weitere zu ergänzen.",
  title: "Paarungssperren",
  dissolve: "Sperre aufheben",
  command: "Geschwister oder Schulfreunde nicht gegeneinander auslosen",
  playerOption: "Eine Person; ohne Angabe siehst du die Sperren",
  otherOption: "Eine zweite",
  groupOption: "Ein Name, unter dem du weitere ergänzen kannst",
  strengthOption: "Wie streng; sonst nie gegeneinander",
  hardChoice: "Nie gegeneinander",
  softChoice: "Möglichst nicht gegeneinander",
  liftOption: "Zwei von ihnen dürfen gegeneinander spielen, sobald beide so viele Punkte haben",
} as const;
