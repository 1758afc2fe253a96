import type { Action } from "../protocol.js";
import { ask } from "./dialogs.js";
import type { KnownGame, PendingMove } from "./shown-game.js";

/** What a button of the panel asks of the server. What cannot be undone is confirmed first. */
export async function actionOf(
  button: string,
  known: KnownGame,
  pending: PendingMove | undefined,
): Promise<Action | undefined> {
  const { id: game, offer } = known;
  const version = known.version + (pending ? 1 : 0);
  if (button === "takeback") return { type: button, game, version };
  if (button === "rematch") return { type: button, game };
  if (button === "withdraw" || button === "refuse") return { type: "withdraw", game };
  if (button === "resign") return (await ask("#resignation")) ? { type: button, game } : undefined;
  if (button === "draw") return (await ask("#draw")) ? { type: button, game, version } : undefined;
  const type = offer && (await ask(`#answer-${offer.kind}`));
  return offer && (type === "accept" || type === "decline")
    ? { type, game, version: offer.version, offer: offer.kind }
    : undefined;
}
