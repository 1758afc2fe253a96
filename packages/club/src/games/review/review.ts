import type { GameMoves, Judgment } from "@rookery/coach";
import { type Opening, openingOf } from "@rookery/coach/openings";
import { type GameRecord, replay } from "@rookery/notation";
import { ClubError } from "../../errors.js";
import { askLichess } from "../../members/lichess-site.js";
import type { Actor, Services } from "../../services.js";
import { read } from "../../transaction.js";
import { compute } from "../../work/compute.js";
import { quotaOf } from "../engine/quota.js";
import { OPENING_PLIES, refuseOwnPositions, refusePositionInPlay, refuseWhileSerious } from "../fair-play.js";
import { type GameChoice, type WatchedGame, watchGame } from "../find.js";
import { movesOf } from "../game.js";
import { LIMITS } from "../limits.js";
import { asPgn } from "../pasted.js";
import type { UploadedGame } from "../tasks.js";
import { evaluationsOf, type Progress } from "./survey.js";

export interface Review extends Judgment {
  readonly opening: Opening | null;
}

async function review(
  services: Services,
  actor: Actor,
  record: GameRecord,
  options: { readonly lasting: boolean; readonly progress: Progress },
): Promise<Review> {
  const game: GameMoves = { startFen: record.startFen, moves: movesOf(record) };
  const evaluations = await evaluationsOf(services, actor, game, options);
  return { ...(await compute(services.pool, actor, "judgeGame", { game, evaluations })), opening: openingOf(record) };
}

/** An `unfinished` game may be a copy of one that is being played, so its last position is checked against those. */
async function checkReviewable(services: Services, actor: Actor, game: GameRecord, unfinished: boolean): Promise<void> {
  if (game.history.length === 0) throw new ClubError("nothing-to-review", {});
  if (game.history.length > 2 * LIMITS.reviewMoves) {
    throw new ClubError("review-too-long", { mostMoves: LIMITS.reviewMoves });
  }
  await read(services, actor, async (view) => {
    if (unfinished) await refusePositionInPlay(view, game.fen, 0);
    await refuseOwnPositions(view, actor, [game.startFen, ...game.history.map(({ fen }) => fen)], OPENING_PLIES);
  });
}

export async function reviewGame(
  services: Services,
  actor: Actor,
  choice: GameChoice,
  progress: Progress,
): Promise<WatchedGame & Review> {
  const watched = await watchGame(services, actor, choice);
  const { state, position } = watched.game;
  refuseWhileSerious(watched.game, services.clock.now(), "review");
  await checkReviewable(services, actor, position, state === "live");
  const reviewed = await quotaOf(services).study(actor, services.clock.now(), () =>
    review(services, actor, position, { lasting: state === "over", progress }),
  );
  return { ...watched, ...reviewed };
}

export interface Upload {
  /** Fetches the file, once the member is known to be within their limits. */
  readonly load: () => Promise<Uint8Array>;
  /** The game's place in the file, from 1. By default the first that can be read. */
  readonly number?: number | undefined;
}

/** Of the file, only the engine's view of the game's positions is stored. */
export function reviewUpload(
  services: Services,
  actor: Actor,
  { load, number }: Upload,
  progress: Progress,
): Promise<UploadedGame & Review> {
  return quotaOf(services).study(actor, services.clock.now(), async () => {
    const file = { base64: Buffer.from(await load()).toString("base64"), number: number ?? null };
    const uploaded = await compute(services.pool, actor, "readUploadedGame", file, "background");
    const game = replay(uploaded.pgn.moves, uploaded.pgn.startFen);
    await checkReviewable(services, actor, game, true);
    // Pasted moves seldom end with a result, which a mate gives all the same.
    const result = uploaded.pgn.result === "*" ? (game.ending?.result ?? "*") : uploaded.pgn.result;
    return {
      ...uploaded,
      pgn: { ...uploaded.pgn, result },
      ...(await review(services, actor, game, { lasting: false, progress })),
    };
  });
}

/** One word that starts like a web address. */
const LINK = /^<?(https?:\/\/|([a-z]+\.)+[a-z]{2,}\/)\S*$/i;

async function lichessPgn(services: Services, link: string): Promise<string> {
  const game = await askLichess(services, (lichess) => lichess.game(link));
  if (!game?.pgn) throw new ClubError("unknown-lichess-game", {});
  if (game.verdict.kind === "ongoing") throw new ClubError("lichess-game-on", {});
  return game.pgn;
}

/** Reviews pasted moves, up to a whole PGN, or the finished game that a lichess link leads to. */
export function reviewPasted(
  services: Services,
  actor: Actor,
  { text, number }: { readonly text: string; readonly number?: number | undefined },
  progress: Progress,
): Promise<UploadedGame & Review> {
  const load = async (): Promise<Uint8Array> =>
    Buffer.from(LINK.test(text.trim()) ? await lichessPgn(services, text) : asPgn(text));
  return reviewUpload(services, actor, { load, number }, progress);
}
