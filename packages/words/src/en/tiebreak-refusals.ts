export const tiebreakRefusals = {
  tooMany: "A list can have at most {most} tie-breaks.",
  /** `kinds` are FIDE's codes, such as BH. */
  unknown: '"{typed}" is not a tie-break. Use {kinds}, or a list: {lists}.',
  unknownForTeams: '"{typed}" is not a team tie-break. Use {kinds}.',
  badModifier: '{kind} cannot take "{typed}" here. It takes one of each kind, such as {examples}.',
  noModifier: '{kind} cannot take "{typed}" here. It takes no modifier.',
} as const;
