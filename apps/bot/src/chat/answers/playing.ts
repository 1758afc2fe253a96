import { ClubError } from "@rookery/club";
import {
  answerOffer,
  type GameChoice,
  type GameSummary,
  getOwnGame,
  getTurn,
  offerDraw,
  playMove,
  takeBack,
  watchGame,
} from "@rookery/club/games";
import { type Move, opposite } from "@rookery/notation";
import { inOwnLetters } from "@rookery/words";
import { BotRefusal } from "../../discord/errors.js";
import { lines } from "../../discord/text.js";
import { claimButtons, claimText } from "../../events/words/cards.js";
import { isInRoom } from "../../games/choosing.js";
import { playedWords } from "../../games/moving.js";
import { outcomeWords } from "../../games/offers.js";
import { typedMove } from "../../games/typed-move.js";
import { nameOf, outcomeLine, rawName, withDeadline } from "../../games/words.js";
import { isOfferTo } from "../circumstances.js";
import type { SaidMove } from "../reading/move-words.js";
import { withoutBoardLink } from "./starting.js";
import { type Answer, type Deed, doOrAsk, gameOf, type Handler, MOST_DEEDS, runCommand, type Turn } from "./turn.js";

function fits({ capture, advance }: SaidMove, { piece, from, to, captured }: Move): boolean {
  if (!advance) return captured !== null && to === (capture?.on ?? to) && captured === (capture?.victim ?? captured);
  const squares = Math.abs(Number(to[1]) - Number(from[1]));
  return piece === "pawn" && !captured && to[0] === advance.file && squares === (advance.squares ?? squares);
}

/** Notation has no way to write "take the queen" or "the king's pawn two squares", so these are looked for on the board. */
export async function moveText(turn: Turn, said: SaidMove): Promise<string> {
  if (!said.capture && !said.advance) return said.text;
  const { id, version, position } = await getTurn(turn.context.services, turn.context.actor, gameOf(turn));
  const candidates = position.legalMoves.filter((move) => fits(said, move));
  if (candidates.length > 1) throw new ClubError("which-move", { gameId: id, version, candidates });
  if (!candidates[0]) throw new BotRefusal(said.capture ? "chat.noSuchCapture" : "chat.noSuchAdvance");
  return candidates[0].uci;
}

async function ownGame(turn: Turn): Promise<{ game: GameSummary; name: string }> {
  const { services, actor } = turn.context;
  const game = await getOwnGame(services, actor, gameOf(turn));
  return { game, name: nameOf(game, game.white?.accountId === actor.accountId ? "black" : "white") };
}

async function playSaid(turn: Turn, said: SaidMove, choice: GameChoice, isSure: boolean): Promise<Answer> {
  const { context } = turn;
  const input = { ...choice, ...(await typedMove(context, await moveText(turn, said))), unsure: !isSure };
  const game = await playMove(context.services, context.actor, input);
  return turn.isPublic && isInRoom(context, game) ? "" : playedWords(context, game);
}

/**
 * Away from the game's thread, a move may be meant for a puzzle or a hint that the bot no longer remembers. So where it
 * cannot be taken back, the member first says that they mean this game.
 */
export async function move(turn: Turn, isSure: boolean): Promise<Answer> {
  const { context, details, isAtBoard, given, meansGame } = turn;
  const { say } = context;
  const said = details.move;
  if (!said) return say("chat.how.move");
  if (isAtBoard || given.game || meansGame) return playSaid(turn, said, gameOf(turn), isSure);
  const { game, name } = await ownGame(turn);
  if (!game.serious) return playSaid(turn, said, { gameId: game.id }, isSure);
  const run = (now: Turn): Promise<Answer> => playSaid(now, said, { gameId: game.id, version: game.version }, isSure);
  return doOrAsk(turn, false, say("chat.askSeriousMove", { name }), [{ label: say("chat.meantGameButton"), run }]);
}

export async function resign(turn: Turn): Promise<Answer> {
  const { say } = turn.context;
  const { game, name } = await ownGame(turn);
  const run = (now: Turn): Promise<Answer> => runCommand(now, "game resign", { game: game.id });
  const deed = { label: say("offers.resignButton"), style: "danger", run } as const;
  return doOrAsk(turn, false, say("chat.askResign", { name }), [deed]);
}

