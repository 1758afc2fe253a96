import { createHash } from "node:crypto";
import { parseCategory } from "@rookery/tiebreak";
import { ClubError } from "../errors.js";
import { visibleName } from "../members/names.js";

/** Their leaders must fit in the series' post. */
const MOST_CATEGORIES = 10;

/** Stands for a category in a button or an address. Unlike its place in the list, it never comes to mean another. */
export function categoryKey(name: string): string {
  return createHash("sha256").update(name.toLowerCase()).digest("hex").slice(0, 8);
}

/** From `U1600, 1600-1999, junior`, each as a prize's category is written. They may overlap. */
export function parseCategories(typed: string): string[] {
  const byKey = new Map<string, string>();
  for (const part of typed.split(/[,;]/).filter((each) => each.trim() !== "")) {
    const name = visibleName(part);
    if (!name || !parseCategory(name)) throw new ClubError("bad-category", { typed: part.trim() });
    byKey.set(categoryKey(name), name);
  }
  if (byKey.size > MOST_CATEGORIES) throw new ClubError("too-many-categories", { most: MOST_CATEGORIES });
  return [...byKey.values()];
}
