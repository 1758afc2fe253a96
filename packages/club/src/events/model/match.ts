import { z } from "zod";
import type { Board } from "./board.js";
import { lineupSchema } from "./team.js";

export const matchDetailsSchema = z.object({
  /** The side that goes through in a cup. It is stored apart from the games, since a director may rule otherwise. */
  winner: z.string().nullable(),
  decidedBy: z.enum(["match", "replay", "faster", "armageddon", "director", "bye", "walkover"]).nullable(),
  /** The directors have been told that it cannot go on without them. */
  needsRuling: z.boolean(),
  /** In a team match. A board with an empty seat has no `Board`. */
  lineups: z.object({ home: lineupSchema, away: lineupSchema }).exactOptional(),
  /** A team match that was settled without play, the home team first. Its games have that result too. */
  forfeit: z.enum(["+-", "-+", "--"]).exactOptional(),
  /** Why the teams were paired so: the library's explanation, as JSON. */
  reason: z.string().exactOptional(),
});

/**
 * Two sides that meet in one round over any number of boards: the games of a cup's tie one after another, or a team
 * match's all at once. Each board names its match in `Board.matchId`. Matches finish in any order, across rounds too.
 */
export interface Match extends z.infer<typeof matchDetailsSchema> {
  readonly id: string;
  readonly eventId: string;
  readonly round: number;
  /** Its place in the round, from 1. */
  readonly number: number;
  /** The sides are entries in a cup, and teams in a team event. */
  readonly home: string;
  /** Null is a bye. */
  readonly away: string | null;
}

/** In the order of play in a tie, and from the top board down in a team match. */
export function boardsOfMatch({ id }: Match, boards: readonly Board[]): Board[] {
  return boards.filter(({ matchId }) => matchId === id).sort((one, other) => one.order - other.order);
}

/**
 * The boards of each round of a `Tournament`, where nobody has two games in a round. A round in which a player has
 * several, as in a cup's tie, becomes several. `round` is the event's own.
 */
export function sittingsOf(boards: readonly Board[], rounds: number): { round: number; boards: Board[] }[] {
  return Array.from({ length: rounds }, (_, index) => index + 1).flatMap((round) => {
    const inRound = boards.filter((board) => board.round === round);
    if (inRound.every(({ matchId }) => matchId === undefined)) return { round, boards: inRound };
    const sittings: Board[][] = [];
    const gamesSoFar = new Map<string, number>();
    for (const board of inRound.sort((one, other) => one.order - other.order)) {
      const index = Math.max(gamesSoFar.get(board.white) ?? 0, gamesSoFar.get(board.black) ?? 0);
      gamesSoFar.set(board.white, index + 1).set(board.black, index + 1);
      sittings[index] ??= [];
      sittings[index].push(board);
    }
    return sittings.map((each) => ({ round, boards: each }));
  });
}
