import { awardPrizes, labelKey, type PrizeShare, type Prizes, parsePrizes, type Standings } from "@rookery/tiebreak";
import type { Tournament } from "@rookery/tournament";

/** A player's labels in a TRF: junior, senior and women by birth date and sex, and their federation and title. */
async function labelsIn({ players, info }: Tournament): Promise<Record<string, string[]>> {
  // Its readers are large, and most prize lists name no label.
  const { labelsOfPlayer } = await import("@rookery/roster");
  const year = Number(/\d{4}/.exec(info.startDate ?? "")?.[0] ?? new Date().getFullYear());
  return Object.fromEntries(
    players.map((player) => {
      const labels = [...Object.values(labelsOfPlayer(player, year)), player.federation ?? [], player.title ?? []];
      return [player.id, labels.flat()];
    }),
  );
}

/** The prizes of a file's standings, and the labels in the list that none of its players has. */
export async function awardInFile(
  tournament: Tournament,
  { rows }: Standings,
  list: string,
  share: PrizeShare | undefined,
): Promise<{ prizes: Prizes; unknownLabels: string[] }> {
  const named = [...new Set(parsePrizes(list).categories.flatMap(({ labels }) => labels))];
  const labels = named.length > 0 ? await labelsIn(tournament) : {};
  const known = new Set(Object.values(labels).flat().map(labelKey));
  const unknownLabels = named.filter((label) => !known.has(labelKey(label)));
  return { prizes: awardPrizes(rows, list, { share, labels }), unknownLabels };
}