export async function draw(turn: Turn, isSure: boolean): Promise<Answer> {
  const { services, actor, say } = turn.context;
  const { game, name } = await ownGame(turn);
  const position = { gameId: game.id, version: game.version };
  const run = async ({ context }: Turn): Promise<Answer> =>
    outcomeWords(context, await offerDraw(services, actor, position));
  return doOrAsk(turn, isSure, say("chat.askDraw", { name }), [{ label: say("chat.choice.draw"), run }]);
}

export async function takeMoveBack(turn: Turn, isSure: boolean): Promise<Answer> {
  const { services, actor, say } = turn.context;
  const { game } = await ownGame(turn);
  if (game.serious) throw new ClubError("serious-game", { help: "takeback" });
  // Only a button needs the version, by which the club would take a second sentence for a double tap.
  const position = { gameId: game.id, version: isSure ? undefined : game.version, repost: true };
  const run = async ({ context }: Turn): Promise<Answer> =>
    outcomeWords(context, await takeBack(services, actor, position));
  return doOrAsk(turn, isSure, say("chat.askTakeBack"), [{ label: say("chat.choice.take-back"), run }]);
}

/** The open offers that fit the words. Beside a board, that is its own, unless a challenge is named. */
function offersMeant({ context, games, details, people, isAtBoard }: Turn, accept: boolean): GameSummary[] {
  const fitting = games.filter(
    (game) =>
      game.offer?.kind === (details.offer ?? game.offer?.kind) &&
      (!isAtBoard || isInRoom(context, game) || details.offer === "challenge") &&
      people.every(({ id }) => [game.white?.accountId, game.black?.accountId].includes(id)),
  );
  const received = fitting.filter((game) => isOfferTo(context, game));
  const own = fitting.filter((game) => game.state === "offered" && !isOfferTo(context, game));
  if (accept) return received;
  // "Cancel my challenge" is not about one that the member has received.
  return own.length > 0 && (received.length === 0 || details.offer === "challenge") ? [...received, ...own] : received;
}

function offerDeed({ context }: Turn, game: GameSummary, accept: boolean): Deed[] {
  const { services, actor, say } = context;
  if (!game.offer) return [];
  const { kind, by, version } = game.offer;
  const input = { gameId: game.id, offer: kind, offerVersion: version, accept };
  const label = isOfferTo(context, game)
    ? say(accept ? "chat.acceptButton" : "chat.declineButton", { kind, name: rawName(game, by) })
    : say("chat.withdrawChallengeButton", { isOpen: !game[opposite(by)], name: rawName(game, opposite(by)) });
  const run = async (now: Turn): Promise<Answer> =>
    withoutBoardLink(now, await outcomeWords(now.context, await answerOffer(services, actor, input)));
  return [{ label, run }];
}

/** With no offer open, the words may answer the result that an opponent has reported. */
export function answering(accept: boolean): Handler {
  return async (turn, isSure) => {
    const { say } = turn.context;
    const games = offersMeant(turn, accept).slice(0, MOST_DEEDS);
    const deeds = games.flatMap((game) => offerDeed(turn, game, accept));
    // A mere "not now" withdraws no challenge of the member's own.
    const isNamed = turn.details.offer !== undefined || games.every((game) => isOfferTo(turn.context, game));
    if (deeds.length > 0) return doOrAsk(turn, isSure && isNamed, say("chat.askAnswer"), deeds);
    const claimed = turn.boards.find(({ board, me }) => board.claim && board.claim.by !== me?.id);
    if (!claimed) throw new ClubError("no-offer", {});
    return { content: claimText(say, claimed) ?? "", buttons: claimButtons(say, claimed) };
  };
}

export async function whoseTurn(turn: Turn): Promise<Answer> {
  const { services, actor, say } = turn.context;
  const { game } = await watchGame(services, actor, gameOf(turn));
  const last = game.position.history.at(-1);
  const toMove = say("game.toMove", { name: nameOf(game, game.turn), check: game.position.check });
  return lines(
    last && say("chat.lastMove", { name: nameOf(game, last.color), move: inOwnLetters(say, last.san) }),
    game.state === "live" ? withDeadline(say, game, toMove) : outcomeLine(say, game),
  );
}
