import { type Color, opposite } from "@rookery/notation";
import { ClubError } from "../errors.js";
import type { Services } from "../services.js";
import { type Change, change, read, type View } from "../transaction.js";
import { acceptChallenge } from "./challenges.js";
import type { GameSummary } from "./contract.js";
import { engineAcceptsDraw } from "./engine/opponent.js";
import {
  type GameChoice,
  namedGame,
  type OwnGame,
  onlyGame,
  ownSides,
  playerIdsOfActor,
  type Requester,
  requireOwnGame,
} from "./find.js";
import {
  type Game,
  type InGameOffer,
  isOpen,
  isSerious,
  type LiveGame,
  type OfferKind,
  type OpenGame,
  sideToMove,
  standingOffer,
  type TimedMove,
  winFor,
} from "./game.js";
import { finishGame, nudge, restartedAt, startTurn } from "./lifecycle.js";
import { DOUBLE_TAP } from "./limits.js";
import { openGames, updateGame } from "./store.js";
import { summarize } from "./view.js";

export interface OfferOutcome {
  readonly offer: OfferKind;
  readonly outcome: "offered" | "accepted" | "declined" | "withdrawn";
  readonly game: GameSummary;
}

/** `repost`: the answer to this request will bury the board. */
export type OfferInput = GameChoice & { readonly repost?: boolean };

export function resignSide(tx: Change, { game, side }: OwnGame, repost: boolean = false): Promise<Game> {
  const winner = opposite(side);
  return finishGame(tx, game, { result: winFor(winner), ending: "resignation", notify: [winner], repost });
}

export function resign(services: Services, by: Requester, input: OfferInput): Promise<GameSummary> {
  return change(services, by, async (tx) =>
    summarize(tx, await resignSide(tx, await requireOwnGame(tx, by, input), input.repost)),
  );
}

function agreeDraw(tx: Change, game: LiveGame, notify: Color): Promise<Game> {
  return finishGame(tx, game, { result: "1/2-1/2", ending: "agreement", notify: [notify] });
}

/** The moves before a side's last one. */
function beforeLastMove(game: Game, side: Color): TimedMove[] {
  const kept = game.history.length - (sideToMove(game) === side ? 2 : 1);
  if (kept < 0) throw new ClubError("nothing-to-take-back", {});
  return game.history.slice(0, kept);
}

async function undoLastMove(tx: Change, before: LiveGame, side: Color, repost: boolean): Promise<Game> {
  const moves = beforeLastMove(before, side);
  const restarted = restartedAt(before, moves, before.clock.state.control, tx.now);
  const clock = restarted.clock.takeBack(before.history.length, moves.length);
  const game = await updateGame(tx, before, { ...restarted, clock });
  await tx.log("game-takeback", game.id, { ply: moves.length });
  return startTurn(tx, game, "takeback", [side], repost);
}

function withAsking(game: LiveGame, side: Color): LiveGame {
  return { ...game, lastAsked: { ...game.lastAsked, [side]: game.version } };
}

async function makeOffer(tx: Change, { game, side }: OwnGame, offer: InGameOffer): Promise<OfferOutcome> {
  const standing = standingOffer(game);
  if (standing && (standing.kind !== offer || standing.by !== side)) {
    throw new ClubError("offer-waiting", { gameId: game.id, offer: standing, byYou: standing.by === side });
  }
  if (game.lastAsked[side] === game.version || standing) throw new ClubError("already-asked", {});
  const asking = await updateGame(tx, game, {
    ...withAsking(game, side),
    offer: { kind: offer, by: side, declined: false },
  });
  await tx.log("game-offer", game.id, { offer, side });
  return { offer, outcome: "offered", game: await summarize(tx, await nudge(tx, asking, "offer", [opposite(side)])) };
}

/** Offers a draw, or accepts the opponent's. The engine answers at once. */
export async function offerDraw(services: Services, by: Requester, choice: GameChoice): Promise<OfferOutcome> {
  const seen = await read(services, by, (view) => requireOwnGame(view, by, choice));
  const engine = seen.game.kind === "engine";
  const engineAgrees = engine && (await engineAcceptsDraw(services, seen.game));
  return change(services, by, async (tx) => {
    const version = engineAgrees ? seen.game.version : choice.version;
    const { game, side } = await requireOwnGame(tx, by, { gameId: seen.game.id, version });
    const standing = standingOffer(game);
    if (engineAgrees || (standing?.kind === "draw" && standing.by !== side)) {
      const drawn = await agreeDraw(tx, game, opposite(side));
      return { offer: "draw", outcome: "accepted", game: await summarize(tx, drawn) };
    }
    if (engine) return { offer: "draw", outcome: "declined", game: await summarize(tx, game) };
    return makeOffer(tx, { game, side }, "draw");
  });
}

