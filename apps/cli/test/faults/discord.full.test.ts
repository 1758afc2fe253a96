import { expect, test } from "vitest";
import { configure, countPosts, HOUR, MINUTE, posted, roundOf } from "../events.js";
import { startGamesClub } from "../games.js";
import { until } from "./stage.js";

const NEW_POST = /^POST \/channels\/\d+\/messages$/;

/** Four players signed up, and round 1 not yet paired. The faults that follow are logged, and looked at by each test. */
async function signedUp() {
  const club = await startGamesClub();
  await club.ada.command("director create", { name: "Cup" });
  for (const member of club.guild.members.slice(0, 4)) await member.command("event join");
  await club.settle();
  const outbox = () => club.application.services.store.db.selectFrom("outbox").selectAll().execute();
  return Object.assign(club, { outbox, logged: () => club.errors.splice(0).length });
}

/** Round 1 is posted, but the bot never hears so. */
async function uncertainRound(club: Awaited<ReturnType<typeof signedUp>>) {
  const fault = club.sandbox.fail({ status: 502, match: NEW_POST, times: 4, afterEffect: true });
  await club.ada.command("director pair");
  await club.settle();
  expect([fault.hits, club.logged(), countPosts(club, /is paired/)]).toEqual([4, 1, 1]);
}

test("an uncertain post is found after its nonce has expired, under 250 later messages", async () => {
  const club = await signedUp();
  await uncertainRound(club);
  for (let chatter = 0; chatter < 250; chatter++) club.ben.post(`Message ${chatter}`);
  await club.restart(HOUR);
  await club.settle();
  expect([countPosts(club, /is paired/), await club.outbox()]).toEqual([1, []]);
});

test("an older look-alike is not taken for a post that never arrived", async () => {
  const club = await signedUp();
  const cancel = async () => club.ada.click(await club.ada.command("director cancel"), /^(Yes|Cancel)/);
  await cancel();
  await posted(club, "is canceled");
  await club.application.services.store.db.deleteFrom("posts").where("key", "like", "%:0").execute();
  await club.ada.command("director reopen");
  await club.pass(HOUR);
  club.sandbox.fail({ status: 502, match: NEW_POST, times: 4 });
  await cancel();
  await club.pass(MINUTE);
  expect([club.logged(), countPosts(club, /is canceled/)]).toEqual([1, 2]);
});

test("an uncertain post that cannot be looked for is reported, and not sent again", async () => {
  const club = await signedUp();
  await uncertainRound(club);
  club.guild.channel().deny("ReadMessageHistory");
  await club.restart(HOUR);
  await posted(club, "I cannot read the channel's history");
  expect(club.logged()).toBeGreaterThan(0);
  expect(countPosts(club, /is paired/)).toBe(1);
});

