import type { Evaluation, GameMoves, Survey } from "@rookery/coach";
import type { Scope, Services } from "../../services.js";
import { change, read } from "../../transaction.js";
import { compute } from "../../work/compute.js";
import { isLasting, storedEvaluations, storeEvaluations } from "./store.js";

/** Called before each slice with the share that is done, from 0 to 1. */
export type Progress = (share: number) => Promise<void>;

/**
 * The engine's view of each position of a game: the stored one, or else a new one, made in slices at the lowest
 * priority and then stored. `lasting` is for the club's own finished games. The caller answers for fair play.
 */
export async function evaluationsOf(
  services: Services,
  { clubId }: Scope,
  game: GameMoves,
  { lasting, progress }: { readonly lasting: boolean; readonly progress?: Progress },
): Promise<readonly Evaluation[]> {
  let evaluations = await read(services, { clubId }, (view) => storedEvaluations(view, game));
  if (evaluations && (!lasting || (await read(services, { clubId }, (view) => isLasting(view, game)))))
    return evaluations;
  let survey: Survey | null = null;
  while (!evaluations) {
    await progress?.(survey?.share ?? 0);
    survey = await compute(services.pool, { clubId }, "surveySlice", { game, survey }, "background");
    if (survey.share === 1) evaluations = survey.evaluations;
  }
  const finished = evaluations;
  await change(services, { clubId }, (tx) => storeEvaluations(tx, game, finished, lasting));
  return finished;
}
