import type { MoveRecord, Side } from "../protocol.js";

/** What the server sends of a puzzle. The script only draws it, and never knows the solution ahead of the member. */
export interface PuzzleState {
  readonly id: string;
  readonly plies: number;
  readonly side: Side;
  readonly startFen: string;
  /** From the opponent's error on, each with its number. */
  readonly moves: readonly (MoveRecord & { readonly color: Side; readonly moveNumber: number })[];
  /** In UCI; none once it is over. */
  readonly allowed: readonly string[];
  readonly hintSquare: string | null;
  readonly mood: "due" | "wrong" | "solved" | "shown";
  /** By the id of the element that shows each. */
  readonly texts: Readonly<Record<string, string>>;
  /** The buttons to show by their actions, with their labels. */
  readonly controls: Readonly<Partial<Record<PuzzleAction, string>>>;
}

export type PuzzleAction = "move" | "hint" | "solution" | "regular" | "mistake";
