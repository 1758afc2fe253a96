import { standings } from "@rookery/tiebreak";
import { readTrf, SYSTEMS } from "@rookery/tournament";
import fc from "fast-check";
import { expect, test } from "vitest";
import { actor, director, testClub } from "../../test/harness.js";
import { HOUR, MINUTE } from "../clock.js";
import { ClubError } from "../errors.js";
import type { Services } from "../services.js";
import * as events from "./index.js";
import { RESULT_BY_CODE } from "./model/results.js";

const MEMBERS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"].map((name) => actor(name));

interface Real {
  services: Services;
  eventId: string;
  pass(milliseconds: number): Promise<void>;
  settle(): Promise<void>;
}

/** What the test believes, from the answers alone. */
interface Model {
  rounds: number;
  /** Who has been told that they got late-entry points. */
  awarded: Set<string>;
  /** A director's last word on each board. */
  rulings: Map<string, events.ResultCode>;
}

type Step = (real: Real, model: Model) => Promise<unknown>;

const inFixedOrder = <Row>(rows: Row[]) => rows.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));

async function facts({ services: { store }, eventId }: Real) {
  const of = <Table extends "event_entries" | "event_rounds" | "event_boards" | "event_byes">(table: Table) =>
    store.db.selectFrom(table).selectAll().where("event_id", "=", eventId).execute().then(inFixedOrder);
  const [event] = await store.db.selectFrom("events").selectAll().where("id", "=", eventId).execute();
  return {
    event,
    entries: await of("event_entries"),
    rounds: await of("event_rounds"),
    boards: await of("event_boards"),
    byes: await of("event_byes"),
  };
}

async function checkInvariants(real: Real, model: Model) {
  const { services, eventId } = real;
  const stored = await facts(real);
  const ranked = await events.getStandings(services, director, eventId);
  const { event } = ranked;
  expect(event.round).toBe(model.rounds);
  const numbers = Array.from({ length: event.round + (event.draft ? 1 : 0) }, (_, index) => index + 1);
  expect(stored.rounds.map(({ number }) => number).sort((a, b) => a - b)).toEqual(numbers);

  const seats = stored.boards.flatMap(({ round, white_id, black_id }) => [
    `${round} ${white_id}`,
    `${round} ${black_id}`,
  ]);
  seats.push(
    ...ranked.byes.filter(({ round }) => round <= event.round).map(({ round, entryId }) => `${round} ${entryId}`),
  );
  expect(new Set(seats).size).toBe(seats.length);

  const late = ranked.byes.filter(({ source }) => source === "late").map(({ entryId }) => entryId);
  expect(new Set(late).size).toBe(late.length);
  for (const board of ranked.boards) {
    const ruling = model.rulings.get(board.id);
    if (ruling) expect(board).toMatchObject(RESULT_BY_CODE[ruling]);
  }

  if (ranked.tournament.players.length === 0) return;
  const fromFile = standings(readTrf(await events.eventTrf(services, director, ranked)).tournament);
  expect(ranked.standings).toEqual(fromFile);
}

function action(label: string, step: Step): fc.AsyncCommand<Model, Real> {
  return {
    check: () => true,
    toString: () => label,
    async run(model, real) {
      // A job that is still running would change the rows, and a refused action would be blamed.
      await real.settle();
      const before = await facts(real);
      try {
        await step(real, model);
      } catch (error) {
        if (!(error instanceof ClubError) || error.code === "input-refused") throw error;
        expect(await facts(real)).toEqual(before);
        return;
      }
      await checkInvariants(real, model);
    },
  };
}

function noteAdmission(model: Model, { entry, outcome }: Pick<events.Joined, "entry" | "outcome">) {
  if (outcome !== "late") return;
  expect(model.awarded).not.toContain(entry.id);
  model.awarded.add(entry.id);
}

async function rule({ services }: Real, model: Model, boardId: string, score: events.ResultCode) {
  await events.setResult(services, director, { boardId, score });
  if (score === "*" || score === "postponed") model.rulings.delete(boardId);
  else model.rulings.set(boardId, score);
}

