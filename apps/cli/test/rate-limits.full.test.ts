import { expect, test } from "vitest";
import { countPosts, HOUR, type Member, MINUTE, posted, roundOf } from "./events.js";
import { startGamesClub } from "./games.js";

const NEW_THREAD = /^POST .*\/threads$/;
const NEW_POST = /^POST \/channels\/\d+\/messages$/;

/** An event that is ready to be paired, under limits that end only when the test lets time pass. */
async function limitedClub(players: number, settings: object = {}, options: object = {}) {
  const club = await startGamesClub({ routeLimits: "timed", members: players + 2, ...options });
  await club.ada.command("director create", { name: "Cup", ...settings });
  for (const member of club.guild.members.slice(0, players)) await member.command("event join");
  await club.pass(MINUTE);
  const monitored = async (path: string) => (await fetch(`${club.application.webUrl}${path}`)).text();
  async function pair() {
    await club.ada.command("director pair");
    await club.settle();
  }
  return Object.assign(club, { monitored, pair, outsider: club.guild.member(players) });
}

async function playNow(club: Awaited<ReturnType<typeof limitedClub>>, member: Member) {
  return member.click(await member.click(await posted(club, "is paired"), "My game"), "Play now");
}

test("a round's threads come one by one, without a 429, while the round and another game go first", async () => {
  const club = await limitedClub(20, { venue: "discord" });
  const before = club.sandbox.counts.rateLimited;
  await club.pair();
  expect((await posted(club, "is paired")).pinged).toHaveLength(20);
  expect((await club.engineGame(club.outsider)).board().pinged).toEqual([club.outsider.id]);
  expect(club.guild.threads).toHaveLength(2);
  await club.pass(25_000);
  expect(club.guild.threads.map(({ messages }) => messages.length).sort()).toEqual([1, ...Array(10).fill(2)]);
  expect([countPosts(club, / vs ⚫/), club.sandbox.counts.rateLimited - before]).toEqual([11, 0]);
});

test("while threads are refused for minutes, games are played privately and nothing fails", async () => {
  const club = await limitedClub(4, { venue: "discord" });
  club.sandbox.fail({ status: 429, match: NEW_THREAD, retryAfterSeconds: 280, scope: "shared" });
  await club.pair();
  const [{ white, black }] = (await roundOf(club)).boards;
  const [whites, blacks] = [await playNow(club, white), await playNow(club, black)];
  await club.settle();
  const moved = await white.click(await white.select(whites, "Pawn e2"), "e4");
  await club.settle();
  expect([moved.text, blacks.message.current().text]).toEqual(Array(2).fill(expect.stringContaining("**e4**")));
  await black.click(await black.select(blacks.message.current(), "Pawn e7"), "e5");
  await club.pass(MINUTE);
  expect(moved.message.current().text).toContain("**e5**");

  expect((await club.engineGame(club.outsider)).room.id).toBe(club.guild.channel().id);
  expect(await club.monitored("/health")).toContain('"ok":true');
  const metrics = await club.monitored("/metrics");
  expect(metrics).toMatch(/rows\{state="delayed"\} [1-9]/);
  expect(metrics).toContain('rows{state="failing"} 0');
  expect(metrics).toContain("rookery_outbox_delay_seconds 220");

  await club.pass(220_000);
  const thread = club.guild.threads.find(({ name }) => name.includes(white.name))!;
  expect((await club.table({ text: `<#${thread.id}>` })).board().text).toContain("**e5**");
  expect(blacks.message.current().text).toContain(`<#${thread.id}>`);
  expect([club.guild.threads.length, countPosts(club, /Directors:/)]).toEqual([2, 0]);
});

test("a game without a thread has its web board, and its thread comes once across a restart", async () => {
  const club = await limitedClub(4, { venue: "discord" }, { links: true });
  club.sandbox.fail({ status: 429, match: NEW_THREAD, retryAfterSeconds: 280 });
  await club.pair();
  const link = await club.ben.click(await playNow(club, club.ben), "Web board");
  expect((await fetch(link.buttons[0]!.url!)).status).toBe(200);
  await club.restart(MINUTE);
  await club.pass(4 * MINUTE);
  expect(club.guild.threads.map(({ messages }) => messages.length)).toEqual([2, 2]);
  expect(countPosts(club, / vs ⚫/)).toBe(2);
});

test("a draw is offered and accepted on the private boards", async () => {
  const club = await limitedClub(2, { venue: "discord", rounds: 1 });
  club.sandbox.fail({ status: 429, match: NEW_THREAD, retryAfterSeconds: 280 });
  await club.pair();
  const [{ white, black }] = (await roundOf(club)).boards;
  await white.command("move", { move: "e4" });
  await black.command("move", { move: "e5" });
  const blacks = await playNow(club, black);
  await white.command("game draw");
  await club.settle();
  await black.click(blacks.message.current(), "Accept");
  await club.settle();
  expect([(await roundOf(club)).boards[0].result, club.guild.threads]).toEqual(["draw draw", []]);
});

