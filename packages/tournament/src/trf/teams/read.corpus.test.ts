import { readdirSync, readFileSync } from "node:fs";
import { corpusPath } from "@rookery/testing/corpus";
import { expect, test } from "vitest";
import { readTeamTrf, teamHistories, writeTeamTrf } from "../../index.js";

test.each(["pairing", "pairing-by-text", "tiebreak"])("the team files of %s read cleanly and write back", (folder) => {
  const files = readdirSync(corpusPath("teams", folder)).filter((file) => file.endsWith(".trf"));
  expect(files.length).toBeGreaterThan(20);
  for (const file of files) {
    const { tournament, warnings } = readTeamTrf(readFileSync(corpusPath("teams", folder, file)));
    expect(warnings, file).toEqual([]);
    expect(readTeamTrf(writeTeamTrf(tournament)), file).toMatchObject({ tournament, warnings: [] });
  }
});

test.each([
  ["teams/real/fide-sample-grandmommys-cup.trf", { teams: 50, rounds: 14, boards: 4, system: "swiss" }],
  ["trf-real/armstrong-2011.trf", { teams: 12, rounds: 11, boards: 8, system: "round-robin" }],
])("%s reads and writes back", (file, shape) => {
  const { tournament } = readTeamTrf(readFileSync(corpusPath(file)));
  const { teams, rounds, boardColors, system } = tournament;
  expect({ teams: teams.length, rounds: rounds.length, boards: boardColors.length, system }).toEqual(shape);
  expect(teamHistories(readTeamTrf(writeTeamTrf(tournament)).tournament)).toEqual(teamHistories(tournament));
});
