import type { NamesakeMark } from "@rookery/club/events";
import { crosstable } from "@rookery/render/crosstable";
import { fileStem } from "@rookery/render/file-name";
import { prizeTable } from "@rookery/render/prize-table";
import { standingsTable } from "@rookery/render/standings-table";
import { tableCsv } from "@rookery/render/table-csv";
import { tablePng } from "@rookery/render/table-picture";
import { explainOrder, type Prizes, type Standings } from "@rookery/tiebreak";
import type { Tournament } from "@rookery/tournament";
import { markedName, type Say, speaker } from "@rookery/words";
import { describeOrder, explainPlace } from "@rookery/words/tiebreaks";

interface Localized {
  readonly locale: string;
}

export interface TableInput {
  readonly tournament: Tournament;
  readonly standings: Standings;
  readonly namesakes: ReadonlyMap<string, NamesakeMark>;
  readonly ratingChanges?: ReadonlyMap<string, number>;
}

/** For a picture. A file keeps the names as they are, for other programs to read. */
function withMarkedNames(say: Say, { standings, namesakes }: TableInput): Standings {
  const rows = standings.rows.map(({ player, ...row }) => ({
    ...row,
    player: { ...player, name: markedName(say, player.name, namesakes.get(player.id)) },
  }));
  return { ...standings, rows };
}

export function drawEventStandings(input: TableInput & Localized): Uint8Array {
  const say = speaker(input.locale);
  const table = standingsTable(say, input.tournament, withMarkedNames(say, input), input);
  return tablePng(say, { ...table, rows: table.rows.slice(0, 30) });
}

export function drawEventCrosstable(input: TableInput & Localized): Uint8Array {
  const say = speaker(input.locale);
  return tablePng(say, crosstable(say, input.tournament, withMarkedNames(say, input), input));
}

export function writeEventCsv(input: TableInput & Localized): string {
  const say = speaker(input.locale);
  return tableCsv(crosstable(say, input.tournament, input.standings, input), say.decimalSign);
}

/** Why a player has their place or, with `other`, what parts the two. */
export function explainEventPlace(input: {
  locale: string;
  tournament: Tournament;
  names: ReadonlyMap<string, string>;
  player: string;
  other?: string;
}): string[] {
  const { tournament, names, player, other } = input;
  const say = speaker(input.locale);
  const nameOf = (id: string): string => names.get(id) ?? "";
  return other
    ? describeOrder(say, explainOrder(tournament, player, other), nameOf)
    : explainPlace(say, tournament, player, nameOf);
}

export function writeEventPrizes(input: { locale: string; name: string; prizes: Prizes }): {
  name: string;
  data: string;
} {
  const say = speaker(input.locale);
  const table = prizeTable(say, input.name, input.prizes);
  return { name: `${fileStem(input.name)}-prizes.csv`, data: tableCsv(table, say.decimalSign) };
}
