import type { Prizes } from "@rookery/tiebreak";
import { labelsOfPlayers } from "../../labels/store.js";
import type { Scope, Services } from "../../services.js";
import { read } from "../../transaction.js";
import { compute } from "../../work/compute.js";
import type { RankedEvent } from "./standings.js";

/** Who wins what as the table stands. Null without a prize list, and before round 1. */
export async function getPrizes(
  services: Services,
  scope: Scope,
  { event, entries, standings }: RankedEvent,
): Promise<Prizes | null> {
  const { prizes: list, share } = event.settings;
  if (list === undefined || event.round === 0 || event.state === "canceled") return null;
  const playerIds = entries.map(({ playerId }) => playerId);
  const today = await read(services, scope, (view) => labelsOfPlayers(view, playerIds));
  const labels = Object.fromEntries(
    entries.map(({ id, playerId, prizeLabels }) => [
      id,
      (event.state === "finished" ? prizeLabels : today.get(playerId)) ?? [],
    ]),
  );
  return compute(services.pool, scope, "awardEventPrizes", { rows: standings.rows, list, options: { share, labels } });
}
