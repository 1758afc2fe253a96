import type { Prizes, Standings } from "@rookery/tiebreak";
import type { Say } from "@rookery/words";
import { explainAward, prizeNotes } from "@rookery/words/prizes";
import type { Column, Table } from "./table.js";

function prizeColumn(say: Say, { currency }: Prizes): Column {
  return { header: `${say("prizes.prize")} ${currency}`.trim(), kind: "number", isMoney: true };
}

/** Adds the money to a table whose rows are those of the standings. */
export function withPrizeColumn(say: Say, table: Table, standings: Standings, prizes: Prizes): Table {
  const amounts = new Map(prizes.awards.map(({ player, cents }) => [player.id, cents / 100]));
  const rows = table.rows.map((row, index) => ({
    ...row,
    cells: [...row.cells, amounts.get(standings.rows[index]?.player.id ?? "") || null],
  }));
  return { ...table, columns: [...table.columns, prizeColumn(say, prizes)], rows };
}

/** A row for each winner, with the arithmetic: the list that a treasurer pays from. */
export function prizeTable(say: Say, title: string, prizes: Prizes): Table {
  const hasTrophies = prizes.awards.some(({ trophy }) => trophy);
  return {
    title,
    subtitle: say("prizes.title"),
    columns: [
      { header: say("table.rank"), kind: "rank" },
      { header: say("table.name"), kind: "name" },
      { header: say("table.points"), kind: "points" },
      prizeColumn(say, prizes),
      ...(hasTrophies ? [{ header: say("prizes.trophy"), kind: "name" } as const] : []),
      { header: say("prizes.working"), kind: "name" },
    ],
    rows: prizes.awards.map((award) => ({
      cells: [
        award.rank,
        award.player.name,
        award.points,
        award.cents / 100,
        ...(hasTrophies ? [award.trophy?.name ?? null] : []),
        explainAward(say, prizes, award).join("; "),
      ],
    })),
    notes: prizeNotes(say, prizes),
  };
}
