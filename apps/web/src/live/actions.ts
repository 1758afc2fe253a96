import type { ClubError } from "@rookery/club";
import { answerOffer, offerDraw, rematch, resign, type Seat, sendMove, takeBack } from "@rookery/club/games";
import { opposite } from "@rookery/notation";
import type { Say } from "@rookery/words";
import { z } from "zod";
import type { Action, ClientMessage } from "../browser/protocol.js";
import type { Web } from "../context.js";
import type { FollowedGame } from "./followed-game.js";

const MOST_WATCHED_GAMES = 100;

const game = z.string().regex(/^[0-9a-z]{1,32}$/);
const version = z.int();

export const clientMessageSchema: z.ZodType<ClientMessage> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("move"), game, version, move: z.string().max(10), thought: z.int().min(0).optional() }),
  z.object({ type: z.enum(["draw", "takeback"]), game, version }),
  z.object({ type: z.enum(["accept", "decline"]), game, version, offer: z.enum(["draw", "takeback"]) }),
  z.object({ type: z.enum(["resign", "rematch", "withdraw"]), game }),
  z.object({ type: z.literal("follow"), game: game.nullable() }),
  z.object({ type: z.literal("watch"), games: z.array(game).max(MOST_WATCHED_GAMES) }),
  z.object({ type: z.literal("ping"), sentAt: z.number() }),
]);

/** The club's refusals that the board's buttons can meet. */
const BOARD_REFUSALS = [
  "game-over",
  "not-your-game",
  "not-your-turn",
  "stale-position",
  "bad-move",
  "which-move",
  "clock-stopped",
  "out-of-time",
  "no-offer",
  "own-offer",
  "already-asked",
  "offer-waiting",
  "just-taken-back",
  "nothing-to-take-back",
  "serious-game",
  "already-challenged",
  "too-many-engine-games",
] as const;

export function describeRefusal(say: Say, error: ClubError): string {
  const code = BOARD_REFUSALS.find((each) => each === error.code);
  return say(code ? `webBoardRefusal.${code}` : "webError.refused");
}

/** Does what a player asks. The outcome comes with the game's next update, but for an engine that declines a draw. */
export async function perform(
  { services }: Web,
  followed: FollowedGame,
  seat: Seat,
  action: Action,
): Promise<"done" | "declined"> {
  switch (action.type) {
    case "move": {
      const { move, version, thought } = action;
      followed.moved(await sendMove(services, seat, { move, version, thought }));
      break;
    }
    case "draw":
      return (await offerDraw(services, seat, { version: action.version })).outcome === "declined"
        ? "declined"
        : "done";
    case "takeback":
      await takeBack(services, seat, { version: action.version });
      break;
    case "accept":
    case "decline":
      await answerOffer(services, seat, {
        offer: action.offer,
        offerVersion: action.version,
        accept: action.type === "accept",
      });
      break;
    case "resign":
      await resign(services, seat, {});
      break;
    case "rematch":
      await rematch(services, seat, { gameId: seat.gameId });
      break;
    case "withdraw": {
      const next = followed.latest?.facts.rematch;
      const asked = next ? { ...seat, gameId: next.id, side: opposite(seat.side) } : seat;
      await answerOffer(services, asked, { offer: "challenge", accept: false });
    }
  }
  return "done";
}
