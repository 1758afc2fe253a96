import { type Opening, openingOf } from "@rookery/coach/openings";
import { ClubError } from "../errors.js";
import type { Actor, Services } from "../services.js";
import type { GameSummary } from "./contract.js";
import { type GameChoice, watchGame } from "./find.js";
import type { GameView } from "./view.js";

/** A name such as "Noah's Ark Trap" is a hint, so a rated or event game shows none while it can still go on. */
function hidesOpening({ serious, state, heldUntil }: GameSummary): boolean {
  return serious && (state === "live" || heldUntil !== null);
}

/** The name to show with a game, if any. */
export function shownOpening(
  game: GameSummary & { readonly position: Parameters<typeof openingOf>[0] },
): Opening | null {
  return hidesOpening(game) ? null : openingOf(game.position);
}

/** "What opening is this?" Null if none of the game's positions has a name. */
export async function nameOpening(
  services: Services,
  actor: Actor,
  choice: GameChoice,
): Promise<{ readonly game: GameView; readonly opening: Opening | null }> {
  const { game } = await watchGame(services, actor, choice);
  if (hidesOpening(game)) throw new ClubError("serious-game", { help: "opening" });
  return { game, opening: shownOpening(game) };
}
