import {
  addTeamRound,
  createTeamTournament,
  forfeitMatch,
  matchSheet,
  recordBoardResult,
  requestTeamBye,
  setLineup,
} from "@rookery/tournament";
import { expect, test } from "vitest";
import { seeded } from "../../test/events.js";
import { teamSwissByTheBook } from "../../test/team-swiss-by-the-book.js";
import { pairTeamRound, scheduleTeamRounds, teamRoundCount } from "../index.js";

function eventOf(size: number, options = {}, boards = 2) {
  const teams = Array.from({ length: size }, (_, index) => ({
    id: String(index + 1),
    players: Array.from({ length: boards }, (_, board) => ({ id: `${index + 1}${"abcd"[board]}` })),
  }));
  return createTeamTournament({ teams, boards, ...options });
}

const written = ({ matches }) => matches.map(({ white, black }) => `${white.team ?? white}-${black.team ?? black}`);
const refusal = (code) => expect.objectContaining({ code });

function play(random, before, pairing) {
  let event = addTeamRound(before, pairing);
  for (let match = 1; match <= pairing.matches.length; match++) {
    if (random(15) === 0) event = forfeitMatch(event, pairing.round, match, (["+-", "-+", "--"] as const)[random(3)]);
    else {
      for (const board of [1, 2]) {
        event = recordBoardResult(event, pairing.round, match, board, (["1-0", "0-1", "1/2"] as const)[random(3)]);
      }
    }
  }
  return event;
}

test("small random events are paired as a brute-force reading of the rules has them", () => {
  const seen = new Set();
  for (let seed = 1; seed <= Number(process.env.TEAM_EVENTS ?? 120); seed++) {
    const random = seeded(seed);
    const size = 4 + random(8);
    let event = eventOf(size, {
      plannedRounds: size - random(3),
      colorType: ["A", "B", "none"][seed % 3],
      primary: random(3) ? "matchPoints" : "gamePoints",
      secondaryForColors: random(3) > 0,
      initialColor: random(2) ? "white" : "black",
    });
    for (let round = 1; round <= event.plannedRounds; round++) {
      if (random(4) === 0) event = requestTeamBye(event, String(1 + random(size)), round, "half-bye");
      const expected = teamSwissByTheBook(event);
      if (!expected) {
        expect(() => pairTeamRound(event)).toThrow(refusal("no-legal-pairing"));
        seen.add("impossible");
        break;
      }
      const pairing = pairTeamRound(event, { explain: true });
      expect({ matches: written(pairing).sort(), bye: pairing.bye }, `seed ${seed}, round ${round}`).toEqual(expected);
      for (const { upfloat, passedOver, color } of pairing.explanations.filter((each) => each.kind === "swiss")) {
        for (const cause of [upfloat?.need, upfloat?.passedOver?.cause, passedOver?.cause, color.rule]) seen.add(cause);
      }
      event = play(random, event, pairing);
    }
  }
  const rare = ["impossible", "rest", "next-group", "floated", "floaters", "stronger-wish", "first-team-wish"];
  expect([...seen]).toEqual(expect.arrayContaining(rare));
}, 600_000);

test("the first lower team comes up although it has met the leader, and the reasons say so", () => {
  let event = eventOf(6, { plannedRounds: 5 }, 1);
  event = addTeamRound(event, pairTeamRound(event));
  expect(written(event.rounds[0])).toEqual(["1-4", "5-2", "3-6"]);
  for (const [index, result] of (["1-0", "0-1", "1-0"] as const).entries()) {
    event = recordBoardResult(event, 1, index + 1, 1, result);
  }
  const pairing = pairTeamRound(event, { explain: true });
  expect(written(pairing)).toEqual(["3-1", "2-4", "6-5"]);
  expect(pairing.explanations[1]).toMatchObject({ upfloat: { team: "4", need: "odd", passedOver: null } });
});

test("teams that are kept apart do not meet, and virtual points group teams", () => {
  const apart = pairTeamRound(eventOf(4, { keepApart: [{ teams: ["1", "3"] }] }), { explain: true });
  expect(written(apart)).toEqual(["1-4", "3-2"]);
  expect(apart.explanations[0]).toMatchObject({ passedOver: { opponent: "3", cause: "kept-apart" } });
  const virtualPoints = ["1", "2"].map((team) => ({ team, round: 1, points: 2 }));
  expect(written(pairTeamRound(eventOf(4, { virtualPoints })))).toEqual(["1-2", "3-4"]);
});

test.each([2, 4, 5, 6])("in a double round robin of %i, everyone has White once against everyone", (size) => {
  const league = scheduleTeamRounds(eventOf(size, { system: "double-round-robin" }));
  const matches = league.rounds.flatMap(written);
  expect([matches.length, new Set(matches).size]).toEqual([size * (size - 1), size * (size - 1)]);
  expect(league.rounds.flatMap(({ byes }) => byes.map(({ kind }) => kind))).toEqual(
    new Array(size % 2 ? 2 * size : 0).fill("zero-bye"),
  );
  expect(() => pairTeamRound(league)).toThrow(refusal("no-rounds-left"));
});

test("a single round robin follows the Berger table", () => {
  const { rounds } = scheduleTeamRounds(eventOf(4, { system: "round-robin" }));
  expect(rounds.map((round) => written(round).join(" "))).toEqual(["1-4 2-3", "4-3 1-2", "2-4 3-1"]);
});

test("a match between two clubs has one round, or more with the colors reversed", () => {
  expect(teamRoundCount(eventOf(2, { system: "match" }))).toBe(1);
  const { rounds } = scheduleTeamRounds(eventOf(2, { system: "match", plannedRounds: 2, initialColor: "black" }));
  expect(rounds.flatMap(written)).toEqual(["2-1", "1-2"]);
  expect(() => pairTeamRound(eventOf(3, { system: "match" }))).toThrow(refusal("bad-option"));
  expect(() => scheduleTeamRounds(eventOf(4))).toThrow(refusal("bad-option"));
});

test.each([3, 4])("in a double Scheveningen of %i a side, everyone meets each opponent with both colors", (size) => {
  let event = eventOf(2, { system: "double-scheveningen" }, size);
  event = addTeamRound(event, pairTeamRound(event));
  event = scheduleTeamRounds(setLineup(event, 1, "2", event.teams[1].players.toReversed()));
  const games = event.rounds.flatMap((_, past) => matchSheet(event, past + 1, 1).boards);
  expect(games).toHaveLength(2 * size * size);
  expect(new Set(games.map(({ white, black }) => `${white}-${black}`)).size).toBe(games.length);
  expect(games.filter((game) => game.board === 1 && game.white === "1a")).toHaveLength(size);
});
