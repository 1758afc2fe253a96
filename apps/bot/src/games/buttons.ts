import { type ActionId, actionId } from "../discord/actions.js";

/** Ids with a version act on one position, and are refused once the game has moved on. */
type OnPosition<More extends string = never> = ActionId<"game" | "version" | More>;

export const PICK_PIECE: OnPosition = actionId("game-piece", "game", "version");
/** `part` only tells apart two menus of one message. */
export const PICK_SQUARE: OnPosition<"part"> = actionId("game-square", "game", "version", "part");
export const MOVE: OnPosition<"move"> = actionId("game-move", "game", "version", "move");
export const OPEN_MOVE_BOX: OnPosition = actionId("game-type", "game", "version");
export const TYPED_MOVE: OnPosition = actionId("game-typed", "game", "version");
export const HINT: OnPosition = actionId("game-hint", "game", "version");
export const TAKE_BACK: OnPosition = actionId("game-takeback", "game", "version");
export const DRAW: OnPosition = actionId("game-draw", "game", "version");
export const ASK_RESIGN: ActionId<"game"> = actionId("game-resign", "game");
export const RESIGN: ActionId<"game"> = actionId("game-resign-yes", "game");
export const KEEP_PLAYING: ActionId<never> = actionId("game-resign-no");
export const CLAIM: ActionId<"game"> = actionId("game-claim", "game");
/** `version` is the offer's own, and is empty for a challenge, of which a game has only one. Anybody may accept a `seek`. */
export const ACCEPT: ActionId<"game" | "offer" | "version"> = actionId("game-accept", "game", "offer", "version");
export const DECLINE: ActionId<"game" | "offer" | "version"> = actionId("game-decline", "game", "offer", "version");
export const FLIP: ActionId<"game"> = actionId("game-flip", "game");
/** `level` is empty between members. */
export const REMATCH: ActionId<"game" | "level"> = actionId("game-rematch", "game", "level");
export const REVIEW: ActionId<"game"> = actionId("game-review", "game");
export const PGN: ActionId<"game"> = actionId("game-pgn", "game");
export const OPEN_GAME: ActionId<never> = actionId("game-open");
