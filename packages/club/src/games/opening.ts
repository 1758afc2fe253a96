import { type Opening, type OpeningLine, openingNamedIn, openingOf } from "@rookery/coach/openings";
import { replay } from "@rookery/notation";
import { ClubError } from "../errors.js";
import type { Actor, Services } from "../services.js";
import { read } from "../transaction.js";
import type { GameSummary } from "./contract.js";
import { refuseOwnPositions } from "./fair-play.js";
import { type GameChoice, namedGame, watchGame } from "./find.js";
import { type GameView, summarize } from "./view.js";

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

/**
 * "What is the Sicilian?" Null if the text names no opening. Its moves are help like any other, so they are not given in
 * the thread of a rated or event game, nor to a member whose own such game is on that line.
 */
export async function lookUpOpening(
  services: Services,
  actor: Actor,
  { text, threadId }: { readonly text: string; readonly threadId: string | null },
): Promise<OpeningLine | null> {
  const line = openingNamedIn(text);
  if (!line) return null;
  const fens = replay(line.moves).history.map(({ fen }) => fen);
  await read(services, actor, async (view) => {
    const game = await namedGame(view, actor, { threadId });
    if (game && hidesOpening(await summarize(view, game))) throw new ClubError("serious-game", { help: "hint" });
    await refuseOwnPositions(view, actor, fens, 1);
  });
  return line;
}
