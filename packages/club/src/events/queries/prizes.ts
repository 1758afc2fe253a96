import type { Prizes } from "@rookery/tiebreak";
import { labelHistory } from "../../labels/history.js";
import { labelsOfPlayers } from "../../labels/store.js";
import { playersById } from "../../members/players.js";
import type { Scope, Services } from "../../services.js";
import { read, type View } from "../../transaction.js";
import { compute } from "../../work/compute.js";
import { type ClubEvent, type Entry, playEndedAt } from "../model/event.js";
import type { RankedEvent } from "./standings.js";

/** The labels by which an entry can win a prize: today's, or in a reopened event those of the day on which it ended. */
export async function labelsForPrizes(
  view: View,
  event: ClubEvent,
  entries: readonly Entry[],
): Promise<(entry: Entry) => readonly string[]> {
  if (event.state === "finished") return ({ prizeLabels = [] }) => prizeLabels;
  const [playerIds, endedAt] = [entries.map(({ playerId }) => playerId), playEndedAt(event)];
  if (endedAt === undefined) {
    const today = await labelsOfPlayers(view, playerIds);
    return ({ playerId }) => today.get(playerId) ?? [];
  }
  const [labelsAt, players] = [await labelHistory(view, playerIds), await playersById(view, playerIds)];
  return ({ playerId, prizeLabels = [] }) =>
    players.get(playerId)?.erased ? prizeLabels : labelsAt(playerId, [endedAt]);
}

/** Who wins what as the table stands. Null without a prize list, and before round 1. */
export async function getPrizes(
  services: Services,
  scope: Scope,
  { event, entries, standings }: RankedEvent,
): Promise<Prizes | null> {
  const { prizes: list, share } = event.settings;
  if (list === undefined || event.round === 0 || event.state === "canceled") return null;
  const labelsOf = await read(services, scope, (view) => labelsForPrizes(view, event, entries));
  const labels = Object.fromEntries(entries.map((entry) => [entry.id, labelsOf(entry)]));
  return compute(services.pool, scope, "awardEventPrizes", { rows: standings.rows, list, options: { share, labels } });
}