async function pairTwiceAtOnce({ services, eventId }: Real, model: Model, relax: boolean) {
  const request = { eventId, relax: relax ? (["colors", "second-bye", "rematch"] as const) : [] };
  const round = model.rounds + 1;
  const outcomes = await Promise.allSettled(
    [0, 1].map(() => events.pairRound(services, director, { ...request, round })),
  );
  const failures = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason] : []));
  if (failures.length === 2) throw failures[0];
  expect(failures).toMatchObject([{ code: "round-exists" }]);
  model.rounds++;
}

const member = fc.constantFrom(...MEMBERS);
const score = fc.constantFrom(...(Object.keys(RESULT_BY_CODE) as events.ResultCode[]));
const round = fc.integer({ min: 1, max: 6 });

function of<Values extends unknown[]>(
  name: string,
  values: { [Index in keyof Values]: fc.Arbitrary<Values[Index]> },
  make: (...values: Values) => Step,
) {
  const label = (given: Values) => JSON.stringify(given, (_, value) => value?.name ?? value);
  return fc.tuple<Values>(...values).map((given) => action(`${name} ${label(given)}`, make(...given)));
}

const pair = of("pair", [fc.boolean()], (relax) => (real, model) => pairTwiceAtOnce(real, model, relax));
const completeRound = of("complete", [fc.nat()], (seed) => async (real, model) => {
  const { open } = await events.getDesk(real.services, director, real.eventId);
  for (const [index, { id }] of open.entries())
    await rule(real, model, id, (["1-0", "0-1", "1/2"] as const)[(seed + index * index) % 3]);
});
const join = of(
  "join",
  [member],
  (who) =>
    async ({ services, eventId }, model) =>
      noteAdmission(model, await events.joinEvent(services, who, { eventId })),
);

