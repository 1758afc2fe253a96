import type { GameRefusals } from "@rookery/club/games";
import type { Wording } from "../discord/errors.js";
import { button, chunks } from "../discord/message.js";
import { plain, timestamp } from "../discord/text.js";
import { offerRow } from "./board.js";
import { DECLINE, MOVE } from "./buttons.js";
import { gameList } from "./finding.js";
import { describeProblem } from "./notation.js";
import { bareSan } from "./words.js";

const MOST_CANDIDATES = 20;

export const gameRefusals: Wording<GameRefusals> = {
  "which-game": ({ games }, say) => gameList(say, say("gameRefusals.whichGame"), games),
  "bad-move": ({ problem }, say) => plain(describeProblem(say, problem)),
  "bad-notation": ({ problem, place }, say) => plain(describeProblem(say, problem, place)),
  "which-move": ({ gameId, version, candidates }, say) => {
    const promoting = candidates.length > 1 && new Set(candidates.map(({ from, to }) => from + to)).size === 1;
    const buttons = candidates.slice(0, MOST_CANDIDATES).map((move) => {
      const label = promoting
        ? say(`piece.${move.promotion ?? move.piece}`)
        : say("gameRefusals.candidateButton", { ...move, move: bareSan(say, move) });
      return button(MOVE({ game: gameId, version, move: move.uci }), label, "primary");
    });
    const question = candidates.length > 1 ? "gameRefusals.whichMove" : "gameRefusals.confirmMove";
    return {
      content: say(promoting ? "gameRefusals.whichPromotion" : question),
      rows: chunks(buttons, 4),
    };
  },
  "too-many-engine-games": ({ games }, say) =>
    gameList(say, say("gameRefusals.tooManyEngineGames", { most: games.length }), games),
  "already-challenged": ({ gameId, byYou }, say) => {
    if (!byYou)
      return { content: say("gameRefusals.theirChallengeWaiting"), rows: [offerRow(say, gameId, "challenge")] };
    const withdraw = button(
      DECLINE({ game: gameId, offer: "challenge", version: "" }),
      say("gameRefusals.withdrawButton"),
    );
    return { content: say("gameRefusals.ownChallengeWaiting"), buttons: [withdraw] };
  },
  "offer-waiting": ({ gameId, offer, byYou }, say) =>
    byYou
      ? say("gameRefusals.ownOfferWaiting", offer)
      : {
          content: say("gameRefusals.theirOfferWaiting", offer),
          rows: [offerRow(say, gameId, offer.kind, offer.version)],
        },
  "game-on-hold": ({ until }, say) => say("gameRefusals.gameOnHold", { when: timestamp(until, "R") }),
  "claim-too-soon": ({ from }, say) => say("gameRefusals.claimTooSoon", { when: timestamp(from, "R") }),
  "bad-position": ({ problem, move }, say) =>
    say("notation.badPosition", { problem: plain(describeProblem(say, problem, { move })) }),
  "engine-allowance-used": ({ most, until }, say) =>
    say("gameRefusals.engineAllowanceUsed", { most, when: timestamp(until, "R") }),
};
