import type { Table } from "@rookery/render/table";
import { tableCsv } from "@rookery/render/table-csv";
import { tablePng } from "@rookery/render/table-picture";
import { speaker } from "@rookery/words";

export function drawTable({ table, locale }: { readonly table: Table; readonly locale: string }): Uint8Array {
  return tablePng(speaker(locale), table);
}

export function writeTableCsv({ table, locale }: { readonly table: Table; readonly locale: string }): string {
  return tableCsv(table, speaker(locale).decimalSign);
}