const ACTIONS = [
  ...Array(5).fill(pair),
  ...Array(5).fill(completeRound),
  ...Array(2).fill(join),
  ...Array(2).fill(
    of("leave and return", [member], (who) => async ({ services, eventId }, model) => {
      noteAdmission(model, await events.joinEvent(services, who, { eventId }));
      await events.leaveEvent(services, who, { eventId });
      const back = await events.joinEvent(services, who, { eventId });
      expect([back.outcome, back.latePoints]).toEqual([model.rounds > 0 ? "returned" : "entered", 0]);
    }),
  ),
  of(
    "leave",
    [member],
    (who) =>
      ({ services, eventId }) =>
        events.leaveEvent(services, who, { eventId }),
  ),
  of(
    "add",
    [member],
    ({ name }) =>
      async ({ services, eventId }, model) =>
        noteAdmission(model, await events.addEntry(services, director, { eventId, name })),
  ),
  of(
    "tick",
    [member, fc.boolean()],
    ({ name }, present) =>
      ({ services, eventId }) =>
        events.takeAttendance(services, director, { eventId, players: [name], present }),
  ),
  of(
    "bye",
    [member, round, fc.boolean()],
    (who, round, cancel) =>
      ({ services, eventId }) =>
        events.requestOwnBye(services, who, { eventId, round, cancel }),
  ),
  of(
    "grant",
    [member, round, fc.constantFrom("full-bye", "zero-bye", null)],
    ({ name }, round, kind) =>
      ({ services, eventId }) =>
        events.grantBye(services, director, { eventId, player: name, round, kind }),
  ),
  of(
    "apart",
    [member, member],
    (a, b) =>
      ({ services, eventId }) =>
        events.keepApart(services, director, { eventId, players: [a.name, b.name] }),
  ),
  of(
    "draft",
    [],
    () =>
      ({ services, eventId }) =>
        events.pairRound(services, director, { eventId, draft: true }),
  ),
  of("publish", [fc.boolean()], (asItIs) => async ({ services, eventId }, model) => {
    await events.publishDraft(services, director, { eventId, asItIs });
    model.rounds++;
  }),
  of("unpair", [], () => async ({ services, eventId }, model) => {
    const { sheet } = await events.getDesk(services, director, eventId);
    const { wasDraft } = await events.unpairRound(services, director, { eventId, roundId: sheet?.round.id ?? "" });
    // Back at sign-up, nobody is late any more, and the points have gone with round 1.
    if (!wasDraft && --model.rounds === 0) model.awarded.clear();
  }),
  ...Array(2).fill(
    of(
      "seat",
      [member, member, fc.option(round, { nil: undefined, freq: 2 })],
      (white, black, round) =>
        async ({ services, eventId }, model) => {
          const { boardIds } = await events.setBoard(services, director, {
            eventId,
            white: white.name,
            black: black.name,
            round,
          });
          for (const id of boardIds) model.rulings.delete(id);
        },
    ),
  ),
  ...Array(2).fill(
    of("seat the bye", [], () => async ({ services, eventId }) => {
      const { sheet } = await events.getDesk(services, director, eventId);
      await events.setBoard(services, director, {
        eventId,
        white: sheet?.byes[0]?.entryId ?? "",
        black: sheet?.boards.at(-1)?.white ?? "",
      });
    }),
  ),
  of(
    "re-pair",
    [fc.boolean()],
    (all) =>
      ({ services, eventId }) =>
        events.repairBoards(services, director, { eventId, boards: all ? "not-begun" : [] }),
  ),
  of("rule", [fc.nat(), score], (index, score) => async (real, model) => {
    const { boards } = await events.getWholeEvent(real.services, director, real.eventId);
    await rule(real, model, boards[index % boards.length]?.id ?? "", score);
  }),
  ...Array(2).fill(
    of(
      "report",
      [member, fc.constantFrom("won", "draw", "lost", "absent")],
      (who, report) =>
        ({ services, eventId }) =>
          events.reportResult(services, who, { eventId, report }),
    ),
  ),
  of(
    "wait",
    [fc.constantFrom(5 * MINUTE, 200 * HOUR)],
    (time) =>
      ({ pass }) =>
        pass(time),
  ),
  of(
    "rounds",
    [round],
    (rounds) =>
      ({ services, eventId }) =>
        events.configureEvent(services, director, eventId, { rounds: String(rounds) }),
  ),
  of("finish and reopen", [], () => async (real, model) => {
    const { services, eventId } = real;
    const { version } = await events.getEvent(services, director, eventId);
    await events.finishEvent(services, director, { eventId, open: { score: "==", version } });
    await checkInvariants(real, model);
    await events.reopenEvent(services, director, eventId);
  }),
];

const setup = fc.record({
  system: fc.constantFrom(...SYSTEMS),
  scoring: fc.constantFrom("1-0.5-0", "3-1-0"),
  lots: fc.constantFrom("yes", "no"),
  days: fc.constantFrom("off", "7"),
  players: fc.integer({ min: 3, max: 8 }),
});

test("no sequence of actions doubles a round, a seat or a late award, or parts the standings from the TRF", async () => {
  const { services, pass, settle } = await testClub();
  let mostRounds = 0;
  await fc.assert(
    fc.asyncProperty(
      setup,
      fc.commands(ACTIONS, { maxCommands: 50, size: "max" }),
      async ({ players, ...settings }, commands) => {
        const { id: eventId } = await events.createEvent(services, director, {
          ...settings,
          channelId: "channel",
          rounds: "6",
        });
        for (const who of MEMBERS.slice(0, players)) await events.joinEvent(services, who, { eventId });
        const model: Model = { rounds: 0, awarded: new Set(), rulings: new Map() };
        await fc.asyncModelRun(() => ({ model, real: { services, eventId, pass, settle } }), commands);
        await events.cancelEvent(services, director, eventId, true);
        await settle();
        mostRounds = Math.max(mostRounds, model.rounds);
      },
    ),
    {
      seed: Number(process.env.ROOKERY_SEED ?? 1),
      numRuns: Number(process.env.ROOKERY_RUNS ?? 12),
      endOnFailure: true,
    },
  );
  expect(mostRounds).toBeGreaterThanOrEqual(3);
});