test("a league's threads hold up none of its other posts", async () => {
  const club = await limitedClub(6, { days: 7 });
  club.sandbox.fail({ status: 429, match: NEW_THREAD, retryAfterSeconds: 280 });
  await club.pair();
  await club.ada.command("director result", { board: 1, result: "1-0" });
  await posted(club, "1 of 3 results in");
  await club.pass(5 * MINUTE);
  expect(countPosts(club, /Agree on a time/)).toBe(2);
});

test("edits of an old post wait for their cap and merge, and after a long wait it is posted anew", async () => {
  const club = await limitedClub(14);
  await club.pair();
  await club.pass(2 * HOUR);
  const round = await posted(club, "is paired");
  for (const board of [1, 2, 3, 4, 5]) {
    await club.ada.command("director result", { board, result: "1-0" });
    await club.settle();
  }
  expect(round.current().text).toContain("3 of 7 results in");
  await club.pass(20_000);
  expect(round.current().text).toContain("5 of 7 results in");

  club.sandbox.fail({ status: 429, code: 30046, match: RegExp(`^PATCH .*${round.id}`), retryAfterSeconds: 900 });
  await club.ada.command("director result", { board: 6, result: "1-0" });
  expect([(await posted(club, "6 of 7 results in")).pinged, round.deleted]).toEqual([[], true]);
});

test("a post that arrived before its retry met a 429 is not sent again", async () => {
  const club = await limitedClub(4);
  club.sandbox.fail({ status: 502, match: NEW_POST, afterEffect: true });
  club.sandbox.fail({ status: 429, match: NEW_POST, retryAfterSeconds: 600 });
  await club.pair();
  await club.pass(HOUR);
  expect(countPosts(club, /is paired/)).toBe(1);
});

test("while Discord shuts the whole bot out, its health says so, it sends nothing, and no clock runs", async () => {
  const club = await limitedClub(4);
  const game = await club.memberGame({ time: "5m" });
  club.sandbox.fail({ status: 429, match: NEW_POST, retryAfterSeconds: 600, scope: "global" });
  await club.pair();
  const { requests } = club.sandbox.counts;
  await club.pass(9 * MINUTE);
  expect([await club.monitored("/health"), club.sandbox.counts.requests]).toEqual([
    expect.stringContaining('"discord":false'),
    requests,
  ]);
  await club.pass(MINUTE);
  await posted(club, "is paired");
  expect(await club.monitored("/health")).toContain('"ok":true');
  expect(game.board().text).toContain("to move");
  expect(club.errors.splice(0)).toEqual([expect.stringContaining("shut the bot out")]);
});

test.each([
  { status: 403, code: 50001 },
  { status: 400, code: 200001 },
])("when threads are refused with $code, a game and a league's boards go in the channel", async (refusal) => {
  const club = await limitedClub(4, { days: 7 });
  club.sandbox.fail({ ...refusal, match: NEW_THREAD, times: Infinity });
  const game = await club.engineGame(club.outsider);
  expect([game.room.id, game.board().pinged]).toEqual([club.guild.channel().id, [club.outsider.id]]);
  await club.pair();
  await club.pass(MINUTE);
  expect([club.guild.threads, countPosts(club, /Agree on a time/)]).toEqual([[], 2]);
});

test("an answer to a mention waits out a short limit, and is dropped at a long one", async () => {
  const club = await startGamesClub();
  club.sandbox.fail({ status: 429, match: NEW_POST, retryAfterSeconds: 0 });
  expect((await club.ada.say("@Rookery thanks")).fromBot).toBe(true);
  const limit = club.sandbox.fail({ status: 429, match: NEW_POST, retryAfterSeconds: 600 });
  club.ada.post("@Rookery hello");
  await expect.poll(() => limit.hits).toBe(1);
  await club.settle();
  expect(club.guild.messages.filter(({ fromBot }) => fromBot)).toHaveLength(1);
});

test("a limit on asking who has left the server delays a league's pairing, and is no failure", async () => {
  const club = await limitedClub(5, { days: 7 });
  club.guild.removeMember(club.cy);
  const match = /^GET \/guilds\/\d+\/members\/\d+$/;
  club.sandbox.fail({ status: 429, match, retryAfterSeconds: 60 });
  expect((await club.ada.command("director pair")).text).toContain("Discord has asked me to wait");
  await club.pass(MINUTE);
  club.sandbox.fail({ status: 429, match, retryAfterSeconds: 0 });
  await club.pair();
  expect((await roundOf(club)).boards).toHaveLength(2);
});
