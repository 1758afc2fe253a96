import type { MatchRefusals } from "@rookery/club/events";
import { tieName } from "@rookery/render/bracket";
import type { Say } from "@rookery/words";
import { button, footer, type Message } from "../discord/message.js";
import { clip, fitted, lines, plain } from "../discord/text.js";
import { deskButton } from "../events/buttons.js";
import { ACCEPT } from "../events/lichess/director.js";
import { gameText } from "../events/words/results.js";
import { CORRECT, PICK_WINNER } from "./buttons.js";

// The question before a ruling takes back later games. Its answer repeats the whole ruling.

type LaterGames = MatchRefusals["touches-later-games"];

function laterGamesText(say: Say, { games, rounds }: LaterGames): string {
  const listed = games.map(({ board, white, black }) => {
    const game = gameText(say, board, (id) => plain(clip(id === board.white ? white : black, 32)));
    return say("cup.laterGame", {
      roundName: tieName(say, { isThirdPlace: false, ...board }, rounds),
      board: board.number,
      game,
    });
  });
  return lines(
    say("cup.touchesLater", { count: games.length }),
    fitted(say, listed, 1500),
    say("eventRefusals.nothingChanged"),
  );
}

function goAheadId({ ruling, token }: LaterGames): string {
  if ("matchId" in ruling) return PICK_WINNER({ match: ruling.matchId, player: ruling.winner, token });
  if ("lichessGame" in ruling) return ACCEPT({ board: ruling.boardId, game: ruling.lichessGame, token });
  return CORRECT({ board: ruling.boardId, score: ruling.score, token, from: ruling.from ?? "" });
}

/** A button's id has no room for a typed reason, so that stands in the footer, where the answer finds it. */
export function laterGamesQuestion(say: Say, question: LaterGames): Message {
  const { ruling, eventId } = question;
  const reason = "reason" in ruling && ruling.reason;
  return {
    content: laterGamesText(say, question),
    embeds: reason ? [{ description: say("rulings.reasonOption"), ...footer(reason) }] : [],
    buttons: [button(goAheadId(question), say("cup.goAhead"), "danger"), deskButton(say, eventId)],
  };
}
