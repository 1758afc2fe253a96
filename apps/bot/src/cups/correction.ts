import type { MatchRefusals } from "@rookery/club/events";
import { tieName } from "@rookery/render/bracket";
import type { Say } from "@rookery/words";
import type { Question } from "../discord/questions.js";
import { clip, fitted, lines, plain } from "../discord/text.js";
import { ACCEPT } from "../events/lichess/director.js";
import { gameText } from "../events/words/results.js";
import { CORRECT, PICK_WINNER } from "./buttons.js";

// The question before a ruling takes back later games. Its answer repeats the whole ruling.

type LaterGames = MatchRefusals["touches-later-games"];

/** What the answer adds to the options of `/director result`. It names the board, since a number can pass to another. */
export interface Answered {
  readonly answer?: { readonly boardId: string; readonly confirmed: string };
}

export function laterGamesText(say: Say, { games, rounds }: LaterGames): string {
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

export function goAheadId({ ruling, token }: LaterGames): string {
  if ("matchId" in ruling) return PICK_WINNER({ match: ruling.matchId, player: ruling.winner, token });
  if ("lichessGame" in ruling) return ACCEPT({ board: ruling.boardId, game: ruling.lichessGame, token });
  return CORRECT({ board: ruling.boardId, score: ruling.score, token, from: ruling.from ?? "" });
}

/** A button's id has no room for a typed reason, so the answer to such a ruling runs its command again. */
export function questionWithReason(say: Say, question: LaterGames): Question | undefined {
  const { ruling, token } = question;
  if (!("reason" in ruling) || !ruling.reason) return undefined;
  const value = { answer: { boardId: ruling.boardId, confirmed: token } } satisfies Answered;
  return { content: laterGamesText(say, question), choices: [{ name: say("cup.goAhead"), value }], style: "danger" };
}
