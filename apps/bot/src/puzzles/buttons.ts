import { type ActionId, actionId } from "../discord/actions.js";

/** `kind` is a `PuzzleKind`. On a public message it answers privately. */
export const START_PUZZLE: ActionId<"kind"> = actionId("puzzle-start", "kind");
export const SOLVE_DAILY: ActionId<"day"> = actionId("puzzle-daily", "day");
export const SET_DAILY: ActionId<"wanted"> = actionId("puzzle-plan", "wanted");

type Place = "attempt" | "plies";

export const PICK_PIECE: ActionId<Place> = actionId("puzzle-piece", "attempt", "plies");
export const PICK_SQUARE: ActionId<Place | "part"> = actionId("puzzle-square", "attempt", "plies", "part");
export const MOVE: ActionId<Place | "move"> = actionId("puzzle-move", "attempt", "plies", "move");
export const OPEN_MOVE_BOX: ActionId<Place> = actionId("puzzle-type", "attempt", "plies");
export const TYPED_MOVE: ActionId<Place> = actionId("puzzle-typed", "attempt", "plies");
export const HINT: ActionId<Place> = actionId("puzzle-hint", "attempt", "plies");
export const GIVE_UP: ActionId<Place> = actionId("puzzle-solution", "attempt", "plies");
