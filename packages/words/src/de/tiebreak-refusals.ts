export const tiebreakRefusals = {
  tooMany: "Eine Liste darf höchstens {most} Feinwertungen haben.",
  unknown: "„{typed}“ ist keine Feinwertung. Nimm {kinds} oder eine Liste: {lists}.",
  unknownForTeams: "„{typed}“ ist keine Feinwertung für Mannschaften. Nimm {kinds}.",
  badModifier: "„{typed}“ passt hier nicht zu {kind}. Möglich ist ein Zusatz von jeder Art, etwa {examples}.",
  noModifier: "„{typed}“ passt hier nicht zu {kind}. Dazu gibt es keinen Zusatz.",
} as const;
