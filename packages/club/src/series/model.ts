import { z } from "zod";

// Each schema is stored as JSON, so a change to one needs a migration.

const rulesSchema = z.object({
  /** Without it, a result earns its score. */
  places: z.array(z.number()).readonly().optional(),
  ties: z.enum(["shared", "full", "tiebreak"]).optional(),
  best: z.number().optional(),
  attendance: z.number().optional(),
  sectionWeights: z.array(z.number()).readonly().optional(),
});

export const seriesDetailsSchema = z.object({
  name: z.string(),
  channelId: z.string(),
  rules: rulesSchema.readonly(),
  /** As they were typed, for `parseCategory`. */
  categories: z.array(z.string()).readonly(),
  /** The latest event that its post has told of. A later one brings a new post, and any other change an edit. */
  postedAfter: z.string().nullable(),
});

export interface Series extends z.infer<typeof seriesDetailsSchema> {
  readonly id: string;
  readonly sequence: number;
  address: string | null;
}

/** There are tens of thousands after some years, so each is a bare list. `gamePoints` is left out where it is `points`. */
type KeptPlacing = [
  playerId: string,
  points: number,
  rank: number,
  section: number,
  rating: number | null,
  gamePoints?: number,
];

/** An event that has ended. */
export const keptResultsSchema = z.object({
  name: z.string(),
  date: z.number(),
  state: z.enum(["finished", "canceled"]),
  /** `seriesTable` checks each figure, and doing so here as well would double the cost of a first table. */
  placings: z.custom<KeptPlacing[]>(Array.isArray),
});

export type KeptResults = z.infer<typeof keptResultsSchema>;

export const SERIES_LOG = {
  "series-created": z.object({}),
  "series-configured": z.object({}),
  "series-deleted": z.object({}),
  "series-event-added": z.object({ eventId: z.string(), weight: z.number() }),
  "series-event-removed": z.object({ eventId: z.string() }),
};
