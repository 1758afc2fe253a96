import { awaitsLichessGame, type BoardCard, type Entry, type EventSettings, onLichess } from "@rookery/club/events";
import type { Say } from "@rookery/words";
import type { APIButtonComponent } from "discord.js";
import { button, linkButton } from "../../discord/message.js";
import { ASK_LICHESS_NAME } from "../../members/link.js";
import { someNames } from "../words/names.js";

/** What a player should know of their game on lichess. */
export function lichessLine(say: Say, card: BoardCard, me: Entry): string | undefined {
  if (!awaitsLichessGame(card.event, card.board)) return undefined;
  const state = onLichess(card.board)?.state ?? "wanted";
  if (card.event.lichessDown && state !== "unlinked" && state !== "held") return say("lichessBoards.down");
  if (state === "over") return undefined;
  return say(`lichessBoards.${state}`, {
    isLinked: Boolean(me.lichessName),
    hasGame: onLichess(card.board)?.plies !== undefined,
  });
}

export function lichessButtons(say: Say, card: BoardCard, me: Entry): APIButtonComponent[] {
  if (!awaitsLichessGame(card.event, card.board)) return [];
  const { state, url } = onLichess(card.board) ?? {};
  if (url && (state === "open" || state === "playing")) return [linkButton(url, say("lichessBoards.play"))];
  return state === "unlinked" && me.own && !me.lichessName
    ? [button(ASK_LICHESS_NAME, say("eventButtons.linkLichess"))]
    : [];
}

export function lacksLichessAccount({ venue }: EventSettings, { lichessName }: Entry): boolean {
  return venue === "lichess" && lichessName === null;
}

/** For the director's desk, before round 1. */
export function lichessWarnings(say: Say, settings: EventSettings, active: readonly Entry[]): (string | false)[] {
  const unlinked = active.filter((entry) => lacksLichessAccount(settings, entry));
  return [
    settings.venue === "lichess" && !settings.clock && say("lichessRulings.noClock"),
    unlinked.length > 0 && say("lichessRulings.unlinked", { names: someNames(say, unlinked) }),
  ];
}
