import { LichessClient } from "@rookery/lichess";
import { startLichess } from "@rookery/testing/lichess";
import { expect, onTestFinished, test } from "vitest";
import { testEvent } from "../../../test/events.js";
import { actor, director } from "../../../test/harness.js";
import { DAY, MINUTE } from "../../clock.js";
import { beginLink, confirmLink } from "../../members/sites/link.js";
import * as events from "../index.js";

/** Every player is a member, and the first of each squad is its captain. */
async function testTeams(squads: Record<string, string[]>, settings: events.TypedSettings) {
  const club = await testEvent([], settings);
  const { services, eventId } = club;
  for (const [team, names] of Object.entries(squads)) {
    const players = names.map((name) => ({ name, accountId: actor(name).accountId }));
    await events.addTeam(services, director, { eventId, team, players, captain: players[0] });
  }
  return {
    ...club,
    field: (captain: string, typed: string, round?: number) =>
      events.setLineup(services, actor(captain), { eventId, round }, { typed }),
    async games(number?: number) {
      const { boards } = await club.round(number);
      return boards.map(({ white, black, whiteResult }) => `${white}-${black} ${whiteResult}`);
    },
    async table() {
      const whole = await events.getTeamEvent(services, director, eventId);
      const { rows } = (await events.getTeamRanking(services, director, whole)).standings;
      return rows.map(({ team, matchPoints, gamePoints }) => `${team.name} ${matchPoints} ${gamePoints}`);
    },
  };
}

const TWO = { Ash: ["Ann", "Abe", "Amy"], Birch: ["Bob", "Bea"] };

test.each([
  ["Ann Lee 1850, Cy (1400)", ["Ann Lee 1850", "Cy 1400"]],
  ["<@1> <@2> 1600 Cy Dunn", ["<@1> ", "<@2> 1600", "Cy Dunn "]],
  ["<@1> Cy Dunn", ["<@1> ", "Cy Dunn "]],
  ["1. Ann Lee 1850 2. Cy J. Dunn 3) Di", ["Ann Lee 1850", "Cy J. Dunn ", "Di "]],
  ["Ann Lee 1850 Cy Dunn (1400)", ["Ann Lee 1850", "Cy Dunn 1400"]],
  ["Ann Lee, 1850, Cy Dunn, 1400", ["Ann Lee 1850", "Cy Dunn 1400"]],
  ["Lee, Ann, 1850; Player 2", ["Lee, Ann 1850", "Player 2 "]],
])("a squad typed as %s is read", (typed, players) => {
  const read = events.typedPlayers(typed);
  expect(read.map(({ name, rating = "" }) => `${name} ${rating}`)).toEqual(players);
  expect(read.filter(({ name }) => /\d{3}/.test(name))).toEqual([]);
});

test("teams are paired with no transaction open, and again if a line-up changes meanwhile", async () => {
  const { services, eventId, field, games } = await testTeams(TWO, { format: "team-swiss", boards: "2" });
  let pairings = 0;
  const run: typeof services.pool.run = async (work) => {
    if (JSON.stringify(work).includes("pairTeamEventRound") && ++pairings === 1) await field("Ann", "Amy, Ann");
    return services.pool.run(work);
  };
  await events.pairRound({ ...services, pool: { run } }, director, { eventId });
  expect([pairings, await games()]).toEqual([2, ["Amy-Bob pending", "Bea-Ann pending"]]);
});

test("of two directors who pair at once, the second is told that it is done", async () => {
  const { pair, games } = await testTeams(TWO, { format: "team-match", rounds: "2" });
  const outcomes = await Promise.all(
    [pair(), pair()].map((each) =>
      each.then(
        ({ round }) => round,
        ({ code }) => code,
      ),
    ),
  );
  expect([outcomes.sort(), (await games()).length]).toEqual([[1, "round-exists"], 2]);
});

test("a Team Swiss that has run out of opponents says so, and a round to come cannot be postponed", async () => {
  const { services, eventId, pair, whiteWinsAll } = await testTeams(TWO, { format: "team-swiss", boards: "2" });
  await pair();
  await whiteWinsAll();
  await expect(pair()).rejects.toMatchObject({ details: { obstacle: { problem: "all-met" } } });
  const postponing = events.postponeMatch(services, director, { eventId, team: "Ash", round: 2 });
  await expect(postponing).rejects.toMatchObject({ code: "match-not-paired" });
});

test("a late change of line-up neither moves the league's deadline nor wipes out what the opponents arranged", async () => {
  const league = await testTeams(TWO, { format: "team-match", days: "7" });
  const { services, eventId, pair, pass, field, games } = league;
  await pair();
  await pass(6 * DAY);
  const time = "in 2 hours";
  for (const name of ["Bob", "Bea"]) await events.proposeTime(services, actor(name), { eventId, time });
  await events.acceptTime(services, actor("Abe"), { eventId });
  await field("Ann", "Amy, Ann");
  await pass(DAY + MINUTE);
  // Bob offered a time and had no answer. Bea's game had a time, and so may have been played.
  expect(await games()).toEqual(["Amy-Bob forfeit-loss", "Bea-Ann postponed"]);
});

test("on lichess a reserve gets a challenge of their own, and automatic rounds finish the match", async () => {
  const settings = { format: "team-match", rounds: "2", venue: "lichess", clock: "3+2" };
  const { services, eventId, clock, pair, pass, settle, field, table } = await testTeams(TWO, settings);
  await events.configureEvent(services, director, eventId, { automatic: "1" });
  const site = await startLichess({ now: clock.now });
  onTestFinished(() => site.close());
  Object.assign(services, { lichess: new LichessClient({ baseUrl: site.url, token: site.token, now: clock.now }) });
  for (const name of Object.values(TWO).flat()) {
    site.addUser(name, { bio: (await beginLink(services, actor(name), "lichess", name)).code });
    await confirmLink(services, actor(name), "lichess");
  }
  async function playAll(winners: string[]) {
    await settle();
    const open = site.challenges.filter(({ state }) => state === "open");
    for (const { id, white } of open)
      site.finishGame(id, { status: "mate", winner: winners.includes(white) ? "white" : "black" });
    await pass(2 * MINUTE);
    return open.map(({ white, black }) => `${white}-${black}`);
  }
  await pair();
  await settle();
  await field("Ann", "Ann, Amy");
  expect(await playAll(["ann", "amy"])).toEqual(["ann-bob", "bea-amy"]);
  expect(await playAll(["ann", "bea"])).toEqual(["bob-ann", "abe-bea"]);
  expect(await table()).toEqual(["Ash 3 3", "Birch 1 1"]);
  expect((await events.getEvent(services, director, eventId)).state).toBe("finished");
});
