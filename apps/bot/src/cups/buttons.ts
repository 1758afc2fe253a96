import type { Say } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import { type ActionId, actionId } from "../discord/actions.js";
import { button, type Row } from "../discord/message.js";
import { clip } from "../discord/text.js";
import { STANDINGS } from "../events/buttons.js";

/** `token` is empty, or answers the question about later games. */
export const PICK_WINNER: ActionId<"match" | "player" | "token"> = actionId("cup-pick", "match", "player", "token");
export const CORRECT: ActionId<"board" | "score" | "token" | "from"> = actionId(
  "cup-correct",
  "board",
  "score",
  "token",
  "from",
);

export function bracketButton(say: Say, event: string): APIButtonComponent {
  return button(STANDINGS({ event, page: 0 }), say("bracket.title"));
}

export function pickRow(say: Say, match: string, sides: readonly { id: string; name: string }[]): Row {
  return sides.map(({ id, name }) =>
    button(PICK_WINNER({ match, player: id, token: "" }), say("cup.sendThrough", { name: clip(name, 30) }), "primary"),
  );
}
