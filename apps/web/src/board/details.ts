import type { GameSummary } from "@rookery/club/games";
import type { GameFacts } from "@rookery/club/pages";
import { type Color, opposite } from "@rookery/notation";
import { tieName } from "@rookery/render/bracket";
import { plainLine } from "@rookery/render/table";
import { clockLabel, type Say } from "@rookery/words";
import type { GameDetails } from "../browser/protocol.js";
import { isolated } from "../markup/document.js";

function nameOf(say: Say, game: GameSummary, side: Color): string {
  const nobody = game.level === null ? say("webBoard.openSeat") : say("webBoard.engineName", { level: game.level });
  return plainLine(game[side]?.name ?? nobody);
}

function kindOf(say: Say, { board, kind, rated }: GameSummary): string {
  if (board) {
    const { cup, round } = board;
    const place = { event: isolated(board.eventName), round, board: board.board };
    const tie = cup && tieName(say, { ...cup, round }, cup.rounds);
    return tie ? say("webBoard.cupGame", { ...place, tie }) : say("webBoard.eventGame", place);
  }
  if (kind === "engine") return say("webBoard.engineGame");
  return say(rated ? "webBoard.ratedGame" : "webBoard.casualGame");
}

function describeRuling(say: Say, { result, ruling }: GameSummary, side: Color | null): string {
  if (side === null)
    return say("webBoard.ruled", { score: `${ruling?.white}–${ruling?.black}`.replaceAll("0.5", "½") });
  if (result === "1/2-1/2") return say("ownEnding.ruling", { outcome: "draw" });
  if (result === null) return say("ownEnding.ruling", { outcome: ruling?.[side] ? "half" : "loss" });
  return say("ownEnding.ruling", { outcome: (result === "1-0") === (side === "white") ? "win" : "loss" });
}

function describeEnding(say: Say, game: GameSummary, side: Color | null): string {
  const { ending, result, ruling } = game;
  const name = (color: Color): string => isolated(nameOf(say, game, color));
  const winner = result === "0-1" ? "black" : "white";
  if (ruling) return describeRuling(say, game, side);
  if (ending === null) return "";
  if (ending === "no-show" && result === null) return say("ending.aborted", { name: name(game.turn) });
  if (side && (ending === "checkmate" || ending === "resignation" || ending === "time"))
    return say(`ownEnding.${ending}`, { won: winner === side });
  return say(`ending.${ending}`, { winner: name(winner), loser: name(opposite(winner)) });
}

function rematchState({ summary, rematch }: GameFacts, side: Color | null): GameDetails["rematch"] {
  if (side === null || summary.kind === "event" || summary.state !== "over") return null;
  if (!rematch) return "possible";
  if (rematch.state === "live") return "begun";
  // The colors have changed.
  return rematch.offer?.by === opposite(side) ? "sent" : "received";
}

function ownRating(say: Say, { ratingMoves }: GameFacts, side: Color | null): string {
  const move = side && ratingMoves[side === "white" ? 0 : 1];
  if (!move) return "";
  return say("webBoard.ownRating", {
    ...move,
    change: move.change.toLocaleString(say.locale, { signDisplay: "exceptZero" }).replace("-", "−"),
  });
}

function withPublicNames({ summary, publicNames }: GameFacts): GameSummary {
  const named = (side: Color): GameSummary[Color] => summary[side] && { ...summary[side], name: publicNames[side] };
  return { ...summary, white: named("white"), black: named("black") };
}

/** A game in words, for the player of `side` or for a spectator. */
export function gameDetails(say: Say, facts: GameFacts, side: Color | null): GameDetails {
  const game = side ? facts.summary : withPublicNames(facts);
  const names = { white: nameOf(say, game, "white"), black: nameOf(say, game, "black") };
  return {
    side,
    names,
    title: say("web.versus", names),
    terms: [kindOf(say, game), ...(game.realTime ? [clockLabel(say, game.realTime)] : [])].join(" · "),
    outcome: describeEnding(say, game, side),
    rating: ownRating(say, facts, side),
    isEngine: game.kind === "engine",
    isRealTime: game.realTime !== null,
    hasTakebacks: !game.serious,
    rematch: rematchState(facts, side),
  };
}
