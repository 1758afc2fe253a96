import { buffer } from "node:stream/consumers";
import { type CellValue, EncryptedFileError, read, readXlsx, streamXlsxRows } from "hucre";
import yauzl from "yauzl";
import { RosterError } from "../error.js";
import type { Row, Sheet } from "../model.js";
import { countingRows } from "./cell.js";
import { readMarkupTables } from "./markup.js";

const MOST_UNPACKED_MEGABYTES = 50;
const MOST_SHEETS = 100;

/** hucre would unpack 2 GB a part, so yauzl goes first: it stops any part that runs past its declared size. */
async function unpack(bytes: Buffer): Promise<Map<string, Buffer>> {
  const zip = await yauzl.fromBufferPromise(bytes);
  const parts = new Map<string, Buffer>();
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    size += entry.uncompressedSize;
    if (size > MOST_UNPACKED_MEGABYTES * 2 ** 20)
      throw new RosterError("file-too-large", { reason: "unpacksTooLarge", most: MOST_UNPACKED_MEGABYTES });
    parts.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  }
  return parts;
}

/** A spreadsheet keeps 15 digits. A longer number is shown with an exponent, so that nobody takes it for an id. */
function cellText(value: CellValue): string {
  if (value instanceof Date) return (value.toJSON() ?? "").replace(/T00:00:00\.000Z|\.\d+Z/, "");
  if (typeof value !== "number") return String(value ?? "");
  return Math.abs(value) >= 1e15 ? value.toExponential() : String(Number(value.toPrecision(15)));
}

/** Row by row, since one formatted cell far down would otherwise fill the memory with the empty ones above it. */
async function readVisibleSheets(bytes: Buffer): Promise<Sheet[]> {
  const names: string[] = [];
  await readXlsx(bytes, {
    sheets({ name, hidden, veryHidden }): boolean {
      if (!hidden && !veryHidden) names.push(name);
      return false;
    },
  });
  if (names.length > MOST_SHEETS)
    throw new RosterError("file-too-large", { reason: "tooManySheets", most: MOST_SHEETS });
  const toRows = countingRows();
  const sheets: Sheet[] = [];
  for (const name of names) {
    const rows: Row[] = [];
    for await (const { index, values } of streamXlsxRows(bytes, { sheet: name }))
      rows.push(...toRows(index + 1, values.map(cellText)));
    sheets.push({ name, rows });
  }
  return sheets;
}

async function readZipped(bytes: Buffer): Promise<Sheet[]> {
  const parts = await unpack(bytes);
  const openDocument = parts.get("content.xml");
  if (openDocument) return readMarkupTables(openDocument.toString(), true);
  if (parts.has("xl/workbook.xml")) return readVisibleSheets(bytes);
  throw new RosterError("unsupported-format", { reason: "notAWorkbook" });
}

async function readBinary(bytes: Buffer): Promise<Sheet[]> {
  const toRows = countingRows();
  return (await read(bytes)).sheets.map(({ name, rows }) => ({
    name,
    rows: rows.flatMap((values, index) => toRows(index + 1, values.map(cellText))),
  }));
}

/** The sheets of an xlsx, ods or xls workbook. */
export async function readWorkbook(bytes: Buffer, container: "zip" | "binary"): Promise<Sheet[]> {
  try {
    return await (container === "zip" ? readZipped(bytes) : readBinary(bytes));
  } catch (error) {
    if (error instanceof RosterError) throw error;
    if (error instanceof EncryptedFileError) {
      throw new RosterError("unsupported-format", { reason: "lockedWorkbook" });
    }
    throw new RosterError("damaged-file", { reason: "damagedWorkbook" });
  }
}
