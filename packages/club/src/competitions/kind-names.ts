/** Stored rows name these, so none is removed without a migration. Each has a row in `kinds.ts`. */
export const KIND_NAMES = ["event", "arena"] as const;

export type CompetitionKindName = (typeof KIND_NAMES)[number];
