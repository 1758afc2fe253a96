import type { Kysely } from "kysely";
import { createArenas } from "./arenas.js";
import { createClubPages } from "./club-pages.js";
import { reshapeEvents } from "./events.js";
import { reshapeGames } from "./games.js";
import { reshapeImports } from "./imports.js";
import { createLabels } from "./labels.js";
import { addLanguages } from "./languages.js";
import { createMatches } from "./matches.js";
import { createPairings } from "./pairings.js";
import { createPuzzles } from "./puzzles.js";
import { addRatingLists } from "./ratings.js";
import { createReviews } from "./reviews.js";
import { addSections } from "./sections.js";
import { createSeries } from "./series.js";

/** A file per subject, whose `tables.ts` says what the columns mean. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await reshapeGames(db);
  await reshapeEvents(db);
  await reshapeImports(db);
  await createPairings(db);
  await createSeries(db);
  await createLabels(db);
  await addSections(db);
  await createMatches(db);
  await createClubPages(db);
  await addRatingLists(db);
  await createReviews(db);
  await createPuzzles(db);
  await createArenas(db);
  await addLanguages(db);
}
