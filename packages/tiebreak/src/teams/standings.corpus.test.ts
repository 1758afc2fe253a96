import { readdirSync, readFileSync } from "node:fs";
import { corpusPath } from "@rookery/testing/corpus";
import { readTeamTrf } from "@rookery/tournament";
import { expect, test } from "vitest";
import { teamStandings } from "../index.js";

const read = (file: string) => readFileSync(corpusPath("teams", "tiebreak", file), "utf8");
const files = readdirSync(corpusPath("teams", "tiebreak")).filter((file) => file.endsWith(".json"));

test("there are 24 team events", () => expect(files).toHaveLength(24));

test.each(files)("%s has every value and ranking of FIDE's checker", (file) => {
  const { primary, teams, rankings, rankingsNotSharly = [] } = JSON.parse(read(file));
  const { tournament } = readTeamTrf(read(file.replace(".json", ".trf")));
  // A round robin's type in record 192 does not say which score comes first.
  const event = { ...tournament, primary: primary === "MP" ? "matchPoints" : "gamePoints" } as const;
  for (const { team, matchPoints, gamePoints, boardPoints, tiebreaks, notSharly } of teams) {
    const values = { ...tiebreaks, ...notSharly };
    const row = teamStandings(event, { tiebreaks: Object.keys(values) }).rows.find((it) => it.team.number === team);
    expect.soft(row, `team ${team}`).toMatchObject({ matchPoints, gamePoints, boardPoints, tiebreaks: values });
  }
  for (const { order, rank } of [...rankings, ...rankingsNotSharly]) {
    const { rows } = teamStandings(event, { tiebreaks: order });
    expect.soft(Object.fromEntries(rows.map((row) => [row.team.number, row.rank])), order.join()).toEqual(rank);
  }
});
