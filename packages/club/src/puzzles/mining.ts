import { distinctPuzzles, type GameMoves, type Proof, type Puzzle, posePuzzle, puzzleCandidates } from "@rookery/coach";
import { START_FEN } from "@rookery/notation";
import { sideAfter } from "../games/game.js";
import { evaluationsOf } from "../games/review/survey.js";
import type { Scope, Services } from "../services.js";
import { type Change, change, read, type View } from "../transaction.js";
import { compute } from "../work/compute.js";
import { LEAST_MINED_PLIES, scheduleMining } from "./mining-timer.js";
import { type ClubPuzzle, newPuzzle } from "./model.js";
import { keepPuzzle } from "./store.js";

interface Unmined {
  readonly id: string;
  readonly moves: string;
  readonly sequence: number;
  /** Whether it is older than those that have been mined. */
  readonly isHistory: boolean;
}

interface Found extends Pick<Puzzle, "plies" | "missed"> {
  readonly puzzle: ClubPuzzle;
}

/** The first game to have ended since the last was mined. Without one, mining works back through the club's history. */
async function nextGame({ db, clubId }: View): Promise<Unmined | undefined> {
  const range = await db.selectFrom("mined_ranges").selectAll().where("club_id", "=", clubId).executeTakeFirst();
  const games = db
    .selectFrom("games")
    .select(["id", "moves", "sequence"])
    .where("club_id", "=", clubId)
    // A game that is on, or was called off and may go on, has no result.
    .where("result", "is not", null)
    .where(({ eb, fn }) => eb(fn<number>("length", ["moves"]), ">=", "e2e4 ".length * LEAST_MINED_PLIES - 1))
    .limit(1);
  const newer = range && (await games.where("sequence", ">", range.newest).orderBy("sequence").executeTakeFirst());
  if (newer) return { ...newer, isHistory: false };
  const before = range ? games.where("sequence", "<", range.oldest) : games;
  const older = await before.orderBy("sequence", "desc").executeTakeFirst();
  return older && { ...older, isHistory: true };
}

/** Every search is a short task at the lowest priority, which the pool never gives the threads of moves and answers. */
async function findPuzzles(services: Services, scope: Scope, game: GameMoves): Promise<Found[]> {
  const evaluations = await evaluationsOf(services, scope, game, { lasting: true });
  const verified: Puzzle[] = [];
  for (const plies of puzzleCandidates(evaluations)) {
    let proof: Proof = { solved: [] };
    while ("solved" in proof)
      proof = await compute(services.pool, scope, "proofSlice", { game, plies, solved: proof.solved }, "background");
    if (proof.puzzle) verified.push(proof.puzzle);
  }
  const found: Found[] = [];
  for (const puzzle of distinctPuzzles(verified)) {
    const posed = posePuzzle(game, puzzle);
    const level = await compute(services.pool, scope, "puzzleLevel", posed, "background");
    found.push({ puzzle: newPuzzle({ ...posed, level }, false), plies: puzzle.plies, missed: puzzle.missed });
  }
  return found;
}

async function keepFound(tx: Change, { id, sequence, isHistory }: Unmined, found: readonly Found[]): Promise<void> {
  const { db, clubId } = tx;
  for (const { puzzle, plies, missed } of found) {
    await keepPuzzle(tx, puzzle);
    await db
      .insertInto("puzzle_sources")
      .values({
        club_id: clubId,
        game_id: id,
        plies,
        puzzle_id: puzzle.id,
        missed_by: missed ? sideAfter(plies) : null,
      })
      .onConflict((conflict) => conflict.columns(["game_id", "plies"]).doNothing())
      .execute();
  }
  await db
    .insertInto("mined_ranges")
    .values({ club_id: clubId, oldest: sequence, newest: sequence })
    .onConflict((conflict) =>
      conflict.column("club_id").doUpdateSet(isHistory ? { oldest: sequence } : { newest: sequence }),
    )
    .execute();
}

/** Mines one game, and sets the timer for the next. History goes a game a minute, so that years of it tie up no thread. */
export async function mineNextGame(services: Services, { clubId }: Scope): Promise<void> {
  const game = await read(services, { clubId }, nextGame);
  if (!game) return;
  const found = await findPuzzles(services, { clubId }, { startFen: START_FEN, moves: game.moves.split(" ") });
  await change(services, { clubId }, async (tx) => {
    await keepFound(tx, game, found);
    const next = await nextGame(tx);
    if (next) await scheduleMining(tx, next.isHistory ? undefined : tx.now);
  });
}
