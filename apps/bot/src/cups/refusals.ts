import type { MatchRefusals } from "@rookery/club/events";
import type { Wording } from "../discord/errors.js";
import { button } from "../discord/message.js";
import { bold, clip, fitted, lines, plain } from "../discord/text.js";
import { deskButton } from "../events/buttons.js";
import { gameText } from "../events/words/results.js";
import { bracketButton, CORRECT, PICK_WINNER, pickRow } from "./buttons.js";

export const matchRefusals: Wording<MatchRefusals> = {
  "not-by-hand": (_details, say) => say("cup.notByHand"),
  "not-a-cup": ({ name }, say) => say("cup.notACup", { event: bold(name) }),
  "no-tie": ({ name, round }, say) => say("cup.noTie", { name: bold(name), round }),
  "cut-needs-finish": ({ name }, say) => say("cup.cutNeedsFinish", { event: bold(name) }),
  "ties-start-by-themselves": ({ eventId }, say) => ({
    content: say("cup.startsByItself"),
    buttons: [bracketButton(say, eventId), deskButton(say, eventId)],
  }),
  "tie-level": ({ matchId, sides }, say) => {
    const [one = "", other = ""] = sides.map(({ name }) => bold(name));
    return { content: say("cup.level", { one, other }), rows: [pickRow(say, matchId, sides)] };
  },
  "touches-later-games": ({ eventId, ruling, token, games }, say) => {
    const listed = games.map(({ board, white, black }) => {
      const game = gameText(say, board, (id) => plain(clip(id === board.white ? white : black, 32)));
      return say("cup.laterGame", { round: board.round, board: board.number, game });
    });
    const goAhead =
      "boardId" in ruling
        ? CORRECT({ board: ruling.boardId, score: ruling.score, token })
        : PICK_WINNER({ match: ruling.matchId, player: ruling.winner, token });
    return {
      content: lines(
        say("cup.touchesLater", { count: games.length }),
        fitted(say, listed, 1500),
        say("eventRefusals.nothingChanged"),
      ),
      buttons: [button(goAhead, say("cup.goAhead"), "danger"), deskButton(say, eventId)],
    };
  },
};
