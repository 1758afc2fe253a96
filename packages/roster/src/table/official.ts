import type { Details, Official } from "../model.js";
import { type RatingSource, ratingSource } from "./headings.js";
import { readRating } from "./rating.js";

export interface RatingColumn {
  readonly index: number;
  readonly header: string;
  readonly source: RatingSource;
}

/** Those of the rating columns that may hold a federation's. */
export function officialColumns(ratings: readonly Omit<RatingColumn, "source">[]): RatingColumn[] {
  return ratings.flatMap(({ index, header }) => {
    const source = ratingSource(header);
    return source ? { index, header, source } : [];
  });
}

/** A heading such as `Rating` names no federation. It is that of the row's id, unless another column is. */
function kindOf(
  { kind, isNamed }: RatingSource,
  columns: readonly RatingColumn[],
  { fideId, nationalId }: Details,
): keyof Official | undefined {
  if (isNamed) return kind;
  const isFree = (wanted: keyof Official): boolean =>
    !columns.some(({ source }) => source.isNamed && source.kind === wanted);
  if (fideId && isFree(kind)) return kind;
  return nationalId && kind === "fide" && isFree("fide") && isFree("national") ? "national" : undefined;
}

/** Only a cell that is a rating and nothing else counts: "about 1800" was never published. */
export function readOfficial(columns: readonly RatingColumn[], cells: readonly string[], details: Details): Official {
  const official: Partial<Record<keyof Official, number>> = {};
  for (const { index, source } of columns) {
    const [kind, { value, quality }] = [kindOf(source, columns, details), readRating(cells[index] ?? "")];
    if (kind && value && quality === "exact") official[kind] ??= Math.round(value);
  }
  return official;
}
