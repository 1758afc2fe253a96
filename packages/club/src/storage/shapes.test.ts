import { expect, test } from "vitest";
import { z } from "zod";
import { arenaDetailsSchema } from "../arenas/model.js";
import { clubSettingsSchema } from "../clubs/settings.js";
import { boardDetailsSchema } from "../events/model/board.js";
import { entryDetailsSchema, eventDetailsSchema, roundDetailsSchema } from "../events/model/event.js";
import { matchDetailsSchema } from "../events/model/match.js";
import { boardPlaceSchema, moveDetailsSchema } from "../games/game.js";
import { clockSchema } from "../games/game-clock.js";
import { evaluationsSchema } from "../games/review/store.js";
import { LOG } from "../log.js";
import { lichessProofSchema, listDetailsSchema, stagedListSchema } from "../members/model.js";
import { storedAccountsSchema } from "../ratings/checkpoints.js";
import { recurrenceDetailsSchema } from "../recurring/model.js";
import { keptResultsSchema, seriesDetailsSchema } from "../series/model.js";
import { readJson, writeJson } from "./json.js";

const STORED = {
  "clubs.settings": clubSettingsSchema,
  "events.details": eventDetailsSchema,
  "event_entries.details": entryDetailsSchema,
  "event_rounds.details": roundDetailsSchema,
  "event_boards.details": boardDetailsSchema,
  "event_matches.details": matchDetailsSchema,
  "games.event_board": boardPlaceSchema,
  "games.move_details": moveDetailsSchema,
  "games.clock": clockSchema,
  "players.list_details": listDetailsSchema,
  "players.lichess_proof": lichessProofSchema,
  "arenas.details": arenaDetailsSchema,
  "rating_checkpoints.accounts": storedAccountsSchema,
  "series.details": seriesDetailsSchema,
  "series_events.results": keptResultsSchema,
  "recurrences.details": recurrenceDetailsSchema,
  "imports.roster": stagedListSchema,
  "reviews.evaluations": evaluationsSchema,
  ...Object.fromEntries(Object.entries(LOG).map(([action, schema]) => [`log.${action}`, schema])),
};

/** A line for each field. */
function outline(path: string, shape): string[] {
  const { properties = {}, required = [], items, anyOf = [], oneOf = [], type, enum: values = [], const: only } = shape;
  return [
    ...(type ? [[`${path}:`, type, ...values, only ?? ""].join(" ").trim()] : []),
    ...Object.entries(properties).flatMap(([key, each]) =>
      outline(`${path}.${key}${required.includes(key) ? "" : "?"}`, each),
    ),
    ...(items ? outline(`${path}[]`, items) : []),
    ...(shape.propertyNames ? outline(`${path} keys`, shape.propertyNames) : []),
    ...[...anyOf, ...oneOf].flatMap((each) => outline(path, each)),
  ];
}

test("stored JSON keeps its shape; if a line has changed or gone, write a migration, and then run vitest -u", async () => {
  const lines = Object.entries(STORED).flatMap(([name, schema]) =>
    outline(name, z.toJSONSchema(schema, { unrepresentable: "any" })),
  );
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("../../test/fixtures/stored-shapes.txt");
});

test("nothing is stored that a schema does not name, and a row that lacks a field is not read", () => {
  const round = { publishedAt: 1, deadline: null, credited: 0, edited: false };
  expect(JSON.parse(writeJson(roundDetailsSchema, { ...round, name: "Annika" }))).toEqual(round);
  expect(() => readJson(roundDetailsSchema, JSON.stringify({ ...round, credited: undefined }))).toThrow("credited");
});
