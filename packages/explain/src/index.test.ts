import { readFileSync } from "node:fs";
import { pairRound, pairTeamRound } from "@rookery/pairing";
import { explainOrder, explainTeamOrder } from "@rookery/tiebreak";
import {
  addRound,
  addTeamRound,
  createTeamTournament,
  createTournament,
  recordBoardResult,
  recordResult,
  SYSTEMS,
} from "@rookery/tournament";
import * as words from "@rookery/words";
import { pairingFigures, tellPairing, tellTeamPairing } from "@rookery/words/pairing";
import { explainTeamPlace } from "@rookery/words/teams";
import { explainPlace } from "@rookery/words/tiebreaks";
import { describe, expect, it } from "vitest";
// As built, since the build is what chooses the messages.
import * as explain from "../dist/index.js";

const RESULTS = ["1-0", "1/2", "0-1", "1-0", "+-"];
const nameOf = (id) => id.toUpperCase();
const entries = [..."abcdefg"].map((id, index) => ({ id, name: nameOf(id), rating: 2000 - 70 * index }));

function playedEvent(system) {
  let event = createTournament({ system, players: entries, plannedRounds: 5 });
  const explanations = [];
  for (let round = 1; round <= 4; round++) {
    const pairing = pairRound(event, { explain: true });
    explanations.push(...pairing.explanations);
    event = addRound(event, pairing);
    for (const board of [1, 2, 3]) event = recordResult(event, round, board, RESULTS[(round * board) % 5]);
  }
  return { event, explanations };
}

it("has every language of the catalog", () => expect(explain.LANGUAGES).toEqual(words.LANGUAGES));

describe.each(words.LANGUAGES)("in %s, it says what the bot says", (language) => {
  const say = words.speaker(language);

  it.each(SYSTEMS)("of %s", (system) => {
    const { event, explanations } = playedEvent(system);
    for (const each of explanations) {
      const lines = [tellPairing, pairingFigures].flatMap((tell) => tell(say, each, { system, nameOf }));
      expect(explain.describePairing(event, each, { language, figures: true })).toBe(lines.join("\n"));
    }
    for (const { id } of entries) {
      expect(explain.describePlace(event, id, { language })).toBe(explainPlace(say, event, id, nameOf).join("\n"));
    }
  });

  it("of teams", () => {
    const teams = entries.map(({ id, name }) => ({ id, name, players: [{ id: `${id}1` }] }));
    let event = createTeamTournament({ system: "swiss", boards: 1, teams, plannedRounds: 3 });
    for (let round = 1; round <= 3; round++) {
      const pairing = pairTeamRound(event, { explain: true });
      for (const each of pairing.explanations) {
        const lines = tellTeamPairing(say, each, { primary: event.primary, nameOf });
        expect(explain.describeTeamPairing(event, each, { language })).toBe(lines.join("\n"));
      }
      event = addTeamRound(event, pairing);
      for (const match of [1, 2, 3]) event = recordBoardResult(event, round, match, 1, RESULTS[(round * match) % 4]);
    }
    for (const { id } of teams) {
      const lines = explainTeamPlace(say, event, id, nameOf);
      expect(explain.describeTeamPlace(event, id, { language })).toBe(lines.join("\n"));
    }
    expect(explain.describeTeamOrder(event, explainTeamOrder(event, "a", "b"), { language })).toMatch(/A.*B|B.*A/);
  });
});

describe("its options", () => {
  const { event, explanations } = playedEvent("dutch");
  const headline = (options) => explain.describePairing(event, explanations[0], options).split("\n")[0];

  it("choose the reader, the names and the language", () => {
    expect(headline({ you: true, nameOf: (id) => `<@${id}>` })).toBe("You have White against <@d> in round 1.");
    expect(headline({ language: "es-419" })).toBe("A lleva blancas contra D en la ronda 1.");
    expect(headline({ language: "ja" })).toBe("A has White against D in round 1.");
  });

  it.each([
    ["language", () => headline({ language: "Spanish" })],
    ["locale", () => headline({ locale: "es" })],
    ["event", () => explain.describePairing(explanations[0])],
    ["explanation", () => explain.describePairing(event, explanations)],
    ["explanation", () => explain.describePairing(event, explainOrder(event, "a", "b"))],
    ["explanation", () => explain.describeOrder(event, "a")],
  ])("refuse a faulty %s", (option, call) => {
    expect(call).toThrow(expect.objectContaining({ code: "bad-option", details: { option } }));
  });
});

it("leaves out the bot's other messages, and all that needs Node", () => {
  const code = readFileSync(new URL("../dist/index.js", import.meta.url), "utf8");
  expect(code).not.toMatch(/Discord's permissions|\/director|lichess|"node:/);
});