test("through hours without Discord nothing is given up, order is kept, and no clock runs", async () => {
  const club = await signedUp();
  const game = await club.memberGame({ time: "1h" });
  await game.play([club.ada, club.ben], "e4 e5");
  const outage = club.sandbox.fail({ status: 503, match: /^\w+ \/(channels|users)\//, times: Infinity });
  await club.ada.command("director pair");
  await club.pass(5 * HOUR);
  expect((await fetch(`${club.application.webUrl}/health`)).status).toBe(503);
  expect((await club.outbox()).filter(({ attempts }) => attempts > 1)).toEqual([]);
  outage.cancel();
  await until("Discord was found again", () => club.application.health().discord);
  await club.pass(59 * MINUTE);
  expect((await posted(club, "is paired")).pinged).toHaveLength(4);
  expect([club.logged() > 0, countPosts(club, /is paired/), countPosts(club, /Directors:/)]).toEqual([true, 1, 0]);
  expect(game.board().text).toContain("to move");
  await club.pass(2 * MINUTE);
  expect(game.board().text).toContain("ran out of time");
});

test("a post that Discord keeps failing is reported, holds up nothing, and arrives in the end", async () => {
  const club = await signedUp();
  const isRound = ({ body }: { body: { content?: string } }) => body?.content?.includes("is paired") ?? false;
  const fault = club.sandbox.fail({ status: 500, match: isRound, times: Infinity });
  await club.ada.command("director pair");
  await club.pass(10 * MINUTE);
  const report = await posted(club, "Directors: I keep failing at something, and will go on trying");
  // The club has no director role, so the server's owner is mentioned.
  expect(report.content).toMatch(/^<@\d+> Directors:/);
  await posted(club, "**Round 1 of 5** is on");
  fault.cancel();
  await club.pass(10 * MINUTE);
  expect([club.logged() > 0, countPosts(club, /is paired/), await club.outbox()]).toEqual([true, 1, []]);
});

test.each([
  { trouble: "deleted", cause: "the channel was deleted" },
  { trouble: "closed", cause: "I lack a permission" },
])("in a $trouble channel the event goes on, and the directors are told once", async ({ trouble, cause }) => {
  const club = await signedUp();
  const [general, elsewhere] = club.guild.channels;
  if (trouble === "deleted") general.delete();
  else general.deny("SendMessages");
  const ada = club.ada.in(elsewhere);
  expect((await ada.command("director pair")).text).toContain("Round 1 is paired");
  for (const board of [1, 2]) await ada.command("director result", { board, result: "1-0" });
  await posted(club, cause, elsewhere);
  expect([club.logged() > 0, countPosts(club, /Directors:/)]).toEqual([true, 1]);
  expect((await ada.command("event standings")).text).toContain("after round 1");
  expect((await ada.command("director log")).text).toContain("1–0");
  expect((await club.outbox()).filter(({ run_at }) => run_at !== null)).toEqual([]);
});

test("a round whose first post fails still calls its players, once", async () => {
  const club = await signedUp();
  club.sandbox.fail({ status: 500, match: NEW_POST, times: 12 });
  await club.ada.command("director pair");
  await club.pass(5000);
  expect((await posted(club, "is paired")).pinged).toHaveLength(4);
  await club.pass(MINUTE);
  expect([club.logged(), countPosts(club, /is paired/), await club.outbox()]).toEqual([3, 1, []]);
});

test("a cancellation that could not be posted is not announced after the event was reopened", async () => {
  const club = await signedUp();
  const isNews = ({ body }: { body: { content?: string } }) => body?.content?.includes("is canceled") ?? false;
  const fault = club.sandbox.fail({ status: 500, match: isNews, times: Infinity });
  await club.ada.click(await club.ada.command("director cancel"), /^Cancel/);
  await club.pass(5000);
  await club.ada.command("director reopen");
  await posted(club, "has been reopened");
  fault.cancel();
  await club.pass(MINUTE);
  expect([club.logged() > 0, countPosts(club, /is canceled/), await club.outbox()]).toEqual([true, 0, []]);
});

test("an uncertain post is accounted for, though its news is stale by the next try", async () => {
  const club = await signedUp();
  club.sandbox.fail({ status: 502, match: NEW_POST, times: 4, afterEffect: true });
  await club.ada.click(await club.ada.command("director cancel"), /^(Yes|Cancel)/);
  await club.settle();
  const { id } = await posted(club, "is canceled");
  await club.ada.command("director reopen");
  await club.pass(MINUTE);
  const known = await club.application.services.store.db.selectFrom("posts").select("message_id").execute();
  expect([club.logged(), await club.outbox()]).toEqual([1, []]);
  expect(known).toContainEqual({ message_id: id });
});

test("a round that could not be posted calls nobody once its event is canceled", async () => {
  const club = await signedUp();
  const isRound = ({ body }: { body: { content?: string } }) => body?.content?.includes("is paired") ?? false;
  const fault = club.sandbox.fail({ status: 500, match: isRound, times: Infinity });
  await club.ada.command("director pair");
  await club.pass(10_000);
  await club.ada.click(await club.ada.command("director cancel"), /^Cancel/);
  await posted(club, "is canceled");
  fault.cancel();
  await club.pass(MINUTE);
  expect([club.logged() > 0, countPosts(club, /is paired/), await club.outbox()]).toEqual([true, 0, []]);
});

test("a round that is posted only after the next was paired still calls its players once", async () => {
  const club = await signedUp();
  const fault = club.sandbox.fail({ status: 500, match: NEW_POST, times: Infinity });
  await club.ada.command("director pair");
  for (const board of [1, 2]) await club.ada.command("director result", { board, result: "1-0" });
  await club.ada.command("director pair");
  fault.cancel();
  await club.pass(HOUR);
  expect((await posted(club, /Round 1.* is paired/)).pinged).toHaveLength(4);
  expect([club.logged() > 0, countPosts(club, /Round 1.* is paired/), await club.outbox()]).toEqual([true, 1, []]);
});

test("directors are not called to a pause that they have ended meanwhile", async () => {
  const club = await signedUp();
  const isCall = ({ body }: { body: { content?: string } }) => body?.content?.includes("are paused") ?? false;
  const fault = club.sandbox.fail({ status: 500, match: isCall, times: Infinity });
  await configure(club.ada, { automatic: "1", start: "in 5 minutes" });
  await club.ada.command("director checkin");
  await club.pass(5 * MINUTE + 5000);
  for (const member of club.guild.members.slice(0, 4)) await member.command("event checkin");
  await club.ada.command("director pair");
  fault.cancel();
  await club.pass(MINUTE);
  expect([club.logged() > 0, countPosts(club, /are paused/), countPosts(club, /is paired/)]).toEqual([true, 0, 1]);
});

test.each([
  { trouble: "deleted", settings: { venue: "discord" }, inThreads: /to move/ },
  { trouble: "deleted", settings: { days: "7" }, inThreads: /Agree on a time/ },
  { trouble: "closed", settings: {}, inThreads: undefined },
])("an event with $settings moves out of a $trouble channel", async ({ trouble, settings, inThreads }) => {
  const club = await signedUp();
  const [general, elsewhere] = club.guild.channels;
  await configure(club.ada, settings);
  await club.ada.command("director pair");
  await club.settle();
  if (trouble === "deleted") general.delete();
  else general.deny("ViewChannel");
  const ada = club.ada.in(elsewhere);
  expect((await ada.command("director move")).text).toContain(`is now posted in <#${elsewhere.id}>`);
  await posted(club, "**Round 1 of 5** is on", elsewhere);
  await posted(club, "**Round 1** of **Cup** is paired", elsewhere);
  expect(elsewhere.threads).toHaveLength(inThreads ? 2 : 0);
  for (const thread of elsewhere.threads) await posted(club, inThreads!, thread);
  for (const board of [1, 2]) await ada.command("director result", { board, result: "1-0" });
  await ada.command("director pair");
  await posted(club, "**Round 2** of **Cup** is paired", elsewhere);
  expect((await club.outbox()).filter(({ lane }) => lane === "notice")).toEqual([]);
  expect((await ada.command("director log")).text).toContain("moved the event");
});

test("a deleted post, board or thread comes back once, and a locked thread is replaced", async () => {
  const club = await signedUp();
  const { ada, ben, guild } = club;
  await ada.command("director pair");
  (await posted(club, "is paired")).delete();
  await ada.command("director result", { board: 1, result: "1-0" });
  await posted(club, "1 of 2 results in");
  expect(countPosts(club, /is paired/)).toBe(1);

  const game = await club.memberGame();
  game.board().delete();
  await game.play([ada], "e4");
  expect(game.board().text).toContain("**e4**");
  for (const [mover, move, spoil] of [
    [ben, "e5", () => guild.threads.at(-1)!.delete()],
    [ada, "Nf3", () => guild.threads.at(-1)!.archive({ locked: true })],
  ] as const) {
    spoil();
    await mover.command("move", { move });
    await club.settle();
    const boards = guild.threads.at(-1)!.messages.filter(({ files }) => files.length > 0);
    expect(boards.map(({ text }) => text)).toEqual([expect.stringContaining(`**${move}**`)]);
  }
});

test("a member who leaves in the middle of a round stops neither it nor the next", async () => {
  const club = await signedUp();
  await configure(club.ada, { automatic: "1" });
  await club.ada.command("director pair");
  const { number, white, black } = (await roundOf(club)).boards.find(({ names }) => !names.includes(club.ada.name))!;
  await club.ada.command("director result", { board: 3 - number, result: "1/2" });
  club.guild.removeMember(black);
  await white.command("event result", { result: "won" });
  await club.pass(10 * MINUTE);
  await posted(club, "**Round 2** of **Cup** is paired");
  expect((await roundOf(club, 1)).boards[number - 1].result).toBe("win loss");
});

test("after a gateway session is lost, what was due is posted and a repeated interaction still counts once", async () => {
  const club = await signedUp();
  const created = await club.ada.command("director create", { name: "Other" });
  await club.ada.command("director pair", { event: "Cup" });
  club.sandbox.dropGateway({ resumable: false });
  await until(
    "the bot identified again",
    () => club.sandbox.counts.identifies === 2 && club.application.health().discord,
  );
  created.repeat();
  expect((await club.ada.command("event list")).text.match(/Other/g)).toHaveLength(1);
  await club.settle();
  expect(countPosts(club, /is paired/)).toBe(1);
});