/**
 * Catches a double tap on Take back by its timing. The version in the button cannot: the engine agrees so fast that the
 * second tap lands on a new button, made for the new position.
 */
function isSecondTap({ now }: View, { game, side }: OwnGame): boolean {
  const isJustUndone = game.version > 0 && game.lastAsked[side] === game.version - 1;
  return isJustUndone && now - game.clock.state.since < DOUBLE_TAP;
}

/** Takes back the requester's last move, with the reply to it. A member has to agree first; the engine always does. */
export function takeBack(services: Services, by: Requester, input: OfferInput): Promise<OfferOutcome> {
  return change(services, by, async (tx) => {
    const { game, side } = await requireOwnGame(tx, by, input);
    if (isSerious(game)) throw new ClubError("serious-game", { help: "takeback" });
    beforeLastMove(game, side);
    if (game.kind !== "engine") return makeOffer(tx, { game, side }, "takeback");
    if (input.version !== undefined && isSecondTap(tx, { game, side })) throw new ClubError("just-taken-back", {});
    const asked = await updateGame(tx, game, withAsking(game, side));
    const undone = await undoLastMove(tx, asked, side, input.repost ?? false);
    return { offer: "takeback", outcome: "accepted", game: await summarize(tx, undone) };
  });
}

export interface AnswerInput extends GameChoice {
  readonly accept: boolean;
  /** The kind of offer that the member was shown. */
  readonly offer?: string;
  /** That offer's `version`. */
  readonly offerVersion?: number | undefined;
}

/** The game whose offer is meant. Offers to the member go before their own, which they can only withdraw. */
async function findOffered(view: View, by: Requester, input: AnswerInput): Promise<Game | undefined> {
  const named = await namedGame(view, by, input);
  if ("side" in by || input.gameId !== undefined || (named && standingOffer(named))) return named;
  const playerIds = await playerIdsOfActor(view, by);
  // In one game's thread, a command never answers a draw offer in another.
  const open = (await openGames(view, playerIds)).filter((game) =>
    named ? game.phase === "offered" : standingOffer(game),
  );
  const received = open.filter((game) =>
    playerIds.includes(game.players[opposite(standingOffer(game)?.by ?? "white")] ?? ""),
  );
  return onlyGame(view, received.length > 0 ? received : open, input);
}

function acceptOffer(tx: Change, game: OpenGame, from: Color): Promise<Game> {
  if (game.phase === "offered") return acceptChallenge(tx, game);
  return game.offer?.kind === "draw" ? agreeDraw(tx, game, from) : undoLastMove(tx, game, from, false);
}

async function declineOffer(tx: Change, game: OpenGame, from: Color): Promise<Game> {
  if (game.phase === "offered") {
    const dropped = await finishGame(tx, game, { result: null, ending: "declined", notify: [] });
    await tx.notify(game.id, "challenge-declined", { to: from });
    return dropped;
  }
  await tx.log("game-offer-declined", game.id, { offer: game.offer?.kind });
  const offer = game.offer && { ...game.offer, declined: true };
  return nudge(tx, await updateGame(tx, game, { ...game, offer }), "declined", [from]);
}

/** Accepts or declines a challenge, a draw or a take-back. Declining one's own challenge withdraws it. */
export function answerOffer(services: Services, by: Requester, input: AnswerInput): Promise<OfferOutcome> {
  return change(services, by, async (tx) => {
    const game = await findOffered(tx, by, input);
    if (!game) throw new ClubError("no-offer", {});
    const sides = await ownSides(tx, by, game);
    if (sides.length === 0) throw new ClubError("not-your-game", {});
    const standing = standingOffer(game);
    if (!standing || !isOpen(game)) throw new ClubError("no-offer", {});
    const { kind: offer, by: from, version } = standing;
    if ((input.offer ?? offer) !== offer || (input.offerVersion ?? version) !== version)
      throw new ClubError("no-offer", {});
    if (sides.includes(opposite(from))) {
      const answered = await (input.accept ? acceptOffer : declineOffer)(tx, game, from);
      return { offer, outcome: input.accept ? "accepted" : "declined", game: await summarize(tx, answered) };
    }
    if (input.accept || offer !== "challenge") throw new ClubError("own-offer", {});
    const withdrawn = await finishGame(tx, game, { result: null, ending: "withdrawn", notify: [] });
    return { offer, outcome: "withdrawn", game: await summarize(tx, withdrawn) };
  });
}
