import { z } from "zod";

export const lineupSchema = z.array(z.string().nullable()).readonly();

/** The entry on each board, from board 1. Null is an empty board. */
export type Lineup = z.infer<typeof lineupSchema>;

export const teamSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The pairing number, from round 1 on. Null for a team that withdrew before it. */
  number: z.number().nullable(),
  /** An entry, which need not be in the squad. */
  captain: z.string().nullable(),
  /** Entries in board order, reserves last. One who has been in a line-up stays here after withdrawing. */
  squad: z.array(z.string()).readonly(),
  /** Its new players are guests, and are never taken for members of the same name. */
  visiting: z.boolean(),
  withdrawn: z.boolean(),
  /** The latest line-up that was handed in, which may be for a round that is not paired yet. */
  handedIn: z.object({ round: z.number(), lineup: lineupSchema }).nullable(),
  /** All that a director has added or deducted, and the round in which that was last changed. */
  adjustment: z.object({ round: z.number(), matchPoints: z.number(), gamePoints: z.number() }).nullable(),
});

export type Team = z.infer<typeof teamSchema>;
