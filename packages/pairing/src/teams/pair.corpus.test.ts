import { readdirSync, readFileSync } from "node:fs";
import { corpusPath } from "@rookery/testing/corpus";
import { readTeamTrf } from "@rookery/tournament";
import { expect, test } from "vitest";
import { pairTeamRound } from "../index.js";

const text = ({ matches, bye }) => [matches.map((match) => match.join("-")).sort(), bye && Number(bye)];

function paired(event) {
  const { matches, bye } = pairTeamRound(event, { explain: true });
  return text({ matches: matches.map(({ white, black }) => [white, black]), bye });
}

/** Whoever had no match and no pairing bye in the round was left out of it. */
function before(event, round: number) {
  const { matches, byes } = event.rounds[round - 1];
  const inRound = [
    ...matches.flatMap(({ white, black }) => [white.team, black.team]),
    ...byes.flatMap(({ team, kind }) => (kind === "pairing-bye" ? team : [])),
  ];
  const requestedByes = event.teams.flatMap(({ id }) =>
    inRound.includes(id) ? [] : { team: id, round, kind: "zero-bye" },
  );
  return { ...event, rounds: event.rounds.slice(0, round - 1), requestedByes };
}

test.each([
  ["pairing", 217, 80],
  ["pairing-by-text", 72, 20],
])("every round of %s matches, colors included", (folder, roundCount, stopCount) => {
  const files = readdirSync(corpusPath("teams", folder));
  const read = (file: string) => readFileSync(corpusPath("teams", folder, file), "utf8");
  const checked = { rounds: 0, stops: 0 };
  for (const file of files.filter((name) => name.endsWith(".json"))) {
    const event = readTeamTrf(read(file.replace(".json", ".trf"))).tournament;
    for (const expected of JSON.parse(read(file)).rounds) {
      expect.soft(paired(before(event, expected.round)), `${file}, round ${expected.round}`).toEqual(text(expected));
      checked.rounds++;
      const stop = file.replace(".json", `.before-${expected.round}.trf`);
      if (!files.includes(stop)) continue;
      expect.soft(paired(readTeamTrf(read(stop)).tournament), stop).toEqual(text(expected));
      checked.stops++;
    }
  }
  expect(checked).toEqual({ rounds: roundCount, stops: stopCount });
});
