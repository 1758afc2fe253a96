import { type Instance, valueAt, withTables } from "@rookery/core/internal";
import { makeTables } from "@rookery/core/tablebase";

/** The points of the side to move with best play, if there are at most four men. A missing table is made first. */
export function solvedPoints(instance: Instance, folder: string): number | undefined {
  const value = withTables(instance, (root) => valueAt(root, folder));
  if (typeof value === "number") return value === 0 ? 0.5 : Number(value % 2 === 0);
  if (value.status === "unsupported") return undefined;
  makeTables(value.ending, folder);
  return solvedPoints(instance, folder);
}
